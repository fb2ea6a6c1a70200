"""The command line. Each command has a module here, and `parser` lists them."""

import os
import sys
from collections.abc import Sequence
from functools import partial

from game_arcade.catalog.recovery import recover
from game_arcade.cli.parser import make_parser
from game_arcade.core.errors import ArcadeError
from game_arcade.registry import GAMES, load_settings
from game_arcade.storage.logs import start_logging, tell_warnings

USER_MISTAKE = 2
INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    options = make_parser().parse_args(arguments)
    start_logging("arcade")
    tell_warnings(partial(print, "game-arcade:", file=sys.stderr))
    recover(GAMES)
    options.config, options.config_problems = load_settings()
    for problem in options.config_problems:
        print(f"game-arcade: {problem}", file=sys.stderr)
    try:
        status: int | None = options.run(options)
    except BrokenPipeError:
        # The reader has gone, as with `| head`. Python would complain again when it flushes.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (ArcadeError, OSError) as error:
        print(f"game-arcade: {error}", file=sys.stderr)
        return USER_MISTAKE
    except KeyboardInterrupt:
        return INTERRUPTED
    return status or 0
