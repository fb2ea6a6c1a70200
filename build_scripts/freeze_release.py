"""Writes a user's home as this release stores it, for `tests/test_released_files.py`.

python -m build_scripts.freeze_release
"""

import json
import shutil
import subprocess
import sys
from typing import Any

from build_scripts.lobby_tour import play_hosted
from build_scripts.screen_tour import play, sit
from game_arcade import __version__
from game_arcade.cli.sandbox import throwaway_home
from game_arcade.registry import game_entry, load_settings
from game_arcade.storage import paths
from game_arcade.storage.archive import Archive
from game_arcade.storage.lobby_files import Terms
from game_arcade.table.choices import TableChoice
from game_arcade.ui.app import App
from game_arcade.ui.friends.scene import start_hosting
from game_arcade.ui.robot import Robot
from game_arcade.web.networks import THIS_COMPUTER
from game_arcade.web.orders import ForQueue, Plain

_SETTINGS: dict[str, dict[str, Any]] = {
    "": {"language": "pl"},
    "sound": {"music": 0.1},
    "tetris": {"das_ms": 100},
    "thousand": {"hand_order": "falling"},
    "tictactoe": {"move_numbers": True},
}
_TABLES = {
    "2048": TableChoice("race", agents=["easy"]),
    "tictactoe": TableChoice("versus", "15x15k5", ["easy"]),
    "thousand": TableChoice("versus", "russian", ["easy", "medium", "hard"], seats=4),
    "poker": TableChoice("versus", "kuhn"),
}
_AGENTS = {  # the smallest of each kind of model and trainer's state
    ("2048", "ntuple"): "--preset tiny --games 3",
    ("2048", "a2c"): "--games 3 --set width=8",
    ("tetris", "dqn"): "--preset repaired --games 3 --set width=8",
    ("tetris", "cem-dig"): "--games 3",
    ("tictactoe", "sarsa"): "--games 30",
    ("tictactoe", "monte-carlo"): "--games 30",
    ("tictactoe", "value-iteration"): "--games 2",
    ("tictactoe", "policy-iteration"): "--games 2",
    ("thousand", "cem-bidding"): "--games 3",
    ("thousand", "self-play"): "--games 1",
    ("thousand", "qlambda"): "--preset together --games 64 --set width=8",
    ("poker", "rebel"): "--rules kuhn --games 3",
}
_LEFT_OUT = shutil.ignore_patterns("cache", "logs", "*.lock", ".*")


def _command(line: str, stdin: str = "") -> Any:
    words = [sys.executable, "-m", "game_arcade", *line.split()]
    return json.loads(subprocess.check_output(words, input=stdin, encoding="utf-8"))


def _finished_game(robot: Robot) -> dict[str, Any]:
    table = sit(robot, "tictactoe", TableChoice("versus", "3x3", ["hard"]))
    play(robot, table, lambda: table.session.finished)
    robot.wait_for(lambda: robot.shows("Review"), "the result")
    robot.click("Review")
    robot.wait_for(lambda: Archive().accuracies("tictactoe"), "the review")
    robot.app.arcade.close_scenes(keep=1)
    archive = Archive()
    return {
        "finished": [each.finished for each in archive.page("tictactoe", 0)],
        "accuracies": archive.accuracies("tictactoe"),
        "puzzles": len(archive.puzzles("tictactoe", 10)),
    }


def _game_under_way(robot: Robot, name: str) -> dict[str, Any]:
    table, store = sit(robot, name, _TABLES[name]), robot.app.arcade.store
    session, entry = table.session, game_entry(name)
    play(robot, table, lambda: session.moves() >= 6 and session.my_turn)
    robot.app.arcade.close_scenes(keep=1)
    return {
        "table": [session.setup.mode.name, session.setup.agents[0]],
        "positions": [session.game.format_position(b.view(0)) for b in session.table.boards],
        "bests": [best.score for best in store.all_bests(entry)],
        "tallies": [[t.won, t.drawn, t.lost] for t in store.all_tallies(entry)],
    }


def _hosted_game(robot: Robot) -> dict[str, Any]:
    hosting = start_hosting(robot.app.arcade, THIS_COMPUTER, seed=1)
    robot.wait_for(lambda: hosting.code, "the lobby")
    hosting.send(ForQueue(do="queue", terms=Terms(offer="five")))
    hosting.send(Plain(do="fill"))
    play_hosted(robot, hosting, 2)
    assert hosting.table
    found = {"code": hosting.code, "tables": {hosting.table.number: hosting.table.move_number}}
    hosting.close()
    return found


def _agent(game: str, method: str) -> dict[str, Any]:
    name, entry = f"my-{method}", game_entry(game)
    _command(f"train {game} --method {method} --name {name} {_AGENTS[game, method]} --json")
    card = _command(f"agent show {game} {name} --json")
    played = entry.make(card["rules"])
    state, options = played.start(1), f"--rules {played.rules}"
    options += " --set simulations=4000" * (method == "self-play")  # whatever a later default is
    position = played.format_position(played.view(state, played.turn(state) or 0))
    reply = _command(f"analyse {game} {options} --agent {name}", json.dumps(position))
    about = {"game": game, "name": name, "method": method, "options": options}
    return about | {
        "position": position,
        "value": reply["values"][0]["value"],
        "games": card["games"],
    }


def _in_the_window(robot: Robot) -> dict[str, Any]:
    arcade = robot.app.arcade
    arcade.toggle_sound()
    for section, values in _SETTINGS.items():
        for key, value in values.items():
            arcade.set(section, key, value)
    return {
        "settings": _SETTINGS,
        "lobby": _hosted_game(robot),
        "replays": {"tictactoe": _finished_game(robot)},
        "games": {name: _game_under_way(robot, name) for name in _TABLES},
    }


def _by_commands() -> dict[str, Any]:
    agents = [_agent(*each) for each in _AGENTS]
    rows = _command("league tictactoe my-sarsa random --games 4 --json")
    paths.user_exports().mkdir()
    _command(f"agent export poker my-rebel {paths.user_exports() / 'poker.agent'} --json")
    table = "thousand --rule players=2 --rule max_deals=1"
    _command(f"eval {table} --agent easy --games 1 --save {paths.user_exports()} --json")
    return {"agents": agents, "leagues": {"tictactoe": [[r["name"], r["games"]] for r in rows]}}


def main() -> None:
    with throwaway_home():
        with App(load_settings()[0], visible=False) as app:
            expected = _in_the_window(Robot(app))
        text = json.dumps(expected | _by_commands())
        paths.user_data("expected.json").write_text(f"{text}\n", encoding="utf-8")
        target = paths.shipped("tests", "released", __version__)
        print(shutil.copytree(paths.user_data(), target, ignore=_LEFT_OUT))


if __name__ == "__main__":
    main()
