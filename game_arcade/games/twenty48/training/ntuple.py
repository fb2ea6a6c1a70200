"""The trainer of the n-tuple networks: which games they practise on, and what is saved."""

import itertools
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game_arcade.core.game import AnyGame, Json
from game_arcade.core.rng import derive_seed
from game_arcade.core.trainer import Checkpoint, Model, Start, Step
from game_arcade.games.twenty48.agents import endgame
from game_arcade.games.twenty48.agents.bitboard import add_tile, pack, top_rank, unpack
from game_arcade.games.twenty48.agents.network import (
    ENDGAME,
    MAIN,
    SYMMETRIES,
    Network,
    afterstate_in,
    best_slide,
    make_network,
    network_of,
    table_size,
    value,
)
from game_arcade.games.twenty48.entry.params import PATTERNS, NTupleTraining
from game_arcade.games.twenty48.rules import Board, View, game_figures
from game_arcade.games.twenty48.training.td import Episode, learn, play

_LONGEST_GAME = 2**16
_STEP_SECONDS = 0.1
_SHORTEST_RESTART, _SHORTEST_ENDGAME_RESTART = 100, 20
_ENDGAME_RESTARTS = 3
_NO_GOAL = 2**31
_MOVES_TO_CLOSE_A_CHAIN = 20


class _Stage(NamedTuple):
    """A network in training. Its name goes before those of its tensors and its layout."""

    name: str
    weights: NDArray[np.float32]
    sums: NDArray[np.float32]
    rate: float
    step: float

    def rounded(self) -> NDArray[np.int16]:
        rounded = np.empty(len(self.weights), np.int16)
        # In pieces, since a temporary copy of all the weights would be hundreds of megabytes.
        for first in range(0, len(rounded), 2**20):
            piece = slice(first, first + 2**20)
            rounded[piece] = np.rint(self.weights[piece] / self.step).clip(-32767, 32767)
        return rounded


