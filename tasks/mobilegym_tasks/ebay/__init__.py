"""Tasks in eBay."""
