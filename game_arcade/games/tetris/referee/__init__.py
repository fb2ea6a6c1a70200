"""Tetris in real time: keys and gravity become placements, and placements key presses."""

from game_arcade.games.tetris.referee.table import TetrisTable

__all__ = ["TetrisTable"]
