from game_arcade.games.tetris.rules import make
from game_arcade.games.tetris.rules.state import State

GAME = make()
T_SPIN_DOUBLE = ("####......", "###...####", "####.#####")


def state_of(piece, *rows, **fields):
    """Rows from the top, as in a position."""
    return State(tuple(rows[::-1]), piece, 1, **fields)


def cells(*pairs):
    return tuple(sorted(pairs))
