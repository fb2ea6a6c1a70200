"""Where sessions are kept: opening the saved game, saving as it goes, best scores."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from game_arcade.catalog.entries import GameEntry
from game_arcade.core.errors import ArcadeError
from game_arcade.core.message import Phrase, Text
from game_arcade.core.rng import fresh_seed
from game_arcade.core.verdict import Verdict
from game_arcade.storage.archive import Archive, PastGames, Puzzle
from game_arcade.storage.files import read_or_set_aside, set_aside, write_document
from game_arcade.storage.history import Best, Tally
from game_arcade.storage.saves import SavedGame, save_path
from game_arcade.storage.writer import Writer
from game_arcade.table.session import Session
from game_arcade.table.setup import Setup
from game_arcade.workers.agent_worker import AgentWorker

SessionT = TypeVar("SessionT", bound=Session)
_SET_ASIDE = Phrase(
    "store.set_aside", "The saved game cannot go on: {error}. It is kept as {path}."
)
_SECOND_COPY = Phrase(
    "store.second_copy",
    "Another copy of the arcade is at this table. Its game is among your replays.",
)
_SAVE_EVERY_SECONDS = 0.1
_SAVE_WATCHED_EVERY_SECONDS = 2.0


def _path(setup: Setup) -> Path:
    return save_path(setup.entry.name, setup.mode.name, setup.rules, *setup.agents)


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        about = path.stat()
    except OSError:
        return None
    return about.st_ino, about.st_mtime_ns


class GameStore:
    def __init__(self, worker: AgentWorker, writer: Writer, notify: Callable[[Text], None]) -> None:
        self._history = Archive(notify)
        self._worker, self._writer, self._notify = worker, writer, notify
        self._saved: tuple[Session, int] | None = None
        self._saved_at = 0.0
        self._stamps: dict[Path, tuple[int, int] | None] = {}

    def in_progress(self, setup: Setup) -> SavedGame | None:
        self._writer.flush()
        path = _path(setup)
        self._stamps[path] = _stamp(path)
        saved = read_or_set_aside(path, SavedGame, self._notify)
        return saved if saved and not saved.finished else None

    def all_bests(self, entry: GameEntry) -> list[Best]:
        self._writer.flush()
        return self._history.bests(entry.name)

    def bests(self, setup: Setup) -> dict[bool, float]:
        """The best scores in this mode with this agent, by whether they were helped."""
        kind = setup.mode.name, next(iter(setup.agents), "")
        return {b.helped: b.score for b in self.all_bests(setup.entry) if (b.mode, b.agent) == kind}

    def all_tallies(self, entry: GameEntry) -> list[Tally]:
        """One for each tab, rules and agents."""
        self._writer.flush()
        tabs = {mode.name: mode.tab for mode in entry.modes if mode.has_winner}
        sums: dict[tuple[str, str, tuple[str, ...]], Tally] = {}
        for tally in self._history.tallies(entry.name):
            if tally.mode in tabs:
                kind = tabs[tally.mode], tally.rules, tally.agents
                sums[kind] = sums.get(kind, Tally(*kind)) + tally
        return list(sums.values())

    def tally(self, setup: Setup) -> Tally:
        kind = setup.mode.tab, setup.rules, setup.agents
        kept = self.all_tallies(setup.entry) if setup.mode.measure == "result" else []
        return next((t for t in kept if (t.mode, t.rules, t.agents) == kind), Tally(*kind))

    def open(self, kind: type[SessionT], setup: Setup) -> SessionT:
        """The game in progress, or else a new one."""
        if saved := self.in_progress(setup):
            try:
                return kind(setup, saved, self._worker)
            except ArcadeError as error:
                path = _path(setup)
                with suppress(OSError):
                    path = set_aside(path)
                self._notify(_SET_ASIDE(error=str(error), path=str(path)))
        return self.start(kind, setup)

    def start(
        self, kind: type[SessionT], setup: Setup, start: int | SavedGame | None = None
    ) -> SessionT:
        """A new game, from a seed or from a given point. The one it replaces joins the history."""
        abandoned = self.in_progress(setup)
        if abandoned and abandoned.boards[0].record.actions:
            self.keep(abandoned)
        if not isinstance(start, SavedGame):
            start = setup.blank_game(fresh_seed() if start is None else start)
        return kind(setup, start, self._worker)

    def archive(self) -> Archive:
        """For reading, with all that was to be written in it."""
        self._writer.flush()
        return self._history

    def past_games(self, entry: GameEntry) -> PastGames:
        return PastGames(self.archive(), entry.name)

    def review(self, game_id: str) -> list[Verdict] | None:
        return self.archive().review(game_id)

    def keep(self, saved: SavedGame) -> None:
        self._writer.submit("The history", lambda: self._history.keep_game(saved))

    def keep_review(
        self,
        saved: SavedGame,
        verdicts: list[Verdict] | None,
        own: list[Verdict] | None,
        puzzles: list[Puzzle],
    ) -> None:
        """Without `verdicts`, only the puzzles."""
        if verdicts is not None:
            self._writer.submit(
                "The review", lambda: self._history.keep_review(saved, verdicts, own)
            )
        self._writer.submit("The review", lambda: self._history.keep_puzzles(saved.game, puzzles))

    def note_try(self, puzzle: Puzzle, solved: bool) -> None:
        self._writer.submit("The puzzle", lambda: self._history.note_try(puzzle, solved))

    def autosave(self, session: Session) -> None:
        """Call it every frame."""
        every = _SAVE_WATCHED_EVERY_SECONDS if session.watching else _SAVE_EVERY_SECONDS
        if self._writer.idle and time.monotonic() - self._saved_at >= every:
            self.save(session)

    def save(self, session: Session) -> None:
        if self._saved == (session, session.revision):
            return
        self._saved, self._saved_at = (session, session.revision), time.monotonic()
        saved, unhelped, session.unhelped = session.saved(), session.unhelped, None
        scored = [] if session.setup.mode.measure == "result" else [unhelped, saved]
        path = _path(session.setup)
        self._writer.submit("The game", lambda: self._write(path, saved))
        self._writer.submit("The history", lambda: self._record(saved, scored))

    def _write(self, path: Path, saved: SavedGame) -> None:
        """If a second copy of the arcade has saved here meanwhile, its game joins the history."""
        if _stamp(path) not in (None, self._stamps.get(path)):
            theirs = read_or_set_aside(path, SavedGame, self._notify)
            if theirs and not theirs.finished and theirs.boards[0].record.actions:
                self._history.keep_game(theirs.model_copy(update={"id": f"{theirs.id}-other"}))
                self._notify(_SECOND_COPY())
        write_document(path, saved)
        self._stamps[path] = _stamp(path)

    def _record(self, saved: SavedGame, scored: list[SavedGame | None]) -> None:
        for game in filter(None, scored):
            self._history.note_score(game)
        if saved.finished:
            self._history.keep_game(saved)


class PassingStore(GameStore):
    """For games that leave no trace."""

    def __init__(self, worker: AgentWorker) -> None:
        super().__init__(worker, Writer(lambda _: None), lambda _: None)

    def in_progress(self, setup: Setup) -> None:
        return None

    def all_bests(self, entry: GameEntry) -> list[Best]:
        return []

    def all_tallies(self, entry: GameEntry) -> list[Tally]:
        return []

    def save(self, session: Session) -> None:
        """Nothing is kept."""
