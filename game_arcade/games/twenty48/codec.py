"""The arrays and action numbers of its environment."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game_arcade.core.codec import PLAIN, Batch, Codec
from game_arcade.games.twenty48.rules import (
    CELLS,
    DIRECTIONS,
    LARGEST_TILE,
    SIDE,
    Action,
    State,
    Twenty48,
    View,
)

_ONE_HOT = np.eye(LARGEST_TILE.bit_length())


def codec(game: Twenty48, batch: Callable[..., Batch]) -> Codec:
    def observe(view: View) -> NDArray[Any]:
        ranks = [max(0, tile.bit_length() - 1) for tile in view.board]
        return _ONE_HOT[ranks].reshape(SIDE, SIDE, -1)

    def number(view: View, action: Action) -> int:
        return 4 + action if isinstance(action, int) else DIRECTIONS.index(action)

    def resume(view: View, seed: int) -> tuple[Twenty48, State]:
        return game, State(view.board, 0, seed, 0, view.placing)

    actions = 4 + CELLS * game.duel
    return Codec(actions, number, {PLAIN: observe}, resume, None if game.duel else batch)
