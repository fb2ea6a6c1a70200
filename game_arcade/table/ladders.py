"""Where the person stands on a game's ladder, from the games in the history."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game_arcade.catalog.climbing import Ladder
from game_arcade.catalog.entries import GameEntry, Mode
from game_arcade.catalog.roster import find_player
from game_arcade.core import skill
from game_arcade.core.ratings import Estimate
from game_arcade.core.seats import Occupant
from game_arcade.storage.history import History
from game_arcade.storage.saves import own_result
from game_arcade.table.setup import Setup


class Standing(NamedTuple):
    rating: Estimate | None
    games: int
    beaten: set[str]
    opponent: str


def _modes(entry: GameEntry, ladder: Ladder) -> list[Mode]:
    return entry.variants(entry.mode(ladder.tab))


def _rung(entry: GameEntry, ladder: Ladder, seats: Sequence[Occupant]) -> str | None:
    """The opponent at a table that is rated: the usual size, and one level as it was measured."""
    agents = [seat for seat in seats if seat.is_agent]
    name = agents[0].name if agents else ""
    if name not in ladder.rungs or len(seats) != len(entry.mode(ladder.tab).occupants):
        return None
    usual = find_player(entry, name, ladder.rules).seated({}).params
    return name if all(a.name == name and a.params in (usual, {}) for a in agents) else None


def ladder_of(setup: Setup) -> Ladder | None:
    """The one that a game at this table counts for, if no help is taken."""
    for ladder in setup.entry.climbing.ladders:
        fits = (setup.mode.tab, setup.rules) == (ladder.tab, ladder.rules) and not setup.day
        if fits and _rung(setup.entry, ladder, setup.occupants):
            return ladder
    return None


def standing(history: History, entry: GameEntry, ladder: Ladder) -> Standing:
    modes, seats = _modes(entry, ladder), len(entry.mode(ladder.tab).occupants)
    games, beaten = [], set()
    for table in history.unhelped_tables(entry.name, [m.name for m in modes], ladder.rules):
        if (result := own_result(table)) is not None and (name := _rung(entry, ladder, table)):
            games.append(skill.Played(ladder.rungs[name], (0, 1 / seats, 1)[1 + result]))
            beaten |= {name} if result > 0 else set()
    rating = skill.rating(ladder.rungs, games, seats) if games else None
    return Standing(rating, len(games), beaten, skill.next_opponent(ladder.rungs, rating))


def as_measured(setup: Setup) -> Setup:
    """Without the house rules and the depth of search that the user has chosen."""
    seats = (
        find_player(setup.entry, s.name, setup.rules).seated({}) if s.is_agent else s
        for s in setup.occupants
    )
    return replace(setup, occupants=tuple(seats), options={})
