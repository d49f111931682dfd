"""The screens of Shop."""
