"""TD(λ) with temporal coherence for the 2048 n-tuple network (Jaśkowski, 2018).

The agent plays a whole game greedily, then walks back through its afterstates and moves each
one's value towards the points that followed. New tiles supply all the exploration it needs,
so random slides are there only to be experimented with.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.jit import inlined, kernel, prefetch
from game_arcade.ai.rng_kernel import random_below
from game_arcade.games.twenty48.agents.bitboard import add_tile, slide
from game_arcade.games.twenty48.agents.network import (
    SYMMETRIES,
    Network,
    afterstate_in,
    best_slide,
    chance,
    value,
)

_PREFETCH_DISTANCE = 4
_STEEPEST_SLOPE = 0.25
"""Of a chance, by its log-odds."""
_LONGEST_GAME = 2**16
_FINEST_CHANCE = 10**6
BEFORE, TARGET, AFTER = range(3)


class Episode(NamedTuple):
    """Room for one game: each afterstate, the points of the slide to it, its weights' indices."""

    afterstates: NDArray[np.int64]
    points: NDArray[np.int64]
    indices: NDArray[np.uint32]
    explored: NDArray[np.bool_]
    notes: NDArray[np.float64]
    """Of each afterstate's update: its value before, its target, and its value after."""

    @classmethod
    def for_network(cls, network: Network) -> "Episode":
        afterstates, points = np.zeros((2, _LONGEST_GAME), np.int64)
        weights_a_move = len(network.indices) * SYMMETRIES
        indices = np.zeros((_LONGEST_GAME, weights_a_move), np.uint32)
        return cls(
            afterstates,
            points,
            indices,
            np.zeros(_LONGEST_GAME, bool),
            np.zeros((_LONGEST_GAME, 3)),
        )


@kernel
def _any_slide(network: Network, board: int, seed: int, move: int) -> None:
    """Puts a random one of the open slides into the network's first slot."""
    tries, after, points = 0, board, 0
    while after == board:
        tries += 1
        after, points = slide(board, random_below(seed + tries, -move - 1, 4))
    value(network, after)
    network.points[0] = points


@kernel
def play(
    network: Network,
    afterstate: int,
    seed: int,
    episode: Episode,
    goal: int,
    exploration: float = 0.0,
) -> tuple[int, bool]:
    """Play from an afterstate. Gives the moves, and whether the last made the goal."""
    for move in range(len(episode.afterstates)):
        board = add_tile(afterstate, seed, move + 1)
        slot, _ = best_slide(network, board)
        if slot < 0:
            return move, False
        episode.explored[move] = (
            random_below(seed, -move - 1, _FINEST_CHANCE) < exploration * _FINEST_CHANCE
        )
        if episode.explored[move]:
            _any_slide(network, board, seed, move)
            slot = 0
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
) -> tuple[float, float]:
    """Update the weights from the last move of a game back to its first.

    `target` is the worth of the last afterstate. `sums` holds, for each weight, the sum of its
    errors and the sum of their sizes. Gives the mean size of the errors, and the mean value.
    """
    errors = values = 0.0
    for move in range(moves - 1, -1, -1):
        before = _estimate(weights, episode, move)
        after = _correct(weights, sums, episode, move, before, target - before, rate, coherence)
        episode.notes[move, BEFORE], episode.notes[move, TARGET], episode.notes[move, AFTER] = (
            before,
            target,
            after,
        )
        errors, values = errors + abs(target - before), values + before
        target = episode.points[move] + (1 - trace_decay) * after + trace_decay * target
    return errors / max(1, moves), values / max(1, moves)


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
