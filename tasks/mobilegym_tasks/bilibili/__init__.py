"""Tasks in Bilibili."""
