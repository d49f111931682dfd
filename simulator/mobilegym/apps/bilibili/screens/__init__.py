"""The screens of Bilibili."""
