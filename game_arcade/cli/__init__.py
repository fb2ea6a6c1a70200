"""The command line. Each command has a module here, and `parser` lists them."""

import os
from collections.abc import Sequence

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    # An agent's matrices are too small to share out, and `eval` already has a process on each core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Imported here, so that Ctrl+C during the imports is caught as well.
    try:
        from game_arcade.cli.interrupts import plain_interrupts

        with plain_interrupts():
            from game_arcade.cli.dispatch import dispatch

            return dispatch(arguments)
    except KeyboardInterrupt:
        return INTERRUPTED
