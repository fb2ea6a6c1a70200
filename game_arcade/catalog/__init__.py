"""The types of a game's entry and parts, and the roster of agents. It names no game."""
