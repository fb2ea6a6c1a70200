"""Playing a table of agents to its end, in this process."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from game_arcade.catalog.parts import FastPlay
from game_arcade.core.agent import AnyAgent, Budget
from game_arcade.core.errors import ForfeitError
from game_arcade.core.seats import Occupant
from game_arcade.table.referee import Table


@dataclass(frozen=True)
class Entrant:
    occupant: Occupant
    agent: AnyAgent
    fast_play: FastPlay | None = None


@dataclass
class Effort:
    moves: int = 0
    seconds: float = 0.0
    slowest: float | None = None
    """The longest of the decisions that were timed one by one."""


def play_out(table: Table, entrants: Sequence[Entrant]) -> list[Effort]:
    """Both lists are by seat."""
    efforts, budget = [Effort() for _ in entrants], Budget(table.agent_seed)
    interact = table.game.seats > 1 or (len(entrants) > 1 and table.entry.versus_boards)
    for seat, entrant in enumerate(() if interact else entrants):
        if entrant.fast_play:
            began = time.perf_counter()
            moves = table.fast_forward(seat, partial(entrant.fast_play, entrant.agent))
            efforts[seat] = Effort(moves, time.perf_counter() - began)
    while (mover := table.await_mover()) is not None:
        view, number, effort = table.view_to_decide(mover), table.move_number(mover), efforts[mover]
        began = time.perf_counter()
        try:
            action = entrants[mover].agent.decide(view, budget).action
        except ForfeitError as error:
            table.forfeit(mover, str(error))
            continue
        seconds = time.perf_counter() - began
        effort.moves += 1
        effort.seconds += seconds
        effort.slowest = max(seconds, effort.slowest or 0.0)
        table.submit(mover, action, number)
    return efforts
