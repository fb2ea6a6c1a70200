"""The last 1,024 points of tiles before 32768, which a network of its own plays.

Five or more large tiles then fill the board, and most good games are lost there. A whole game
gets that far too seldom to teach it, so this network practises nothing else.
"""

from random import Random

from game_arcade.games.twenty48.agents.downgrading import downgrade
from game_arcade.games.twenty48.rules import Board

GOAL = 32768
PRIZE = 250_000.0
"""About what a strong player still scores after the goal."""
CHAIN = (16384, 8192, 4096, 2048, 1024)

_SIDE = 4
_SNAKE = (0, 1, 2, 3, 7)
_ODD_SHARE = 0.15
_SMALL_TILES, _MOST_SMALL_TILES = (2, 2, 4, 4, 8, 16), 4


def as_endgame(board: Board) -> Board | None:
    """The board as that network sees it, or None. Later, larger chains are the same problem."""
    if max(board) < CHAIN[0]:
        return None
    board = downgrade(board, GOAL)
    large = sorted((tile for tile in board if tile >= CHAIN[-1]), reverse=True)
    return board if tuple(large) == CHAIN else None


def opening(dice: Random) -> Board:
    """A board to practise from. Good play nearly always leaves the chain along an edge."""
    path = _any_path(dice) if dice.random() < _ODD_SHARE else _SNAKE
    tiles = dict(zip(path, CHAIN, strict=True))
    free = [cell for cell in range(_SIDE**2) if cell not in tiles]
    for cell in dice.sample(free, dice.randint(0, _MOST_SMALL_TILES)):
        tiles[cell] = dice.choice(_SMALL_TILES)
    return tuple(tiles.get(cell, 0) for cell in range(_SIDE**2))


def _any_path(dice: Random) -> tuple[int, ...]:
    """From cell to neighbouring cell, within the top two rows."""
    rows = range(2 * _SIDE)
    path = [dice.choice(rows)]
    while len(path) < len(CHAIN):
        row, column = divmod(path[-1], _SIDE)
        beside = [
            cell for cell in rows if abs(cell // _SIDE - row) + abs(cell % _SIDE - column) == 1
        ]
        onward = [cell for cell in beside if cell not in path]
        path = [*path, dice.choice(onward)] if onward else [dice.choice(rows)]
    return tuple(path)
