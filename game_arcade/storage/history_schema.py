"""The tables of the history database, as the steps that lead from nothing to today's."""

import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from game_arcade.storage.documents import with_checksum
from game_arcade.storage.saves import FirstFormat, SavedGame, SavedSeat

SEATS = TypeAdapter(list[SavedSeat])
"""Reads and writes the column `seats`."""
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
_SEATING = """
CREATE TABLE seated (
    id TEXT PRIMARY KEY, game TEXT NOT NULL, mode TEXT NOT NULL, rules TEXT NOT NULL,
    seats TEXT NOT NULL, score REAL NOT NULL, finished INTEGER NOT NULL,
    helped_by TEXT NOT NULL, ended TEXT NOT NULL, saved_game TEXT NOT NULL
);
INSERT INTO seated SELECT
    id, game, mode, rules, seats_of(CAST(saved_game AS BLOB), agent, rival, result),
    score, finished, helped_by, ended, saved_game
FROM games;
DROP TABLE games;
ALTER TABLE seated RENAME TO games;
CREATE INDEX listing ON games (game, ended, id, mode, rules, seats, score, finished, helped_by);
"""
COLUMNS = {
    "bests": "game, mode, agent, helped, score, day, pace",
    "games": "id, game, mode, rules, seats, score, finished, helped_by, ended, saved_game",
    "reviews": "id, game, accuracy, review",
    "puzzles": "game, id, move, severity, tries, solved, puzzle",
}
"""After these, each row has their `checksum`, since SQLite does not notice a changed byte."""
_CHECKSUMS = "".join(
    f"ALTER TABLE {table} ADD COLUMN checksum INTEGER;"
    f"UPDATE {table} SET checksum = checksum_of({columns});"
    for table, columns in COLUMNS.items()
)
_MIGRATIONS = (_FIRST_SCHEMA, _COACHING, _SEATING + _CHECKSUMS)
"""Each leads from one format to the next."""
FORMAT = len(_MIGRATIONS)


def seats_of(saved_game: bytes | str, agent: str, rival: str, result: float | None) -> str:
    """The columns go before the saved game, since renaming an agent changed only them."""
    try:
        saved = FirstFormat.model_validate_json(saved_game)
    except ValidationError:
        return "[]"
    saved.agent, saved.rival, saved.result = agent, rival, result
    return SEATS.dump_json(saved.seats()).decode()


def game_row(saved: SavedGame, ended: str) -> tuple[object, ...]:
    kind = saved.id, saved.game, saved.mode, saved.rules, SEATS.dump_json(saved.seats).decode()
    ending = saved.score, saved.finished, ",".join(saved.helped_by), ended
    return *kind, *ending, with_checksum(saved).decode()


def checksum_of(*values: object) -> int:
    """SQLite may store a whole REAL as an integer, so all numbers count as floats."""
    texts = (repr(float(each)) if isinstance(each, int | float) else str(each) for each in values)
    return zlib.crc32("\0".join(texts).encode())


def connect(path: Path | str) -> sqlite3.Connection:
    database = sqlite3.connect(path, timeout=2)
    database.execute("PRAGMA secure_delete = ON")  # or a salvage could bring old rows back
    database.create_function("seats_of", 4, seats_of)
    database.create_function("checksum_of", -1, checksum_of)
    return database


def version_of(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def migrate(database: sqlite3.Connection, wanted: int = FORMAT) -> None:
    """The version is read under the lock, since another copy may have been quicker."""
    database.execute("BEGIN IMMEDIATE")
    if steps := _MIGRATIONS[version_of(database) : wanted]:
        for statement in "".join(steps).split(";"):
            database.execute(statement)
        database.execute(f"PRAGMA user_version = {wanted}")
    database.commit()


def keep_checksums(database: sqlite3.Connection) -> None:
    """For as long as this connection is open."""
    for table, columns in COLUMNS.items():
        for name, change in (("new", "INSERT"), ("changed", f"UPDATE OF {columns}")):
            database.execute(
                f"CREATE TEMP TRIGGER {name}_{table} AFTER {change} ON {table} BEGIN "
                f"UPDATE {table} SET checksum = checksum_of({columns}) WHERE rowid = new.rowid; END"
            )


def is_whole(database: sqlite3.Connection) -> bool:
    """It reads every row. Some damage raises an error instead."""
    version = version_of(database)
    with closing(connect(":memory:")) as model:
        migrate(model, max(0, version))
        if _layout(database) != _layout(model):
            return False
    damaged = (
        database.execute(f"SELECT 1 FROM {table} WHERE checksum IS NOT checksum_of({columns})")
        for table, columns in COLUMNS.items()
        if version == FORMAT
    )
    sound = database.execute("PRAGMA integrity_check").fetchone() == ("ok",)
    return sound and not any(rows.fetchone() for rows in damaged)


def _layout(database: sqlite3.Connection) -> list[tuple[object, ...]]:
    return database.execute(
        'SELECT own.name, info.name, info.type, info."notnull", info.pk '
        "FROM sqlite_master AS own, pragma_table_info(own.name) AS info ORDER BY own.name, info.cid"
    ).fetchall()
