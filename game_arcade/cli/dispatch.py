"""Running one command line, and turning its failure into a line and a status."""

import sys
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout
from functools import partial

from game_arcade.catalog.recovery import recover
from game_arcade.cli.console import OutputLostError, Stream
from game_arcade.cli.parser import make_parser
from game_arcade.core.errors import ArcadeError
from game_arcade.registry import GAMES, load_settings
from game_arcade.storage.logs import start_logging, tell_warnings

USER_MISTAKE = 2
_ONLY_PRINT = ("analyse", "engine", "bench")


def dispatch(arguments: Sequence[str] | None) -> int:
    with redirect_stdout(Stream(sys.stdout)) as output, redirect_stderr(Stream(sys.stderr)):
        try:
            return _run(arguments, output) or 0
        except (ArcadeError, OSError) as error:
            print(f"game-arcade: {error}", file=sys.stderr)
            return USER_MISTAKE


def _run(arguments: Sequence[str] | None, output: Stream) -> int | None:
    try:
        options = make_parser().parse_args(arguments)
        start_logging("arcade")
        tell_warnings(partial(print, "game-arcade:", file=sys.stderr))
        recover(GAMES)
        options.config, options.config_problems = load_settings()
        for problem in options.config_problems:
            print(f"game-arcade: {problem}", file=sys.stderr)
        output.essential = options.command in _ONLY_PRINT
        status: int | None = options.run(options)
    except OutputLostError:
        status = None
    finally:
        output.finish()
    return status
