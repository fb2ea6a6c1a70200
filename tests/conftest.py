import io
import json
import logging
import os
import pickle
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.web.browser import BROWSER, NO_BROWSER

# Set before anything imports the kernels, which pick their cache folder on import. The cache
# is named by the kernels' sources, so runs can share it.
os.environ.setdefault("GAME_ARCADE_CACHE", str(Path(__file__).parents[1] / "build" / "test-cache"))
os.environ["OMP_NUM_THREADS"] = "1"  # the tests already run on every core
os.environ |= {"LANG": "C.UTF-8", "LANGUAGE": "en"}  # the window follows the system
os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

pytest_plugins = ["tests.user"]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / "home"
    folder.mkdir()
    monkeypatch.setenv("GAME_ARCADE_HOME", str(folder))
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")  # importing PettingZoo changes it
    # An earlier test's handlers would write to its closed output.
    monkeypatch.setattr(logging.getLogger("game_arcade"), "handlers", [])
    return folder


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    """Whatever a test clicks on, nothing listens beyond this computer."""
    monkeypatch.setattr("psutil.net_if_addrs", dict)


def pytest_terminal_summary(terminalreporter):
    if not BROWSER:
        terminalreporter.write_line(NO_BROWSER, yellow=True)


@pytest.fixture
def told():
    """The warnings that the user is given."""
    from game_arcade.storage.logs import tell_warnings

    warnings = []
    tell_warnings(warnings.append)
    return warnings


@pytest.fixture
def cli(capsys, monkeypatch):
    """Runs a command line. Gives its status, its output, and that output's JSON values."""
    from game_arcade.cli import main

    def run(line, *more, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        try:
            status = main([*line.split(), *map(str, more)])
        except SystemExit as stop:
            status = stop.code
        out, err = capsys.readouterr()
        values = [json.loads(each) for each in out.splitlines() if each[:1] in "[{"]
        return SimpleNamespace(status=status, out=out, err=err, values=values)

    return run


@pytest.fixture
def questions(monkeypatch):
    """Every question that goes down the pipe to the agents' process."""
    from game_arcade.workers.child import Link
    from game_arcade.workers.messages import Question

    sent, send = [], Link.send

    def note(link, data):
        if isinstance(message := pickle.loads(data), Question):
            sent.append(message)
        send(link, data)

    monkeypatch.setattr(Link, "send", note)
    return sent
