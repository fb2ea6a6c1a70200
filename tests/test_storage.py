import errno
import sqlite3
from contextlib import closing
from functools import partial

import numpy as np
import pytest

from game_arcade.catalog.renaming import renamed
from game_arcade.core.errors import DamagedFileError
from game_arcade.registry import load_settings
from game_arcade.storage import paths, tensors
from game_arcade.storage.archive import Archive
from game_arcade.storage.documents import write_document
from game_arcade.storage.files import cache_folder
from game_arcade.storage.history import History
from game_arcade.storage.preferences import Preferences
from game_arcade.storage.saves import SavedSeat
from game_arcade.storage.stored import load_or_set_aside
from game_arcade.storage.tensors import map_tensors, read_tensors, write_tensors
from game_arcade.storage.writer import Writer
from tests.helpers import setup_of

CLEAN = "# caf\xe9\nsound:\n  volume: 0.001\n  enabled: false\n"


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("  ", "\t").encode(),
        b"Sound:\n  VOLUME: 1e-3\n  enabled: no\n",
    ],
)
def test_settings_read_the_same_however_they_were_saved(content):
    defaults, _ = load_settings()
    paths.user_config().write_bytes(content)
    config, problems = load_settings()
    assert (config.sound.volume, config.sound.enabled, problems) == (0.001, False, [])
    assert config.window == defaults.window


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("window:\n  widht: 1000\n", "line 2: unknown window key 'widht' (did you mean 'width'?)"),
        ("\nwindow:\n  fps: fast\n", "line 3: window.fps: 'fast'"),
        ("window:\n  fps: [1]\n", "line 2: window.fps should be a single value"),
        ("sound:\n  volume: .nan\n", "line 2: sound.volume"),
        ("window: 3\n", "line 1: expected lines like"),
        ("window: [\n", "not valid YAML"),
    ],
)
def test_a_bad_setting_is_named_and_the_default_used(text, problem):
    defaults, _ = load_settings()
    paths.user_config().write_text(text)
    config, (message,) = load_settings()
    assert problem in message
    assert config == defaults


@pytest.mark.parametrize("content", ["", "{", "[]", '{"format": 2}', '{"format": 1, "modes": 3}'])
def test_an_unusable_document_is_set_aside(home, told, content):
    for _ in range(2):
        (home / "a.json").write_text(content)
        assert load_or_set_aside(home / "a.json", Preferences) is None
    assert [path.read_text() for path in home.glob("a.json.set-aside-*")] == [content] * 2
    assert "a.json.set-aside-2" in told[1]


def test_a_failed_write_keeps_the_old_document_and_is_reported_once(home, told, monkeypatch):
    path = home / "a.json"
    write_document(path, Preferences(muted=True))

    def full_disk(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    writer = Writer()
    for _ in range(3):
        writer.submit("It", path, lambda: write_document(path, Preferences()))
    (problem,) = writer.close()
    assert len(told) == 1
    assert problem == f"It cannot be saved: {path}: No space left on device."
    assert load_or_set_aside(path, Preferences).muted
    assert list(home.iterdir()) == [path]


def test_a_damaged_history_is_set_aside_and_a_newer_one_left_alone(home, told):
    path = home / "history.sqlite"
    path.write_bytes(b"not a database" * 100)
    assert History().bests("2048") == []
    assert (home / "history.sqlite.set-aside-1").read_bytes().startswith(b"not a database")
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 99")
    newer = path.read_bytes()
    History().bests("2048")
    assert "newer format" in told[1]
    assert path.read_bytes() == newer


def test_tensors_survive_transposition_and_a_damaged_cache(home):
    table = np.arange(6, dtype=np.int16).reshape(2, 3).T
    file = write_tensors(home, "weights", {"table": table})
    assert np.array_equal(read_tensors(home, file)["table"], table)
    (cache_folder("models") / f"{file.sha256}.safetensors").write_bytes(b"cut short")
    mapped = map_tensors(home, file)["table"]
    assert np.array_equal(mapped, table)
    assert not mapped.flags.writeable
    (home / file.name).write_bytes(b"changed")
    with pytest.raises(DamagedFileError, match="checksum"):
        read_tensors(home, file)


def test_renaming_an_agent_reaches_its_past_games_and_snapshots():
    archive, blank = Archive(), setup_of("tictactoe", "versus").blank_game
    for name in ("old", "old@best", "older"):
        seats = [SavedSeat(kind="person"), SavedSeat(kind="agent", name=name)]
        archive.keep_game(blank(0).model_copy(update={"seats": seats}))
    archive.rename_agents("tictactoe", partial(renamed, old="old", new="new"))
    names = {archive.game(each.id).seats[1].name for each in archive.page("tictactoe", 0)}
    assert names == {"new", "new@best", "older"}


def test_a_model_that_cannot_be_mapped_is_read_only_all_the_same(tmp_path, monkeypatch):
    def held_by_another(*_):
        raise PermissionError

    monkeypatch.setenv("GAME_ARCADE_CACHE", str(tmp_path / "cache"))
    file = tensors.write_tensors(tmp_path, "weights", {"weights": np.arange(3.0)})
    monkeypatch.setattr(tensors, "move_into_place", held_by_another)
    (weights,) = tensors.map_tensors(tmp_path, file).values()
    assert (weights.tolist(), weights.flags.writeable) == ([0, 1, 2], False)
