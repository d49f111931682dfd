"""SPA-Bench's tasks, and judging from screenshots, for phones whose state cannot be read."""
