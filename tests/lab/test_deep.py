import numpy as np
import pytest
import torch

from game_arcade.catalog.params import validate
from game_arcade.core.trainer import Start
from game_arcade.games.tetris import agents as tetris
from game_arcade.games.tictactoe import agents as tictactoe
from game_arcade.games.twenty48 import agents as twenty48
from game_arcade.learn.deep import a2c, dqn, ppo
from game_arcade.learn.deep.games import Games, Moves
from game_arcade.learn.deep.replay import Replay
from game_arcade.registry import game_entry
from game_arcade.storage import cards
from game_arcade.storage.tensors import read_tensors
from tests.helpers import random_play

SUBJECTS = {"2048": twenty48.SUBJECT, "tetris": tetris.SUBJECT, "tictactoe": tictactoe.SUBJECT}

TINY = "--seed 1 --set width=32 --set learning_rate=0.004 --set exam_games=1 --minutes 5"
FAST_DQN = "--set exploration_decay=0.998 --set target_every=500 --set warm_up=200 --set batch=64"


def params_of(game, method, preset=None, **changes):
    method = game_entry(game).method(method)
    return validate(method.params, {**method.preset(preset).params, **changes})


def result_on_3x3(cli, method, settings=""):
    assert (
        cli(
            f"train tictactoe --method {method} --name pupil {TINY} --set games=3000 {settings}"
        ).status
        == 0
    )
    return cli("eval tictactoe --agent pupil --games 100 --jobs 1 --json").values[0]["mean"]


@pytest.mark.parametrize(
    "switches",
    [
        "",
        "--set afterstates=false --set dueling=true --set double=true --set update_every=24",
        "--set prioritised=true --set steps=3 --set target=soft --set loss=squared",
        "--set target=none",
        "--set dueling=true",
    ],
)
def test_dqn_learns(cli, switches):
    assert result_on_3x3(cli, "dqn", f"{FAST_DQN} {switches}") > 0.86


@pytest.mark.parametrize("method", ["ppo", "a2c"])
def test_an_actor_critic_learns(cli, method):
    assert result_on_3x3(cli, method, "--set parallel_games=16" * (method == "a2c")) > 0.86


def test_a2c_does_not_learn_with_broken_returns(cli, monkeypatch):
    returns = a2c.returns_of
    monkeypatch.setattr(a2c, "returns_of", lambda *arguments: -returns(*arguments))
    assert result_on_3x3(cli, "a2c", "--set parallel_games=16") < 0.8


def test_dqn_does_not_learn_with_a_broken_target(cli, monkeypatch):
    targets = dqn.Dqn.targets
    monkeypatch.setattr(dqn.Dqn, "targets", lambda *arguments: -targets(*arguments))
    assert result_on_3x3(cli, "dqn", FAST_DQN) < 0.8


def test_ppo_does_not_learn_with_broken_advantages(cli, monkeypatch):
    advantages = ppo.advantages
    monkeypatch.setattr(ppo, "advantages", lambda *arguments: -advantages(*arguments))
    assert result_on_3x3(cli, "ppo") < 0.8


@pytest.mark.parametrize(
    ("name", "rules"), [("2048", "standard"), ("tetris", "classic-10x10"), ("tictactoe", "4x4k3")]
)
def test_a_task_follows_the_plain_rules(name, rules):
    game = game_entry(name).make(rules)
    task = SUBJECTS[name].make_task(game, params_of(name, "dqn"))
    for state, action in random_play(game, 2):
        view, after = game.view(state, game.turn(state)), game.apply(state, action)
        numbers, options = (
            task.action_numbers(view, game.legal_actions(view)),
            task.options(task.states_of(view)),
        )
        assert sorted(numbers.values()) == np.flatnonzero(options.legal[0]).tolist()
        assert len(numbers) == len(game.legal_actions(view))
        reached = task.view_of(options.afterstates[0, numbers[action]])[0]
        expected = game.view(after, 0)[0]
        if name == "2048":  # but for the new tile
            assert sum(a != b for a, b in zip(reached, expected, strict=True)) == 1
            assert (
                options.rewards[0, numbers[action]] * task.reward_scale == after.score - state.score
            )
        else:
            assert reached == expected
            assert options.ends[0, numbers[action]] == (game.turn(after) is None)


def test_the_textbook_presets():
    learner = dqn.Dqn(
        SUBJECTS["2048"], game_entry("2048").make(), params_of("2048", "dqn", "textbook"), Start(0)
    )
    shapes = [tuple(w.shape) for name, w in learner.scorer.named_parameters() if "weight" in name]
    assert shapes == [(128, 16, 2, 2), (64, 128, 2, 2), (16, 64, 2, 2), (4, 16)]

    game = game_entry("tetris").make("classic", {"preview": True})
    learner = dqn.Dqn(SUBJECTS["tetris"], game, params_of("tetris", "dqn", "textbook"), Start(0))
    shapes = [tuple(w.shape) for name, w in learner.scorer.named_parameters() if "weight" in name]
    assert shapes == [(256, 214), (256, 256), (40, 256)]
    view = game.parse_position({"board": ["##.#######", "#########."], "piece": "I", "next": ["O"]})
    upright_at_the_right = learner.task.options(learner.task.states_of(view)).rewards[0, 19]
    assert upright_at_the_right == pytest.approx(-0.02 * 6 - 0.1 * 1 - 0.005 * 6)
    assert len(learner.task.states_of(view._replace(previews=""))) == 7


