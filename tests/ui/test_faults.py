import random
import shutil
import subprocess
import sys
import time

import psutil
import pytest

from build_scripts.monkey import rampage
from game_arcade.arena.replay import as_past_game
from game_arcade.registry import GAMES
from game_arcade.storage import cards, paths
from game_arcade.storage.documents import write_document
from game_arcade.storage.logs import log_path, start_logging
from game_arcade.storage.records import parse_record
from game_arcade.table.choices import TableChoice
from tests.helpers import wait_until
from tests.user import User


def test_the_monkey_breaks_nothing(user):
    seen = rampage(user, 3000, seed=1, a_visit=45)
    assert {"TetrisScene", "ThousandScene", "PokerScene", "RunPage", "KeysPage"} <= set(seen)


def test_an_error_in_a_screen_is_logged_keeps_the_game_and_leads_home(user, monkeypatch):
    start_logging("arcade")
    user.sit_down("2048", "solo")
    user.press("left", "down", "right")
    state = user.board.state
    with monkeypatch.context() as patch:
        patch.setattr(type(user.arcade.scenes[-1]), "draw", lambda *_: 1 / 0)
        user.app.careful_tick()
    user.advance()
    assert user.shows("Something went wrong")
    assert user.shows("arcade.log")
    assert "ZeroDivisionError" in log_path("arcade").read_text()
    user.press("return")
    assert user.board.state == state


def test_an_unwritable_home_is_said_and_play_goes_on(home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("GAME_ARCADE_HOME", str(home / "file" / "home"))
    user = User()
    try:
        user.press("return", "left", "down", "right", "h")
        user.wait_for(lambda: user.thought and user.shows("cannot be"), "a hint and the news")
        user.press("escape", "r", "tab", "escape", "s", "down", "right")
        assert user.arcade.config.sound.volume == 0.7
    finally:
        user.leave()


def test_two_copies_at_one_table_lose_neither_game(user):
    user.sit_down("2048", "solo")
    user.press("left", "down", "escape")
    (path,) = paths.user_data("saves", "2048").glob("*.json")
    user.press("return", "right", "up", "left", "down", "escape")
    theirs = user.arcade.store.in_progress(user.arcade.choose(GAMES[0], TableChoice()))
    user.press("return", "u", "u")
    user.arcade.store.save(user.session)
    user.arcade.store.archive()
    write_document(path, theirs)
    user.press("u", "escape")
    (kept,) = user.arcade.store.past_games(GAMES[0])
    assert user.arcade.store.archive().game(kept.id).boards == theirs.boards


def test_a_missing_or_damaged_model_is_named_and_play_goes_on(user):
    folder = cards.user_folder("2048", "mine")
    shutil.copytree(cards.bundled_folder("2048", "easy"), folder)
    card = cards.read_card(folder).model_copy(update={"name": "mine"})
    card.weights.sha256 = "0" * 64
    write_document(folder / cards.CARD_FILE, card)
    user.sit_down("2048", "watch", "mine")
    user.wait_for(lambda: user.shows("wrong checksum"), "the reason")
    (folder / card.weights.name).unlink()
    user.press("n")
    user.wait_for(lambda: "is missing" in (user.session.thinking[0].error or ""), "the reason")
    user.press("t", "left", "down")
    assert user.board.moves


def test_a_damaged_kernel_cache_is_compiled_again(home, monkeypatch):
    monkeypatch.setenv("GAME_ARCADE_CACHE", str(home / "cache"))
    code = "from game_arcade.ai.rng_kernel import random_below; print(random_below(1, 2, 1000))"
    first = subprocess.check_output([sys.executable, "-c", code], cwd=paths.shipped())
    files = list((home / "cache").rglob("*.nb?"))
    assert files
    for path in files:
        path.write_bytes(path.read_bytes()[:40])
    assert subprocess.check_output([sys.executable, "-c", code], cwd=paths.shipped()) == first


@pytest.mark.parametrize("seed", range(2))
def test_killing_the_app_at_any_moment_leaves_a_whole_save_and_no_child(home, seed):
    (home / "preferences.json").write_text('{"format": 1, "speeds": {"2048": 0}}')
    app = psutil.Popen(
        [sys.executable, str(paths.shipped("main.py")), "watch", "2048", "--agent", "hard"]
    )
    wait_until(lambda: list(home.glob("saves/2048/*.json")) and app.children())
    time.sleep(random.Random(seed).uniform(0, 2.5))
    children = app.children(recursive=True)
    app.kill()
    app.wait()
    wait_until(
        lambda: not any(c.is_running() and c.status() != psutil.STATUS_ZOMBIE for c in children)
    )
    (path,) = home.glob("saves/2048/*.json")
    assert as_past_game(parse_record(path.read_bytes(), "it")).game == "2048"


@pytest.mark.parametrize("name", ["a/../b", "'); DROP TABLE games;--", "=Żółw 亀"])
def test_an_agents_name_stays_text_in_saves_and_the_history(user, cli, home, name):
    cli("train tictactoe --method qlearning --set games=10 --set table_mb=1 --name", name)
    user.sit_down("tictactoe", "versus", name)
    user.press("5", "n")
    assert user.arcade.store.past_games(GAMES[2])[0].seats[1].name == name
    assert {path.parent for path in home.rglob("versus-*.json")} == {home / "saves" / "tictactoe"}
