import re
import sys
import textwrap

import psutil
import pytest

from game_arcade.storage import paths


@pytest.fixture
def write_agent(tmp_path):
    """Writes an agent from the body of its `decide`, and gives its path."""

    def write(body="return legal[0]", name="mine.py", top="", parameters=""):
        path = tmp_path / "my agents" / name
        path.parent.mkdir(exist_ok=True)
        lines = [
            "import os, sys, time",
            "from game_arcade import Decision",
            top,
            "class Agent:",
            f"    def __init__(self, game, {parameters}):",
            "        self.game, self.given, self.moves = game, locals(), 0",
            "    def decide(self, view, budget):",
            "        legal, self.moves = self.game.legal_actions(view), self.moves + 1",
            textwrap.indent(textwrap.dedent(body).strip(), " " * 8),
        ]
        path.write_text("\n".join(lines), encoding="utf-8")
        return str(path)

    return write


@pytest.fixture
def documented_agent(tmp_path):
    page = paths.shipped("docs", "own-agents.md").read_text(encoding="utf-8")
    code = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    assert len(code.splitlines()) < 15
    (path := tmp_path / "mine.py").write_text(code, encoding="utf-8")
    return str(path)


def is_running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.fixture
def log(tmp_path):
    """Where a stand-in engine writes what it is told."""
    return tmp_path / "engine's log.txt"


def command(*words):
    return " ".join(f'"{word}"' for word in (sys.executable, *words))
