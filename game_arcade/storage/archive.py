"""The history as the coach reads it: past games, their reviews, and puzzles made from mistakes."""

import logging
import sqlite3
from collections.abc import Sequence
from datetime import date
from typing import Literal, NamedTuple, overload

from game_arcade.core.document import Document
from game_arcade.core.errors import ArcadeError
from game_arcade.core.game import Json
from game_arcade.core.label import tr
from game_arcade.core.verdict import Verdict, accuracy
from game_arcade.storage.documents import parse_document
from game_arcade.storage.history import History, read_seats
from game_arcade.storage.saves import SavedGame, SavedSeat

_PAGE = 200
_ACCURACIES_SHOWN = 200
_LATEST_PUZZLES = 100
_LISTED = (
    "SELECT id, mode, rules, seats, score, finished, datetime(ended, 'localtime'), "
    "(SELECT accuracy FROM reviews WHERE reviews.id = games.id) FROM games WHERE game = ?"
)


class Listed(NamedTuple):
    id: str
    mode: str
    rules: str
    seats: list[SavedSeat]
    score: float
    finished: bool
    ended: str
    accuracy: float | None


class Review(Document):
    format: Literal[1, 2] = 2
    verdicts: list[Verdict]


class Puzzle(Document):
    format: Literal[1, 2] = 2
    game_id: str
    rules: str
    options: dict[str, Json]
    position: Json
    verdict: Verdict
    missed_on: date | None = None
    """It is not offered again on that day."""


class Archive(History):
    def count(self, game: str) -> int:
        rows = self._read("SELECT count(*) FROM games WHERE game = ?", game)
        return int(rows[0][0]) if rows else 0

    def page(self, game: str, number: int) -> list[Listed]:
        """Newest first."""
        return self._listed("ORDER BY ended DESC LIMIT ? OFFSET ?", game, _PAGE, _PAGE * number)

    def best_games(self, game: str, mode: str, most: int, *, scoring: bool = False) -> list[Listed]:
        """Without help, highest score first. With `scoring`, only those that have one."""
        clauses = (
            "AND mode = ? AND helped_by = '' AND (score OR ?) ORDER BY score DESC, ended LIMIT ?"
        )
        return self._listed(clauses, game, mode, not scoring, most)

    def _listed(self, clauses: str, *values: object) -> list[Listed]:
        rows = self._read(f"{_LISTED} {clauses}", *values)
        return [Listed(*row)._replace(seats=read_seats(row[3])) for row in rows]

    def game(self, game_id: str) -> SavedGame:
        """With its agents as they are called now."""
        query = "SELECT CAST(saved_game AS BLOB), seats FROM games WHERE id = ?"
        rows = self._read(query, game_id)
        if not rows:
            raise ArcadeError(tr("the game is no longer in the history"))
        data, seats = rows[0]
        saved = parse_document(data, SavedGame, tr("the game in the history"))
        return saved.model_copy(update={"seats": read_seats(seats)})

    def review(self, game_id: str) -> list[Verdict] | None:
        """None if there is none that can be read, so that it is made again."""
        for (data,) in self._read("SELECT CAST(review AS BLOB) FROM reviews WHERE id = ?", game_id):
            try:
                return parse_document(data, Review, tr("the review")).verdicts
            except ArcadeError:
                break
        return None

    def keep_review(
        self, saved: SavedGame, verdicts: list[Verdict], own: list[Verdict] | None
    ) -> None:
        """`own` are the person's moves, which count towards their statistics."""
        row = saved.id, saved.game, accuracy(own or ()), Review(verdicts=verdicts).model_dump_json()
        query = "INSERT OR REPLACE INTO reviews VALUES (?, ?, ?, ?, NULL)"
        self._use(lambda database: database.execute(query, row))

    def accuracies(self, game: str) -> list[float]:
        """In the order in which the games were played."""
        query = (
            "SELECT accuracy FROM reviews JOIN games USING (id) WHERE reviews.game = ? "
            "AND accuracy IS NOT NULL ORDER BY ended DESC LIMIT ?"
        )
        return [value for (value,) in self._read(query, game, _ACCURACIES_SHOWN)][::-1]

    def keep_puzzles(self, game: str, puzzles: Sequence[Puzzle]) -> None:
        rows = [
            (game, each.game_id, each.verdict.move, each.verdict.severity, each.model_dump_json())
            for each in puzzles
        ]
        query = "INSERT OR IGNORE INTO puzzles VALUES (?, ?, ?, ?, 0, 0, ?, NULL)"
        self._use(lambda database: database.executemany(query, rows))

    def puzzles(self, game: str, most: int) -> list[Puzzle]:
        """Those that are due: first any that were missed before today, then the worst mistakes."""
        clauses = "AND NOT solved ORDER BY tries > 0 DESC, severity DESC"
        due = (
            each for each in self._puzzles(clauses, game, _PAGE) if each.missed_on != date.today()
        )
        return list(due)[:most]

    def latest_mistakes(self, game: str) -> list[Puzzle]:
        """Solved or not."""
        return self._puzzles("ORDER BY rowid DESC", game, _LATEST_PUZZLES)

    def _puzzles(self, clauses: str, game: str, most: int) -> list[Puzzle]:
        query, puzzles = (
            f"SELECT CAST(puzzle AS BLOB) FROM puzzles WHERE game = ? {clauses} LIMIT ?",
            [],
        )
        for (data,) in self._read(query, game, most):
            try:
                puzzles.append(parse_document(data, Puzzle, "a puzzle"))
            except ArcadeError as error:
                logging.getLogger(__name__).warning(tr("{error}, and is left out.", error=error))
        return puzzles

    def puzzle_counts(self, game: str) -> tuple[int, int]:
        """Solved, and all."""
        rows = self._read("SELECT total(solved), count(*) FROM puzzles WHERE game = ?", game)
        return (int(rows[0][0]), rows[0][1]) if rows else (0, 0)

    def note_try(self, puzzle: Puzzle, solved: bool) -> None:
        def note(database: sqlite3.Connection) -> None:
            tried = puzzle.model_copy(update={"missed_on": None if solved else date.today()})
            query = (
                "UPDATE puzzles SET tries = tries + 1, solved = ?, puzzle = ? "
                "WHERE id = ? AND move = ?"
            )
            database.execute(
                query, (solved, tried.model_dump_json(), puzzle.game_id, puzzle.verdict.move)
            )

        self._use(note)


class PastGames(Sequence[Listed]):
    """Read a page at a time, so that a list of any length opens at once."""

    def __init__(self, archive: Archive, game: str) -> None:
        self._archive, self._game, self._count = archive, game, archive.count(game)
        self._pages: dict[int, list[Listed]] = {}

    def __len__(self) -> int:
        return self._count

    @overload
    def __getitem__(self, at: int) -> Listed: ...
    @overload
    def __getitem__(self, at: slice) -> Sequence[Listed]: ...
    def __getitem__(self, at: int | slice) -> Listed | Sequence[Listed]:
        if isinstance(at, slice):
            return [self[each] for each in range(self._count)[at]]
        number, place = divmod(range(self._count)[at], _PAGE)
        if number not in self._pages:
            self._pages[number] = self._archive.page(self._game, number)
        page = self._pages[number]
        return page[place] if place < len(page) else Listed("", "", "", [], 0, False, "", None)
