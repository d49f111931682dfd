"""Trip.com."""
