"""Who is to play what."""

import uuid
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from game_arcade.catalog.entries import GameEntry, Goal, Mode
from game_arcade.catalog.roster import find_player
from game_arcade.core.game import Json
from game_arcade.core.record import GameRecord
from game_arcade.core.rng import derive_seed
from game_arcade.core.seats import Occupant
from game_arcade.storage.config import Config
from game_arcade.storage.saves import DAILY, SavedBoard, SavedGame, SavedSeat, agents_in

TAKEOVER = "takeover"
"""The help of starting from a position that one did not reach. Such games join no tally."""


SEATS_RULE = "players"
"""The house rule that gives the size of the table, which is no help."""


def new_game_id() -> str:
    return uuid.uuid4().hex


def daily_seed(entry: GameEntry, day: str) -> int:
    return derive_seed(DAILY, entry.name, day)


@dataclass(frozen=True)
class Setup:
    entry: GameEntry
    mode: Mode
    rules: str
    occupants: tuple[Occupant, ...]
    adviser: Occupant
    """The agent whose values are shown on a person's turn."""
    options: Mapping[str, Json] = field(default_factory=dict)
    """House rules beyond the mode's own."""
    chosen: Mapping[str, Json] = field(default_factory=dict)
    """Those that the settings or the day have chosen, which are no help."""
    day: str = ""
    """The date of a daily game."""

    @property
    def kind(self) -> str:
        """What its games are stored as, in place of the mode's name."""
        return DAILY if self.day else self.mode.name

    @property
    def goal(self) -> Goal | None:
        return self.mode.goal or self.entry.goal

    def with_settings(self, config: Config) -> Self:
        settings = getattr(config, self.entry.name, None)
        return (
            self
            if self.day
            else replace(self, chosen=self.entry.options_by_settings(settings, self.mode))
        )

    def after(self, before: "Setup") -> Self:
        """Another side or opponent keeps the house rules, even those from the command line."""
        if (self.mode.tab, self.rules) != (before.mode.tab, before.rules):
            return self
        kept = {
            key: rule for key, rule in before.options.items() if key not in (SEATS_RULE, "start")
        }
        return replace(self, options={**kept, **self.options})

    @property
    def agents(self) -> tuple[str, ...]:
        """Those at the table, in the order of their seats."""
        return agents_in(self.occupants)

    @property
    def seats(self) -> list[SavedSeat]:
        return [SavedSeat(**each.model_dump()) for each in self.occupants]

    def with_params(self, number: int, params: Mapping[str, Json]) -> Self:
        """For the agent of that number among `agents`; where there is none, for the adviser."""

        def changed(occupant: Occupant) -> Occupant:
            player = find_player(self.entry, occupant.name, self.rules)
            return player.seated({**occupant.params, **params})

        if not self.agents:
            return replace(self, adviser=changed(self.adviser))
        occupants = list(self.occupants)
        seat = [seat for seat, each in enumerate(occupants) if each.is_agent][number]
        occupants[seat] = changed(occupants[seat])
        return replace(self, occupants=tuple(occupants))

    def blank_game(self, seed: int) -> SavedGame:
        """A daily game has a seed of its own."""
        mode, seed = self.mode, daily_seed(self.entry, self.day) if self.day else seed
        options = {**mode.options, **mode.seeded_options(seed), **self.chosen, **self.options}
        game = self.entry.make(self.rules, options)
        return SavedGame(
            id=new_game_id(),
            game=self.entry.name,
            mode=self.kind,
            seats=self.seats,
            boards=[SavedBoard(record=GameRecord.of(game, seed, ()))] * self.mode.boards,
            helped_by=["house rules"] * bool(self.options.keys() - {SEATS_RULE})
            + [TAKEOVER] * ("start" in self.options),
            score=0,
            finished=False,
        )
