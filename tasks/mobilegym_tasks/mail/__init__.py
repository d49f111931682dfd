"""Tasks in Mail."""
