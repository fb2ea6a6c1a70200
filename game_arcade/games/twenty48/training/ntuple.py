"""The trainer of the n-tuple network: which games it practises on."""

import itertools
from collections.abc import Iterator
from functools import partial

import numpy as np

from game_arcade.core.game import AnyGame
from game_arcade.core.rng import derive_seed
from game_arcade.core.trainer import Start, Step
from game_arcade.games.twenty48.agents.bitboard import add_tile, top_rank
from game_arcade.games.twenty48.agents.network import make_network, value
from game_arcade.games.twenty48.entry.params import PATTERNS, NTupleTraining
from game_arcade.games.twenty48.rules import game_figures
from game_arcade.games.twenty48.training.showing import show_games
from game_arcade.games.twenty48.training.steps import Figures, in_steps
from game_arcade.games.twenty48.training.td import Episode, learn, play
from game_arcade.games.twenty48.training.weights import Weights

_SHORTEST_RESTART = 100
_NO_GOAL = 2**31


class _Player:
    """One thread's room for playing with the weights, and learning from it."""

    def __init__(self, own: Weights, params: NTupleTraining, seed: int) -> None:
        self._own, self._params, self._seed = own, params, seed
        self.network = make_network(own.weights, own.patterns)
        self.episode = Episode.for_network(self.network)

    def learn(self, moves: int, worth: float) -> None:
        own, params = self._own, self._params
        rates = params.learning_rate, params.trace_decay, params.coherence
        learn(own.weights, own.sums, self.episode, moves, worth, *rates)

    def whole_game(self, number: int) -> tuple[Figures, int]:
        seed = derive_seed(self._seed, "train", number)
        network, episode = self.network, self.episode
        total, _ = play(network, add_tile(0, seed, 0), seed, episode, _NO_GOAL)
        points = episode.points[:total]
        figures = game_figures(int(points.sum()), 1 << top_rank(episode.afterstates[total - 1]))
        self.learn(total, 0.0)
        # Late positions are rare and decide the score, so the second half is played again.
        goal = self._params.restart_goal or _NO_GOAL
        moves = int(min(np.flatnonzero(points >= goal), default=total))
        for _ in range(self._params.restarts):
            if moves < _SHORTEST_RESTART:
                break
            seed = derive_seed(seed, "restart")
            moves, won = play(network, episode.afterstates[moves // 2], seed, episode, goal)
            self.learn(moves, value(network, episode.afterstates[moves - 1]) if won else 0.0)
            total += moves
        return figures, total


def train(game: AnyGame, params: NTupleTraining, start: Start) -> Iterator[Step]:
    own = Weights.at(start, PATTERNS[params.network], params.initial_value)
    players = [_Player(own, params, start.seed) for _ in range(params.threads)]
    checkpoint = partial(own.checkpoint, params.weight_step)
    seeds = (derive_seed(start.seed, "preview", number) for number in itertools.count())
    preview = show_games(game, make_network(own.weights, own.patterns), seeds).__next__

    # Compile every kernel before the clock starts, on a game that teaches nothing.
    player = players[0]
    play(player.network, add_tile(0, 0, 0), 0, player.episode, _NO_GOAL)
    value(player.network, top_rank(0))
    player.learn(moves=0, worth=0.0)
    yield Step(checkpoint, preview=preview)

    threads = [player.whole_game for player in players]
    for results, moves in in_steps(threads, start.games, params.games):
        yield Step(checkpoint, len(results), moves, results, preview)
