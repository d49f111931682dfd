"""The screens of RedNote."""
