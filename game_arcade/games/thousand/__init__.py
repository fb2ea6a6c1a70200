"""thousand."""
