import numpy as np
import pytest
import torch

from game_arcade.core.trainer import Start
from game_arcade.games.tetris.agents.danger import DangerAgent, fast_play
from game_arcade.games.tetris.entry.params import SurvivalTraining
from game_arcade.games.tetris.rules import make
from game_arcade.games.tetris.training import TRAINING

GAME = make("classic-10x10")


def lines_after_training(seed):
    *_, last = TRAINING.trainers["survival"](GAME, SurvivalTraining(rounds=400), Start(seed))
    agent = DangerAgent(GAME, None, last.checkpoint().model)
    return np.mean([fast_play(agent, GAME.start(game), 500)[1].lines for game in range(50)])


@pytest.mark.parametrize("broken", [False, True])
def test_value_iteration_learns_to_clear_lines_on_the_small_board(monkeypatch, broken):
    if broken:
        monkeypatch.setattr(torch.optim.Adam, "step", lambda _: None)
    assert (lines_after_training(seed=2) > 4) != broken
