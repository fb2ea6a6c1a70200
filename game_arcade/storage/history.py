"""The history database: best scores, and the record of every game that has ended."""

import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from game_arcade.core.errors import ArcadeError, NewerFormatError
from game_arcade.storage import paths
from game_arcade.storage.files import set_aside
from game_arcade.storage.saves import SavedGame

_ResultT = TypeVar("_ResultT")
_FIRST_SCHEMA = """
CREATE TABLE IF NOT EXISTS bests (
    game TEXT, mode TEXT, agent TEXT, helped INTEGER, score REAL NOT NULL, day TEXT NOT NULL,
    pace REAL,
    PRIMARY KEY (game, mode, agent, helped)
);
CREATE TABLE IF NOT EXISTS games (
    id TEXT PRIMARY KEY, game TEXT NOT NULL, mode TEXT NOT NULL, rules TEXT NOT NULL,
    agent TEXT NOT NULL, rival TEXT NOT NULL, score REAL NOT NULL, finished INTEGER NOT NULL,
    helped_by TEXT NOT NULL, ended TEXT NOT NULL, saved_game TEXT NOT NULL
);
"""
_COACHING = """
ALTER TABLE games ADD COLUMN result REAL;
UPDATE games SET result = score WHERE mode != 'race';
CREATE INDEX listing ON games (
    game, ended, id, mode, rules, agent, rival, score, result, finished, helped_by
);
CREATE TABLE reviews (id TEXT PRIMARY KEY, game TEXT NOT NULL, accuracy REAL, review TEXT NOT NULL);
CREATE TABLE puzzles (
    game TEXT NOT NULL, id TEXT, move INTEGER, severity REAL NOT NULL, tries INTEGER NOT NULL,
    solved INTEGER NOT NULL, puzzle TEXT NOT NULL,
    PRIMARY KEY (id, move)
);
"""
_MIGRATIONS = (_FIRST_SCHEMA, _COACHING)
"""Each leads from one format to the next."""
FORMAT = len(_MIGRATIONS)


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
    """Finished games of one kind, by their result for the first seat. None was taken over."""

    mode: str
    rules: str
    agent: str
    rival: str
    won: int
    drawn: int
    lost: int

    @property
    def games(self) -> int:
        return self.won + self.drawn + self.lost

    def __add__(self, other: "Tally") -> "Tally":
        sums = {key: getattr(self, key) + getattr(other, key) for key in ("won", "drawn", "lost")}
        return replace(self, **sums)


class History:
    def __init__(self, notify: Callable[[str], None]) -> None:
        self._notify = notify
        self._path = paths.user_data("history.sqlite")

    def note_score(self, saved: SavedGame) -> None:
        """Keep the game's score if it is the best of its kind. Helped scores are a kind apart."""
        row = saved.game, saved.mode, saved.agent, bool(saved.helped_by), saved.score, saved.pace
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
            kind = saved.game, saved.mode, saved.rules, saved.agent, saved.rival
            ending = saved.score, saved.finished, ",".join(saved.helped_by)
            return saved.id, *kind, *ending, saved.model_dump_json(), saved.result

        now, rows = "strftime('%Y-%m-%d %H:%M:%f', 'now')", list(map(row, games))
        query = f"INSERT OR REPLACE INTO games VALUES ({'?, ' * 9}{now}, ?, ?)"
        self._use(lambda database: database.executemany(query, rows))

    def keep_game(self, saved: SavedGame) -> None:
        self.keep_games([saved])

    def rename_agent(self, game: str, old: str, new: str) -> None:
        def rename(database: sqlite3.Connection) -> None:
            for table, column in (("bests", "agent"), ("games", "agent"), ("games", "rival")):
                change = (
                    f"UPDATE OR IGNORE {table} SET {column} = ? WHERE game = ? AND {column} = ?"
                )
                database.execute(change, (new, game, old))
                snapshots = (
                    f"UPDATE OR IGNORE {table} SET {column} = ?1 || substr({column}, ?4) "
                    f"WHERE game = ?2 AND substr({column}, 1, ?4) = ?3 || '@'"
                )
                database.execute(snapshots, (new, game, old, len(old) + 1))

        self._use(rename)

    def bests(self, game: str) -> list[Best]:
        """Highest first."""
        query = "SELECT mode, agent, helped, score, day, pace FROM bests WHERE game = ?"
        rows = self._read(f"{query} ORDER BY score DESC", game)
        return [Best(mode, agent, bool(helped), *rest) for mode, agent, helped, *rest in rows]

    def tallies(self, game: str) -> list[Tally]:
        query = (
            "SELECT mode, rules, agent, rival, sum(result > 0), sum(result = 0), sum(result < 0) "
            "FROM games WHERE game = ? AND finished AND helped_by NOT LIKE '%takeover%' "
            "AND result IS NOT NULL GROUP BY mode, rules, agent, rival"
        )
        return [Tally(*row) for row in self._read(query, game)]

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
                _migrate(database)
            return action(database)


def _migrate(database: sqlite3.Connection) -> None:
    """The version is read again under the lock, since another copy may have been quicker."""
    database.execute("BEGIN IMMEDIATE")
    (version,) = database.execute("PRAGMA user_version").fetchone()
    for statement in "".join(_MIGRATIONS[version:]).split(";"):
        database.execute(statement)
    database.execute(f"PRAGMA user_version = {FORMAT}")
    database.commit()
