"""Where sessions are kept: opening the saved game, saving as it goes, best scores."""

import logging
import time
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from game_arcade.catalog.entries import GameEntry
from game_arcade.core.errors import ArcadeError
from game_arcade.core.label import tr
from game_arcade.core.message import Phrase
from game_arcade.core.rng import fresh_seed
from game_arcade.core.verdict import Verdict
from game_arcade.storage.archive import Archive, PastGames, Puzzle
from game_arcade.storage.files import set_aside, taking_turns
from game_arcade.storage.history import Best, Tally
from game_arcade.storage.saves import SavedGame, save_path
from game_arcade.storage.stored import load_or_set_aside, store
from game_arcade.storage.writer import Writer
from game_arcade.table.session import Session
from game_arcade.table.setup import Setup, daily_seed, new_game_id
from game_arcade.workers.agent_worker import AgentWorker

SessionT = TypeVar("SessionT", bound=Session)
_log = logging.getLogger(__name__)
_SET_ASIDE = Phrase(
    "store.set_aside", "The saved game cannot go on: {error}. It is kept as {path}."
)
_SECOND_COPY = Phrase(
    "store.second_copy",
    "Another copy of the arcade is at this table. Its game is among your replays.",
)
_SECOND_TRY = "second try"
_SAVE_EVERY_SECONDS = 0.1
_SAVE_WATCHED_EVERY_SECONDS = 2.0


def _path(setup: Setup) -> Path:
    return save_path(setup.entry.name, setup.kind, setup.rules, *setup.agents)


def _is_current(setup: Setup, saved: SavedGame) -> bool:
    """A daily game of another day is not."""
    return not setup.day or saved.boards[0].record.seed == daily_seed(setup.entry, setup.day)


def _stamp(path: Path) -> tuple[int, ...] | None:
    try:
        about = path.stat()
    except OSError:
        return None
    return about.st_ino, about.st_mtime_ns, about.st_size


class GameStore:
    def __init__(self, worker: AgentWorker, writer: Writer) -> None:
        self._history = Archive()
        self._worker, self._writer = worker, writer
        self._saved: tuple[Session, int] | None = None
        self._saved_at = 0.0
        self._stamps: dict[Path, tuple[int, ...] | None] = {}
        self._unwritten: dict[Path, SavedGame] = {}
        """The games that the disk has refused so far."""

    def in_progress(self, setup: Setup) -> SavedGame | None:
        saved = self._latest(_path(setup))
        if saved and saved.finished:
            self.keep(saved)  # the arcade may have been killed before it got to the history
        if saved:
            self._note_score(setup, saved)
        return saved if saved and not saved.finished else None

    def all_bests(self, entry: GameEntry) -> list[Best]:
        self._writer.flush()
        return self._history.bests(entry.name)

    def bests(self, setup: Setup) -> dict[bool, float]:
        """The best scores in this mode with this agent, by whether they were helped."""
        kind = setup.kind, next(iter(setup.agents), "")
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
        if (saved := self._claim(setup)) and _is_current(setup, saved):
            try:
                # A second window may go on from here too, and then they are two games.
                session = kind(setup, saved.model_copy(update={"id": new_game_id()}), self._worker)
                self._saved = session, session.revision
                return session
            except ArcadeError as error:
                path = _path(setup)
                with suppress(OSError):
                    path = set_aside(path)
                _log.warning(_SET_ASIDE(error=str(error), path=str(path)))
        return self.start(kind, setup)

    def start(
        self, kind: type[SessionT], setup: Setup, start: int | SavedGame | None = None
    ) -> SessionT:
        """A new game, from a seed or from a given point. The one it replaces joins the history."""
        abandoned = self._claim(setup)
        if abandoned and abandoned.has_moves:
            self.keep(abandoned)
        if not isinstance(start, SavedGame):
            start = setup.blank_game(fresh_seed() if start is None else start)
            last = self._latest(_path(setup)) if setup.day else None
            if last and _is_current(setup, last) and (last.has_moves or last.helped_by):
                start.helped_by.append(_SECOND_TRY)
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
        self._writer.submit(tr("The history"), saved.id, lambda: self._history.keep_game(saved))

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
                tr("The review"), saved.id, lambda: self._history.keep_review(saved, verdicts, own)
            )
        self._writer.submit(
            tr("The puzzles"), object(), lambda: self._history.keep_puzzles(saved.game, puzzles)
        )

    def note_try(self, puzzle: Puzzle, solved: bool) -> None:
        self._writer.submit(
            tr("The puzzle"), object(), lambda: self._history.note_try(puzzle, solved)
        )

    def autosave(self, session: Session) -> None:
        """Call it every frame."""
        every = _SAVE_WATCHED_EVERY_SECONDS if session.watching else _SAVE_EVERY_SECONDS
        if self._writer.idle and time.monotonic() - self._saved_at >= every:
            self.save(session)

    def save(self, session: Session) -> None:
        if self._saved == (session, session.revision):
            return
        self._saved, self._saved_at = (session, session.revision), time.monotonic()
        saved, path = session.saved(), _path(session.setup)
        if session.unhelped:
            self._note_score(session.setup, session.unhelped)
        session.unhelped = None
        self._writer.submit(tr("The game"), path, lambda: self._write(path, saved))
        self._note_score(session.setup, saved)
        if saved.finished:
            self.keep(saved)

    def _latest(self, path: Path) -> SavedGame | None:
        self._writer.flush()
        if unwritten := self._unwritten.get(path):
            return unwritten
        return load_or_set_aside(path, SavedGame)

    def _claim(self, setup: Setup) -> SavedGame | None:
        """The game in progress, which this window may now write over."""
        self._writer.flush()
        if (path := _path(setup)) not in self._unwritten:
            self._stamps[path] = _stamp(path)
        return self.in_progress(setup)

    def _note_score(self, setup: Setup, saved: SavedGame) -> None:
        if setup.mode.measure != "result":
            key = saved.id, bool(saved.helped_by), saved.score
            self._writer.submit(tr("The best score"), key, lambda: self._history.note_score(saved))

    def _write(self, path: Path, saved: SavedGame) -> None:
        """If a second copy of the arcade has saved here meanwhile, its game joins the history."""
        self._unwritten[path] = saved
        with taking_turns("saves"):
            if _stamp(path) not in (None, self._stamps.get(path)):
                theirs = load_or_set_aside(path, SavedGame)
                if theirs and theirs.has_moves:
                    self._history.keep_game(theirs)
                    _log.warning(_SECOND_COPY())
            store(path, saved)
            self._stamps[path] = _stamp(path)
        del self._unwritten[path]


class PassingStore(GameStore):
    """For games that leave no trace."""

    def __init__(self, worker: AgentWorker) -> None:
        super().__init__(worker, Writer())

    def in_progress(self, setup: Setup) -> None:
        return None

    def all_bests(self, entry: GameEntry) -> list[Best]:
        return []

    def all_tallies(self, entry: GameEntry) -> list[Tally]:
        return []

    def save(self, session: Session) -> None:
        """Nothing is kept."""
