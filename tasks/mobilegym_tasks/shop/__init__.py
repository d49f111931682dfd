"""Tasks in Shop."""
