"""Writes in a background thread, so that a slow disk never costs a frame."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from game_arcade.core.errors import ArcadeError


class Writer:
    def __init__(self, notify: Callable[[str], None]) -> None:
        self._notify = notify
        self._thread = ThreadPoolExecutor(1, "writer")
        self._last: Future[None] | None = None
        self._failing: set[str] = set()

    @property
    def idle(self) -> bool:
        return self._last is None or self._last.done()

    def submit(self, what: str, write: Callable[[], None]) -> None:
        """Jobs run in order. A failure is reported once, until `what` can be saved again."""
        self._last = self._thread.submit(self._attempt, what, write)

    def flush(self) -> None:
        if self._last:
            self._last.result()

    def close(self) -> None:
        self._thread.shutdown()

    def _attempt(self, what: str, write: Callable[[], None]) -> None:
        try:
            write()
        except (OSError, ArcadeError) as error:
            if what not in self._failing:
                self._notify(f"{what} cannot be saved: {error}. You can play on.")
            self._failing.add(what)
        else:
            self._failing.discard(what)
