"""The referee, and a sitting at its table: turns, undo, hints, clocks and autosave."""
