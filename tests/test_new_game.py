"""A game joins the arcade as one folder and one line in the registry."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game_arcade.storage import paths

PLAY = """
from game_arcade.registry import load_settings
from game_arcade.ui.app import App
from game_arcade.ui.robot import Robot

with App(load_settings()[0]) as app:
    robot = Robot(app)
    robot.click("Nim")
    session = app.arcade.scenes[-1].session
    robot.press("7")
    assert robot.shows("Up to 3 can be taken")
    while not session.finished:
        robot.wait_for(lambda: session.my_turn, "its move")
        robot.press(str(session.shown().sticks % 4))
    robot.advance(1)
    assert robot.shows("You win!")
    robot.press("r")
    robot.wait_for(lambda: robot.shows("100%"), "the review")
    robot.press("escape", "escape")
    assert robot.shows("Won 1 of 1")
    for page in ("t", "r", "s"):
        robot.press(page, "f2", "f2", "f2", "escape")
    assert len(app.arcade.scenes) == 1
"""


@pytest.fixture
def python(tmp_path):
    """Runs Python on a copy of the arcade that has Nim."""
    for folder in ("game_arcade", "assets"):
        shutil.copytree(paths.shipped(folder), tmp_path / folder)
    shutil.copy(paths.shipped("config.yaml"), tmp_path)
    shutil.copytree(
        Path(__file__).parent / "toy" / "nim", tmp_path / "game_arcade" / "games" / "nim"
    )
    registry, last = tmp_path / "game_arcade" / "registry.py", "import POKER\n"
    text = registry.read_text(encoding="utf-8")
    registry.write_text(
        text.replace(last, f"{last}from game_arcade.games.nim import NIM\n"), "utf-8"
    )
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    return lambda *words: subprocess.check_output(
        [sys.executable, *words], cwd=tmp_path, env=environment
    )


def test_it_plays_in_eval(python):
    line = "-m game_arcade eval nim --agent best --opponent best --games 10 --jobs 2 --json"
    summary = json.loads(python(*line.split()))
    assert (summary["wins"], summary["losses"]) == (5, 5)


def test_it_plays_in_the_window(python):
    python("-c", PLAY)


def test_few_shared_files_name_a_game():
    package = paths.shipped("game_arcade")
    shared = [
        path for path in package.rglob("*.py") if "games" not in path.relative_to(package).parts[:1]
    ]
    names = re.compile(r"twenty48|2048|tetris|tic-?tac-?toe|thousand\b|poker", re.IGNORECASE)
    assert [path for path in shared if names.search(path.name)] == []
    naming = [path for path in shared if names.search(path.read_text(encoding="utf-8"))]
    assert 0 < len(naming) <= 4, naming
