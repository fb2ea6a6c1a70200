"""The last 1,024 points of tiles before 32768, which a network of its own plays.

Five or more large tiles then fill the board, and most good games are lost there. A whole game
gets that far too seldom to teach it, so this network practises nothing else.
"""

from random import Random

import numpy as np

from game_arcade.games.twenty48.agents.downgrading import downgrade
from game_arcade.games.twenty48.rules import Board

GOAL = 32768
CHAIN = (16384, 8192, 4096, 2048, 1024)

_SIDE = 4
_SNAKE = (0, 1, 2, 3, 7)
_SMALL_TILES, _MOST_SMALL_TILES = (2, 2, 4, 4, 8, 16), 4


def as_endgame(board: Board) -> Board | None:
    """The board as that network sees it, or None. Later, larger chains are the same problem."""
    if max(board) < CHAIN[0]:
        return None
    board = downgrade(board, GOAL)
    large = sorted((tile for tile in board if tile >= CHAIN[-1]), reverse=True)
    return board if tuple(large) == CHAIN else None


def lifted(board: Board) -> Board | None:
    """The endgame that begins here, if this is a halved board whose chain is about to close.

    That is how a game arrives at its endgame, so these boards have the shapes that matter.
    """
    large = sorted((tile for tile in board if tile >= CHAIN[-1]), reverse=True)
    if tuple(large) != (*CHAIN[1:], CHAIN[-1]):
        return None
    pair = [cell for cell, tile in enumerate(board) if tile == CHAIN[-1]]
    newest = max(pair, key=lambda cell: _steps_between(cell, board.index(CHAIN[-2])))
    return tuple(
        tile * 2 if tile >= CHAIN[-1] and cell != newest else tile
        for cell, tile in enumerate(board)
    )


def _steps_between(one: int, other: int) -> int:
    return abs(one // _SIDE - other // _SIDE) + abs(one % _SIDE - other % _SIDE)


def opening(dice: Random) -> Board:
    """A tidy board to practise from, for a player whose own games do not get that far."""
    tiles = dict(zip(_SNAKE, CHAIN, strict=True))
    free = [cell for cell in range(_SIDE**2) if cell not in tiles]
    for cell in dice.sample(free, dice.randint(0, _MOST_SMALL_TILES)):
        tiles[cell] = dice.choice(_SMALL_TILES)
    # An untrained network breaks ties by direction, and would always spoil the chain in one way.
    grid = np.reshape([tiles.get(cell, 0) for cell in range(_SIDE**2)], (_SIDE, _SIDE))
    return tuple(
        np.rot90(grid.T if dice.random() < 0.5 else grid, dice.randrange(4)).ravel().tolist()
    )
