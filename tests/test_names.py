"""Names that a user gives: of agents, and of the files that a command writes."""

import io
import subprocess
import sys

import pygame
import pytest

from game_arcade.catalog import plan
from game_arcade.catalog.roster import check_new_name
from game_arcade.core.errors import ArcadeError
from game_arcade.registry import game_entry
from game_arcade.storage import paths

TRAIN = "train poker --method cfr --rules kuhn --minutes 0.001 --name"


@pytest.mark.parametrize(
    "name",
    [
        "\N{ZERO WIDTH SPACE}",
        "\N{ZERO WIDTH JOINER} \N{WORD JOINER}\N{ZERO WIDTH NO-BREAK SPACE}",
        "\N{SOFT HYPHEN}\N{IDEOGRAPHIC SPACE}\N{LINE SEPARATOR}\N{RIGHT-TO-LEFT OVERRIDE}",
        "\N{HANGUL FILLER}\N{HALFWIDTH HANGUL FILLER}\N{HANGUL CHOSEONG FILLER}",
        "\N{BRAILLE PATTERN BLANK}",
        "\N{VARIATION SELECTOR-16}\N{COMBINING GRAPHEME JOINER}",
        "\N{TAG LATIN SMALL LETTER A}\U000e0080",
    ],
    ids=ascii,
)
def test_an_invisible_name_is_refused(name):
    with pytest.raises(ArcadeError, match="at least one visible character"):
        check_new_name(game_entry("poker"), name)


@pytest.mark.parametrize(
    "name",
    [
        "Łukasz",
        "e\N{COMBINING ACUTE ACCENT}",
        "将棋",
        "?",
        "\N{WOMAN}\N{ZERO WIDTH JOINER}\N{ROCKET}",
        "\U0001fae9",  # an emoji that is newer than Python's tables
    ],
    ids=ascii,
)
def test_any_name_that_shows_is_accepted(name):
    check_new_name(game_entry("poker"), name)


def test_an_agent_that_already_has_an_invisible_name_keeps_working(cli, monkeypatch):
    name = "\N{ZERO WIDTH SPACE}"
    assert cli(TRAIN, name).status == 2
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr(plan, "check_new_name", lambda *_: None)
        assert cli(TRAIN, name).status == 0
    assert cli(TRAIN, name, "--resume").status == 0
    assert cli("eval poker --rules kuhn --games 2 --jobs 1 --agent", name).status == 0
    assert cli("agent rename poker", name, "seen").status == 0


def printed_curves(folder, *options):
    command = [sys.executable, paths.shipped("main.py"), "curves", "tictactoe", "qtable", *options]
    return subprocess.run(command, cwd=folder, capture_output=True, check=True).stdout


def test_a_dash_prints_the_table(tmp_path):
    printed = printed_curves(tmp_path, "--csv", "-")
    assert printed.startswith(b"agent,curve,seconds,value\r\nqtable,result,")
    assert not (tmp_path / "-").exists()


def test_a_dash_prints_the_picture(tmp_path):
    printed = printed_curves(tmp_path, "--png", "-", "--csv", "c.csv")
    assert pygame.image.load(io.BytesIO(printed)).get_size() == (1800, 1120)
    assert (tmp_path / "c.csv").exists()
    assert not (tmp_path / "-").exists()


@pytest.mark.parametrize("options", ["--csv - --png -", "--csv - --json", "--png - --json"])
def test_two_outputs_are_not_mixed(cli, options):
    result = cli(f"curves tictactoe qtable {options}")
    assert (result.status, result.out) == (2, "")
    assert "only one of" in result.err
