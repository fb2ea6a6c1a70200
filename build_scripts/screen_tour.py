"""The way to every screen. Each tour stops, and gives a name, when one is up."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from build_scripts.lab_tour import lab
from build_scripts.lobby_tour import friends
from game_arcade.core.game import Json
from game_arcade.registry import GAMES, game_entry
from game_arcade.table.choices import TableChoice
from game_arcade.ui.climb import open_climb
from game_arcade.ui.coach.opening import open_past_games
from game_arcade.ui.demo import DemoScene
from game_arcade.ui.opening import AnyTable, open_setup
from game_arcade.ui.robot import Robot
from game_arcade.ui.settings.opening import open_settings

_LATE_2048 = "512 256 128 64  8 16 32 32  4 2 0 0  2 0 0 0"
_LOST_2048 = "256 128 64 32  2 4 8 16  64 32 16 8  0 2 4 2"


def sit(
    robot: Robot, game: str, choice: TableChoice, seed: int = 1, **house_rules: Json
) -> AnyTable:
    arcade = robot.app.arcade
    arcade.close_scenes(keep=1)
    setup = arcade.choose(game_entry(game), choice)
    table = open_setup(arcade, replace(setup, options={**setup.options, **house_rules}), seed)
    robot.advance()
    return table


def play(robot: Robot, table: AnyTable, until: Callable[[], object]) -> None:
    """The person makes the first legal move each time, which leaves much to review."""
    session: Any = table.session
    while not until():
        robot.wait_for(lambda: until() or session.my_turn or session.resting, "a turn")
        if session.resting and not until():
            session.go_on()
        elif not until():
            view = session.table.view_to_decide(session.mover())
            session.submit(session.game.legal_actions(view)[0])
        robot.app.frame(0.3, draw=False)


def _watch(robot: Robot, table: AnyTable, moves: int) -> None:
    robot.wait_for(lambda: table.session.moves() >= moves, "the AI")


def _rest(robot: Robot) -> None:
    """Until the effects and the notices have passed."""
    robot.app.arcade.notices.clear()
    robot.advance(2)
    robot.app.arcade.notices.clear()


def _thoughts(robot: Robot, table: AnyTable) -> None:
    table.session.show_values = True
    robot.wait_for(table.session.thought, "the AI's thoughts")
    robot.advance(0.1)


def _dialog(robot: Robot, name: str, *keys: str) -> Iterator[str]:
    robot.press(*keys)
    yield name
    robot.press("escape")


def _help(robot: Robot) -> Iterator[str]:
    robot.press("f1")
    for page, _ in enumerate(robot.app.arcade.scenes[-1].pages, 1):  # type: ignore[attr-defined]
        yield f"help-{page}"
        robot.press("right")
    robot.press("escape")


def _aftermath(robot: Robot) -> Iterator[str]:
    _rest(robot)
    robot.wait_for(lambda: not robot.shows("Looking through"), "the thing to learn")
    yield "result"
    robot.click("Review")
    robot.wait_for(lambda: robot.shows("Puzzles"), "the review")
    robot.press("down")
    yield "review"
    if robot.shows("Show why"):
        robot.press("w")
        _rest(robot)
        yield "why"
        robot.press("escape")
    if any(each.label == "Puzzles" for each in robot.app.canvas.hotspots):
        robot.click("Puzzles")
        yield "puzzle"


def twenty48(robot: Robot) -> Iterator[str]:
    table = sit(robot, "2048", TableChoice("solo"), start=_LATE_2048)
    yield "solo"
    yield from _dialog(robot, "tip", "f2")
    table = sit(robot, "2048", TableChoice("solo"), start=_LATE_2048)
    robot.press("f2")
    yield from _help(robot)
    yield from _dialog(robot, "agents", "i")
    yield from _dialog(robot, "editor", "e")
    _thoughts(robot, table)
    play(robot, table, lambda: table.session.moves() >= 4)
    _rest(robot)
    yield "thoughts"
    yield from _dialog(robot, "question", "n")
    table = sit(robot, "2048", TableChoice("race"), start=_LATE_2048)
    yield "race"
    _thoughts(robot, table)
    yield "race-thoughts"
    sit(robot, "2048", TableChoice("duel"))
    yield "duel"
    table = sit(robot, "2048", TableChoice("race"), start=_LOST_2048)
    play(robot, table, lambda: table.session.finished)
    _rest(robot)
    yield "race-result"
    table = sit(robot, "2048", TableChoice("solo"), start=_LATE_2048)
    play(robot, table, lambda: table.session.finished)
    yield from _aftermath(robot)
    for page in ("Replays", "Statistics", "Scores", "Top ten"):
        robot.app.arcade.close_scenes(keep=1)
        open_past_games(robot.app.arcade, page)
        yield page.lower().replace(" ", "-")


def tetris(robot: Robot) -> Iterator[str]:
    def drop(count: int) -> None:
        robot.wait_for(lambda: not robot.app.arcade.scenes[-1].session.countdown, "the start")  # type: ignore[attr-defined]
        for piece in range(count):
            robot.press(*[("left", "right")[piece % 2]] * (4 - piece % 5), "space")
            robot.advance(0.2)

    for mode in ("sprint", "spin-puzzle", "together", "versus", "marathon"):
        table = sit(robot, "tetris", TableChoice(mode))
        drop({"spin-puzzle": 0, "together": 1}.get(mode, 6))
        _rest(robot)
        yield mode
    _thoughts(robot, table)
    yield "thoughts"
    robot.press("p")
    yield "paused"
    yield from _help(robot)
    robot.click("Mode")
    yield from _dialog(robot, "modes")
    for mode in ("watch", "watch-classic", "watch-10x10", "watch-versus"):
        table = sit(robot, "tetris", TableChoice(mode))
        _watch(robot, table, 9)
        robot.press("space")
        _rest(robot)
        yield mode
    for mode in ("versus", "marathon"):
        table = sit(robot, "tetris", TableChoice(mode))
        while not table.session.finished:
            drop(1)
        _rest(robot)
        if mode == "versus":
            yield "versus-result"
    yield from _aftermath(robot)


def tictactoe(robot: Robot) -> Iterator[str]:
    table = sit(robot, "tictactoe", TableChoice("versus", "3x3", ["hard"], "qtable"))
    play(robot, table, lambda: table.session.moves() >= 2)
    _rest(robot)
    yield "small"
    _thoughts(robot, table)
    yield "small-thoughts"
    yield from _help(robot)
    yield from _dialog(robot, "boards", "b")
    yield from _dialog(robot, "tournament", "b", "end", "return")
    sit(robot, "tictactoe", TableChoice("versus", "15x15k5", ["medium"]), opening="swap2")
    yield "swap2"
    table = sit(robot, "tictactoe", TableChoice("watch", "15x15k5", ["best", "hard"]))
    _watch(robot, table, 8)
    robot.press("space")
    _thoughts(robot, table)
    _rest(robot)
    yield "five-thoughts"
    table = sit(robot, "tictactoe", TableChoice("versus", "9x9k5", ["hard"], "best"))
    play(robot, table, lambda: table.session.finished)
    yield from _aftermath(robot)


def thousand(robot: Robot) -> Iterator[str]:
    def in_a_trick() -> bool:
        shown = table.session.shown()
        return bool(shown.last_trick and shown.trick and table.session.my_turn)

    for seats in (2, 4, 3):
        choice = TableChoice("versus", "polish", ["medium"] * (seats - 1), seats=seats)
        table = sit(robot, "thousand", choice, 2)
        play(robot, table, partial(getattr, table.session, "my_turn"))
        _rest(robot)
        yield f"auction-{seats}"
        play(robot, table, in_a_trick)
        _rest(robot)
        yield f"trick-{seats}"
    _thoughts(robot, table)
    yield "thoughts"
    table.session.show_values = False
    for name, key in (("tricks", "l"), ("players", "i"), ("rules", "b")):
        yield from _dialog(robot, name, key)
    yield from _help(robot)
    play(robot, table, lambda: table.session.resting)
    _rest(robot)
    yield "summary"
    yield from _dialog(robot, "sheet", "s")
    sit(robot, "thousand", TableChoice("three-players", "russian"))
    _rest(robot)
    yield "friends"
    table = sit(robot, "thousand", TableChoice("versus", "polish", ["medium"] * 2), 2, max_deals=1)
    play(robot, table, lambda: table.session.finished)
    yield from _aftermath(robot)


def poker(robot: Robot) -> Iterator[str]:
    table = sit(robot, "poker", TableChoice("versus", "leduc"), 2, hands=4)
    play(robot, table, lambda: table.session.shown().public and table.session.my_turn)
    _rest(robot)
    yield "hand"
    _thoughts(robot, table)
    yield "thoughts"
    yield from _help(robot)
    play(robot, table, lambda: table.session.finished)
    yield from _aftermath(robot)


def arcade(robot: Robot) -> Iterator[str]:
    shell = robot.app.arcade
    shell.welcome()
    yield "home"
    yield from _help(robot)
    for number, entry in enumerate(GAMES):
        open_climb(shell, number)
        yield from _dialog(robot, f"climb-{entry.name}")
        shell.push(demo := DemoScene(shell, first=number, seed=1))
        _watch(robot, demo.table, entry.show.lead_in + 3)
        robot.press("space")
        _rest(robot)
        yield f"demo-{entry.name}"
        shell.close_scenes(keep=1)
    for page in ("General", "Tetris", "Keys"):
        open_settings(shell, page)
        yield f"settings-{page.lower()}"
        shell.close_scenes(keep=1)


TOURS = {
    tour.__name__: tour
    for tour in (arcade, twenty48, tetris, tictactoe, thousand, poker, friends, lab)
}
