"""Games without a window."""
