import copy
import pickle

import numpy as np
import pygame
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

from game_arcade import ArcadeError
from game_arcade.envs import TetrisEnv, Twenty48Env
from game_arcade.games.twenty48.desktop import tiles
from game_arcade.kit import fonts
from tests.envs.helpers import make

EVERY_FORM = [
    ("2048", {}),
    ("2048", {"top_tile": 64, "punish_illegal": True, "observation": "afterstates"}),
    ("2048", {"observation": "features"}),
    ("Tetris", {}),
    ("Tetris", {"observation": "features", "preview": True}),
    ("Tetris", {"observation": "afterstates"}),
    ("Tetris", {"rules": "modern"}),
    ("TicTacToe", {"rules": "4x4k3", "opponent": "easy", "observation": "features"}),
    ("Thousand", {"max_deals": 2}),
    ("Thousand", {"rules": "tricks"}),
    ("Poker", {"hands": 3, "opponent": "best"}),
]
STUCK = [[2, 4, 8, 16], [0] * 4, [0] * 4, [0] * 4]  # only down slides


@pytest.mark.parametrize(("name", "arguments"), EVERY_FORM)
def test_gymnasium_accepts_it_and_the_mask_is_true(name, arguments):
    env = make(name, **arguments).unwrapped
    check_env(env)
    _, info = env.reset(seed=1)
    ended, total = False, 0
    while not ended:
        observation, reward, ended, _, info = env.step(env.action_space.sample(info["action_mask"]))
        total += reward
        assert observation in env.observation_space
        assert not info["illegal"]
    assert total == info["score"]


@pytest.mark.parametrize(("name", "arguments"), EVERY_FORM)
def test_a_copy_goes_on_as_the_original_does_and_apart_from_it(name, arguments):
    env = make(name, **arguments)
    env.step(env.reset(seed=1)[1]["action_mask"].argmax())

    def future(env):
        steps = [env.step(env.unwrapped.action_masks().argmax()) for _ in range(4)]
        return *steps, env.reset()

    futures = map(future, (pickle.loads(pickle.dumps(env)), copy.deepcopy(env)))
    assert data_equivalence(tuple(futures), (future(env),) * 2, exact=True)


def test_an_illegal_slide_and_the_top_tile():
    for punished, outcome in ((True, (-100, True)), (False, (0, False))):
        env = Twenty48Env(punish_illegal=punished)
        env.reset(options={"board": STUCK})
        assert env.step(3)[1:3] == outcome
    env = Twenty48Env("ansi", top_tile=16)
    env.reset(seed=0)
    while not env.step(env.action_space.sample(env.action_masks()))[2]:
        assert "16" not in env.render()
    assert "16" in env.render()


@pytest.mark.parametrize(
    ("name", "arguments"), [("Tetris", {}), ("Tetris", {"rules": "modern"}), ("Poker", {})]
)
def test_an_illegal_action_is_punished_or_in_the_end_truncates(name, arguments):
    env = make(name, **arguments)
    illegal = env.reset(seed=1)[1]["action_mask"].argmin()
    steps = [env.step(illegal)[1:4] for _ in range(100)]
    assert steps == [(0, False, False)] * 99 + [(0, False, True)]
    env = make(name, punish_illegal=True, **arguments)
    env.reset(seed=1)
    assert env.step(illegal)[1:4] == (-100, True, False)


def test_only_one_action_refused_again_and_again_counts_as_stuck():
    env = Twenty48Env(stuck_after=3)
    for _ in range(2):  # a reset clears the count
        env.reset(seed=1, options={"board": STUCK})
        assert not any(env.step(action)[3] for action in (0, 1, 3, 0, 1, 3))
    while not env.step(env.action_masks().argmax())[2]:  # and so does a move
        assert not any(env.step(action)[3] for action in np.where(env.action_masks() == 0)[0])
    env.reset(options={"board": STUCK})
    assert [env.step(action)[3] for action in (0, 1, 0, 1, 0)] == [False] * 4 + [True]


