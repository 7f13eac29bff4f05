"""The built-in annotator: one small encoder with light heads, run as int8 ONNX."""
