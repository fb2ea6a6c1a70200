"""Starting a child process that cannot outlive its parent."""

import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Protocol

import psutil

from game_arcade.core.errors import ArcadeError
from game_arcade.storage.logs import log_path, start_logging

# Forking would copy the window's threads and locks in whatever state they are in.
SPAWN = multiprocessing.get_context("spawn")


class Pipe(Protocol):
    def send(self, message: Any, /) -> None: ...
    def recv(self) -> Any: ...
    def poll(self, timeout: float | None = 0.0, /) -> bool: ...


class Child:
    """Runs `serve` with the far end of a pipe and `arguments`."""

    def __init__(self, role: str, serve: Callable[..., None], *arguments: object) -> None:
        self._pipe, far_end = SPAWN.Pipe()
        self._process = SPAWN.Process(
            target=_child_main, args=(role, serve, far_end, *arguments), name=role, daemon=True
        )
        self._process.start()
        far_end.close()
        self.pid = self._process.pid
        self.gone = False
        """The child has ended, and all that it sent has been read."""

    def send(self, message: object) -> None:
        with suppress(OSError):  # `receive` notices a dead child
            self._pipe.send(message)

    def receive(self) -> list[Any]:
        """The messages that have arrived, without waiting for any."""
        messages = []
        try:
            while self._pipe.poll():
                messages.append(self._pipe.recv())
        except (EOFError, OSError):
            self.gone = True
        return messages

    def exchange(self, message: object) -> Any:
        """Waits for the reply, which is None if the child has ended."""
        self.send(message)
        try:
            return self._pipe.recv()
        except (EOFError, OSError):
            return None

    def kill(self) -> None:
        """Unlike `close`, it is safe while another thread waits for a reply."""
        self._process.kill()

    def close(self) -> None:
        self.kill()
        self._process.join(timeout=0.01)  # multiprocessing reaps a slower one later
        self._pipe.close()


def settle_in(role: str) -> None:
    """What every child does first."""
    start_logging(role)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def megabytes(pid: int | None) -> float:
    """A process's resident memory; 0 if there is no such process."""
    try:
        return psutil.Process(pid).memory_info().rss / 1e6 if pid else 0.0
    except psutil.Error:
        return 0.0


def lower_priority(niceness: int) -> None:
    with suppress(psutil.Error):
        psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", niceness))


def explain(error: Exception, role: str) -> str:
    """What to tell the user about an error in a child."""
    if isinstance(error, ArcadeError | OSError):
        return str(error)
    if isinstance(error, MemoryError):
        return "there is not enough memory"
    logging.getLogger(__name__).error("Unexpected error", exc_info=error)
    return f"an unexpected error ({error!r:.80}); the details are in {log_path(role)}"


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _child_main(role: str, serve: Callable[..., None], pipe: Pipe, *arguments: object) -> None:
    settle_in(role)
    with suppress(EOFError, ConnectionError):  # the parent has closed the pipe
        serve(pipe, *arguments)
