"""The tables of the history database, as the steps that lead from nothing to today's."""

import sqlite3

from pydantic import TypeAdapter, ValidationError

from game_arcade.storage.saves import FirstFormat, SavedSeat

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
_MIGRATIONS = (_FIRST_SCHEMA, _COACHING, _SEATING)
"""Each leads from one format to the next."""
FORMAT = len(_MIGRATIONS)


def _seats_of(saved_game: bytes, agent: str, rival: str, result: float | None) -> str:
    """The columns go before the saved game, since renaming an agent changed only them."""
    try:
        saved = FirstFormat.model_validate_json(saved_game)
    except ValidationError:
        return "[]"
    saved.agent, saved.rival, saved.result = agent, rival, result
    return SEATS.dump_json(saved.seats()).decode()


def migrate(database: sqlite3.Connection) -> None:
    """The version is read again under the lock, since another copy may have been quicker."""
    database.create_function("seats_of", 4, _seats_of)
    database.execute("BEGIN IMMEDIATE")
    (version,) = database.execute("PRAGMA user_version").fetchone()
    for statement in "".join(_MIGRATIONS[version:]).split(";"):
        database.execute(statement)
    database.execute(f"PRAGMA user_version = {FORMAT}")
    database.commit()
