"""Tasks in RedNote."""
