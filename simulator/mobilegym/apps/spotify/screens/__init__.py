"""Spotify's screens."""
