"""One game between agents."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from game_arcade.catalog.params import Params
from game_arcade.catalog.parts import FastPlay
from game_arcade.core.agent import AnyAgent, Budget
from game_arcade.core.game import AnyGame
from game_arcade.core.rng import agent_seed

_FAST_MOVES = 2**40


@dataclass(frozen=True)
class Entrant:
    name: str
    agent: AnyAgent
    params: Params
    fast_play: FastPlay | None


@dataclass
class Played:
    actions: list[Any]
    """Without those made by a `FastPlay`."""
    state: Any
    moves: list[int]
    seconds: list[float]
    """Moves and thinking time, by seat."""
    slowest: dict[int, float] = field(default_factory=dict)
    """The longest decision of each seat whose decisions were timed one by one."""


@dataclass(frozen=True)
class Contest:
    """Solo games that were played against each other."""

    sides: list[Played]
    standings: Sequence[float]
    """The highest wins."""


def play_game(
    game: AnyGame, agents: Sequence[AnyAgent], seed: int, fast_play: FastPlay | None = None
) -> Played:
    played = Played([], game.start(seed), [0] * game.seats, [0.0] * game.seats)
    if fast_play and game.seats == 1:
        began = time.perf_counter()
        played.moves[0], played.state = fast_play(agents[0], played.state, _FAST_MOVES)
        played.seconds[0] = time.perf_counter() - began
    budget = Budget(agent_seed(seed))
    while (seat := game.turn(played.state)) is not None:
        view = game.view(played.state, seat)
        began = time.perf_counter()
        action = agents[seat].decide(view, budget).action
        seconds = time.perf_counter() - began
        played.seconds[seat] += seconds
        played.slowest[seat] = max(seconds, played.slowest.get(seat, 0.0))
        played.moves[seat] += 1
        played.actions.append(action)
        played.state = game.apply(played.state, action)
    return played
