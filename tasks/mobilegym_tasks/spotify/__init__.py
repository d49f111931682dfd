"""Templates for Spotify."""
