"""The screens of X."""
