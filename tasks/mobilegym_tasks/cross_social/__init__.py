"""Errands over two apps that share something with people or post it."""
