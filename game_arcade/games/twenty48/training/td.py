"""TD(λ) with temporal coherence for the 2048 n-tuple network (Jaśkowski, 2018).

The agent plays a whole game greedily, then walks back through its afterstates and moves each
one's value towards the points that followed. New tiles supply all the exploration it needs.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.jit import inlined, kernel, prefetch
from game_arcade.games.twenty48.agents.bitboard import add_tile
from game_arcade.games.twenty48.agents.network import (
    SYMMETRIES,
    Network,
    afterstate_in,
    best_slide,
    chance,
)

_PREFETCH_DISTANCE = 4
_STEEPEST_SLOPE = 0.25
"""Of a chance, by its log-odds."""
_LONGEST_GAME = 2**16


class Episode(NamedTuple):
    """Room for one game: each afterstate, the points of the slide to it, its weights' indices."""

    afterstates: NDArray[np.int64]
    points: NDArray[np.int64]
    indices: NDArray[np.uint32]

    @classmethod
    def for_network(cls, network: Network) -> "Episode":
        afterstates, points = np.zeros((2, _LONGEST_GAME), np.int64)
        weights_a_move = len(network.indices) * SYMMETRIES
        return cls(afterstates, points, np.zeros((_LONGEST_GAME, weights_a_move), np.uint32))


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


@inlined
def _estimate(weights: NDArray[np.float32], episode: Episode, move: int) -> float:
    estimate = 0.0
    for index in episode.indices[move]:
        estimate += weights[index]
    return estimate


@inlined
def _correct(
    weights: NDArray[np.float32],
    sums: NDArray[np.float32],
    episode: Episode,
    move: int,
    estimate: float,
    exact_error: float,
    rate: float,
    coherence: bool,
) -> float:
    """Share an error among a move's weights. Gives their new sum."""
    indices, error = episode.indices[move], np.float32(exact_error)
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
    return estimate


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
        estimate = _estimate(weights, episode, move)
        error = target - estimate
        estimate = _correct(weights, sums, episode, move, estimate, error, rate, coherence)
        target = episode.points[move] + (1 - trace_decay) * estimate + trace_decay * target


@kernel
def learn_chances(
    weights: NDArray[np.float32],
    sums: NDArray[np.float32],
    episode: Episode,
    moves: int,
    won: bool,
    mercy: float,
    rate: float,
    trace_decay: float,
    coherence: bool,
) -> None:
    """The same, for weights that add up to the log-odds of a win."""
    target, rate = 1.0 if won else 0.0, rate / _STEEPEST_SLOPE
    for move in range(moves - 1, -1, -1):
        log_odds = _estimate(weights, episode, move)
        error = target - chance(log_odds)
        log_odds = _correct(weights, sums, episode, move, log_odds, error, rate, coherence)
        target = (1 - trace_decay) * chance(log_odds) + trace_decay * target
        target += mercy * (1 - target)
