"""The history database: best scores, and the record of every game that has ended."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from typing import Any, TypeVar

from game_arcade.core.errors import ArcadeError, NewerFormatError
from game_arcade.storage import paths
from game_arcade.storage.files import set_aside
from game_arcade.storage.saves import SavedGame

FORMAT = 1
_ResultT = TypeVar("_ResultT")
_SCHEMA = f"""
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
PRAGMA user_version = {FORMAT};
"""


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

    def keep_game(self, saved: SavedGame) -> None:
        kind = saved.game, saved.mode, saved.rules, saved.agent, saved.rival
        result = saved.score, saved.finished, ",".join(saved.helped_by)
        row = saved.id, *kind, *result, saved.model_dump_json()
        query = f"INSERT OR REPLACE INTO games VALUES ({'?, ' * 9}datetime('now'), ?)"
        self._use(lambda database: database.execute(query, row))

    def rename_agent(self, game: str, old: str, new: str) -> None:
        def rename(database: sqlite3.Connection) -> None:
            for table, column in (("bests", "agent"), ("games", "agent"), ("games", "rival")):
                change = (
                    f"UPDATE OR IGNORE {table} SET {column} = ? WHERE game = ? AND {column} = ?"
                )
                database.execute(change, (new, game, old))

        self._use(rename)

    def bests(self, game: str) -> list[Best]:
        """Highest first."""
        query = "SELECT mode, agent, helped, score, day, pace FROM bests WHERE game = ?"
        rows = self._read(f"{query} ORDER BY score DESC", game)
        return [Best(mode, agent, bool(helped), *rest) for mode, agent, helped, *rest in rows]

    def tallies(self, game: str) -> list[Tally]:
        query = (
            "SELECT mode, rules, agent, rival, sum(score > 0), sum(score = 0), sum(score < 0) "
            "FROM games WHERE game = ? AND finished AND helped_by NOT LIKE '%takeover%' "
            "GROUP BY mode, rules, agent, rival"
        )
        return [Tally(*row) for row in self._read(query, game)]

    def _read(self, query: str, game: str) -> list[Any]:
        try:
            return self._use(lambda database: database.execute(query, (game,)).fetchall())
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
            if version == 0:
                database.executescript(f"BEGIN; {_SCHEMA} COMMIT;")
            return action(database)
