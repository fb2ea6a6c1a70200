"""A network's weights while it trains: where they start from, and what is saved of them."""

from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from game_arcade.core.trainer import Checkpoint, Model, Start
from game_arcade.games.twenty48.agents.network import SYMMETRIES, Patterns, network_of, table_size

_PIECE = 2**20


class Weights(NamedTuple):
    patterns: Patterns
    weights: NDArray[np.float32]
    sums: NDArray[np.float32]

    @classmethod
    def at(cls, start: Start, patterns: Patterns, initial_value: float = 0.0) -> Self:
        if start.state:
            return cls(patterns, start.state["weights"], start.state["sums"])
        size = table_size(patterns)
        weights = np.full(size, initial_value / (len(patterns) * SYMMETRIES), np.float32)
        if start.model:
            inherited = network_of(start.model)
            np.multiply(inherited.weights, inherited.step, out=weights)
        return cls(patterns, weights, np.zeros((size, 2), np.float32))

    def checkpoint(self, step: float) -> Checkpoint:
        rounded = np.empty(len(self.weights), np.int16)
        # In pieces, since a temporary copy of all the weights would be hundreds of megabytes.
        for first in range(0, len(rounded), _PIECE):
            piece = slice(first, first + _PIECE)
            rounded[piece] = np.rint(self.weights[piece] / step).clip(-32767, 32767)
        model = Model({"weights": rounded}, {"patterns": self.patterns, "step": step})
        return Checkpoint(model, {"weights": self.weights, "sums": self.sums})
