"""Starting a child process that can neither outlive its parent nor hold it up."""

import logging
import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from multiprocessing.connection import wait
from queue import SimpleQueue
from typing import Any, Protocol

import psutil

from game_arcade.ai.outside.program import kill_descendants
from game_arcade.core.errors import ArcadeError
from game_arcade.core.label import tr
from game_arcade.storage.logs import log_path, start_logging

# Forking would copy the window's threads and locks in whatever state they are in.
SPAWN = multiprocessing.get_context("spawn")


class Pipe(Protocol):
    def send(self, message: Any, /) -> None: ...
    def recv(self) -> Any: ...
    def poll(self, timeout: float | None = 0.0, /) -> bool: ...


class Link:
    """A child that runs `serve` with the far end of a pipe and `arguments`.

    A pipe holds only 8 KB on Windows, so `start`, `send` and `receive` can all wait for as long
    as the child likes. The window leaves them to threads. Messages are pickles.
    """

    def __init__(self, role: str, serve: Callable[..., None], *arguments: object) -> None:
        # Sent once the child runs: while spawn writes to it, it cannot be killed, and while it
        # imports what spawn has written, Ctrl+C gives a traceback.
        self._errand = pickle.dumps((serve, arguments))
        self._pipe, self._far_end = SPAWN.Pipe()
        self._process = SPAWN.Process(
            target=_child_main, args=(role, self._far_end), name=role, daemon=True
        )
        self._killed = False
        self.pid: int | None = None
        """None until it has started."""

    def start(self) -> None:
        with self._far_end:
            self._process.start()
        self.pid = self._process.pid
        if self._killed:
            self.kill()
        # On Windows the far end stays open in this process until the child takes it, so the pipe
        # shows a death only after the child's greeting.
        if self._pipe in wait([self._pipe, self._process.sentinel]) and self.receive():
            self.send(self._errand)
        else:
            self._pipe.close()

    def send(self, message: bytes) -> None:
        with suppress(OSError):  # `receive` notices a dead child
            self._pipe.send_bytes(message)

    def receive(self) -> bytes | None:
        """None once the child has ended."""
        try:
            return self._pipe.recv_bytes()
        except (EOFError, OSError):
            return None

    def kill(self) -> None:
        """Never waits, and frees any thread that does."""
        self._killed = True
        if self.pid and self._process.is_alive():
            kill_descendants(self.pid)
            with suppress(PermissionError):  # on Windows, if it is already on its way out
                self._process.kill()

    def close(self) -> None:
        """Waits for its end. Not while another thread sends or receives."""
        self.kill()
        self._pipe.close()
        if self.pid:
            self._process.join()


class Child:
    """A `Link` for the frame loop. Two threads do all the waiting, so that no call here does."""

    def __init__(self, role: str, serve: Callable[..., None], *arguments: object) -> None:
        self._link = Link(role, serve, *arguments)
        self._outbox: SimpleQueue[bytes | None] = SimpleQueue()
        self._inbox: SimpleQueue[bytes | None] = SimpleQueue()
        self.gone = False
        """The child has ended, and all that it sent has been read."""
        self.start_error: str | None = None
        """Why it is gone, if it never started."""
        threading.Thread(target=self._run, name=role, daemon=True).start()

    @property
    def pid(self) -> int | None:
        return self._link.pid

    def send(self, message: object) -> None:
        self._outbox.put(pickle.dumps(message))

    def receive(self) -> list[Any]:
        """The messages that have arrived whole."""
        arrived = [self._inbox.get() for _ in range(self._inbox.qsize())]
        self.gone |= None in arrived
        return [pickle.loads(message) for message in arrived if message]

    def close(self) -> None:
        self._link.kill()

    def _run(self) -> None:
        with closing(self._link):
            try:
                self._link.start()
            except OSError as error:
                self.start_error = tr("its process cannot be started ({error})", error=error)
                self._inbox.put(None)
                return
            threading.Thread(target=self._read, daemon=True).start()
            while message := self._outbox.get():
                self._link.send(message)

    def _read(self) -> None:
        try:
            while message := self._link.receive():
                self._inbox.put(message)
        finally:
            self._inbox.put(None)
            self._outbox.put(None)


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


NICEST = 19


def lower_priority(niceness: int) -> None:
    with suppress(psutil.Error, OSError):
        on_windows = "IDLE_PRIORITY_CLASS" if niceness == NICEST else "BELOW_NORMAL_PRIORITY_CLASS"
        psutil.Process().nice(getattr(psutil, on_windows, niceness))
        if sys.platform == "linux":
            # However nice it is, an ordinary process that wakes takes milliseconds from a frame.
            policy = os.SCHED_IDLE if niceness == NICEST else os.SCHED_BATCH
            os.sched_setscheduler(0, policy, os.sched_param(0))


def explain(error: Exception, role: str) -> str:
    """What to tell the user about an error in a child."""
    if isinstance(error, ArcadeError | OSError):
        return str(error)
    if isinstance(error, MemoryError):
        return tr("there is not enough memory")
    logging.getLogger(__name__).error("Unexpected error", exc_info=error)
    return tr(
        "an unexpected error ({error!r:.80}); the details are in {path}",
        error=error,
        path=log_path(role),
    )


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        kill_descendants(os.getpid())
        os._exit(1)


def _child_main(role: str, pipe: Pipe) -> None:
    settle_in(role)
    with suppress(EOFError, ConnectionError):  # the parent has closed the pipe
        pipe.send("ready")
        serve, arguments = pipe.recv()
        serve(pipe, *arguments)