@pytest.mark.parametrize("double", [False, True])
def test_an_illegal_action_is_never_played_or_aimed_at(double):
    params = params_of("tictactoe", "dqn", afterstates=False, double=double, exploration=0.5)
    learner = dqn.Dqn(SUBJECTS["tictactoe"], game_entry("tictactoe").make(), params, Start(0))
    for network in (learner.scorer, learner.target):
        network.head.bias.data[4] = 1000
    for _ in range(8):
        learner.act()
    batch = learner.replay.sample(300, 1, 1.0, learner.random, by_priority=False)
    assert (batch.states[np.arange(300), batch.actions] == 2).all()
    assert learner.targets(batch)[torch.from_numpy(batch.later_states[:, 4] != 2)].max() < 10


def test_n_step_returns_stop_where_a_game_does():
    replay = Replay(100, 1, 1)
    for at, (ended, stopped) in enumerate(
        [(0, 0), (1, 1), (0, 0), (0, 1), (0, 0), (0, 0), (0, 0), (0, 0)]
    ):
        replay.add(Moves(*map(np.array, ([[at]], [0], [1.0], [[at + 1]], [ended], [stopped]))))
    batch = replay.sample(200, 3, 0.5, np.random.default_rng(0), by_priority=False)
    found = set(
        zip(batch.rows, batch.returns, batch.later_states[:, 0], batch.later_shares, strict=True)
    )
    assert {(0, 1.5, 2, 0), (2, 1.5, 4, 0.25), (4, 1.75, 7, 0.125), (7, 1, 8, 0.5)} <= found
    replay.note_errors(np.arange(8), np.array([0, 0, 0, 9, 0, 0, 0, 0], "f4"))
    batch = replay.sample(200, 1, 0.5, np.random.default_rng(0), by_priority=True)
    assert (batch.rows == 3).mean() > 0.9
    assert batch.weights[batch.rows == 3].max() < 0.1


def test_advantages_and_the_clip():
    flags = np.array([[False], [True], [False]])
    moves = Moves(None, None, np.array([[1.0], [2], [4]]), None, flags, flags)
    gains = ppo.advantages(moves, np.ones((3, 1)), np.full((3, 1), 2.0), 0.5, 0.5)
    assert gains.ravel().tolist() == [1.25, 1, 4]
    assert a2c.returns_of(moves, np.full((3, 1), 2.0), 0.5).ravel().tolist() == [2, 2, 5]
    gain = ppo.clipped_gain(torch.tensor([2.0, 2.0]), torch.tensor([1.0, -1.0]), 0.2)
    assert float(gain) == pytest.approx((1.2 - 2) / 2)


def test_it_resumes_with_its_optimiser_and_starts_from_another_agent(cli):
    train = f"train tictactoe --method dqn {TINY} {FAST_DQN} --set games=300"
    cli(f"{train} --name first")
    folder = cards.user_folder("tictactoe", "first")
    before = cards.read_card(folder)
    steps = read_tensors(folder, before.state)["step head.bias"][0]
    cli("train tictactoe --method dqn --name first --resume")
    card = cards.read_card(folder)
    assert read_tensors(folder, card.state)["step head.bias"][0] > 1.8 * steps
    assert card.training.curve[: len(before.training.curve)] == before.training.curve
    assert set(card.training.traces) == {
        "loss",
        "play",
        "exploration",
        "td_error",
        "mean_q",
        "length",
    }

    cli(f"{train} --name second --set start_from=first --set warm_up=40000")
    assert cards.read_card(cards.user_folder("tictactoe", "second")).weights == card.weights
    assert "not a network of the same" in cli(f"{train} --name third --set start_from=qtable").err


def test_tetris_can_charge_for_what_a_piece_adds():
    game = game_entry("tetris").make("classic")
    view = game.parse_position({"board": ["##.#######", "#########."], "piece": "I"})

    def upright_at_the_right(preset):
        task = SUBJECTS["tetris"].make_task(game, params_of("tetris", "dqn", preset))
        return task.options(task.states_of(view)[:1]).rewards[0, 19]

    # The stack had two rows, one hole and two steps of one.
    standing = 0.02 * 2 + 0.1 * 1 + 0.005 * 2
    assert upright_at_the_right("repaired") == pytest.approx(
        upright_at_the_right("textbook") + standing
    )


def test_2048_can_charge_for_an_illegal_slide_and_stop_at_a_tile():
    game, random = game_entry("2048").make(), np.random.default_rng(0)
    params = params_of("2048", "dqn", "textbook", illegal_cost=64, top_tile=16)
    task = SUBJECTS["2048"].make_task(game, params)
    games = Games(task, 2, 100, random)
    games.states[:] = task.states_of(game.parse_position({"board": [8, 8] + [0] * 14}))
    moves = games.play(task.options(games.states), np.array([0, 3]))  # up moves nothing
    assert (moves.rewards * task.reward_scale).tolist() == [-64, 16]
    assert moves.next_states[0].tolist() == moves.states[0].tolist()
    assert moves.ended.tolist() == [False, True]
    examined = SUBJECTS["2048"].make_task(game, params.for_exams())
    assert not examined.options(moves.states).legal[0, 0]