@pytest.mark.parametrize("action", [-1, 4, 2**70, 1.5, "up", None, np.array([0, 1])])
def test_an_action_outside_the_space_is_an_error(action):
    with pytest.raises(ArcadeError, match=r"outside the space.* 0 to 3"):
        Twenty48Env().step(action)


@pytest.mark.parametrize("rules", ["classic", "modern"])
def test_the_shaped_reward(rules):
    env = TetrisEnv(rules=rules, reward="shaped", prices={"hole_cost": 2})
    env.reset(options={"board": [".#........", "#.########", "....######"], "piece": "I"})
    upright_on_the_right = 19 + 40 * 2 * (rules == "modern")
    assert env.step(upright_on_the_right)[1] == pytest.approx(-0.02 * 6 - 2 * 5 - 0.005 * 6)
    env.reset(options={"board": ["....######"], "piece": "I"})
    assert env.step(0)[1] == 1


def test_a_modern_position_keeps_its_queue_hold_and_garbage():
    env = TetrisEnv("ansi", "modern")
    position = {"board": ["....######"], "piece": "I", "next": ["O", "O", "T"], "hold": "S"}
    env.reset(seed=1, options=position | {"garbage": 3, "combo": 1, "back_to_back": True})
    assert "back_to_back: true" in env.render()
    env.step(0)
    for shown in ('piece: "O"', 'next: ["O", "T", ', 'hold: "S"', "combo: 2"):
        assert shown in env.render()
    env.reset(seed=1, options=position | {"garbage": 3})
    assert env.step(44)[0][:400].sum() == 6 + 4 + 3 * 9
    assert data_equivalence(env.reset(seed=2), TetrisEnv(rules="modern").reset(seed=2))


@pytest.mark.parametrize(
    ("name", "arguments", "options", "complaint"),
    [
        ("2048", {}, {"bord": STUCK}, "'bord' .did you mean 'board'"),
        ("2048", {}, {"board": [[2, 4, 2, 4], [4, 2, 4, 2]] * 2}, "no move to make"),
        ("2048", {"observation": "feature"}, None, "did you mean 'features'"),
        ("2048", {"stuck_after": 0}, None, "stuck_after is a whole number"),
        ("Tetris", {"rules": "modern"}, {"board": [], "piece": "T", "held": "I"}, "held"),
        ("Tetris", {"rules": "modern", "observation": "features"}, None, "choose from: plain$"),
        ("Tetris", {"reward": "shape"}, None, "did you mean 'shaped'"),
        ("Tetris", {"prices": {"quad": 1}}, None, "prices need"),
        ("Tetris", {"reward": "shaped", "prices": {"width": 8}}, None, "unknown price 'width'"),
        ("Tetris", {"reward": "shaped", "prices": {"quad": -1}}, None, "price quad=-1"),
        ("TicTacToe", {"opponent": "nobody"}, None, "nobody"),
        ("TicTacToe", {"opponent": 3}, None, "opponent is a name"),
        ("TicTacToe", {"opponent_params": {"depht": 1}}, None, "depht"),
        ("TicTacToe", {"seat": 2}, None, "from 0 to 1"),
        ("TicTacToe", {"seat": 1}, {"board": ["XOX", "XOO", "OX."]}, "over before seat 1"),
        ("Poker", {}, {"card": "K", "hand": 2}, "hands only 1"),
    ],
)
def test_a_mistake_is_named(name, arguments, options, complaint):
    with pytest.raises(ArcadeError, match=complaint):
        make(name, **arguments).reset(options=options)


def test_human_mode_prints_by_itself(capsys):
    env = make("2048", render_mode="human")
    env.reset(options={"position": np.array(STUCK)})
    assert capsys.readouterr().out.split()[:5] == ["2", "4", "8", "16", "."]
    env.step(2)
    assert capsys.readouterr().out.split()[-4:] == ["2", "4", "8", "16"]


def test_pictures_survive_another_librarys_quit():
    env = make("2048", render_mode="rgb_array")
    env.reset(options={"board": STUCK})
    before = env.render()
    pygame.quit()
    pygame.font.init()
    for cache in (fonts.render, fonts.width, tiles._tile_picture):  # as if these were new tiles
        cache.cache_clear()
    assert np.array_equal(env.render(), before)
