"""The screens of Mail."""
