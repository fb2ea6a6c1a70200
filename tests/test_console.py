"""The command line in a process of its own, with real streams and real interrupts."""

import errno
import io
import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from game_arcade.cli.console import Stream

ROOT = Path(__file__).parents[1]
MAIN = [sys.executable, str(ROOT / "main.py")]
TRAIN = ["train", "poker", "--method", "cfr", "--minutes", "0.002", "--name"]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


@pytest.fixture(params=["", "1"], ids=["buffered", "unbuffered"])
def any_buffering(request, monkeypatch):
    monkeypatch.setenv("PYTHONUNBUFFERED", request.param)


@pytest.fixture
def closed():
    """A pipe whose reader has gone."""
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


def run(*command, **streams):
    return subprocess.run(command, cwd=ROOT, timeout=300, **PIPES | streams)


def test_any_name_is_written_as_utf8(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    assert "'Łukasz' has trained" in run(*MAIN, *TRAIN, "Łukasz").stdout.decode()
    assert "unknown game 'Łódź'" in run(*MAIN, "agents", "Łódź").stderr.decode()


def test_a_file_name_that_is_no_text_can_be_written():
    written = io.TextIOWrapper(io.BytesIO(), write_through=True)
    Stream(written).write("a\udcff")
    assert written.buffer.getvalue() == rb"a\udcff"


@pytest.mark.parametrize("command", ["agents", "--help", "curves 2048 medium --csv -"])
def test_a_closed_output_is_no_error(any_buffering, closed, command):
    result = run(*MAIN, *command.split(), stdout=closed)
    assert (result.returncode, result.stderr) == (0, b"")


def test_a_mistake_keeps_its_status_with_nobody_to_tell(any_buffering, closed):
    assert run(*MAIN, "agents", "chess", stdout=closed, stderr=closed).returncode == 2


def test_training_goes_on_and_is_saved_with_nobody_to_tell(any_buffering, closed, cli):
    assert run(*MAIN, *TRAIN, "a", stdout=closed, stderr=closed).returncode == 0
    assert cli("agent show poker a").status == 0


def test_training_is_saved_in_a_program_with_no_streams(cli, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", None)
        patch.setattr(sys, "stderr", None)
        assert cli("", *TRAIN, "a").status == 0
    assert cli("agent show poker a").status == 0


def test_analyse_stops_when_its_reader_has_gone(any_buffering, closed):
    command = [*MAIN, "analyse", "2048", "--agent", "random"]
    with subprocess.Popen(command, **PIPES | {"stdout": closed}) as process:
        process.stdin.write(b"{}\n")
        process.stdin.flush()
        assert (process.wait(300), process.stderr.read()) == (0, b"")


@pytest.mark.parametrize(("number", "status"), [(errno.EINVAL, 0), (errno.ENOSPC, 2)])
def test_only_a_closed_output_passes_in_silence(cli, monkeypatch, tmp_path, number, status):
    def refuse(text):
        raise OSError(number, os.strerror(number))

    with (tmp_path / "out").open("w") as output, monkeypatch.context() as patch:
        output.write = refuse
        patch.setattr(sys, "stdout", output)
        result = cli("agents")
    assert result.status == status
    assert result.err == f"game-arcade: cannot write the output: {os.strerror(number)}\n" * bool(
        status
    )


SCRIPT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["scripts"]
ENTRY_POINTS = {
    "main.py": "runpy.run_path('main.py', run_name='__main__')",
    "module": "runpy.run_module('game_arcade', run_name='__main__')",
    "script": f"sys.exit(pkgutil.resolve_name({SCRIPT['game-arcade']!r})())",
}
INTERRUPTER = """
import pkgutil, runpy, signal, sys, threading, time

def plainly():
    signal.raise_signal(signal.SIGINT)

def disguised():
    try:
        plainly()
    except KeyboardInterrupt:
        raise ImportError("as a compiled module reports it") from None

def dropped():
    type("Finalised", (), dict(__del__=lambda self: plainly()))()
    while True:
        time.sleep(0.01)

class Finder:
    def find_spec(name, *_):
        if name == "pydantic":
            {how}()

signal.signal(signal.SIGINT, signal.default_int_handler)
sys.meta_path.insert(0, Finder)
sys.argv[1:] = ["agents"]
{start}
"""


@pytest.mark.parametrize(
    ("entry_point", "how"),
    [*((name, "plainly") for name in ENTRY_POINTS), ("script", "disguised"), ("script", "dropped")],
)
def test_ctrl_c_during_imports_ends_quietly(entry_point, how):
    code = INTERRUPTER.format(how=how, start=ENTRY_POINTS[entry_point])
    result = run(sys.executable, "-c", code)
    assert (result.returncode, result.stdout, result.stderr) == (130, b"", b"")
