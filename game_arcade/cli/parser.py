"""The commands and their options."""

import argparse
from pathlib import Path
from typing import Any, NoReturn

from game_arcade import __version__
from game_arcade.catalog import GAMES

BENCHMARKS = ("startup", "frames", "search", "training", "coach", "demo")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


def _assignment(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not (key and equals):
        raise argparse.ArgumentTypeError(f"{text!r} is not of the form KEY=VALUE")
    return key.strip(), value.strip()


def make_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="game-arcade",
        description="Play the AI. Watch it think. Train your own. "
        "With no command, opens the home screen.",
    )
    parser.add_argument("--version", action="version", version=f"Game Arcade {__version__}")
    parser.set_defaults(run="cli.window:home")
    commands = parser.add_subparsers(metavar="COMMAND")
    games = ", ".join(entry.name for entry in GAMES)

    def command(
        name: str, run: str, summary: str, group: Any = commands
    ) -> argparse.ArgumentParser:
        sub: argparse.ArgumentParser = group.add_parser(
            name, help=summary, description=summary, allow_abbrev=False
        )
        sub.set_defaults(run=f"cli.{run}")
        sub.add_argument("--json", action="store_true", help="print one JSON value")
        sub.add_argument("--seed", type=int, metavar="N", help="makes the result repeatable")
        return sub

    def game_command(name: str, run: str, summary: str) -> argparse.ArgumentParser:
        sub = command(name, run, summary)
        sub.add_argument("game", metavar="GAME", help=games)
        sub.add_argument("--rules", metavar="NAME", help="the rule set")
        for flag, about in (("--rule", "a house rule"), ("--set", "an agent or method parameter")):
            sub.add_argument(
                flag, type=_assignment, action="append", default=[], metavar="KEY=VALUE", help=about
            )
        return sub

    play = game_command("play", "window:play", "open a game")
    play.add_argument("--mode", metavar="NAME", help="the mode; by default the last one played")
    watch = game_command("watch", "window:play", "watch an agent play")
    watch.set_defaults(mode="watch")
    for sub in (play, watch):
        sub.add_argument("--agent", metavar="A", help="the agent at the table")
        sub.add_argument("--opponent", metavar="B", help="the second agent, where two play")

    command("demo", "window:demo", "watch agents play each game in turn")

    review = command("review", "review:run", "grade a saved game")
    review.add_argument("file", type=Path, metavar="FILE")
    review.add_argument("--agent", metavar="A", help="the evaluator; by default the one for hints")

    agents = command("agents", "agents:run", "list bundled and trained agents")
    agents.add_argument("game", nargs="?", metavar="GAME", help=games)

    evaluate = game_command("eval", "evaluate:run", "measure an agent, without a window")
    evaluate.add_argument("--agent", required=True, metavar="A")
    evaluate.add_argument("--opponent", metavar="B")
    evaluate.add_argument("--baseline", metavar="C", help="also give the gain over C in A's seat")
    evaluate.add_argument("--games", type=_positive, default=100, metavar="N")
    evaluate.add_argument("--save", type=Path, metavar="DIR", help="keep each game's record")
    evaluate.add_argument("--max-pieces", metavar="N", help="cuts a game of Tetris short; 0 never")
    evaluate.add_argument("--jobs", type=_positive, metavar="N", help="cores to use; default all")

    train = game_command("train", "train:run", "train an agent, without a window")
    train.add_argument("--method", required=True, metavar="M")
    train.add_argument("--name", required=True, help="what the agent will be called")
    train.add_argument("--preset", metavar="P")
    train.add_argument("--minutes", type=float, metavar="X", help="of training alone")
    train.add_argument("--resume", action="store_true", help="train NAME further")

    analyse = game_command("analyse", "analyse:run", "read positions, write decisions")
    analyse.add_argument("--agent", required=True, metavar="A")
    analyse.add_argument("--top", type=_positive, metavar="N", help="keep the N best values")

    about = "show, rename, delete, export or import an agent"
    verbs = commands.add_parser("agent", help=about).add_subparsers(metavar="VERB", required=True)
    for verb, summary, *more in (
        ("show", "print an agent's card"),
        ("rename", "give an agent of yours another name", "new_name"),
        ("delete", "delete an agent of yours"),
        ("export", "write an agent of yours to one file", "file"),
    ):
        sub = command(verb, f"library:{verb}", summary, verbs)
        for operand in ("game", "name", *more):
            sub.add_argument(
                operand, metavar=operand.upper(), type=Path if operand == "file" else str
            )
    take_in = command("import", "library:take_in", "add an agent from a file", verbs)
    take_in.add_argument("file", type=Path, metavar="FILE")
    take_in.add_argument("--name", help="what it will be called; by default its own name")

    curves = command("curves", "library:curves", "export learning curves")
    curves.add_argument("game", metavar="GAME", help=games)
    curves.add_argument("names", nargs="+", metavar="NAME")
    curves.add_argument("--csv", type=Path, metavar="FILE", help="write all their points")
    curves.add_argument("--png", type=Path, metavar="FILE", help="draw them on one chart")
    kinds = "result", "play", "loss", "exploration"
    curves.add_argument("--curve", choices=kinds, default=kinds[0], help="the one that is drawn")

    league = command("league", "league:run", "let agents play a league, and print its table")
    league.add_argument("game", metavar="GAME", help=games)
    league.add_argument("agents", nargs="*", metavar="AGENT", help="by default the last members")
    league.add_argument("--rules", metavar="NAME", help="the rule set")
    league.add_argument("--games", type=_positive, metavar="N", help="how many more to play")

    check = command("self-test", "self_test:run", "check that this installation works")
    check.add_argument("--screenshots", type=Path, metavar="DIR", help="keep a picture per screen")

    bench = command("bench", "bench:run", "measure start-up, frames, search and training")
    bench.add_argument("--only", choices=BENCHMARKS, action="append", help="just this one")
    return parser
