"""Trains and exports the built-in annotator. Needs the `train` extra."""
