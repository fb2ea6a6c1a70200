"""The arrays and action numbers of its environment."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from game_arcade.core.codec import Codec, one_hot
from game_arcade.games.twenty48.rules import (
    CELLS,
    DIRECTIONS,
    LARGEST_TILE,
    SIDE,
    Action,
    Twenty48,
    View,
)


def codec(game: Twenty48) -> Codec:
    def observe(view: View) -> NDArray[Any]:
        ranks = [
            one_hot(max(0, tile.bit_length() - 1), LARGEST_TILE.bit_length()) for tile in view.board
        ]
        return np.array(ranks).reshape(SIDE, SIDE, -1)

    def number(view: View, action: Action) -> int:
        return 4 + action if isinstance(action, int) else DIRECTIONS.index(action)

    return Codec(4 + CELLS * game.duel, number, observe)
