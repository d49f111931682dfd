"""Errands over two apps, one of them a general tool: maps, clock, calculator, settings, files."""
