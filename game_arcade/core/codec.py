"""A game's views as arrays from 0 to 1, and its actions as numbers, for the environments."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game_arcade.core.game import AnyGame


class Codec(NamedTuple):
    actions: int
    number: Callable[[Any, Any], int]
    """Of a view's legal action."""
    observe: Callable[[Any], NDArray[Any]]

    def observation(self, view: Any) -> NDArray[np.float32]:
        return self.observe(view).astype(np.float32)

    def choices(self, game: AnyGame, view: Any) -> dict[int, Any]:
        return {self.number(view, action): action for action in game.legal_actions(view)}

    def mask(self, numbers: Sequence[int]) -> NDArray[np.int8]:
        mask = np.zeros(self.actions, np.int8)
        mask[list(numbers)] = 1
        return mask


def one_hot(at: int, size: int) -> NDArray[np.bool_]:
    hot: NDArray[np.bool_] = np.arange(size) == at
    return hot
