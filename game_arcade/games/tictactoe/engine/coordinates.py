"""Cells as the protocol writes them: `x,y`."""

import re

from game_arcade.games.tictactoe.rules import Size

POINT = re.compile(r"\s*(-?[0-9]{1,9})\s*,\s*(-?[0-9]{1,9})\s*")
EXACTLY_FIVE = 1
"""Among the flags of `INFO rule`."""


def read_cell(size: Size, text: str) -> int | None:
    """None unless it is on the board."""
    x, y = map(int, match.groups()) if (match := POINT.fullmatch(text)) else (-1, -1)
    return y * size.width + x if 0 <= x < size.width and 0 <= y < size.height else None


def write_cell(size: Size, cell: int) -> str:
    return f"{cell % size.width},{cell // size.width}"
