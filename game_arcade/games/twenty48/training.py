"""TD(λ) with temporal coherence for the 2048 n-tuple network (Jaśkowski, 2018).

The agent plays a whole game greedily, then walks back through its afterstates and moves each
one's value towards the points that followed. New tiles supply all the exploration it needs.
"""

import itertools
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.jit import kernel, prefetch
from game_arcade.catalog.parts import Training
from game_arcade.core.game import AnyGame, Json
from game_arcade.core.rng import derive_seed
from game_arcade.core.trainer import Checkpoint, Model, Start, Step
from game_arcade.games.twenty48.agents import SUBJECT
from game_arcade.games.twenty48.agents.bitboard import add_tile, top_rank, unpack
from game_arcade.games.twenty48.agents.network import (
    SYMMETRIES,
    Network,
    afterstate_in,
    best_slide,
    make_network,
    network_of,
    table_size,
)
from game_arcade.games.twenty48.entry.params import PATTERNS, NTupleTraining
from game_arcade.games.twenty48.rules import View, game_figures

_LONGEST_GAME = 2**16
_STEP_SECONDS = 0.1
_PREFETCH_DISTANCE = 4
_SHORTEST_RESTART = 100
_NO_GOAL = 2**31


class Episode(NamedTuple):
    """Room for one game: each afterstate, the points of the slide to it, its weights' indices."""

    afterstates: NDArray[np.int64]
    points: NDArray[np.int64]
    indices: NDArray[np.uint32]


@kernel
def play(
    network: Network, afterstate: int, seed: int, episode: Episode, goal: int
) -> tuple[int, float]:
    """Play greedily from an afterstate to the end, or to the slide that makes the `goal` tile.

    Gives the number of moves, and the points that the last afterstate is worth.
    """
    for move in range(len(episode.afterstates)):
        slot, worth = best_slide(network, add_tile(afterstate, seed, move + 1))
        if slot < 0 or network.points[slot] >= goal:
            return move, worth
        afterstate = episode.afterstates[move] = afterstate_in(network, slot)
        episode.points[move] = network.points[slot]
        for pattern in range(len(network.indices)):
            for symmetry in range(SYMMETRIES):
                index = network.indices[pattern, slot * SYMMETRIES + symmetry]
                episode.indices[move, pattern * SYMMETRIES + symmetry] = index
    return len(episode.afterstates), 0.0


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


class _Learner:
    """The network being trained, and the games played with it."""

    def __init__(self, params: NTupleTraining, start: Start) -> None:
        self.params, self.seed = params, start.seed
        self.patterns = PATTERNS[params.network]
        if start.state:
            self.weights, self.sums = start.state["weights"], start.state["sums"]
        else:
            size = table_size(self.patterns)
            each = params.initial_value / (len(self.patterns) * SYMMETRIES)
            self.weights = np.full(size, each, np.float32)
            self.sums = np.zeros((size, 2), np.float32)
        if start.model:
            parent = network_of(start.model)
            np.multiply(parent.weights, parent.step, out=self.weights)
        self.game_numbers = itertools.count(start.games)
        self.last_game = start.games + params.games if params.games else np.inf

    def new_workspace(self) -> tuple[Network, Episode]:
        """What each thread needs of its own."""
        afterstates, points = np.zeros((2, _LONGEST_GAME), np.int64)
        indices = np.zeros((_LONGEST_GAME, len(self.patterns) * SYMMETRIES), np.uint32)
        return make_network(self.weights, self.patterns), Episode(afterstates, points, indices)

    def learn(self, episode: Episode, moves: int, worth: float) -> None:
        params = self.params
        rates = params.learning_rate, params.trace_decay, params.coherence
        learn(self.weights, self.sums, episode, moves, worth, *rates)

    def train_briefly(
        self, workspace: tuple[Network, Episode]
    ) -> list[tuple[dict[str, float], int]]:
        """Each game's figures, and the moves learned from."""
        games = []
        deadline = time.perf_counter() + _STEP_SECONDS
        while time.perf_counter() < deadline:
            if (number := next(self.game_numbers)) >= self.last_game:
                break
            games.append(self._train_on_game(derive_seed(self.seed, "train", number), *workspace))
        return games

    def _train_on_game(
        self, seed: int, network: Network, episode: Episode
    ) -> tuple[dict[str, float], int]:
        moves, worth = play(network, add_tile(0, seed, 0), seed, episode, _NO_GOAL)
        score = int(episode.points[:moves].sum())
        figures = game_figures(score, 1 << top_rank(episode.afterstates[moves - 1]))
        self.learn(episode, moves, worth)
        total, goal = moves, self.params.restart_goal or _NO_GOAL
        moves = int(min(np.flatnonzero(episode.points[:moves] >= goal), default=moves))
        # Late positions are rare and decide the score, so the second half is played again.
        for _ in range(self.params.restarts):
            if moves < _SHORTEST_RESTART:
                break
            seed = derive_seed(seed, "restart")
            halfway = episode.afterstates[moves // 2]
            moves, worth = play(network, halfway, seed, episode, goal)
            self.learn(episode, moves, worth)
            total += moves
        return figures, total

    def checkpoint(self) -> Checkpoint:
        step = self.params.weight_step
        rounded = np.empty(len(self.weights), np.int16)
        # In pieces, since a temporary copy of all the weights would be hundreds of megabytes.
        for first in range(0, len(rounded), 2**20):
            piece = slice(first, first + 2**20)
            rounded[piece] = np.rint(self.weights[piece] / step).clip(-32767, 32767)
        model = Model({"weights": rounded}, {"patterns": self.patterns, "step": step})
        return Checkpoint(model, {"weights": self.weights, "sums": self.sums})

    def show_games(self, game: AnyGame) -> Iterator[Json]:
        network = make_network(self.weights, self.patterns)
        for number in itertools.count():
            seed = derive_seed(self.seed, "preview", number)
            after = add_tile(0, seed, 0)
            for drawn in itertools.count(1):
                board = add_tile(after, seed, drawn)
                yield game.format_position(View(unpack(board)))
                slot, _ = best_slide(network, board)
                if slot < 0:
                    break
                after = afterstate_in(network, slot)


def train(game: AnyGame, params: NTupleTraining, start: Start) -> Iterator[Step]:
    learner = _Learner(params, start)
    workspaces = [learner.new_workspace() for _ in range(params.threads)]
    preview = learner.show_games(game).__next__

    # Compile every kernel before the clock starts, on a game that teaches nothing.
    network, episode = workspaces[0]
    play(network, add_tile(0, 0, 0), 0, episode, _NO_GOAL)
    top_rank(0)
    learner.learn(episode, moves=0, worth=0.0)
    yield Step(learner.checkpoint, preview=preview)

    # Threads share the weights without locks: they seldom meet, and a lost update does no harm.
    with ThreadPoolExecutor(params.threads) as pool:
        while games := list(itertools.chain(*pool.map(learner.train_briefly, workspaces))):
            moves = sum(moves for _, moves in games)
            yield Step(learner.checkpoint, len(games), moves, [f for f, _ in games], preview)


TRAINING = Training({"ntuple": train, "dqn": SUBJECT.dqn, "ppo": SUBJECT.ppo})
