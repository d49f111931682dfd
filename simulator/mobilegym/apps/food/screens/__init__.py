"""The screens of Meituan."""
