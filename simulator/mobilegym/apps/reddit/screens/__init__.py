"""The screens of Reddit."""
