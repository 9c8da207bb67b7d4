"""The drawing studio: its HTTP API and its page."""
