"""Reading the standard input a line at a time, in bounded memory."""

from collections.abc import Iterator
from typing import BinaryIO

MAX_LINE_BYTES = 2**16


def limited_lines(stream: BinaryIO) -> Iterator[bytes]:
    """Each line, cut a byte past the limit if it is longer."""
    while line := stream.readline(MAX_LINE_BYTES + 1):
        rest = line
        while len(rest) > MAX_LINE_BYTES and not rest.endswith(b"\n"):
            rest = stream.readline(MAX_LINE_BYTES + 1)
        yield line
