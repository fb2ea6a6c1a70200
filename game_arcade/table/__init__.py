"""A game with a person in it: seats, turns, undo, hints and autosave. No drawing."""
