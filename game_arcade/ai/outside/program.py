"""Another program, spoken to in lines. Whatever it does, no call here waits past its deadline."""

import os
import re
import signal
import subprocess
import sys
import threading
import time
import weakref
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from queue import Empty, Full, Queue, SimpleQueue
from typing import IO

import psutil

from game_arcade.core.label import tr

_LONGEST_LINE = 2**20
_MOST_UNREAD = 100
_LAST_WORDS, _LONGEST_QUOTED = 5, 200
_SECONDS_TO_LEAVE = 0.5
IDLE_SECONDS = 1.0


class FaultError(Exception):
    """What the program has done wrong, as a clause about "it"."""


class Program:
    """It is ended by `close`, when it is forgotten, or when Python exits."""

    def __init__(
        self,
        command: Sequence[str],
        *,
        is_reply: Callable[[str], object] = bool,
        hear: Callable[[str], object] = bool,
        when_idle: str | None = None,
        farewell: str | None = None,
    ) -> None:
        """All but its replies is chatter, which goes to `hear`, as does its standard error.

        `when_idle` is sent after `IDLE_SECONDS` without any other line.
        """
        try:
            self._process = process = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                # A group keeps Ctrl+C from it, and lets us end whatever it starts.
                process_group=None if sys.platform == "win32" else 0,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as error:
            raise FaultError(tr("it cannot be run ({error})", error=error)) from error
        assert process.stdin and process.stdout and process.stderr  # noqa: PT018
        self._outbox: SimpleQueue[str | None] = SimpleQueue()
        self._replies: Queue[str | None] = Queue(_MOST_UNREAD)
        self.chatter: deque[str] = deque(maxlen=_LAST_WORDS)
        listeners = self.chatter.append, hear
        threads = [
            threading.Thread(target=work, args=arguments, daemon=True)
            for work, *arguments in (
                (_write, process.stdin, self._outbox, when_idle),
                (_read, process.stdout, listeners, self._replies, is_reply),
                (_read, process.stderr, listeners),
            )
        ]
        for thread in threads:
            thread.start()
        self.close = weakref.finalize(self, _end, process, self._outbox, farewell, threads)

    def send(self, *lines: str) -> None:
        self._outbox.put("".join(lines))

    def receive(self, deadline: float) -> str:
        """The next reply. Raises TimeoutError at `deadline`, which is on the monotonic clock."""
        try:
            if (left := deadline - time.monotonic()) < 0:  # replies may keep coming, and be no use
                raise Empty
            reply = self._replies.get(timeout=left)
        except Empty:
            raise TimeoutError from None
        if reply is None:
            with suppress(subprocess.TimeoutExpired):
                raise FaultError(
                    tr("it ended with status {wait}", wait=self._process.wait(_SECONDS_TO_LEAVE))
                )
            raise FaultError(tr("it closed its output"))
        return reply

    def drop_replies(self) -> None:
        """Those that nobody has asked for."""
        with suppress(Empty):
            for _ in range(_MOST_UNREAD):
                if self._replies.get_nowait() is None:
                    self._replies.put(None)

    def kill(self) -> None:
        if self.close.alive:
            _kill(self._process)

    def last_words(self) -> list[str]:
        return [line[:_LONGEST_QUOTED] for line in self.chatter.copy()]


def kill_descendants(pid: int | None) -> None:
    with suppress(psutil.Error):
        for child in psutil.Process(pid).children(recursive=True) if pid else ():
            with suppress(psutil.Error):
                child.kill()


def _kill(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError):
        if sys.platform != "win32":
            os.killpg(process.pid, signal.SIGKILL)
        elif process.poll() is None:
            kill_descendants(process.pid)
            process.kill()


def _end(
    process: subprocess.Popen[bytes],
    outbox: SimpleQueue[str | None],
    farewell: str | None,
    threads: Sequence[threading.Thread],
) -> None:
    outbox.put(farewell)
    outbox.put(None)
    with suppress(subprocess.TimeoutExpired):
        process.wait(_SECONDS_TO_LEAVE)
    _kill(process)
    process.wait()
    for thread in set(threads) - {threading.current_thread()}:  # for its last words
        thread.join(_SECONDS_TO_LEAVE / len(threads))


def _write(stream: IO[bytes], outbox: SimpleQueue[str | None], when_idle: str | None) -> None:
    idle = True
    with suppress(OSError), stream:  # the reader notices a dead program
        while True:
            try:
                text, idle = outbox.get(timeout=None if idle else IDLE_SECONDS), not when_idle
            except Empty:
                text, idle = when_idle, True
            if text is None:
                return
            stream.write(text.encode())
            stream.flush()


def _read(
    stream: IO[bytes],
    listeners: Sequence[Callable[[str], object]],
    replies: Queue[str | None] | None = None,
    is_reply: Callable[[str], object] = bool,
) -> None:
    for line in _lines(stream):
        if replies and is_reply(line):
            with suppress(Full):
                replies.put_nowait(line)
        else:
            for listener in listeners:
                listener(line)
    if replies:
        with suppress(Full):
            replies.put(None, timeout=_SECONDS_TO_LEAVE)


def _lines(stream: IO[bytes]) -> Iterator[str]:
    """Each is given as soon as it ends, even with a lone CR. Empty ones are left out."""
    rest = b""
    with stream:
        while data := os.read(stream.fileno(), 2**16):
            *lines, rest = re.split(rb"[\r\n]+", rest[:_LONGEST_LINE] + data)
            yield from (line.decode(errors="replace") for line in lines if line)
    if rest:
        yield rest.decode(errors="replace")
