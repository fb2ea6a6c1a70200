"""Tetris in real time: keys and gravity become placements, and placements key presses."""
