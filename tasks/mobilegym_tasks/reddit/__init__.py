"""Tasks in Reddit."""
