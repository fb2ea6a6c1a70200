"""Drawing and input."""
