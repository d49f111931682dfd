"""Each package in here is an app."""
