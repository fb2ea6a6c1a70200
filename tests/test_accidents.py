"""Ordinary accidents, one by one. `build_scripts/faults` tries them in numbers."""

import errno
import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest

from build_scripts.faults.home import sit_down, window
from game_arcade.core.errors import DamagedFileError
from game_arcade.core.record import GameRecord
from game_arcade.registry import game_entry
from game_arcade.storage import cards, paths, tensors
from game_arcade.storage.archive import Archive
from game_arcade.storage.documents import parse_document
from game_arcade.storage.files import cache_folder, replacing
from game_arcade.storage.stored import spare_of
from tests.user import User

TRAIN = "train tictactoe --method qlearning --set games=300 --set table_mb=1 --name"
RECORD = {"format": 1, "game": "2048", "rules": "standard", "rules_version": 1, "seed": 1}


def fill_the_disk(patch):
    def refuse(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    patch.setattr("os.fsync", refuse)


def own_agents(cli):
    return [row["name"] for row in cli("agents tictactoe --json").values[0] if not row["bundled"]]


def test_two_windows_at_one_saved_game_keep_both_endings():
    def mark(arcade, session, *cells):
        for cell in cells:
            session.submit(session.game.parse_action(list(divmod(cell - 1, 3))))
        arcade.store.save(session)
        arcade.store.archive()

    with window() as first, window() as second:
        mark(first, winning := sit_down(first, 1), 5)
        other = sit_down(second, 1)
        mark(first, winning, 1, 2, 3, 8)
        mark(second, other, 4)
        sit_down(second, 1, seed=5)
        past = second.store.past_games(game_entry("tictactoe"))
        kept = [Archive().game(each.id) for each in past]
    assert {(len(each.boards[0].record.actions), each.finished) for each in kept} == {
        (5, True),
        (2, False),
    }


def test_moves_made_on_a_full_disk_are_saved_once_there_is_room(user, monkeypatch):
    user.sit_down("2048", "solo")
    user.press("left", "down", "right", "down")
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        user.press(*["left", "up", "right", "down"] * 2)
        user.wait_for(lambda: user.shows("No space left"), "the news")
        user.arcade.store.save(user.session)
        user.arcade.store.archive()
    state = user.board.state
    user.restart()
    user.press("return")
    assert user.board.state == state


def test_quitting_with_something_unsaved_asks_first(user, monkeypatch):
    user.sit_down("2048", "solo")
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        user.press("left", "down")
        user.wait_for(lambda: user.shows("No space left"), "the news")
        user.arcade.request_quit()
        user.advance()
    assert user.shows("Quit anyway")


def test_renaming_on_a_full_disk_changes_nothing_and_names_the_file(cli, home, monkeypatch):
    cli(TRAIN, "p")
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        refused = cli("agent rename tictactoe p q")
    assert refused.status
    assert home.name in refused.err
    assert own_agents(cli) == ["p"]
    assert cli("eval tictactoe --agent p --games 2").status == 0


def test_a_folder_restored_under_another_name_is_the_same_agent(cli):
    cli(TRAIN, "p")
    folder = cards.user_folder("tictactoe", "p")
    folder.rename(folder.with_name("p (restored)"))
    assert cli(f"{TRAIN} p --resume").status == 0
    assert cli("agent show tictactoe p --json").values[0]["games"] == 600
    assert cli("agent rename tictactoe p q").status == 0
    assert own_agents(cli) == ["q"]


@pytest.mark.parametrize("spare", [True, False])
def test_a_cut_league_is_mended_or_set_aside_and_the_user_is_told(cli, spare):
    cli("league tictactoe easy random --games 4")
    (path,) = paths.user_data("leagues", "tictactoe").glob("*.json")
    path.write_bytes(path.read_bytes()[:50])
    if not spare:
        spare_of(path).unlink()
    played = cli("league tictactoe easy random --games 2 --json")
    assert "cut short" in played.err
    assert f"{path.name}.set-aside-1" in played.err
    assert {row["games"] for row in played.values[0]} == {6 if spare else 2}


def test_a_league_goes_on_without_a_deleted_member(cli):
    cli(TRAIN, "p")
    cli("league tictactoe p easy random --games 2")
    cli("agent delete tictactoe p")
    played = cli("league tictactoe --games 2 --json")
    assert {row["name"] for row in played.values[0]} == {"easy", "random"}
    assert "'p' leaves the league" in played.err


def test_cut_weights_are_not_exported(cli, tmp_path):
    cli(TRAIN, "p")
    folder = cards.user_folder("tictactoe", "p")
    weights = folder / cards.read_card(folder).weights.name
    weights.write_bytes(weights.read_bytes()[:-1])
    refused = cli("agent export tictactoe p", tmp_path / "p.agent")
    assert refused.status == 2
    assert weights.name in refused.err
    assert not (tmp_path / "p.agent").exists()


def test_the_next_start_clears_up_after_a_kill_during_a_checkpoint(cli):
    cli(TRAIN, "p")
    folder = cards.user_folder("tictactoe", "p")
    before = set(folder.iterdir())
    dying = "import os, sys, game_arcade.cli; os.fsync = lambda _: os._exit(9); "
    command = [sys.executable, "-c", f"{dying}game_arcade.cli.main(sys.argv[1:])"]
    assert subprocess.run([*command, *TRAIN.split(), "p", "--resume"], check=False).returncode == 9
    assert set(folder.iterdir()) > before
    assert own_agents(cli) == ["p"]
    assert set(folder.iterdir()) == before


@pytest.mark.parametrize("upgraded", [False, True])
def test_a_changed_byte_in_the_schema_loses_no_game(home, told, upgraded):
    path = home / "history.sqlite"
    shutil.copy(max(Path(__file__).with_name("released").iterdir()) / path.name, path)

    def games():
        return [Archive().page(game, 0) for game in ("2048", "tictactoe", "tetris")]

    released, expected = path.read_bytes(), games()
    whole = path.read_bytes() if upgraded else released
    assert any(expected)
    with closing(sqlite3.connect(path)) as database:
        assert database.execute("PRAGMA page_size").fetchone() == (4096,)
    schema = whole.index(b"CREATE"), whole.rindex(b"CREATE", 0, 4096)
    for at in range(*schema, 37):
        path.write_bytes(whole[:at] + bytes([whole[at] ^ 0x41]) + whole[at + 1 :])
        assert games() == expected
    assert "history.sqlite.set-aside-1" in told[0]


@pytest.mark.parametrize("number", ["NaN", "Infinity", "1e999"])
def test_a_save_whose_score_is_no_number_is_set_aside(user, number):
    user.sit_down("2048", "solo")
    user.press("left", "down", "escape")
    user.leave()
    (path,) = paths.user_data("saves", "2048").glob("*.json")
    saved = json.loads(path.read_bytes()) | {"score": "?"}
    del saved["checksum"]
    path.write_text(json.dumps(saved).replace('"?"', number))
    spare_of(path).unlink()
    User.__init__(user)
    user.wait_for(lambda: user.shows("set-aside-1"), "the news")
    user.press("return")
    assert user.board.moves == 0


def test_zeros_in_a_cached_model_are_found(home):
    table = np.arange(5000, dtype=np.float32)
    file = tensors.write_tensors(home, "weights", {"table": table})
    tensors.map_tensors(home, file)
    (cached,) = cache_folder("models").glob(f"{file.sha256}*")
    with cached.open("rb+") as content:
        content.seek(4000)
        content.write(bytes(4000))
    assert np.array_equal(tensors.map_tensors(home, file)["table"], table)


def test_trimming_the_cache_goes_past_a_file_that_is_in_use(home, monkeypatch):
    monkeypatch.setenv("GAME_ARCADE_CACHE", str(home / "cache"))
    monkeypatch.setattr(tensors, "_UNPACKED_CACHE_BYTES", 0)
    for age, name in enumerate(("mapped", "idle")):
        (old := cache_folder("models") / f"{name}.safetensors").write_bytes(b"weights")
        os.utime(old, (1000 - age, 1000 - age))
    unlink = Path.unlink

    def as_on_windows(path):
        if path.stem == "mapped":
            raise PermissionError
        unlink(path)

    monkeypatch.setattr(Path, "unlink", as_on_windows)
    tensors.map_tensors(home, tensors.write_tensors(home, "weights", {"table": np.ones(2)}))
    assert [(old.parent / f"{name}.safetensors").exists() for name in ("mapped", "idle")] == [
        True,
        False,
    ]


def test_replacing_a_file_waits_for_its_reader(home, monkeypatch):
    path, replace = home / "card.json", Path.replace
    path.write_text("old")
    with path.open() as reader:

        def as_on_windows(scratch, target):
            if not reader.closed:
                raise PermissionError
            return replace(scratch, target)

        monkeypatch.setattr(Path, "replace", as_on_windows)
        monkeypatch.setattr("time.sleep", lambda _: reader.close())
        with replacing(path) as scratch:
            scratch.write_text("new")
    assert path.read_text() == "new"


@pytest.mark.parametrize(
    ("field", "item", "count", "cause"),
    [
        ("hinted", "ab", 5_000_000, "more than 4,200,000 values"),
        ("hinted", "ab", 1_000_000, "hinted.0"),
        ("players", 1, 1_000_000, "players.0"),
        ("actions", [], 3_000_000, "strings, lists and objects"),
    ],
)
def test_a_record_full_of_rubbish_is_refused_within_300_mb(tmp_path, field, item, count, cause):
    path = tmp_path / "record.json"
    path.write_text(json.dumps(RECORD | {"actions": [], field: [item] * count}))
    program = (
        "import sys, tracemalloc, game_arcade.cli; tracemalloc.start(); "
        "print(game_arcade.cli.main(sys.argv[1:]), tracemalloc.get_traced_memory()[1])"
    )
    command = [sys.executable, "-c", program, "review", path]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    status, peak = map(int, done.stdout.split())
    assert (status, cause in done.stderr) == (2, True)
    assert peak < 200 * 2**20  # the rest is the interpreter and its libraries


def test_a_tetris_record_of_400_000_pieces_is_within_the_limits():
    move = {"cells": [[0, 0], [0, 1], [0, 2], [1, 12]]}
    text = json.dumps(RECORD | {"actions": [move] * 400_000}, separators=(",", ":"))
    assert len(parse_document(text.encode(), GameRecord, "it").actions) == 400_000


def test_a_format_may_be_written_as_a_decimal():
    def read(version):
        text = json.dumps(RECORD | {"actions": [], "format": version})
        return parse_document(text.encode(), GameRecord, "it")

    assert read(1.0) == read(1)
    for version in (1.5, "1", True):
        with pytest.raises(DamagedFileError, match="not a whole number"):
            read(version)
