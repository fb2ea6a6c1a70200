"""twenty48."""
