"""The way to every screen of the lab."""

from collections.abc import Iterator

from game_arcade.registry import GAMES, game_entry
from game_arcade.ui.lab.opening import open_lab
from game_arcade.ui.robot import Robot


def _page(robot: Robot, page: str, game: str = "2048") -> None:
    robot.app.arcade.close_scenes(keep=1)
    robot.app.arcade.notices.clear()
    open_lab(robot.app.arcade, page, GAMES.index(game_entry(game)))
    robot.advance()


def _step(robot: Robot, *keys: str) -> None:
    job = robot.app.arcade.job
    assert job
    for key in ("", *keys):
        robot.press(*filter(None, [key]))
        robot.wait_for(lambda: not job.awaits_sight, "the next step")
    robot.advance()


def _follow_lesson(robot: Robot, number: int, *keys: str) -> None:
    _page(robot, "Course")
    robot.press(*["down"] * (number - 1), "return", "l")
    _step(robot, *keys)


def _end_run(robot: Robot, *keys: str) -> None:
    robot.press("escape", *keys)
    robot.wait_for(lambda: not robot.app.arcade.training, "the training")
    robot.app.arcade.notices.clear()
    robot.advance()


def lab(robot: Robot) -> Iterator[str]:
    _page(robot, "Run")
    yield "ready"
    robot.click("Open Sweep")
    yield "sweep-dialog"
    _page(robot, "Course")
    for number in range(1, 7):
        yield f"course-{number}"
        robot.press("down")
    robot.press("up", "up", "return")
    yield "textbook"

    _follow_lesson(robot, 1, "return")
    yield "planning"
    _end_run(robot)
    _follow_lesson(robot, 2, *"sssssssss", "return")
    yield "table-update"
    _end_run(robot)
    yield "trained"
    robot.press("c", "c")
    yield "games"
    robot.press("f2")
    yield "compare"
    _follow_lesson(robot, 3, *"sss", *["return"] * 5)
    yield "ntuple-update"
    robot.press("r")
    yield "rates"
    robot.press("escape")
    _end_run(robot, "s")
    _follow_lesson(robot, 4, "s")
    yield "dqn-update"
    _end_run(robot, "s")
    yield "failed"
    _follow_lesson(robot, 6, "s", "s")
    robot.press("down", "down", "down")
    yield "regrets"
    _end_run(robot)

    _page(robot, "League")
    yield "league"
    _page(robot, "Agents", "tictactoe")
    yield "agents"
    robot.press("end", "up", "up", "t")
    for simulations in (1, 10, 28, 64):
        robot.press(*"s" * (simulations > 1))
        robot.wait_for(lambda n=simulations: robot.shows(f"simulation {n}"), "the tree")  # type: ignore[misc]
    yield "tree"
