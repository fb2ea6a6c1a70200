import re
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, render_test, seed_test

import game_arcade
from game_arcade.envs import TableEnv, Twenty48Env
from game_arcade.registry import GAMES
from game_arcade.storage import paths

TABLES = [(e.name, rules) for e in GAMES for rules in e.rules[:3] if e.make(rules).seats > 1]


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("2048", {}),
        ("2048", {"top_tile": 64, "punish_illegal": True}),
        ("Tetris", {}),
        ("Tetris", {"rules": "modern"}),
    ],
)
def test_gymnasium_accepts_it_and_the_mask_is_true(name, options):
    env = gymnasium.make(f"GameArcade/{name}-v0", **options).unwrapped
    check_env(env)
    _, info = env.reset(seed=1)
    ended, total = False, 0
    while not ended:
        _, reward, ended, _, info = env.step(env.action_space.sample(info["action_mask"]))
        total += reward
        assert not info["illegal"]
    assert total == info["score"]


def test_an_illegal_slide_and_the_top_tile():
    for punished, outcome in ((True, (-100, True)), (False, (0, False))):
        env = Twenty48Env(punish_illegal=punished)
        env.reset(seed=0)
        while env.action_masks()[3]:
            env.step(3)
        assert env.step(3)[1:3] == outcome
    env = Twenty48Env("ansi", top_tile=16)
    env.reset(seed=0)
    while not env.step(env.action_space.sample(env.action_masks()))[2]:
        assert "16" not in env.render()
    assert "16" in env.render()


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(("name", "rules"), TABLES)
def test_pettingzoo_accepts_it(name, rules):
    api_test(TableEnv(name, rules), num_cycles=60)
    seed_test(lambda: TableEnv(name, rules), num_cycles=20)
    render_test(lambda render_mode=None: TableEnv(name, rules, render_mode))


def test_a_picture_shows_the_position():
    env = TableEnv("tictactoe", render_mode="rgb_array")
    env.reset()
    before = env.render()
    env.step(2)
    rows, columns = np.nonzero((env.render() != before).any(axis=2))
    assert rows.max() < 150 < 250 < columns.min()


def test_the_api_gives_what_the_command_gives(cli):
    game = game_arcade.load_game("tictactoe", "4x4k3")
    result = game_arcade.evaluate(game, game_arcade.load_agent(game, "easy"), 20, opponent="medium")
    command = cli(
        "eval tictactoe --rules 4x4k3 --agent easy --opponent medium --games 20 --jobs 1 --json"
    )
    assert [result[key] for key in ("wins", "losses")] == [
        command.values[0][key] for key in ("wins", "losses")
    ]


def test_the_examples_in_the_manual_run(capsys):
    examples = re.findall(
        r"```python\n(.*?)```", paths.shipped("docs", "python.md").read_text("utf-8"), re.S
    )
    for example in examples:
        exec(example, {})
    assert len(capsys.readouterr().out.splitlines()) >= len(examples) == 3


def test_importing_the_package_stays_light():
    code = "import sys, game_arcade; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=paths.shipped()).returncode == 0
