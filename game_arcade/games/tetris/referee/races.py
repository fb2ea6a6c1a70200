"""A race's splits against the best one, and a series of versus games."""

from collections.abc import Iterable, MutableMapping
from contextlib import suppress
from typing import NamedTuple

from game_arcade.core.errors import ArcadeError
from game_arcade.games.tetris.rules.state import State
from game_arcade.table.setup import Setup
from game_arcade.table.store import GameStore

_SPLITS = 4


def split_lines(goal_lines: int) -> list[int]:
    return [-(-goal_lines * part // _SPLITS) for part in range(1, _SPLITS + 1)]


def splits(states: Iterable[State], goal_lines: int) -> list[float]:
    """The seconds at which each of the `split_lines` that are done was done."""
    times: list[float] = []
    for state in states:
        done = sum(goal_lines - state.to_go >= lines for lines in split_lines(goal_lines))
        times += [state.tick / 1000] * (done - len(times))
    return times


def best_splits(store: GameStore, setup: Setup) -> list[float]:
    with suppress(ArcadeError):
        for best in store.archive().best_games(setup.entry.name, setup.kind, 1, scoring=True):
            record = store.archive().game(best.id).boards[0].record
            states = record.replay(setup.entry.game_of(record))
            return splits(states, states[0].to_go)
    return []


class Series(NamedTuple):
    """It is kept among the preferences' counts, so it outlasts the window."""

    counts: MutableMapping[str, int]
    opponent: str
    needed: int

    @property
    def wins(self) -> list[int]:
        """The person's, and the opponent's."""
        return [self.counts.get(self._key(seat), 0) for seat in (0, 1)]

    @property
    def decided(self) -> bool:
        return max(self.wins) >= self.needed

    def add(self, winner: int) -> None:
        self.counts[self._key(winner)] = self.wins[winner] + 1

    def reset(self) -> None:
        for seat in (0, 1):
            self.counts.pop(self._key(seat), None)

    def _key(self, seat: int) -> str:
        return f"tetris/series/{self.opponent}/{seat}"
