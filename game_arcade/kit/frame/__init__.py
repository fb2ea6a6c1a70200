"""The frame of a table's screen, which every game fills in."""