class _Player:
    """One thread's room for playing with a stage, and learning from it."""

    def __init__(self, stage: _Stage, params: NTupleTraining) -> None:
        self._stage, self._params, patterns = stage, params, PATTERNS[params.network]
        self.network: Network = make_network(stage.weights, patterns)
        afterstates, points = np.zeros((2, _LONGEST_GAME), np.int64)
        indices = np.zeros((_LONGEST_GAME, len(patterns) * SYMMETRIES), np.uint32)
        self.episode = Episode(afterstates, points, indices)
        self.endgames_met: list[Board] = []
        """In the latest whole game and its restarts."""

    def learn(self, moves: int, worth: float) -> None:
        stage, params = self._stage, self._params
        rates = stage.rate, params.trace_decay, params.coherence
        learn(stage.weights, stage.sums, self.episode, moves, worth, *rates)

    def whole_game(self, seed: int) -> tuple[dict[str, float], int]:
        """Its figures, and the moves learned from."""
        network, episode = self.network, self.episode
        total, _ = play(network, add_tile(0, seed, 0), seed, episode, _NO_GOAL)
        points = episode.points[:total]
        figures = game_figures(int(points.sum()), 1 << top_rank(episode.afterstates[total - 1]))
        self.learn(total, 0.0)
        self.endgames_met = self._endgames_in(total)
        # Late positions are rare and decide the score, so the second half is played again.
        goal = self._params.restart_goal or _NO_GOAL
        moves = int(min(np.flatnonzero(points >= goal), default=total))
        for _ in range(self._params.restarts):
            if moves < _SHORTEST_RESTART:
                break
            seed = derive_seed(seed, "restart")
            moves, won = play(network, episode.afterstates[moves // 2], seed, episode, goal)
            self.learn(moves, value(network, episode.afterstates[moves - 1]) if won else 0.0)
            self.endgames_met += self._endgames_in(moves)
            total += moves
        return figures, total

    def _endgames_in(self, moves: int) -> list[Board]:
        found = []
        for closed in np.flatnonzero(self.episode.points[:moves] >= endgame.CHAIN[0])[:1]:
            before = self.episode.afterstates[max(0, closed - _MOVES_TO_CLOSE_A_CHAIN) : closed]
            found += [board for each in before if (board := endgame.lifted(unpack(each)))]
        return found[:1]

    def endgame(self, seed: int, met: list[Board]) -> int:
        """The moves learned from."""
        dice = Random(seed)
        start, total = pack(dice.choice(met) if met else endgame.opening(dice)), 0
        for restart in range(1 + _ENDGAME_RESTARTS):
            tiles = derive_seed(seed, restart)
            moves, _ = play(self.network, start, tiles, self.episode, endgame.GOAL)
            self.learn(moves, 0.0)
            start, total = self.episode.afterstates[moves // 2], total + moves
            if moves < _SHORTEST_ENDGAME_RESTART:
                break
        return total


class _Learner:
    """The networks being trained, and the games played with them."""

    def __init__(self, params: NTupleTraining, start: Start) -> None:
        self.params, self.start = params, start
        self.patterns = PATTERNS[params.network]
        main = self._stage(MAIN, params.initial_value, params.learning_rate, params.weight_step)
        self.stages = [main]
        earlier = start.model.tensors if start.model else start.state or {}
        if params.endgames or ENDGAME + "weights" in earlier:
            self.stages.append(self._stage(ENDGAME, 0, params.endgame_rate, params.endgame_step))
        self.game_numbers = itertools.count(start.games)
        self.last_game = start.games + params.games if params.games else np.inf

    def _stage(self, name: str, initial_value: float, rate: float, step: float) -> _Stage:
        state, parent = self.start.state or {}, self.start.model
        if name + "weights" in state:
            return _Stage(name, state[name + "weights"], state[name + "sums"], rate, step)
        size = table_size(self.patterns)
        weights = np.full(size, initial_value / (len(self.patterns) * SYMMETRIES), np.float32)
        if parent and name + "weights" in parent.tensors:
            inherited = network_of(parent, name)
            np.multiply(inherited.weights, inherited.step, out=weights)
        return _Stage(name, weights, np.zeros((size, 2), np.float32), rate, step)

    def train_briefly(self, players: list[_Player]) -> list[tuple[dict[str, float], int]]:
        """Each game's figures, and the moves learned from."""
        games = []
        deadline = time.perf_counter() + _STEP_SECONDS
        while time.perf_counter() < deadline:
            if (number := next(self.game_numbers)) >= self.last_game:
                break
            seed = derive_seed(self.start.seed, "train", number)
            figures, moves = players[0].whole_game(seed)
            for each in range(self.params.endgames):
                practice = derive_seed(seed, "endgame", each)
                moves += players[1].endgame(practice, players[0].endgames_met)
            games.append((figures, moves))
        return games

    def checkpoint(self) -> Checkpoint:
        stages = self.stages
        model = Model(
            {stage.name + "weights": stage.rounded() for stage in stages},
            {"patterns": self.patterns} | {stage.name + "step": stage.step for stage in stages},
        )
        weights = {stage.name + "weights": stage.weights for stage in stages}
        return Checkpoint(model, weights | {stage.name + "sums": stage.sums for stage in stages})

    def show_games(self, game: AnyGame) -> Iterator[Json]:
        network = make_network(self.stages[0].weights, self.patterns)
        for number in itertools.count():
            seed = derive_seed(self.start.seed, "preview", number)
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
    teams = [[_Player(stage, params) for stage in learner.stages] for _ in range(params.threads)]
    preview = learner.show_games(game).__next__

    # Compile every kernel before the clock starts, on a game that teaches nothing.
    player = teams[0][0]
    play(player.network, add_tile(0, 0, 0), 0, player.episode, _NO_GOAL)
    value(player.network, top_rank(0))
    player.learn(moves=0, worth=0.0)
    yield Step(learner.checkpoint, preview=preview)

    # Threads share the weights without locks: they seldom meet, and a lost update does no harm.
    with ThreadPoolExecutor(params.threads) as pool:
        while games := list(itertools.chain(*pool.map(learner.train_briefly, teams))):
            moves = sum(moves for _, moves in games)
            yield Step(learner.checkpoint, len(games), moves, [f for f, _ in games], preview)
