"""The trainer of the endgame network. The bundled `ntuple` plays its way to each first board."""

import itertools
from collections.abc import Iterator
from functools import lru_cache
from random import Random

from game_arcade.core.game import AnyGame
from game_arcade.core.rng import derive_seed
from game_arcade.core.trainer import Checkpoint, Start, Step
from game_arcade.games.twenty48.agents import bundled_model, endgame
from game_arcade.games.twenty48.agents.bitboard import add_tile, pack, slide, unpack
from game_arcade.games.twenty48.agents.network import GOAL, make_network, network_of
from game_arcade.games.twenty48.entry.params import PATTERNS, EndgameTraining
from game_arcade.games.twenty48.rules import DIRECTIONS
from game_arcade.games.twenty48.training.showing import show_games
from game_arcade.games.twenty48.training.steps import in_steps
from game_arcade.games.twenty48.training.td import Episode, learn_chances, play
from game_arcade.games.twenty48.training.weights import Weights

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


class _Player:
    """One thread's room for playing endgames with the weights, and learning from them."""

    def __init__(self, own: Weights, params: EndgameTraining, seed: int) -> None:
        self._own, self._params, self._seed = own, params, seed
        self.network = make_network(own.weights, own.patterns, for_goal=True)
        self.episode = Episode.for_network(self.network)
        self.opening = lru_cache(maxsize=1)(Openings().find)

    def checkpoint(self) -> Checkpoint:
        return self._own.checkpoint(self._params.weight_step)

    def learn(self, moves: int, won: bool) -> None:
        own, params = self._own, self._params
        settings = params.mercy, params.learning_rate, params.trace_decay, params.coherence
        learn_chances(own.weights, own.sums, self.episode, moves, won, *settings)

    def practise(self, number: int) -> Step:
        """Only the whole endgame counts in the figures, and not its restarts."""
        first = self.opening(derive_seed(self._seed, "train", number // _GAMES_AN_OPENING))
        dice, outcomes, total = Random(derive_seed(self._seed, "tiles", number)), [], 0
        for _ in range(1 + _RESTARTS):
            moves, won = play(self.network, first, dice.getrandbits(62), self.episode, GOAL)
            self.learn(moves - won, won)
            outcomes.append(won)
            total += moves
            if moves < _SHORTEST_RESTART:
                break
            first = self.episode.afterstates[moves // 2]
            if dice.random() < self._params.slips:
                first = _slipped(first, dice.getrandbits(62), dice)
        return Step(self.checkpoint, 1, total, [{"mean": float(outcomes[0])}])


def train(game: AnyGame, params: EndgameTraining, start: Start) -> Iterator[Step]:
    own = Weights.at(start, PATTERNS[params.network])
    players = [_Player(own, params, start.seed) for _ in range(params.threads)]
    player = players[0]
    seeds = (derive_seed(start.seed, "preview", number) for number in itertools.count())
    preview = show_games(game, player.network, seeds, player.opening).__next__

    # Compile every kernel before the clock starts, on a game that teaches nothing.
    play(player.network, _slipped(player.opening(0), 0, Random(0)), 0, player.episode, GOAL)
    player.learn(moves=0, won=False)
    yield Step(player.checkpoint, preview=preview)
    yield from in_steps([each.practise for each in players], start)
