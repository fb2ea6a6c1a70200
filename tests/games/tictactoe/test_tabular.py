"""The methods that keep a table: each one's update, that it learns, and that it can fail."""

import numpy as np
import pytest

from game_arcade.catalog.plan import TrainingPlan
from game_arcade.core.agent import Budget
from game_arcade.games.tictactoe.agents.solver import Solver
from game_arcade.games.tictactoe.entry.params import PlanningTraining
from game_arcade.games.tictactoe.rules import State, TicTacToe
from game_arcade.games.tictactoe.training.tabular import policy_iteration, value_iteration
from game_arcade.games.tictactoe.training.tabular.process import DecisionProcess
from game_arcade.learn.run import Run
from game_arcade.registry import game_entry
from tests.helpers import load_agent

LEARNERS = ["qlearning", "sarsa", "monte-carlo"]
PLANNERS = ["value-iteration", "policy-iteration"]


def games_of_updates(method, **changes):
    """Of a table that has learned something already."""
    changes |= {"table_mb": 1, "least_exploration": 0.4}
    with Run(
        TrainingPlan(
            game_entry("tictactoe"), method, "pupil", None, "textbook", changes, games=4200
        )
    ) as run:
        run.watch_from = 4000
        return [list(run.sights) for _ in run if run.sights]


@pytest.mark.parametrize("method", LEARNERS)
def test_an_update_follows_its_methods_rule(method):
    game, games, seen = TicTacToe(), games_of_updates(method), set()
    assert len(games) == 200
    for updates in games:
        final = updates[-1].reward
        won = game.apply(updates[-1].view, updates[-1].action).winner is not None
        assert (updates[-1].discount, final == 6) == (0, won)
        for at, update in enumerate(updates[:-1]):
            following = updates[at + 1]
            targets = {
                "qlearning": 0.9 * max(following.values.values()),
                "sarsa": 0.9 * following.values[following.action],
                "monte-carlo": 0.9 ** (len(updates) - 1 - at) * final,
            }
            assert update.target == pytest.approx(targets[method])
            assert update.after == pytest.approx(
                update.before + 0.1 * (update.target - update.before), abs=1e-6
            )
            assert update.explored or update.before == max(update.values.values())
            seen |= {name for name, each in targets.items() if each != pytest.approx(update.target)}
    assert seen == set(LEARNERS) - {method}


@pytest.mark.parametrize("method", LEARNERS)
@pytest.mark.parametrize(
    ("rewards", "learns"), [("", True), ("--set win_reward=-3 --set loss_reward=1", False)]
)
def test_it_learns_unless_its_rewards_are_turned_round(cli, method, rewards, learns):
    cli(f"train tictactoe --method {method} --name pupil --games 60000 --set table_mb=1 {rewards}")
    (result,) = cli("eval tictactoe --agent pupil --games 300 --jobs 1 --json").values
    assert result["mean"] > 0.9 if learns else result["mean"] < 0.3


def wrong_values(cli, method):
    cli(f"train tictactoe --method {method} --name planner --games 200")
    game = TicTacToe()
    agent, solver = load_agent(game, "planner"), Solver(game)
    agent._solver = None  # which only shows the exact result beside its own
    states = [
        each
        for each in DecisionProcess(game, PlanningTraining()).states
        if game.legal_actions(each)
    ]
    assert len(states) == 4520
    return sum(agent.decide(each, Budget()).values != solver.results(each) for each in states)


@pytest.mark.parametrize("method", PLANNERS)
def test_planning_matches_the_exact_solution(cli, method):
    assert wrong_values(cli, method) == 0


def test_value_iteration_fails_with_a_broken_equation(cli, monkeypatch):
    monkeypatch.setattr(value_iteration, "back_up", lambda process, values: np.zeros(len(values)))
    assert wrong_values(cli, "value-iteration") > 100


def test_policy_iteration_fails_without_improvement(cli, monkeypatch):
    monkeypatch.setattr(policy_iteration, "improved", lambda policy, values: policy)
    assert wrong_values(cli, "policy-iteration") > 100


def test_against_random_play_a_value_is_the_expected_result():
    process = DecisionProcess(TicTacToe(), PlanningTraining(opponent="random"))
    values = np.zeros(len(process.states))
    for _ in range(5):
        values = value_iteration.back_up(process, process.move_values(values))
    assert values[process.states.index(State("." * 9))] == pytest.approx(191 / 192)


def test_values_spread_back_from_the_end_one_turn_a_sweep():
    with Run(TrainingPlan(game_entry("tictactoe"), "value-iteration", "planner", 1)) as run:
        run.watch_from = 0
        sweeps = [sweep for _ in run for sweep in run.sights]
    assert [min(np.flatnonzero(each.changed), default=None) for each in sweeps[:3]] == [4, 3, 2]
