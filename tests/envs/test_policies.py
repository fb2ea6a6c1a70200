import subprocess
import sys

import numpy as np
import pytest
import torch
from stable_baselines3 import DQN, PPO

from game_arcade import ArcadeError, Budget, evaluate, load_game
from game_arcade.envs import policy_agent
from game_arcade.storage import paths
from tests.envs.helpers import make

GAME = load_game("2048")
POSITION = {"board": [[2, 4, 8, 0], [0] * 4, [0] * 4, [0] * 4]}  # right and down slide


def decide(policy, seed=0, **how):
    return policy_agent(GAME, policy, **how).decide(GAME.parse_position(POSITION), Budget(seed))


def test_a_functions_values_are_shown_and_the_best_legal_one_is_played():
    decision = decide(lambda observation: [9, 1, observation[0, 0, 1] + 1, 8], unit="apples")
    assert (decision.action, decision.unit) == ("down", "apples")
    assert decision.values == {"right": 1, "down": 2}


def test_a_choice_has_no_values_and_an_illegal_one_is_replaced():
    assert decide(lambda observation: np.int64(2)).action == "down"
    decision = decide(lambda observation: 0)
    assert (decision.action, decision.values) == ("right", {"right": None, "down": None})
    assert "illegal" in decision.how


def test_the_mask_goes_to_whatever_asks_for_it():
    class Masked:
        def predict(self, observation, state=None, deterministic=False, action_masks=None):
            assert deterministic
            return np.flatnonzero(action_masks)[-1], None

    assert decide(Masked()).action == "down"
    assert decide(lambda observation, action_mask: action_mask.nonzero()[0][-1]).action == "down"


def test_ppo_gives_its_preferences_among_the_legal_moves():
    env = make("2048", observation="features")
    model = PPO("MlpPolicy", env, seed=0)
    model.policy.action_net.bias.data[:3] += torch.tensor([3, 0, 1])
    seen = model.policy.obs_to_tensor(env.reset(options=POSITION)[0])[0]
    right, down = model.policy.get_distribution(seen).distribution.probs[0, 1:3].tolist()
    share = right / (right + down)
    assert decide(model).values == pytest.approx({"right": 100 * share, "down": 100 * (1 - share)})
    drawn = [decide(model, seed, deterministic=False).action for seed in range(100)]
    assert drawn.count("right") == pytest.approx(100 * share, abs=12)
    assert decide(model, 99, deterministic=False).action == drawn[99]


def test_dqn_gives_its_q_values():
    env = make("2048")
    model = DQN("MlpPolicy", env, buffer_size=1, seed=0)
    values = model.q_net(model.policy.obs_to_tensor(env.reset(options=POSITION)[0])[0])[0].tolist()
    assert decide(model).values == {"right": values[1], "down": values[2]}
    with pytest.raises(ArcadeError, match=r"\(4, 4, 18\) and 4 actions, but poker"):
        policy_agent(load_game("poker"), model)


@pytest.mark.parametrize(
    ("policy", "how", "complaint"),
    [
        ("model.zip", {}, "a function or has `predict`"),
        (lambda observation: 4, {}, "outside the space"),
        (lambda observation: None, {}, "None is outside the space"),
        (lambda observation: [1, 2], {}, "2 values for 4 actions"),
        (lambda observation: [np.nan] * 4, {}, "NaN"),
        (lambda observation: 1, {"deterministic": False}, "needs a model with preferences"),
    ],
)
def test_a_mistake_is_named(policy, how, complaint):
    with pytest.raises(ArcadeError, match=complaint):
        decide(policy, **how)


@pytest.mark.parametrize(
    ("name", "rules"), [("tetris", "modern"), ("thousand", "tricks"), ("poker", "leduc")]
)
def test_a_policy_that_knows_nothing_plays_whole_games(name, rules):
    game = load_game(name, rules)
    agent = policy_agent(game, lambda observation: 0)
    assert evaluate(game, agent, 2, opponent="random" if game.seats > 1 else None)["games"] == 2


def test_no_learning_library_is_imported():
    code = "import sys, game_arcade.envs; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=paths.shipped()).returncode == 0
