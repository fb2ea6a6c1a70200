import csv
import io
import json
import math
import subprocess
import sys
import zipfile

import pygame
import pytest

from game_arcade.core.ratings import Meeting, ratings
from game_arcade.storage import agent_files, paths

TRAIN = "train tictactoe --method qlearning --set games=3000 --set table_mb=1 --name"
POSITION = b'{"board": ["X..", "...", "..."]}'


@pytest.fixture
def exported(cli, tmp_path):
    cli(TRAIN, "mine")
    cli("agent export tictactoe mine", tmp_path / "mine.agent")
    return tmp_path / "mine.agent"


def names(cli):
    return [row["name"] for row in cli("agents tictactoe --json").values[0] if not row["bundled"]]


def test_export_delete_import_and_rename(cli, exported):
    values = cli("analyse tictactoe --agent mine", stdin=POSITION).values
    assert "already have" in cli("agent import", exported).err
    cli("agent delete tictactoe mine")
    assert names(cli) == []
    cli("agent import", exported)
    cli("league tictactoe mine random --games 4")
    assert "bundled agent" in cli("agent rename tictactoe mine best").err
    assert "is bundled" in cli("agent delete tictactoe best").err
    cli("agent rename tictactoe mine", "../Ünï")
    assert names(cli) == ["../Ünï"]
    assert cli("analyse tictactoe --agent ../Ünï", stdin=POSITION).values == values
    assert cli("agent show tictactoe ../ünï --json").values[0]["games"] == 3000
    assert {row["name"] for row in cli("league tictactoe --json").values[0]} == {"../Ünï", "random"}
    assert cli(f"{TRAIN} ../Ünï --resume").status == 0


def edit_card(**changes):
    return lambda files: files.update(
        {"card.json": json.dumps(json.loads(files["card.json"]) | changes)}
    )


def escape(files):
    card = json.loads(files["card.json"])
    files["../../evil.safetensors.zst"] = files.pop(card["weights"]["name"])
    edit_card(weights=card["weights"] | {"name": "../../evil.safetensors.zst"})(files)


@pytest.mark.parametrize(
    ("damage", "problem"),
    [
        (lambda files: files.pop("card.json"), "lacks card.json"),
        (
            lambda files: files.update({n: b"junk" for n in files if "weights" in n}),
            "wrong checksum",
        ),
        (lambda files: files.update({"card.json": b" " * 2**21}), "larger than"),
        (edit_card(format=2), "newer format"),
        (edit_card(game="../chess"), "unknown game"),
        (edit_card(method="dqn"), "unknown parameter"),
        (edit_card(rules="4x4k4"), "does not fit"),
        (escape, "weights.name"),
    ],
)
def test_a_bad_file_is_refused_and_leaves_nothing(cli, exported, home, damage, problem):
    cli("agent delete tictactoe mine")
    with zipfile.ZipFile(exported) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    damage(files)
    with zipfile.ZipFile(exported, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    result = cli("agent import", exported)
    assert (result.status, problem in result.err) == (2, True), result.err
    assert list(home.parent.rglob("*.zst")) == []


def test_a_huge_or_cut_file_is_refused(cli, exported):
    exported.write_bytes(exported.read_bytes()[:-30])
    assert "not a whole agent file" in cli("agent import", exported).err
    with exported.open("wb") as file:
        file.truncate(agent_files.MOST_FILE_BYTES + 1)
    assert "larger than 200 MB" in cli("agent import", exported).err


def test_curves_export(cli, tmp_path):
    cli(TRAIN, "=1+1")
    cli("curves tictactoe =1+1 qtable --csv", tmp_path / "c.csv", "--png", tmp_path / "c.png")
    rows = list(csv.DictReader((tmp_path / "c.csv").read_text("utf-8-sig").splitlines()))
    assert {row["agent"] for row in rows} == {"'=1+1", "qtable"}
    assert pygame.image.load(tmp_path / "c.png").get_size() == (1800, 1120)


def test_ratings_are_elo_with_honest_errors():
    strong, weak = ratings(["a", "b"], [Meeting("a", "b", 7500, 10_000)])
    assert strong.value - weak.value == pytest.approx(400 * math.log10(3), abs=0.1)
    assert 2 * strong.stderr == pytest.approx(400 / math.log(10) / math.sqrt(1875), rel=0.01)
    equal = ratings(["a", "b"], [Meeting("a", "b", 100, 300)], seats=3)
    assert equal[0].value == pytest.approx(equal[1].value)


def test_a_league_goes_on_and_forgets_results_of_older_weights(cli):
    cli(TRAIN, "mine")
    table = cli("league tictactoe random best mine --games 120 --json").values[0]
    assert [table[0]["name"], table[-1]["name"]] == ["best", "random"]
    assert cli("league tictactoe --games 60 --json").values[0][0]["games"] == 120
    cli(f"{TRAIN} mine --resume")
    games = {
        row["name"]: row["games"] for row in cli("league tictactoe --games 2 --json").values[0]
    }
    assert games["mine"] == 2
    solo = cli("league 2048 random easy --games 10 --json").values[0]
    assert solo[0]["mean"] > 2 * solo[1]["mean"] > 1000


def test_a_dash_exports_to_standard_output(exported, tmp_path):
    command = [sys.executable, paths.shipped("main.py"), "agent", "export", "tictactoe", "mine"]
    printed = subprocess.check_output([*command, "-"], cwd=tmp_path)
    assert not (tmp_path / "-").exists()
    assert zipfile.ZipFile(io.BytesIO(printed)).namelist() == zipfile.ZipFile(exported).namelist()
