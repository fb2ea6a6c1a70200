import numpy as np
import pytest

from game_arcade.ai import game_tree
from game_arcade.core.agent import Budget
from game_arcade.games.poker.rules import Poker, View
from game_arcade.games.poker.training import rebel, subgames
from game_arcade.storage import cards
from game_arcade.storage.models import open_model
from tests.helpers import load_agent


def exploitability(cli, rules, games):
    result = cli(
        f"train poker --method rebel --rules {rules} --name pupil --games {games} --set "
        "iterations=128"
    )
    assert result.status == 0, result.err
    strategy = open_model(cards.user_folder("poker", "pupil")).tensors["strategy"]
    return game_tree.exploitability(game_tree.lay_out(Poker(rules)).tree, np.array(strategy))


def test_it_nears_an_equilibrium(cli):
    assert exploitability(cli, "kuhn", 300) < 0.02


def test_it_fails_with_a_network_that_learns_nothing(cli, monkeypatch):
    monkeypatch.setattr(rebel._Learner, "learn", lambda learner: 0.0)
    assert exploitability(cli, "kuhn", 20) > 0.04


@pytest.mark.parametrize("rules", ["kuhn", "leduc"])
def test_uncut_the_solver_finds_an_equilibrium(rules):
    whole, views, _ = subgames._piece(Poker(rules), (), cuts=False)
    sums, no_network = whole.regrets.copy(), subgames.Layers(*np.zeros((4, 1, 1), np.float32))
    even, met = np.full((2, 3), 1 / 3), np.zeros((4000, 0, 2, 3))
    subgames.solve(whole, no_network, even, np.zeros((2, 3)), sums, met)
    layout, rows = game_tree.lay_out(Poker(rules)), {view: sums[at] for at, view in views.items()}
    weights = np.array([rows[view] for view in layout.views])[:, : layout.tree.actions.max()]
    assert game_tree.exploitability(layout.tree, game_tree.normalised(layout.tree, weights)) < 0.005


def test_ranges_follow_the_betting_by_bayes_rule_and_not_the_viewers_card():
    agent = load_agent(Poker("kuhn"), "best")

    def chance(action, card, *history):
        view = View(card, history, player=len(history) % 2)
        return agent.decide(view, Budget()).details["probability"][action]

    deals = np.array(
        [[(a != b) * chance("check", a) * chance("bet", b, "check") for b in "JQK"] for a in "JQK"]
    )
    expected = np.c_[deals.sum(axis=1), deals.sum(axis=0)] / deals.sum()
    for card in "JQK":
        ranges = agent.decide(View(card, ("check", "bet"), player=0), Budget()).ranges
        assert np.array([*ranges.values()]) == pytest.approx(expected, abs=1e-5)
