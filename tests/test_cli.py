import json
import os
import subprocess
import sys
from itertools import islice, pairwise
from pathlib import Path

import pytest

from game_arcade.cli import self_test
from game_arcade.core.record import GameRecord
from game_arcade.registry import game_entry
from game_arcade.storage.documents import read_document

MAIN = [sys.executable, str(Path(__file__).parent.parent / "main.py")]
POSITION = b'{"board": [[8,8,16,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]}\n'
FINISHED = b'{"board": [[2,4,2,4],[4,2,4,2],[2,4,2,4],[4,2,4,2]]}\n'


def test_agents_lists_the_levels(cli):
    (listed,) = cli("agents 2048 --json").values
    assert {each["game"] for each in listed} == {"2048"}
    assert {"easy", "medium", "hard", "best", "random", "ntuple", "dqn"} == {
        a["name"] for a in listed
    }


def test_eval_gives_the_same_on_any_number_of_cores_and_keeps_records(cli, tmp_path):
    line = "eval 2048 --agent easy --games 6 --seed 3 --json --jobs"
    (alone,), (shared,) = cli(line, 1).values, cli(line, 2, "--save", tmp_path / "games").values
    assert alone.pop("ms_per_move") > 0 < shared.pop("ms_per_move")
    assert shared.pop("slowest_ms") > 0
    assert alone == shared
    game = game_entry("2048").make()
    records = [read_document(path, GameRecord) for path in (tmp_path / "games").glob("*.json")]
    assert sum(record.replay(game)[-1].score for record in records) == round(6 * alone["mean"])


def test_the_levels_are_in_order(cli):
    line = "eval 2048 --games 30 --jobs 1 --json --agent"
    names = ("random", "easy", "medium", "hard", "ntuple")
    means = [cli(line, name).values[0]["mean"] for name in names]
    assert all(1.3 * weaker < stronger for weaker, stronger in pairwise(means))


def test_an_opponent_makes_a_race_or_a_duel(cli):
    line = "eval 2048 --agent medium --games 10 --jobs 1 --json"
    (race,) = cli(f"{line} --opponent random").values
    assert (race["wins"], race["draws"], race["losses"]) == (10, 0, 0)
    (kind,), (cruel,) = (
        cli(f"{line} --rules duel --opponent", o).values for o in ("random", "hard")
    )
    assert cruel["mean"] < kind["mean"] / 2


def test_analyse_answers_every_line(cli):
    lines = POSITION + b"{oops\n" + b"\xff\n" + b"\n" + b"x" * 70_000 + b"\n" + FINISHED + POSITION
    first, *bad, over, again = cli("analyse 2048 --agent medium", stdin=lines).values
    assert first == again
    assert first["unit"] == "points"
    assert {each["action"] for each in first["values"]} == {"left", "right", "down"}
    assert first["values"] == sorted(first["values"], key=lambda each: -each["value"])
    assert first["action"] == first["values"][0]["action"]
    assert [list(reply) for reply in bad] == [["error"]] * 4
    assert over["action"] is None


def test_analyse_keeps_the_top_and_random_has_no_values(cli):
    (reply,) = cli("analyse 2048 --agent random --top 2", stdin=POSITION).values
    assert [each["value"] for each in reply["values"]] == [None, None]


def test_analyse_answers_before_its_input_ends():
    command = [*MAIN, "analyse", "2048", "--agent", "random"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(POSITION)
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["action"] in ("left", "right", "down")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("eval chess --agent best", "unknown game 'chess'"),
        ("eval 2048 --agent hrad", "did you mean 'hard'"),
        ("eval 2048 --agent easy --games 0", "--games"),
        ("eval 2048 --agent easy --set depth=0", "depth=0"),
        ("eval 2048 --agent easy --set dept=2", "did you mean 'depth'"),
        ("eval 2048 --agent easy --set depth", "KEY=VALUE"),
        ("eval 2048 --agent easy --rules giant", "choose from: standard, duel"),
        ("eval 2048 --agent easy --rule size=5", "unknown house rule"),
        ("train 2048 --method magic --name x", "unknown method"),
        ("train 2048 --method ntuple --name best", "bundled"),
        ("train 2048 --method ntuple --name x --minutes nan", "minutes"),
        ("train 2048 --method ntuple --name x --resume", "no agent 'x'"),
        ("train 2048 --method ntuple --name x --preset huge", "unknown preset"),
        ("train tetris --method cem --name x --rule max_pieces=5", "no house rules"),
        ("play 2048 --mode coop", "unknown mode"),
        ("watch 2048 --agent nobody", "unknown agent"),
        ("watch 2048 --set depth=99", "depth=99"),
        ("watch tictactoe --agent alphazero --opponent qtable", "'qtable' plays only"),
        ("play 2048 --mode solo --rules duel", "standard rules only"),
    ],
)
def test_a_mistake_exits_with_2_and_names_its_cause(cli, home, line, cause):
    result = cli(line)
    assert (result.status, result.out) == (2, "")
    assert cause in result.err
    assert not (home / "agents").exists()


def test_every_command_names_a_bad_setting(cli, home):
    (home / "config.yaml").write_text("sound:\n  volume: 11\n")
    result = cli("agents")
    assert result.status == 0
    assert "line 2: sound.volume" in result.err


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_is_a_clear_error():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    environment = {key: value for key, value in os.environ.items() if key not in hidden}
    result = subprocess.run(MAIN, env=environment, capture_output=True, text=True, timeout=60)
    assert result.returncode == 2
    assert "cannot open a window" in result.stderr


def test_the_self_test_passes_and_leaves_the_users_files_alone(cli, home, tmp_path, monkeypatch):
    # Its first checks alone: CI runs all of them, in the built executable.
    every_check = self_test._Checks.__iter__
    monkeypatch.setattr(self_test._Checks, "__iter__", lambda it: islice(every_check(it), 3))
    result = cli("self-test --json --screenshots", tmp_path / "shots")
    assert [check for check in result.values[0]["checks"] if not check["ok"]] == []
    assert (result.status, result.values[0]["ok"]) == (0, True)
    assert {"home", "keys", "demo", "review"} < {path.stem for path in tmp_path.glob("shots/*.png")}
    assert [path.name for path in home.iterdir()] == ["logs"]


def test_the_window_loads_neither_numba_nor_torch():
    code = "import sys, game_arcade.cli.window; print({'numba', 'torch'} & set(sys.modules))"
    output = subprocess.check_output([sys.executable, "-c", code], cwd=Path(MAIN[1]).parent)
    assert output.strip() == b"set()"
