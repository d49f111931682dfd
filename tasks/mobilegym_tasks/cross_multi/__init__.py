"""Errands over three apps or more."""
