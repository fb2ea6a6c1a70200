"""Standard output and error: always UTF-8, and no reason to lose work when they fail."""

import errno
import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from typing import Any, TextIO

from game_arcade.core.errors import ArcadeError

_CLOSED = (errno.EPIPE, errno.EINVAL)  # the second is what Windows says


class OutputLostError(Exception):
    """Ends a command whose work is of no use without its output."""


class Stream:
    """Stands in for a standard stream, and drops what cannot be written."""

    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream or io.TextIOWrapper(io.BytesIO())  # a windowed program has none
        self._failure: OSError | None = None
        self.essential = False
        """Whether a failure raises OutputLostError."""
        if isinstance(self._stream, io.TextIOWrapper):
            self._stream.reconfigure(encoding="utf-8", errors="backslashreplace")

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with self._noting_failure():
            self._stream.write(text)
        return len(text)

    @property
    def buffer(self) -> SimpleNamespace:
        return SimpleNamespace(write=self._write_bytes, flush=self.flush)

    def _write_bytes(self, data: bytes) -> int:
        with self._noting_failure():
            self._stream.buffer.write(data)
        return len(data)

    def flush(self) -> None:
        with self._noting_failure():
            self._stream.flush()

    def finish(self) -> None:
        """Raises ArcadeError if output was lost, unless its reader had left, as with `| head`."""
        self.essential = False
        self.flush()
        if self._failure and self._failure.errno not in _CLOSED:
            raise ArcadeError(f"cannot write the output: {self._failure.strerror}")

    @contextmanager
    def _noting_failure(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self._failure = error
            # Otherwise Python would complain at exit about what is still in the buffer.
            nowhere = os.open(os.devnull, os.O_WRONLY)
            os.dup2(nowhere, self._stream.fileno())
            os.close(nowhere)
            if self.essential:
                raise OutputLostError from error
