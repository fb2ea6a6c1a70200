"""The history database: best scores, and the record of every game that has ended."""

import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from pydantic import ValidationError

from game_arcade.core.errors import ArcadeError, NewerFormatError
from game_arcade.storage import paths
from game_arcade.storage.files import set_aside
from game_arcade.storage.history_schema import FORMAT, SEATS, migrate
from game_arcade.storage.saves import SavedGame, SavedSeat, agents_in, own_result, with_names

_ResultT = TypeVar("_ResultT")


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
    def __init__(self, notify: Callable[[str], None]) -> None:
        self._notify = notify
        self._path = paths.user_data("history.sqlite")

    def note_score(self, saved: SavedGame) -> None:
        """Keep the game's score if it is the best of its kind. Helped scores are a kind apart."""
        agent = next(iter(agents_in(saved.seats)), "")
        row = saved.game, saved.mode, agent, bool(saved.helped_by), saved.score, saved.pace
        if not saved.score:
            return
        self._use(
            lambda database: database.execute(
                "INSERT INTO bests VALUES (?, ?, ?, ?, ?, date('now', 'localtime'), ?) "
                "ON CONFLICT (game, mode, agent, helped) DO UPDATE "
                "SET score = excluded.score, day = excluded.day, pace = excluded.pace "
                "WHERE excluded.score > score",
                row,
            )
        )

    def keep_games(self, games: Iterable[SavedGame]) -> None:
        def row(saved: SavedGame) -> tuple[object, ...]:
            kind = saved.game, saved.mode, saved.rules, SEATS.dump_json(saved.seats).decode()
            ending = saved.score, saved.finished, ",".join(saved.helped_by)
            return saved.id, *kind, *ending, saved.model_dump_json()

        now, rows = "strftime('%Y-%m-%d %H:%M:%f', 'now')", list(map(row, games))
        query = f"INSERT OR REPLACE INTO games VALUES ({'?, ' * 8}{now}, ?)"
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

    def _read(self, query: str, *values: object) -> list[Any]:
        try:
            return self._use(lambda database: database.execute(query, values).fetchall())
        except ArcadeError as error:
            self._notify(f"Past scores cannot be shown: {error}")
            return []

    def _use(self, action: Callable[[sqlite3.Connection], _ResultT]) -> _ResultT:
        try:
            try:
                return self._transact(action)
            except sqlite3.DatabaseError as error:
                if error.sqlite_errorcode not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                    raise
                aside = set_aside(self._path)
                self._notify(f"The history was damaged and starts afresh. The old one is {aside}")
                return self._transact(action)
        except (sqlite3.Error, OSError) as error:
            raise ArcadeError(f"{self._path}: {error}") from error

    def _transact(self, action: Callable[[sqlite3.Connection], _ResultT]) -> _ResultT:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self._path, timeout=2)) as database, database:
            (version,) = database.execute("PRAGMA user_version").fetchone()
            if version > FORMAT:
                raise NewerFormatError(f"{self._path} has a newer format; update Game Arcade")
            if version < FORMAT:
                migrate(database)
            return action(database)
