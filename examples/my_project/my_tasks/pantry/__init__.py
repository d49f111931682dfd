"""Tasks in the pantry app."""
