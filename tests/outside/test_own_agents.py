"""A user's Python file as an agent, without the window."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import game_arcade
from game_arcade.ai.outside import agent as outside
from game_arcade.registry import GAMES
from game_arcade.storage import paths
from tests.helpers import wait_until
from tests.outside.conftest import is_running

NAMES = [entry.name for entry in GAMES]
SHORT = {"tetris": "--max-pieces 30", "thousand": "--rule max_deals=2"}
TICTACTOE = "eval tictactoe --games 2 --jobs 1 --json --agent"
NOTE_PID = "with open(__file__ + '.pids', 'a') as notes: print(os.getpid(), file=notes)"


def pids(agent):
    notes = Path(f"{agent}.pids")
    return list(map(int, notes.read_text().split())) if notes.exists() else []


@pytest.mark.parametrize("game", NAMES)
def test_the_documented_file_plays_every_game(cli, documented_agent, game):
    line = f"eval {game} {SHORT.get(game, '')} --games 3 --jobs 1 --json --agent"
    [summary] = cli(line, documented_agent).values
    assert (summary["games"], summary["forfeits"]) == (3, 0)


def test_its_random_moves_repeat_on_any_number_of_cores(cli, documented_agent):
    line = "eval 2048 --games 4 --json --agent"
    one, two = (cli(line, documented_agent, "--jobs", jobs).values[0] for jobs in (1, 2))
    assert one["mean"] == two["mean"] > 0
    assert one["stderr"] > 0


@pytest.mark.parametrize(
    ("game", "rules", "games"),
    [
        ("2048", "standard", 10),
        ("tetris", "classic-10x10", 5),
        ("tictactoe", "5x5k4", 30),
        ("thousand", "polish", 3),
        ("poker", "leduc", 400),
    ],
)
def test_a_new_agent_beats_random_play(cli, tmp_path, game, rules, games):
    file = tmp_path / "new.py"
    assert cli(f"agent new {game}", file).status == 0
    line = f"eval {game} --rules {rules} --games {games} --jobs 1 --json --baseline random --agent"
    [summary] = cli(line, file).values
    assert summary["forfeits"] == 0
    assert summary["gain"] > 0


def test_a_new_agent_overwrites_nothing(cli, write_agent, tmp_path):
    assert "exists already" in cli("agent new poker", mine := write_agent()).err
    assert "legal[0]" in Path(mine).read_text()
    assert "end in .py" in cli("agent new poker", tmp_path / "mine.txt").err


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ("return 1 / 0", ["ZeroDivisionError", 'mine.py", line 9, in decide', "return 1 / 0"]),
        ("sys.exit(3)", ["it exited", "SystemExit: 3"]),
        ("os._exit(7)", ["ended with status 7"]),
        ("while True: pass", ["deadline of 0.5 s"]),
        ("return input()", ["EOFError"]),
        ("return 99", ["chose 99", "The legal ones are: "]),
        ("pass", ["chose None"]),
        ("return Decision(legal[0], [1, 2], 'x')", ["values should map actions to numbers"]),
        ("self.game.legal_actions = lambda view: [-1]; return -1", ["chose -1"]),
    ],
)
def test_a_fault_loses_each_game_and_is_told_once(cli, write_agent, body, told):
    done = cli(TICTACTOE, write_agent(body), "--set", f"seconds={0.5 if 'while' in body else 60}")
    [summary] = done.values
    assert done.status == 0
    assert [summary[key] for key in ("forfeits", "losses", "mean")] == [2, 2, 0]
    assert done.err.count("mine.py forfeits") == 1
    assert [words for words in told if words not in done.err] == []
    assert "host.py" not in done.err


@pytest.mark.parametrize(
    ("game", "wins"), [("tictactoe", 1), ("thousand", 1), ("tetris", 1), ("poker", None)]
)
def test_an_opponents_forfeit_is_a_win(cli, write_agent, game, wins):
    line = f"eval {game} --games 1 --jobs 1 --json --agent random --opponent"
    [summary] = cli(line, write_agent("raise KeyError")).values
    keys = "forfeits", "opponent_forfeits", "wins", "mean"
    assert [summary.get(key) for key in keys] == [0, 1, wins, 1]


def test_alone_it_keeps_its_score_so_far(cli, write_agent):
    agent = write_agent("return legal[0] if self.moves < 30 else 'sideways'")
    [summary] = cli("eval 2048 --games 2 --jobs 1 --json --agent", agent).values
    assert summary["forfeits"] == 2
    assert 50 < summary["mean"] < 300


@pytest.mark.parametrize("move", [{"garbage": 4, "tick": 0}, {"end": True, "tick": 0}])
def test_the_referees_actions_are_no_moves(cli, write_agent, move):
    agent = write_agent(f"return self.game.parse_action({move})")
    done = cli("eval tetris --games 1 --json --agent", agent)
    assert done.values[0]["forfeits"] == 1
    assert "not a legal move" in done.err


def test_its_process_holds_no_state(cli, write_agent):
    search = """
        import gc
        assert not [each for each in gc.get_objects() if type(each).__name__ in ("State", "Table")]
        return legal[0]
    """
    [summary] = cli("eval poker --games 2 --jobs 1 --json --agent", write_agent(search)).values
    assert summary["forfeits"] == 0


def test_no_process_sees_two_hands_of_a_deal(cli, write_agent):
    body = """
        seat = self.game.format_position(view)["seat"]
        assert self.__dict__.setdefault("seat", seat) == seat
        return legal[0]
    """
    agent = write_agent(body)
    line = "eval thousand --rules tricks --games 1 --json --agent"
    [summary] = cli(line, agent, "--opponent", agent).values
    assert summary["forfeits"] == summary["opponent_forfeits"] == 0


def test_what_it_prints_does_no_harm(cli, write_agent):
    body = """
        print('{"Łukasz": 1}'); os.write(1, b"\\xff" * 300_000 + b"\\n")
        return legal[0]
    """
    done = cli(TICTACTOE, write_agent(body, top="print('hello')"))
    assert [summary["forfeits"] for summary in done.values] == [0]
    assert done.err.startswith('hello\n{"Łukasz": 1}\n')
    assert len(done.err) < 1_100_000


@pytest.mark.parametrize(
    ("top", "more", "told"),
    [
        ("def broken(:", "", "SyntaxError"),
        ("import no_such_library", "", "No module named 'no_such_library'"),
        ("", "--set depth=3", "unexpected keyword argument 'depth'"),
        ("", "--set seconds=0", "seconds=0"),
        ("os._exit(4)", "", "status 4"),
    ],
)
def test_one_that_cannot_start_is_a_mistake(cli, write_agent, top, more, told):
    done = cli(TICTACTOE, write_agent(top=top), *more.split())
    assert (done.status, done.out) == (2, "")
    assert told in done.err
    assert "importlib" not in done.err


def test_one_that_never_gets_ready_is_a_mistake(cli, write_agent, monkeypatch):
    monkeypatch.setattr(outside, "START_SECONDS", 0)
    done = cli(TICTACTOE, write_agent(top="time.sleep(999)"), "--set", "seconds=1")
    assert done.status == 2
    assert "not ready after 1 s" in done.err


def test_a_missing_file_or_class_is_named(cli, write_agent):
    assert "there is no file nowhere.py" in cli(TICTACTOE, "nowhere.py").err
    assert "named Other" in cli(TICTACTOE, write_agent() + ":Other").err


def test_parameters_a_named_callable_and_the_files_beside_it(cli, write_agent):
    write_agent(name="helper.py", top="UNIT = 'from beside'")
    agent = write_agent(
        "return Decision(legal[0], {}, repr([self.given[key] for key in 'abc']) + helper.UNIT)",
        top="import helper\nOther = lambda game, seconds, **more: Agent(game, c=seconds, **more)",
        parameters="a=0, b=0, c=0",
    )
    settings = ["--set", "a=3", "--set", "b=deep", "--set", "seconds=9"]
    position = b'{"card": "K", "history": []}'
    [reply] = cli("analyse poker --agent", f"{agent}:Other", *settings, stdin=position).values
    assert reply["unit"] == "[3, 'deep', 9.0]from beside"


def test_values_arrive_as_given_and_a_move_may_be_written(write_agent):
    body = "return Decision([0, 2], {2: np.float32(1.5), 1: float('nan'), 4: 7}, 'mine', 'Guesses')"
    game = game_arcade.load_game("tictactoe")
    agent = game_arcade.load_agent(game, write_agent(body, top="import numpy as np"))
    view = game.parse_position({"board": ["X..", "OX.", "..O"]})
    decision = agent.decide(view, game_arcade.Budget())
    values = {1: None, 2: 1.5, 5: None, 6: None, 7: None}
    assert decision == game_arcade.Decision(2, values, "mine", "Guesses")


def test_it_grades_a_review_and_a_broken_one_is_an_error(cli, write_agent, tmp_path):
    cli("eval tictactoe --agent random --games 1 --save", tmp_path / "games")
    [record] = (tmp_path / "games").iterdir()
    judge = write_agent("return Decision(legal[-1], {cell: cell for cell in legal}, 'cells')")
    [review] = cli("review --json", record, "--agent", judge).values
    assert (review["moves"][0]["best"], review["moves"][0]["unit"]) == ([2, 2], "cells")
    assert "gives no values" in cli("review", record, "--agent", write_agent(name="mute.py")).err
    assert cli("review", record, "--agent", write_agent("1 / 0", name="bad.py")).status == 2


def test_a_league_keeps_it_from_any_folder_until_it_is_edited(cli, write_agent, monkeypatch):
    monkeypatch.chdir(Path(agent := write_agent()).parent)
    [table] = cli("league tictactoe mine.py random --games 4 --json").values
    assert {row["name"]: row["games"] for row in table} == {"mine.py": 4, "random": 4}
    monkeypatch.chdir("..")
    [table] = cli("league tictactoe --games 4 --json").values
    assert {row["name"]: row["games"] for row in table} == {agent: 8, "random": 8}
    write_agent("1 / 0")
    done = cli("league tictactoe --games 2 --json")
    assert [(row["name"], row["games"]) for row in done.values[0]] == [("random", 2), (agent, 2)]
    assert "ZeroDivisionError" in done.err


def test_a_record_does_not_name_the_users_folders(cli, write_agent, tmp_path):
    cli(TICTACTOE, write_agent(), "--save", tmp_path / "games")
    record = json.loads(min((tmp_path / "games").iterdir()).read_text(encoding="utf-8"))
    assert record["players"] == ["mine.py", "random"]


@pytest.mark.parametrize("jobs", [1, 2])
def test_its_process_ends_with_the_games(cli, write_agent, jobs):
    cli(TICTACTOE, agent := write_agent(top=NOTE_PID), "--jobs", jobs)
    assert pids(agent)
    assert not any(map(is_running, pids(agent)))


def test_even_a_hung_one_ends_when_the_arcade_is_killed(write_agent):
    agent = write_agent(f"{NOTE_PID}\nwhile True: pass")
    line = [sys.executable, paths.shipped("main.py"), *TICTACTOE.split(), agent]
    with subprocess.Popen([*line, "--set", "seconds=999"]) as arcade:
        wait_until(lambda: pids(agent))
        arcade.kill()
    wait_until(lambda: not is_running(pids(agent)[0]))


def test_a_script_without_a_main_guard_may_name_a_file(write_agent, tmp_path):
    code = f"import game_arcade as g\nprint(g.evaluate(g.load_game('poker'), {write_agent()!r}, 2))"
    (script := tmp_path / "script.py").write_text(code, encoding="utf-8")
    environment = os.environ | {"PYTHONPATH": str(paths.shipped())}
    printed = subprocess.check_output([sys.executable, script], env=environment, text=True)
    assert printed.count("'forfeits': 0") == 1


@pytest.mark.parametrize("name", ["old.py", "tbp:old"])
def test_a_trained_agent_keeps_such_a_name_but_an_imported_one_does_not(cli, tmp_path, name):
    cli("train poker --method cfr --rules kuhn --minutes 0.001 --name", name)
    assert cli("eval poker --rules kuhn --games 2 --jobs 1 --agent", name).status == 0
    cli("agent export poker", name, file := tmp_path / "sent.agent")
    assert cli("agent import --json", file).values[0]["name"] in ("old_py", "tbp_old")
