"""Tasks in X."""
