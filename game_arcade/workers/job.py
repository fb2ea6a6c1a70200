"""A long job in a process of its own, such as a league or a review."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from game_arcade.core.label import tr
from game_arcade.workers.child import Child, Pipe, explain, lower_priority

ROLE = "jobs"


class _End(NamedTuple):
    error: str | None


class Job:
    """Iterates the generator `work`. Nothing here ever waits."""

    def __init__(self, work: Callable[..., Iterable[object]], *arguments: object) -> None:
        self._child = Child(ROLE, serve, work, *arguments)
        self.running = True
        self.error: str | None = None

    def poll(self) -> list[Any]:
        """What it has given since the last call."""
        items = self._child.receive() if self.running else []
        if items and isinstance(items[-1], _End):
            self.error = items.pop().error
            self.close()
        elif self.running and self._child.gone:
            self.error = self._child.start_error or tr("its process was ended")
            self.close()
        return items

    def close(self) -> None:
        if self.running:
            self.running = False
            self._child.close()


def serve(pipe: Pipe, work: Callable[..., Iterable[object]], *arguments: object) -> None:
    lower_priority(10)
    try:
        for item in work(*arguments):
            pipe.send(item)
        pipe.send(_End(None))
    except Exception as error:
        pipe.send(_End(explain(error, ROLE)))
