"""Errands over two apps that buy, book, compare or return something."""
