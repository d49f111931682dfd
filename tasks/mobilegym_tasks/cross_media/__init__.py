"""Errands over two apps that involve music, videos, books or photos."""
