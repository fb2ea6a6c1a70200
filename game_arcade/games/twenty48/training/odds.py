"""Counts how often the levels reach the next tile, by the large network's value of their board."""

import itertools
import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.jit import kernel
from game_arcade.core.rng import derive_seed
from game_arcade.core.trainer import Checkpoint, Model, Start, Step
from game_arcade.games.twenty48.agents import bundled_model
from game_arcade.games.twenty48.agents.bitboard import add_tile, top_rank
from game_arcade.games.twenty48.agents.network import (
    Network,
    afterstate_in,
    best_slide,
    network_of,
    value,
)
from game_arcade.games.twenty48.agents.odds import MOST_PARTS, PARTS, PLAYERS, SHAPE
from game_arcade.games.twenty48.entry.params import OddsTraining
from game_arcade.games.twenty48.rules import CELLS, WINNING_TILE, Twenty48
from game_arcade.games.twenty48.training.showing import show_games

_FIRST_RANK = WINNING_TILE.bit_length() - 1
_BINS, _BIN_WIDTH = 5600, 0.0025
"""Of the logarithm of the expected final score."""
_SHARES = (
    0,
    0.0005,
    0.001,
    0.002,
    0.005,
    0.01,
    0.02,
    0.04,
    0.07,
    0.12,
    0.2,
    0.3,
    0.45,
    0.6,
    0.8,
    1,
)
"""Of the boards, between one knot and the next. The bad ones are few, and matter most."""
_LEAST_BOARDS, _LONGEST_GAME = 2000, 2**14
_EVERY = {"medium": 1, "hard": 4, "ntuple": 16}
"""A stronger level's games are longer, so it plays in fewer of the rounds."""


@kernel
def _play(
    player: Network, judge: Network, last_rank: int, seed: int, met: NDArray[np.int64]
) -> tuple[int, int]:
    """Writes each move's goal, part and bin. Gives the moves, and the largest tile's rank."""
    after = add_tile(0, seed, 0)
    for move in range(len(met)):
        board = add_tile(after, seed, move + 1)
        slot, _ = best_slide(player, board)
        if slot < 0 or top_rank(board) >= last_rank:
            return move, top_rank(board)
        after, total, points = afterstate_in(player, slot), 0, 0
        for cell in range(CELLS):
            rank = after >> 4 * cell & 15
            total, points = (
                total + (1 << rank) * (rank > 0),
                points + (1 << rank) * max(0, rank - 1),
            )
        goal = max(_FIRST_RANK, top_rank(board) + 1)
        met[move, 0], met[move, 1] = goal - _FIRST_RANK, min(PARTS * total >> goal, MOST_PARTS - 1)
        final = max(1.0, points + value(judge, after))
        met[move, 2] = min(int(math.log(final) / _BIN_WIDTH), _BINS - 1)
    return len(met), top_rank(after)


def fit(boards: NDArray[np.int64], reached: NDArray[np.int64]) -> Model:
    """A curve for each goal and part, which never falls as the score rises."""
    scores, chances = np.zeros((2, *SHAPE))
    middles = np.exp((np.arange(_BINS) + 0.5) * _BIN_WIDTH)
    for at in np.ndindex(SHAPE[:2]):
        if boards[at].sum() >= _LEAST_BOARDS:
            counted = boards[at].cumsum()
            edges = np.array(_SHARES) * counted[-1]
            scores[at][1:], means = (
                np.diff(np.interp(edges, np.r_[0, counted], np.r_[0, each.cumsum()]))
                / np.diff(edges)
                for each in (boards[at] * middles, reached[at])
            )
            rising = np.maximum.accumulate(means), np.minimum.accumulate(means[::-1])[::-1]
            chances[at][1:] = np.mean(rising, axis=0)
    return Model({"scores": scores.astype(np.float32), "chances": chances.astype(np.float32)}, {})


def train(game: Twenty48, params: OddsTraining, start: Start) -> Iterator[Step]:
    players = {name: network_of(bundled_model(name)) for name in _EVERY}
    judge, met = network_of(bundled_model("ntuple")), np.zeros((_LONGEST_GAME, 3), np.int64)
    counts = (
        np.array(start.state["counts"])
        if start.state
        else np.zeros((2, *SHAPE[:2], _BINS), np.int64)
    )

    def play(name: str, seed: int) -> tuple[int, int]:
        goals = [at for at, player in enumerate(PLAYERS.values()) if player == name]
        moves, rank = _play(players[name], judge, _FIRST_RANK + goals[-1], seed, met)
        own = met[:moves][np.isin(met[:moves, 0], goals)]
        np.add.at(counts[0], tuple(own.T), 1)
        np.add.at(counts[1], tuple(own.T), own[:, 0] + _FIRST_RANK <= rank)
        return moves, rank

    def checkpoint() -> Checkpoint:
        return Checkpoint(fit(*counts), {"counts": counts})

    _play(judge, judge, 0, 0, met)  # compiles it before the clock starts
    preview = show_games(game, players["medium"], itertools.count()).__next__
    yield Step(checkpoint, preview=preview)
    for number in itertools.count(start.games):
        seed = derive_seed(start.seed, "train", number)
        games = [play(name, seed) for name, every in _EVERY.items() if number % every == 0]
        result = {"mean": float(games[0][1] >= _FIRST_RANK)}
        yield Step(checkpoint, 1, sum(moves for moves, _ in games), [result])
