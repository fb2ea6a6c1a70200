"""The plain forward passes, against torch."""

import subprocess
import sys

import numpy as np
import pytest
import torch

from game_arcade.core.errors import DamagedFileError
from game_arcade.core.trainer import Model
from game_arcade.learn import forward, networks, tower
from game_arcade.learn.deep.agent import PlainScorer
from game_arcade.learn.deep.games import Games
from game_arcade.learn.deep.scorer import Scorer
from game_arcade.registry import game_entry
from game_arcade.storage import paths
from tests.lab.test_deep import SUBJECTS, params_of


@pytest.mark.parametrize("dueling", [False, True])
@pytest.mark.parametrize("afterstates", [False, True])
@pytest.mark.parametrize(
    ("name", "shape"),
    [
        ("2048", {}),
        ("2048", {"network": "conv"}),
        ("2048", {"network": "conv", "leaky": True}),
        ("tetris", {"layers": 3}),
        ("tictactoe", {"layers": 1}),
    ],
)
def test_a_scorer(name, shape, afterstates, dueling):
    params = params_of(name, "dqn", afterstates=afterstates, dueling=dueling, **shape)
    entry, random = game_entry(name), np.random.default_rng(0)
    task = SUBJECTS[name].make_task(entry.make(entry.method("dqn").rules[0]), params)
    scorer, games = Scorer(task, params).requires_grad_(False), Games(task, 8, 100, random)
    plain = PlainScorer(task, params, Model(networks.weights_of(scorer), {}))
    for _ in range(30):
        expected = scorer.all_actions(games.states).numpy()
        assert plain.all_actions(games.states) == pytest.approx(expected, abs=1e-5)
        assert plain.all_actions(games.states[:1]) == pytest.approx(expected[:1], abs=1e-5)
        options = task.options(games.states)
        games.play(options, (random.random(expected.shape) + options.legal).argmax(1))


def test_a_tower_on_a_board_that_is_not_square():
    network, random = tower.Tower((4, 6), 2, 8, 2), np.random.default_rng(0)
    plain = forward.Tower(networks.weights_of(network), (4, 6), 2, 8, 2)
    asked = (
        random.integers(3, size=(5, 24), dtype=np.int8),
        random.integers(2, size=5),
        np.arange(24)[::-1],
    )
    for ours, theirs in zip(plain.judge(*asked), network.judge(*asked), strict=True):
        assert ours == pytest.approx(theirs, abs=1e-6)


def test_a_perceptron_and_weights_that_do_not_fit_it():
    network, inputs = networks.Perceptron(5, 7, 6, 3).requires_grad_(False), torch.randn(4, 5)
    tensors = networks.weights_of(network)
    plain = forward.Perceptron(tensors, "0", "1", (5, 7, 6, 3))
    assert plain(inputs.numpy()) == pytest.approx(network(inputs).numpy(), abs=1e-6)
    for widths in ((5, 7, 7, 3), (5, 7, 6, 6, 3)):
        with pytest.raises(DamagedFileError, match="do not fit"):
            forward.Perceptron(tensors, "0", "1", widths)


def test_the_bundled_networks_play_without_torch():
    code = """
import sys
sys.modules["torch"] = None
import game_arcade
for name, rules, agent in (
    ("2048", "standard", "dqn"), ("tetris", "classic", "dqn"),
    ("tictactoe", "9x9k5", "alphazero"), ("thousand", "tricks", "qnet"),
):
    game = game_arcade.load_game(name, rules)
    state = game.start(0)
    view = game.view(state, game.turn(state))
    assert game_arcade.load_agent(game, agent).decide(view, game_arcade.Budget()).value is not None
"""
    result = subprocess.run([sys.executable, "-c", code], cwd=paths.shipped(), capture_output=True)
    assert result.returncode == 0, result.stderr.decode()
