"""Opening the history database: making it, bringing it up to date, and saving a damaged one."""

import logging
import os
import shutil
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from game_arcade.core.errors import ArcadeError, NewerFormatError
from game_arcade.core.label import tr
from game_arcade.core.message import Phrase
from game_arcade.storage import history_schema as schema
from game_arcade.storage.documents import parse_document
from game_arcade.storage.files import aside_path, replacing, taking_turns
from game_arcade.storage.saves import SavedGame
from game_arcade.storage.sqlite_pages import Row, rows_in

ResultT = TypeVar("ResultT")
_NOT_DAMAGE = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_NOMEM,
)
_SALVAGED = Phrase(
    "history.salvaged",
    "The history was damaged. What could be read stays, with {count} game. The old file is {path}",
    "The history was damaged. What could be read stays, with {count} games. The old file is {path}",
)


class HistoryFile:
    def __init__(self, path: Path) -> None:
        self._path, self._checked = path, False

    def transact(self, action: Callable[[sqlite3.Connection], ResultT]) -> ResultT:
        """The whole file is checked at first, and again after any error."""
        try:
            if self._checked and self._path.exists():
                with suppress(sqlite3.DatabaseError, UnicodeDecodeError):
                    return self._transact(action)
            self._checked = False
            self._make_whole()
            self._checked = True
            return self._transact(action)
        except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
            raise ArcadeError(tr("{}: {}", self._path, error)) from error

    def _transact(self, action: Callable[[sqlite3.Connection], ResultT]) -> ResultT:
        with closing(schema.connect(self._path)) as database, database:
            self._refuse_newer(database)
            schema.keep_checksums(database)
            return action(database)

    def _refuse_newer(self, database: sqlite3.Connection) -> None:
        if schema.version_of(database) > schema.FORMAT:
            raise NewerFormatError(
                tr("{path} has a newer format; update Game Arcade", path=self._path)
            )

    def _make_whole(self) -> None:
        if self._path.exists() and not self._is_damaged():
            return
        with taking_turns("history"):
            if not self._path.exists():
                self._build(())
            elif self._is_damaged():
                rows, aside = list(rows_in(self._path.read_bytes())), aside_path(self._path)
                with replacing(aside) as scratch:
                    shutil.copy(self._path, scratch)
                games = self._build(rows)
                logging.getLogger(__name__).warning(_SALVAGED(path=str(aside), count=games))

    def _is_damaged(self) -> bool:
        """One that is not is brought up to date."""
        try:
            with closing(schema.connect(self._path)) as database:
                self._refuse_newer(database)
                # It is never made empty, so an empty file has been cut.
                if not (schema.is_whole(database) and schema.version_of(database) > 0):
                    return True
                if os.access(self._path, os.W_OK):
                    schema.migrate(database)  # some damage shows only to a writer
                return False
        except (sqlite3.Error, UnicodeDecodeError) as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in _NOT_DAMAGE:
                raise
            return True

    def _build(self, rows: Sequence[Row]) -> int:
        """Gives the number of games in it."""
        with replacing(self._path) as scratch, closing(schema.connect(scratch)) as database:
            schema.migrate(database)
            schema.keep_checksums(database)
            with database:
                recognise = _recognise if any(map(_is_checked, rows)) else _recognise_older
                for table, values in filter(None, map(recognise, rows)):
                    places = ", ".join("?" * len(values))
                    columns = schema.COLUMNS[table]
                    database.execute(
                        f"INSERT OR IGNORE INTO {table} ({columns}) VALUES ({places})", values
                    )
            return int(database.execute("SELECT count(*) FROM games").fetchone()[0])


def _is_checked(row: Row) -> bool:
    return bool(row) and row[-1] == schema.checksum_of(*row[:-1])


def _recognise(row: Row) -> tuple[str, Row] | None:
    """A salvaged row's table and values, or None if it cannot be trusted."""
    match row:
        case (_, _, _, _, _, _, _, _, _, _, _) if _is_checked(row):
            return "games", row[:-1]
        case (*_, str(ended), str(text), _) if '"checksum"' in text and not _is_checked(row):
            # The saved game has a checksum of its own, and tells all that the columns did.
            with suppress(ArcadeError):
                return "games", schema.game_row(parse_document(text.encode(), SavedGame, ""), ended)
    return _recognise_older(row[:-1]) if _is_checked(row) else None


def _recognise_older(row: Row) -> tuple[str, Row] | None:
    """Before format 3 rows had no checksum, so their shape has to do."""
    match row:
        case (str(), str(), str(), 0 | 1, int() | float(), str(), int() | float() | None):
            return "bests", row
        case (str(), str(), int() | float() | None, str()):
            return "reviews", row
        case (str(), str(), int(), int() | float(), int(), 0 | 1, str()):
            return "puzzles", row
        case (_, _, _, _, str(agent), str(rival), _, _, _, str(ended), str(text), *later):
            with suppress(ArcadeError):
                saved = parse_document(text.encode(), SavedGame, "")
                result = later[0] if later else None if saved.mode == "race" else saved.score
                known = result if isinstance(result, int | float) else None
                saved.seats = schema.SEATS.validate_json(schema.seats_of(text, agent, rival, known))
                return "games", schema.game_row(saved, ended)
    return None
