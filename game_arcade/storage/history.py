"""The history database: best scores, and the record of every game that has ended."""

import json
import logging
import sqlite3
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any

from pydantic import ValidationError

from game_arcade.core.errors import ArcadeError
from game_arcade.core.label import tr
from game_arcade.storage import paths
from game_arcade.storage.history_file import HistoryFile
from game_arcade.storage.history_schema import COLUMNS, SEATS, game_row
from game_arcade.storage.saves import SavedGame, SavedSeat, agents_in, own_result, with_names

_GAMES_RATED = 200


@dataclass(frozen=True)
class Best:
    mode: str
    agent: str
    helped: bool
    score: float
    day: str
    pace: float | None


@dataclass(frozen=True)
class Tally:
    """Finished games of one kind, by `own_result`. None was taken over."""

    mode: str
    rules: str
    agents: tuple[str, ...]
    won: int = 0
    drawn: int = 0
    lost: int = 0

    @property
    def games(self) -> int:
        return self.won + self.drawn + self.lost

    def __add__(self, other: "Tally") -> "Tally":
        sums = {key: getattr(self, key) + getattr(other, key) for key in ("won", "drawn", "lost")}
        return replace(self, **sums)


def read_seats(column: str) -> list[SavedSeat]:
    try:
        return SEATS.validate_json(column)
    except ValidationError:
        return []


class History:
    def __init__(self) -> None:
        self._use = HistoryFile(paths.user_data("history.sqlite")).transact

    def note_score(self, saved: SavedGame) -> None:
        """Keep the game's score if it is the best of its kind. Helped scores are a kind apart.

        A position that was set up has no record.
        """
        agent = next(iter(agents_in(saved.seats)), "")
        row = saved.game, saved.mode, agent, bool(saved.helped_by), saved.score, saved.pace
        if not saved.score or "start" in saved.boards[0].record.options:
            return
        self._use(
            lambda database: database.execute(
                "INSERT INTO bests VALUES (?, ?, ?, ?, ?, date('now', 'localtime'), ?, NULL) "
                "ON CONFLICT (game, mode, agent, helped) DO UPDATE "
                "SET score = excluded.score, day = excluded.day, pace = excluded.pace "
                "WHERE excluded.score > score",
                row,
            )
        )

    def keep_games(self, games: Iterable[SavedGame]) -> None:
        """A game that is there as finished stays as it is."""
        now = datetime.now(UTC).isoformat(" ", "milliseconds").removesuffix("+00:00")
        rows = [game_row(saved, now) for saved in games]
        query = (
            f"INSERT OR REPLACE INTO games ({COLUMNS['games']}) "
            "SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10 "
            "WHERE NOT EXISTS (SELECT 1 FROM games WHERE id = ?1 AND finished)"
        )
        self._use(lambda database: database.executemany(query, rows))

    def keep_game(self, saved: SavedGame) -> None:
        self.keep_games([saved])

    def rename_agents(self, game: str, rename: Callable[[str], str]) -> None:
        def rename_in_seats(seats: str) -> str:
            return SEATS.dump_json(with_names(read_seats(seats), rename)).decode()

        def change(database: sqlite3.Connection) -> None:
            for table, column, function in (
                ("bests", "agent", rename),
                ("games", "seats", rename_in_seats),
            ):
                rows = database.execute(
                    f"SELECT DISTINCT {column} FROM {table} WHERE game = ?", (game,)
                )
                changes = [(function(old), game, old) for (old,) in rows if function(old) != old]
                query = f"UPDATE OR IGNORE {table} SET {column} = ? WHERE game = ? AND {column} = ?"
                database.executemany(query, changes)

        self._use(change)

    def bests(self, game: str) -> list[Best]:
        """Highest first."""
        query = "SELECT mode, agent, helped, score, day, pace FROM bests WHERE game = ?"
        rows = self._read(f"{query} ORDER BY score DESC", game)
        return [Best(mode, agent, bool(helped), *rest) for mode, agent, helped, *rest in rows]

    def tallies(self, game: str) -> list[Tally]:
        """There may be several of one kind."""
        query = (
            "SELECT mode, rules, seats, count(*) FROM games WHERE game = ? AND finished "
            "AND helped_by NOT LIKE '%takeover%' GROUP BY mode, rules, seats"
        )
        return [
            Tally(mode, rules, agents_in(seats), *(count * (result == each) for each in (1, 0, -1)))
            for mode, rules, column, count in self._read(query, game)
            if (result := own_result(seats := read_seats(column))) is not None
        ]

    def unhelped_tables(self, game: str, modes: Sequence[str], rules: str) -> list[list[SavedSeat]]:
        """The seats of the latest finished games, oldest first."""
        query = (
            "SELECT seats FROM games WHERE game = ? AND rules = ? AND finished AND helped_by = '' "
            "AND mode IN (SELECT value FROM json_each(?)) ORDER BY ended DESC LIMIT ?"
        )
        rows = self._read(query, game, rules, json.dumps(modes), _GAMES_RATED)
        return [read_seats(seats) for (seats,) in reversed(rows)]

    def _read(self, query: str, *values: object) -> list[Any]:
        try:
            return self._use(lambda database: database.execute(query, values).fetchall())
        except ArcadeError as error:
            logging.getLogger(__name__).warning(
                tr("Past scores cannot be shown: {error}", error=error)
            )
            return []
