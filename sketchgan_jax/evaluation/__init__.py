"""Measuring models, and writing the report."""
