"""The screens of eBay."""
