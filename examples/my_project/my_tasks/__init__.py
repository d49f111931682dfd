"""Each folder in here is a suite."""
