"""The trainer of the n-tuple network: which games it practises on."""

import itertools
from collections.abc import Iterator

import numpy as np

from game_arcade.core.game import AnyGame
from game_arcade.core.rng import derive_seed
from game_arcade.core.trainer import Checkpoint, Exam, Figures, Start, Step
from game_arcade.games.twenty48.agents.bitboard import add_tile, top_rank
from game_arcade.games.twenty48.agents.network import make_network, value
from game_arcade.games.twenty48.entry.params import PATTERNS, NTupleTraining
from game_arcade.games.twenty48.rules import game_figures
from game_arcade.games.twenty48.training.showing import show_games, updates_in
from game_arcade.games.twenty48.training.steps import in_steps
from game_arcade.games.twenty48.training.td import Episode, learn, play
from game_arcade.games.twenty48.training.weights import Weights

_SHORTEST_RESTART, _FINAL_GAMES = 100, 200
_NO_GOAL = 2**31


class _Player:
    """One thread's room for playing with the weights, and learning from it."""

    def __init__(self, own: Weights, params: NTupleTraining, start: Start) -> None:
        self._own, self._params, self._start = own, params, start
        self.network = make_network(own.weights, own.patterns)
        self.episode = Episode.for_network(self.network)

    def checkpoint(self) -> Checkpoint:
        return self._own.checkpoint(self._params.weight_step)

    def learn(self, moves: int, worth: float) -> tuple[float, float]:
        own, params = self._own, self._params
        rates = params.learning_rate, params.trace_decay, params.coherence
        return learn(own.weights, own.sums, self.episode, moves, worth, *rates)

    def play_whole(self, seed: int, exploration: float) -> tuple[Figures, int]:
        episode = self.episode
        moves, _ = play(self.network, add_tile(0, seed, 0), seed, episode, _NO_GOAL, exploration)
        top_tile = 1 << top_rank(episode.afterstates[moves - 1])
        return game_figures(int(episode.points[:moves].sum()), top_tile), moves

    def examine(self, seed: int, games: int) -> Iterator[list[Figures]]:
        for number in range(games):
            yield [self.play_whole(derive_seed(seed, number), 0.0)[0]]

    def practise(self, number: int) -> Step:
        seed, params = derive_seed(self._start.seed, "train", number), self._params
        network, episode, exploration = self.network, self.episode, float(params.exploration)
        figures, total = self.play_whole(seed, exploration)
        error, mean = self.learn(total, 0.0)
        traces = {"td_error": error, "mean_q": mean, "length": total, "exploration": exploration}
        sights = updates_in(episode, total, seed, params) if self._start.watched() else ()
        # Late positions are rare and decide the score, so the second half is played again.
        goal = params.restart_goal or _NO_GOAL
        moves = int(min(np.flatnonzero(episode.points[:total] >= goal), default=total))
        for _ in range(params.restarts):
            if moves < _SHORTEST_RESTART:
                break
            seed, middle = derive_seed(seed, "restart"), episode.afterstates[moves // 2]
            moves, won = play(network, middle, seed, episode, goal, exploration)
            self.learn(moves, value(network, episode.afterstates[moves - 1]) if won else 0.0)
            total += moves
        return Step(self.checkpoint, 1, total, [figures], traces=traces, sights=sights)


def train(game: AnyGame, params: NTupleTraining, start: Start) -> Iterator[Step]:
    own = Weights.at(start, PATTERNS[params.network], params.initial_value)
    players = [_Player(own, params, start) for _ in range(params.threads)]
    seeds = (derive_seed(start.seed, "preview", number) for number in itertools.count())
    preview = show_games(game, make_network(own.weights, own.patterns), seeds).__next__

    # Compile every kernel before the clock starts, on a game that teaches nothing.
    player = players[0]
    player.play_whole(0, 0.0)
    player.learn(moves=0, worth=0.0)
    yield Step(player.checkpoint, preview=preview, exam=Exam(player.examine, 0, _FINAL_GAMES))
    yield from in_steps([each.practise for each in players], start)
