"""Writes in a background thread, so that a slow disk never costs a frame."""

import logging
import time
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor

from game_arcade.core.errors import ArcadeError
from game_arcade.core.label import tr

_RETRY_SECONDS = 2.0


class Writer:
    """A write that fails is kept and tried again, until it works or a newer one replaces it."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "writer")
        self._last: Future[None] | None = None
        self._failed: dict[tuple[str, Hashable], tuple[Callable[[], object], str]] = {}
        self._tried_at = 0.0

    @property
    def idle(self) -> bool:
        return self._last is None or self._last.done()

    def submit(self, what: str, key: Hashable, write: Callable[[], object]) -> None:
        """Writes run in order. `key` tells which of its kind it is, such as the game's id."""
        self._last = self._thread.submit(self._attempt, (what, key), write)

    def retry_when_due(self) -> None:
        if self._failed and self.idle and time.monotonic() - self._tried_at > _RETRY_SECONDS:
            self._last = self._thread.submit(self._retry)

    def flush(self) -> None:
        if self._last:
            self._last.result()

    def unsaved(self) -> list[str]:
        """Tries everything once more, and says what still fails."""
        self._thread.submit(self._retry).result()
        return list(dict.fromkeys(problem for _, problem in self._failed.values()))

    def close(self) -> list[str]:
        problems = self.unsaved()
        self._thread.shutdown()
        return problems

    def _retry(self) -> None:
        for name, (write, _) in list(self._failed.items()):
            self._attempt(name, write)

    def _attempt(self, name: tuple[str, Hashable], write: Callable[[], object]) -> None:
        try:
            write()
        except (OSError, ArcadeError) as error:
            problem, self._tried_at = (
                tr("{name} cannot be saved: {error}.", name=name[0], error=error),
                time.monotonic(),
            )
            if all(what != name[0] for what, _ in self._failed):
                logging.getLogger(__name__).warning(
                    tr("{problem} You can play on, and it is tried again.", problem=problem)
                )
            self._failed[name] = write, problem
        else:
            self._failed.pop(name, None)
