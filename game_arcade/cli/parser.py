"""The commands and their options."""

import argparse
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn, TypeAlias

from game_arcade import __version__
from game_arcade.arena.experiments import EVAL_GAMES
from game_arcade.cli import (
    agents,
    analyse,
    convert,
    engine,
    evaluate,
    league,
    library,
    new_agent,
    review,
    train,
)
from game_arcade.core.curves import AXES, KINDS
from game_arcade.registry import GAMES

Run: TypeAlias = Callable[[argparse.Namespace], int | None]
BENCHMARKS = ("startup", "frames", "search", "training", "coach", "demo", "lobby", "first-move")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) >= 2**16:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 <= float(text) <= 3600:
            return float(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds from 0 to 3600")


def _assignment(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not (key and equals):
        raise argparse.ArgumentTypeError(f"{text!r} is not of the form KEY=VALUE")
    return key.strip(), value.strip()


_ASSIGNMENTS: dict[str, Any] = {
    "type": _assignment,
    "action": "append",
    "default": [],
    "metavar": "KEY=VALUE",
}


def _window(options: argparse.Namespace) -> None:
    from game_arcade.cli import window  # only this and the next two need pygame

    {None: window.home, "demo": window.demo}.get(options.command, window.play)(options)


def _self_test(options: argparse.Namespace) -> int:
    from game_arcade.cli import self_test

    return self_test.run(options)


def _bench(options: argparse.Namespace) -> None:
    from game_arcade.cli import bench

    bench.run(options)


def _host(options: argparse.Namespace) -> None:
    from game_arcade.cli import host  # aiohttp is slow to import

    host.run(options)


def make_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="game-arcade",
        description="Play the AI. Watch it think. Train your own. "
        "With no command, opens the home screen.",
        epilog="An agent is a name from `agents`, or FILE.py, which runs that file's code, or "
        "PROTOCOL:COMMAND, which runs an outside engine.",
    )
    parser.add_argument("--version", action="version", version=f"Game Arcade {__version__}")
    parser.set_defaults(run=_window)
    commands = parser.add_subparsers(metavar="COMMAND", dest="command")
    games = ", ".join(entry.name for entry in GAMES)

    def command(
        name: str, run: Run, summary: str, group: Any = commands
    ) -> argparse.ArgumentParser:
        sub: argparse.ArgumentParser = group.add_parser(
            name, help=summary, description=summary, allow_abbrev=False
        )
        sub.set_defaults(run=run)
        sub.add_argument("--json", action="store_true", help="print one JSON value")
        sub.add_argument("--seed", type=int, metavar="N", help="makes the result repeatable")
        return sub

    def game_command(name: str, run: Run, summary: str) -> argparse.ArgumentParser:
        sub = command(name, run, summary)
        sub.add_argument("game", metavar="GAME", help=games)
        sub.add_argument("--rules", metavar="NAME", help="the rule set")
        for flag, about in (("--rule", "a house rule"), ("--set", "an agent or method parameter")):
            sub.add_argument(flag, help=about, **_ASSIGNMENTS)
        return sub

    def opponent_options(sub: argparse.ArgumentParser) -> None:
        sub.add_argument("--opponent", metavar="B", help="the second agent, where two play")
        sub.add_argument("--opponent-set", help="a parameter of the opponent", **_ASSIGNMENTS)

    play = game_command("play", _window, "open a game")
    play.add_argument("--mode", metavar="NAME", help="the mode; by default the last one played")
    watch = game_command("watch", _window, "watch an agent play")
    watch.set_defaults(mode="watch")
    for sub in (play, watch):
        sub.add_argument("--agent", metavar="A", help="the agent at the table")
        opponent_options(sub)

    command("demo", _window, "watch agents play each game in turn")

    sub = command("host", _host, "let friends join from their browsers, without a window")
    sub.add_argument("--bind", metavar="ADDRESS", help="by default, that of the home network")
    sub.add_argument("--port", type=_port, metavar="N", help="0 takes a free one")
    sub.add_argument("--allow-learners", action="store_true", help="guests may add learning agents")
    for flag, about in (
        ("--pause", "seconds between an agent's moves"),
        ("--wait", "seconds before an agent may stand in for an absent guest"),
    ):
        sub.add_argument(flag, type=_seconds, metavar="X", help=about)

    def file_command(name: str, run: Run, summary: str) -> argparse.ArgumentParser:
        sub = command(name, run, summary)
        sub.add_argument("file", type=Path, metavar="FILE", help="a record, or another program's")
        sub.add_argument("--rules", metavar="NAME", help="the rule set, if the file names none")
        sub.add_argument("--rule", help="a house rule that it does not name", **_ASSIGNMENTS)
        return sub

    sub = file_command("convert", convert.run, "write a game in another format")
    about = "psq, sgf, moves, fumen or json"
    sub.add_argument("--to", required=True, type=str.lower, metavar="FORMAT", help=about)

    sub = file_command("review", review.run, "grade a saved game")
    sub.add_argument("--agent", metavar="A", help="the evaluator; by default the one for hints")

    sub = command("agents", agents.run, "list bundled and trained agents")
    sub.add_argument("game", nargs="?", metavar="GAME", help=games)

    sub = game_command("eval", evaluate.run, "measure an agent, without a window")
    sub.add_argument("--agent", required=True, metavar="A")
    opponent_options(sub)
    sub.add_argument("--baseline", metavar="C", help="also give the gain over C in A's seat")
    about = f"by default {evaluate.USUAL_GAMES}, or each opening once from each seat"
    sub.add_argument("--games", type=_positive, metavar="N", help=about)
    sub.add_argument("--openings", type=Path, metavar="FILE", help="a start on each line: h8i9i7")
    sub.add_argument("--save", type=Path, metavar="DIR", help="keep each game's record")
    sub.add_argument("--max-pieces", metavar="N", help="the house rule max_pieces")
    sub.add_argument("--jobs", type=_positive, metavar="N", help="cores to use; default all")

    single = game_command("train", train.run, "train an agent, without a window")
    several = game_command("sweep", train.sweep, "train with several values and seeds, and measure")
    for sub in (single, several):
        sub.add_argument("--method", required=True, metavar="M")
        sub.add_argument("--name", required=True, help="what the agent will be called")
        sub.add_argument("--preset", metavar="P")
        sub.add_argument("--games", type=_positive, metavar="N", help="stop after so many")
        sub.add_argument("--minutes", type=float, metavar="X", help="of training alone")
        sub.add_argument("--from", dest="parent", metavar="A", help="start from its weights")
    single.add_argument("--resume", action="store_true", help="train NAME further")
    several.add_argument("--vary", help="a parameter's values, as KEY=V1,V2", **_ASSIGNMENTS)
    several.add_argument("--seeds", type=_positive, default=3, metavar="K", help="by default 3")
    several.add_argument("--opponent", metavar="B", help="in the evaluation; by default random")
    about = f"in the evaluation of each run; by default {EVAL_GAMES}"
    several.add_argument(
        "--eval-games", type=_positive, default=EVAL_GAMES, metavar="N", help=about
    )

    sub = game_command("analyse", analyse.run, "read positions, write decisions")
    sub.add_argument("--agent", required=True, metavar="A")
    sub.add_argument("--top", type=_positive, metavar="N", help="keep the N best values")

    sub = command("engine", engine.run, "play for another program, on standard input and output")
    sub.add_argument("protocol", metavar="PROTOCOL", help=", ".join(engine.PROTOCOLS))
    sub.add_argument("--agent", default="best", metavar="A", help="by default best")
    sub.add_argument("--set", help="a parameter of the agent", **_ASSIGNMENTS)

    about = "start, show, rename, delete, export or import an agent"
    verbs = commands.add_parser("agent", help=about).add_subparsers(metavar="VERB", required=True)
    for verb, run, summary, more in (
        ("show", library.show, "print an agent's card", ()),
        ("rename", library.rename, "give an agent of yours another name", ("new_name",)),
        ("delete", library.delete, "delete an agent of yours", ()),
        ("export", library.export, "write an agent of yours to one file, or to -", ("file",)),
    ):
        sub = command(verb, run, summary, verbs)
        for operand in ("game", "name", *more):
            sub.add_argument(operand, metavar=operand.upper())
    new = command("new", new_agent.run, "write a short Python agent to start from", verbs)
    new.add_argument("game", metavar="GAME", help=games)
    new.add_argument("file", type=Path, metavar="FILE.py")
    take_in = command("import", library.take_in, "add an agent from a file", verbs)
    take_in.add_argument("file", type=Path, metavar="FILE")
    take_in.add_argument("--name", help="what it will be called; by default its own name")

    curves = command("curves", library.curves, "export learning curves")
    curves.add_argument("game", metavar="GAME", help=games)
    curves.add_argument("names", nargs="+", metavar="NAME")
    curves.add_argument("--csv", metavar="FILE", help="write all points; - prints them")
    curves.add_argument("--png", metavar="FILE", help="draw one chart; - prints it")
    curves.add_argument("--tensorboard", type=Path, metavar="DIR", help="write TensorBoard logs")
    curves.add_argument("--curve", choices=KINDS, default=KINDS[0], help="the one that is drawn")
    curves.add_argument(
        "--by", type=str.lower, choices=AXES, default=AXES[0], help="the first number of each point"
    )

    sub = command("league", league.run, "let agents play a league, and print its table")
    sub.add_argument("game", metavar="GAME", help=games)
    sub.add_argument("agents", nargs="*", metavar="AGENT", help="by default the last members")
    sub.add_argument("--rules", metavar="NAME", help="the rule set")
    sub.add_argument("--games", type=_positive, metavar="N", help="how many more to play")

    check = command("self-test", _self_test, "check that this installation works")
    check.add_argument("--screenshots", type=Path, metavar="DIR", help="keep a picture per screen")

    bench = command("bench", _bench, "measure start-up, frames, search and training")
    bench.add_argument("--only", choices=BENCHMARKS, action="append", help="just this one")
    return parser
