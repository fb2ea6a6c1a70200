"""Where sessions are kept: opening the saved game, saving as it goes, best scores."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from game_arcade.catalog.entries import GameEntry, Seat, load
from game_arcade.core.errors import ArcadeError
from game_arcade.core.rng import fresh_seed
from game_arcade.play.session import Session, Setup
from game_arcade.storage.files import read_or_set_aside, set_aside, write_document
from game_arcade.storage.history import Best, History, Tally
from game_arcade.storage.saves import SavedGame, save_path
from game_arcade.storage.writer import Writer
from game_arcade.workers.agent_worker import AgentWorker

_SAVE_EVERY_SECONDS = 0.1
_SAVE_WATCHED_EVERY_SECONDS = 2.0


def _path(setup: Setup) -> Path:
    return save_path(setup.entry.name, setup.mode.name, setup.rules, *setup.agents)


class Shelf:
    def __init__(self, worker: AgentWorker, writer: Writer, notify: Callable[[str], None]) -> None:
        self._history = History(notify)
        self._worker, self._writer, self._notify = worker, writer, notify
        self._saved: tuple[Session, int] | None = None
        self._saved_at = 0.0

    def in_progress(self, setup: Setup) -> SavedGame | None:
        self._writer.flush()
        path = _path(setup)
        saved = read_or_set_aside(path, SavedGame, self._notify)
        return saved if saved and not saved.finished else None

    def all_bests(self, entry: GameEntry) -> list[Best]:
        self._writer.flush()
        return self._history.bests(entry.name)

    def bests(self, setup: Setup) -> dict[bool, float]:
        """The best scores in this mode with this agent, by whether they were helped."""
        kind = setup.mode.name, setup.agent
        return {b.helped: b.score for b in self.all_bests(setup.entry) if (b.mode, b.agent) == kind}

    def all_tallies(self, entry: GameEntry) -> list[Tally]:
        """One for each tab, rules and agents. Against an agent, results are the person's."""
        self._writer.flush()
        modes = {mode.name: mode for mode in entry.modes if mode.measure == "result"}
        sums: dict[tuple[str, str, str, str], Tally] = {}
        for tally in self._history.tallies(entry.name):
            if not (mode := modes.get(tally.mode)):
                continue
            if mode.boards[0] == (Seat.AGENT, Seat.PERSON):
                tally = replace(tally, won=tally.lost, lost=tally.won)
            kind = entry.variants(mode)[0].name, tally.rules, tally.agent, tally.rival
            old = sums.get(kind, Tally(*kind, 0, 0, 0))
            sums[kind] = Tally(
                *kind, old.won + tally.won, old.drawn + tally.drawn, old.lost + tally.lost
            )
        return list(sums.values())

    def tally(self, setup: Setup) -> Tally:
        kind = setup.entry.variants(setup.mode)[0].name, setup.rules, setup.agent, setup.rival
        kept = self.all_tallies(setup.entry) if setup.mode.measure == "result" else []
        tallies = {(t.mode, t.rules, t.agent, t.rival): t for t in kept}
        return tallies.get(kind, Tally(*kind, 0, 0, 0))

    def open(self, setup: Setup) -> Session:
        """The game in progress, or else a new one."""
        if saved := self.in_progress(setup):
            try:
                return self._session(setup, saved)
            except ArcadeError as error:
                path = _path(setup)
                with suppress(OSError):
                    path = set_aside(path)
                self._notify(f"The saved game cannot go on: {error}. It is kept as {path}.")
        return self.start(setup)

    def start(self, setup: Setup, seed: int | None = None) -> Session:
        """A new game. The one that it replaces goes into the history."""
        abandoned = self.in_progress(setup)
        if abandoned and abandoned.boards[0].record.actions:
            self._writer.submit("The history", lambda: self._history.keep_game(abandoned))
        blank = setup.blank_game(fresh_seed() if seed is None else seed)
        return self._session(setup, blank)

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
        self._writer.submit("The game", lambda: write_document(path, saved))
        self._writer.submit("The history", lambda: self._record(saved, scored))

    def _session(self, setup: Setup, saved: SavedGame) -> Session:
        session: Session = load(setup.entry.session)(setup, saved, self._worker)
        return session

    def _record(self, saved: SavedGame, scored: list[SavedGame | None]) -> None:
        for game in filter(None, scored):
            self._history.note_score(game)
        if saved.finished:
            self._history.keep_game(saved)
