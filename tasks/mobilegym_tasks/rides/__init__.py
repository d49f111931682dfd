"""DiDi."""
