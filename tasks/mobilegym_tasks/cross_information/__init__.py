"""Errands over two apps that keep or look up information: mail, calendar, notes, meetings, travel."""
