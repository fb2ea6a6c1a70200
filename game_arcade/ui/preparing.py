"""Has each game's kernels compiled in the background, one game to a process."""

import logging
from collections.abc import Iterator, Sequence

from game_arcade.ai import shipped_kernels
from game_arcade.catalog.entries import GameEntry
from game_arcade.core.label import tr
from game_arcade.workers.child import NICEST, lower_priority
from game_arcade.workers.job import Job


def _compile(entries: Sequence[GameEntry]) -> Iterator[tuple[str, float]]:
    from game_arcade.ai.rehearsal import compile_first_missing

    lower_priority(NICEST)
    return compile_first_missing(entries)


class Preparation:
    def __init__(self, games: Sequence[GameEntry]) -> None:
        self._games, self._waiting = {each.name: each for each in games}, list(games)
        self._job: Job | None = None
        self._progress: tuple[str, float] | None = None

    @property
    def status(self) -> str:
        """An executable plays at once with the kernels that it came with, so it says nothing."""
        if not self._progress or shipped_kernels.folder():
            return ""
        name, share = self._progress
        return tr(
            "Preparing the AI for {game} · {share:.0%}", game=self._games[name].title, share=share
        )

    def start(self) -> None:
        self.stop()
        self._job = Job(_compile, self._waiting) if self._waiting else None

    def put_first(self, entry: GameEntry) -> None:
        """What has been compiled so far is kept, so changing games loses little."""
        if entry in self._waiting[1:]:
            self._waiting.sort(key=lambda each: each != entry)
            if self._job:
                self.start()

    def poll(self) -> None:
        if not (job := self._job):
            return
        for name, share in job.poll():
            self._progress = name, share
            del self._waiting[: self._waiting.index(self._games[name])]  # those were ready
        if not job.running:
            if job.error:  # the game says so itself, if it is played
                logging.getLogger(__name__).info("Compiling has stopped: %s", job.error)
            del self._waiting[: 1 if self._progress else None]
            self.start()

    def stop(self) -> None:
        if self._job:
            self._job.close()
        self._job = self._progress = None
