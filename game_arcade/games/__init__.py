"""The rules of each game, in plain Python."""
