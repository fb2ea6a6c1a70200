"""TD(λ) with temporal coherence for the 2048 n-tuple network (Jaśkowski, 2018).

The agent plays a whole game greedily, then walks back through its afterstates and moves each
one's value towards the points that followed. New tiles supply all the exploration it needs.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.jit import kernel, prefetch
from game_arcade.games.twenty48.agents.bitboard import add_tile
from game_arcade.games.twenty48.agents.network import SYMMETRIES, Network, afterstate_in, best_slide

_PREFETCH_DISTANCE = 4


class Episode(NamedTuple):
    """Room for one game: each afterstate, the points of the slide to it, its weights' indices."""

    afterstates: NDArray[np.int64]
    points: NDArray[np.int64]
    indices: NDArray[np.uint32]


@kernel
def play(
    network: Network, afterstate: int, seed: int, episode: Episode, goal: int
) -> tuple[int, bool]:
    """Play greedily from an afterstate. Gives the moves, and whether the last made the goal."""
    for move in range(len(episode.afterstates)):
        slot, _ = best_slide(network, add_tile(afterstate, seed, move + 1))
        if slot < 0:
            return move, False
        afterstate = episode.afterstates[move] = afterstate_in(network, slot)
        episode.points[move] = network.points[slot]
        for pattern in range(len(network.indices)):
            for symmetry in range(SYMMETRIES):
                index = network.indices[pattern, slot * SYMMETRIES + symmetry]
                episode.indices[move, pattern * SYMMETRIES + symmetry] = index
        if network.points[slot] >= goal:
            return move + 1, True
    return len(episode.afterstates), False


@kernel
def learn(
    weights: NDArray[np.float32],
    sums: NDArray[np.float32],
    episode: Episode,
    moves: int,
    target: float,
    rate: float,
    trace_decay: float,
    coherence: bool,
) -> None:
    """Update the weights from the last move of a game back to its first.

    `target` is the worth of the last afterstate. `sums` holds, for each weight, the sum of its
    errors and the sum of their sizes.
    """
    for move in range(moves - 1, -1, -1):
        indices = episode.indices[move]
        estimate = 0.0
        for index in indices:
            estimate += weights[index]
        error = np.float32(target - estimate)
        share = np.float32(rate * error / len(indices))
        upcoming = episode.indices[max(move - _PREFETCH_DISTANCE, 0)]
        for at, index in enumerate(indices):
            prefetch(weights, upcoming[at])
            change = share
            if coherence:
                prefetch(sums, 2 * upcoming[at])
                # A weight whose errors cancel out has settled, and slows down.
                signed, absolute = sums[index, 0], sums[index, 1]
                if absolute > 0:
                    change *= abs(signed) / absolute
                sums[index, 0], sums[index, 1] = signed + error, absolute + abs(error)
            weights[index] += change
            estimate += change  # type: ignore[assignment]
        target = episode.points[move] + (1 - trace_decay) * estimate + trace_decay * target
