"""The command line. Each command has a module here, and `parser` lists them."""

from collections.abc import Sequence

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    # Imported here, so that Ctrl+C during the imports is caught as well.
    try:
        from game_arcade.cli.interrupts import plain_interrupts

        with plain_interrupts():
            from game_arcade.cli.dispatch import dispatch

            return dispatch(arguments)
    except KeyboardInterrupt:
        return INTERRUPTED
