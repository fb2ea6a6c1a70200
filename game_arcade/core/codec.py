"""A game's views as arrays, and its actions as numbers, for the environments."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game_arcade.core.game import AnyGame, Json

PLAIN, FEATURES, AFTERSTATES = "plain", "features", "afterstates"
Shaping: TypeAlias = Callable[[Any, Any], float]
"""The reward for going from one state to the next."""


class Batch(ABC):
    """Solo games on kernels, move for move what the rules give. Each array has a row a game."""

    ceilings: Mapping[str, float]
    """The kinds of observation, each with a bound on its values."""

    def __init__(self, count: int, actions: int) -> None:
        self.masks = np.zeros((count, actions), np.int8)
        self.scores, self.rewards = np.zeros(count), np.zeros(count)
        self.ended, self.capped = np.zeros(count, bool), np.zeros(count, bool)

    @abstractmethod
    def start(self, at: int, seed: int, view: Any = None) -> None:
        """Begins one of the games again, from a position if one is given."""

    @abstractmethod
    def step(self, actions: NDArray[np.int64]) -> None:
        """An action outside its game's mask does nothing. None may be outside the space."""

    @abstractmethod
    def observe(self, kind: str) -> NDArray[np.float32]: ...

    @abstractmethod
    def view(self, at: int) -> Any: ...


class Codec(NamedTuple):
    actions: int
    number: Callable[[Any, Any], int]
    """Of a view's legal action."""
    observers: Mapping[str, Callable[[Any], NDArray[Any]]]
    """By kind of observation, what turns a view into values from 0 to 1."""
    resume: Callable[[Any, int], tuple[AnyGame, Any]]
    """Takes a view and a seed, which decides all that the view hides. Gives a state, and the game
    to play it by."""
    batch: Callable[..., Batch] | None = None
    """Takes the number of games, and its environment's settings as keywords."""
    shaping: Callable[[Mapping[str, Json]], Shaping] | None = None
    """Takes the prices that differ from the usual ones."""


def one_hot(at: int, size: int) -> NDArray[np.bool_]:
    hot: NDArray[np.bool_] = np.arange(size) == at
    return hot
