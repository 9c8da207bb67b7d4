"""Flax modules. They take plain fields, never the config, and keep no state between calls."""
