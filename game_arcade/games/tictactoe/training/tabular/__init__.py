"""Methods that keep a value for every move in every position."""
