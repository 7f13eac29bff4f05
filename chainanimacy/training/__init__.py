"""Fits and exports the annotator and the animacy models."""
