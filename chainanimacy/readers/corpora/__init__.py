"""Readers of the labelled corpora."""
