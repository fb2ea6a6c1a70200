"""The trainer of the endgame network. The bundled `ntuple` plays its way to each first board."""

import itertools
import math
import time
from collections.abc import Iterator
from functools import lru_cache, partial
from random import Random

from game_arcade.core.game import AnyGame
from game_arcade.core.rng import derive_seed
from game_arcade.core.trainer import Start, Step
from game_arcade.games.twenty48.agents import bundled_model, endgame
from game_arcade.games.twenty48.agents.bitboard import add_tile, pack, slide, unpack
from game_arcade.games.twenty48.agents.network import GOAL, make_network, network_of
from game_arcade.games.twenty48.entry.params import PATTERNS, EndgameTraining
from game_arcade.games.twenty48.rules import DIRECTIONS
from game_arcade.games.twenty48.training.showing import show_games
from game_arcade.games.twenty48.training.td import Episode, learn_chances, play
from game_arcade.games.twenty48.training.weights import Weights

_STEP_SECONDS = 0.1
_GAMES_AN_OPENING = 100
"""Playing up to an opening takes as long as ten endgames."""
_RESTARTS, _SHORTEST_RESTART = 3, 20


class Openings:
    """A game reaches its endgame through halved boards, so these have the shapes that matter."""

    def __init__(self) -> None:
        self._network = network_of(bundled_model("ntuple"))
        self._episode = Episode.for_network(self._network)

    def find(self, seed: int) -> int:
        episode = self._episode
        while True:
            seed = derive_seed(seed, "opening")
            moves, _ = play(self._network, add_tile(0, seed, 0), seed, episode, endgame.TOP_TILE)
            for after in episode.afterstates[:moves][-endgame.LEAD :]:
                if found := endgame.from_halved(unpack(after)):
                    return pack(found)


def _slipped(afterstate: int, seed: int, dice: Random) -> int:
    """Search asks about boards that good play never comes to, so training visits some."""
    board = add_tile(afterstate, seed, 0)
    slid = [slide(board, direction) for direction in range(len(DIRECTIONS))]
    return dice.choice(
        [after for after, points in slid if after != board and points < GOAL] or [afterstate]
    )


def train(game: AnyGame, params: EndgameTraining, start: Start) -> Iterator[Step]:
    own = Weights.at(start, PATTERNS[params.network])
    network = make_network(own.weights, own.patterns, for_goal=True)
    episode, openings = Episode.for_network(network), Openings()
    opening = lru_cache(maxsize=1)(openings.find)
    settings = params.mercy, params.learning_rate, params.trace_decay, params.coherence

    def practise(number: int) -> tuple[bool, int]:
        """Whether the whole endgame was won, and the moves learned from."""
        first = opening(derive_seed(start.seed, "train", number // _GAMES_AN_OPENING))
        dice, outcomes, total = Random(derive_seed(start.seed, "tiles", number)), [], 0
        for _ in range(1 + _RESTARTS):
            moves, won = play(network, first, dice.getrandbits(62), episode, GOAL)
            learn_chances(own.weights, own.sums, episode, moves - won, won, *settings)
            outcomes.append(won)
            total += moves
            if moves < _SHORTEST_RESTART:
                break
            first = episode.afterstates[moves // 2]
            if dice.random() < params.slips:
                first = _slipped(first, dice.getrandbits(62), dice)
        return outcomes[0], total

    checkpoint = partial(own.checkpoint, params.weight_step)
    seeds = (derive_seed(start.seed, "preview", number) for number in itertools.count())
    preview = show_games(game, network, seeds, openings.find).__next__

    # Compile every kernel before the clock starts, on a game that teaches nothing.
    play(network, _slipped(opening(0), 0, Random(0)), 0, episode, GOAL)
    learn_chances(own.weights, own.sums, episode, 0, False, *settings)
    yield Step(checkpoint, preview=preview)

    number, last = start.games, start.games + params.games if params.games else math.inf
    while number < last:
        results, moves, deadline = [], 0, time.perf_counter() + _STEP_SECONDS
        while number < last and time.perf_counter() < deadline:
            won, count = practise(number)
            results.append({"mean": float(won)})
            moves, number = moves + count, number + 1
        yield Step(checkpoint, len(results), moves, results, preview)
