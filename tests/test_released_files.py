"""Whatever a release stored has to open in every later one.

Each folder in `released/` is a user's home as that release wrote it. `build_scripts.freeze_release`
adds one. Never edit one.
"""

import json
import shutil
from pathlib import Path

import pytest

from game_arcade.registry import game_entry, load_settings
from game_arcade.storage.archive import Archive
from game_arcade.table.choices import TableChoice
from game_arcade.ui.opening import open_game
from tests.user import User
from tests.web.room import Room


@pytest.fixture(params=sorted(Path(__file__).with_name("released").iterdir()), ids=lambda p: p.name)
def expected(request, home):
    shutil.copytree(request.param, home, dirs_exist_ok=True)
    return json.loads((home / "expected.json").read_text(encoding="utf-8"))


def test_settings(expected):
    config, problems = load_settings()
    assert problems == []
    for section, values in expected["settings"].items():
        assert {key: config.value(section, key) for key in values} == values


def test_saves_choices_and_scores(expected, home):
    user = User()
    try:
        assert user.arcade.speaker.muted
        for name, was in expected["games"].items():
            entry, store = game_entry(name), user.arcade.store
            assert [best.score for best in store.all_bests(entry)] == was["bests"]
            assert [[t.won, t.drawn, t.lost] for t in store.all_tallies(entry)] == was["tallies"]
            session = open_game(user.arcade, entry, TableChoice()).session
            assert [session.setup.mode.name, "".join(session.setup.agents[:1])] == was["table"]
            views = [board.view(0) for board in session.table.boards]
            assert list(map(session.game.format_position, views)) == was["positions"]
            user.arcade.pop()
    finally:
        user.leave()
    assert list(home.rglob("*.set-aside-*")) == []


def test_trained_agents_play_as_they_did_and_train_on(expected, cli):
    for agent in expected["agents"]:
        game, name = agent["game"], agent["name"]
        position = json.dumps(agent["position"]).encode()
        (reply,) = cli(f"analyse {game} {agent['options']} --agent", name, stdin=position).values
        assert reply["values"][0]["value"] == pytest.approx(agent["value"], abs=1e-4)
        line = f"train {game} --method {agent['method']} --resume --minutes 0.001 --json --name"
        assert cli(line, name).values[0]["resumed_from"] == agent["games"]


def test_a_lobby_goes_on(expected, told):
    room = Room()
    try:
        was = expected.get("lobby", {"code": room.lobby.guests.code, "tables": {}})
        moves = {str(n): each.table.boards[0].moves for n, each in room.lobby.tables.items()}
        assert ({"code": room.lobby.guests.code, "tables": moves}, told) == (was, [])
    finally:
        room.stop()


def test_reviews_leagues_records_and_exported_agents(expected, cli, home):
    for name, games in expected.get("replays", {}).items():
        archive = Archive()
        assert [archive.game(each.id).finished for each in archive.page(name, 0)] == games[
            "finished"
        ]
        assert archive.accuracies(name) == games["accuracies"]
        assert len(archive.puzzles(name, 10)) == games["puzzles"]
    for name, table in expected.get("leagues", {}).items():
        rows = cli(f"league {name} --json").values[0]
        assert [[row["name"], row["games"]] for row in rows] == table
    for record in home.glob("exports/*.json"):
        assert cli("review --json", record).values[0]["moves"]
    for agent in home.glob("exports/*.agent"):
        assert cli("agent import --name imported", agent).status == 0
