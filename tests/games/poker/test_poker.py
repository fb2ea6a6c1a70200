import json
import sys
from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest

from game_arcade.ai import game_tree as trees
from game_arcade.core.agent import Budget
from game_arcade.core.errors import ArcadeError
from game_arcade.core.trainer import Start
from game_arcade.games.poker.rules import Hand, Poker, State, View
from game_arcade.games.tictactoe.rules import TicTacToe
from game_arcade.learn.regret import cfr, mccfr
from game_arcade.learn.regret.params import CfrTraining, SampledCfrTraining
from game_arcade.storage import cards
from game_arcade.storage.models import open_model
from tests.helpers import load_agent

needs_open_spiel = pytest.mark.skipif(sys.platform == "win32", reason="OpenSpiel has no wheel")


def last_step(steps):
    """With the final exam for its results."""
    first, *_, last = steps
    return replace(last, results=next(iter(first.exam.play(0, 1))))


def solved(rules, iterations, **switches):
    return last_step(cfr.train(Poker(rules), CfrTraining(**switches), Start(0, last=iterations)))


def open_spiel_exploitability(rules, strategy):
    """Walks their game and ours side by side, to write our strategy in their terms."""
    import pyspiel

    theirs, game, policy = pyspiel.load_game(f"{rules}_poker"), Poker(rules), {}
    rows = dict(zip(trees.lay_out(game).views, strategy, strict=True))
    codes = {"fold": 0, "check": 1, "call": 1, "bet": 2, "raise": 2}
    codes = codes if rules == "leduc" else {"fold": 0, "check": 0, "call": 1, "bet": 1}

    def walk(node, state, deal):
        while node.is_chance_node():
            node, deal = node.child(deal[0]), deal[1:]
        if (seat := game.turn(state)) is None:
            assert node.returns() == list(game.scores(state))
            return
        view = game.view(state, seat)
        actions = game.legal_actions(view)
        assert node.legal_actions() == [codes[action] for action in actions]
        policy[node.information_state_string()] = list(
            zip(node.legal_actions(), rows[view], strict=False)
        )
        for action in actions:
            walk(node.child(codes[action]), game.apply(state, action), deal)

    pack = game.limits.pack
    for deal in permutations(range(len(pack)), len(game.limits.bets) + 1):
        walk(theirs.new_initial_state(), State(0, Hand("".join(pack[c] for c in deal))), deal)
    return pyspiel.exploitability(theirs, policy), len(policy)


@pytest.mark.parametrize(
    ("rules", "sets", "uniform"), [("kuhn", 12, 0.458333), ("leduc", 288, 2.373611)]
)
def test_the_trees(rules, sets, uniform):
    tree, _, views = trees.lay_out(Poker(rules))
    assert len(views) == sets
    assert trees.exploitability(tree, trees.normalised(tree, trees.blank(tree))) == pytest.approx(
        uniform, abs=1e-6
    )


# In Leduc, rounding errors grow until the third digit depends on the order of the sums.
@pytest.mark.parametrize(
    ("rules", "plus", "published", "within"),
    [
        ("kuhn", False, 0.000937617, 1e-6),
        ("kuhn", True, 0.0000873653, 1e-6),
        ("leduc", False, 0.0118178, 0.002),
        ("leduc", True, 0.000257152, 0.03),
    ],
)
def test_a_thousand_iterations_give_the_published_figures(rules, plus, published, within):
    assert solved(rules, 1000, plus=plus).results[0]["mean"] == pytest.approx(published, rel=within)


@needs_open_spiel
@pytest.mark.parametrize("plus", [False, True])
def test_early_iterations_are_exactly_open_spiels(plus):
    import pyspiel

    game = pyspiel.load_game("leduc_poker")
    solver = (pyspiel.CFRPlusSolver if plus else pyspiel.CFRSolver)(game)
    for _ in range(30):
        solver.evaluate_and_update_policy()
    expected = pyspiel.exploitability(game, solver.average_policy())
    assert solved("leduc", 30, plus=plus).results[0]["mean"] == pytest.approx(expected, rel=1e-9)


@needs_open_spiel
@pytest.mark.parametrize(
    ("rules", "sets", "value", "bound"),
    [("kuhn", 12, -1 / 18, 1e-4), ("leduc", 936, -0.085606, 5e-4)],
)
def test_the_bundled_strategies(rules, sets, value, bound):
    tree = trees.lay_out(Poker(rules)).tree
    strategy = np.array(open_model(cards.bundled_folder("poker", rules)).tensors["strategy"])
    ours = trees.exploitability(tree, strategy)
    assert ours < bound
    assert trees.find_values(tree, strategy) == pytest.approx(value, abs=1e-6)
    assert open_spiel_exploitability(rules, strategy) == (pytest.approx(ours, abs=1e-12), sets)


@pytest.mark.parametrize(("sampling", "bound"), [("external", 0.05), ("outcome", 0.35)])
def test_sampling_nears_an_equilibrium_unless_regrets_are_wrong(sampling, bound, monkeypatch):
    def exploitability():
        params = SampledCfrTraining(sampling=sampling)
        return last_step(mccfr.train(Poker(), params, Start(1, last=200_000))).results[0]["mean"]

    assert exploitability() < bound
    layout = trees.lay_out(Poker())
    iterate = mccfr.iterate
    monkeypatch.setattr(
        mccfr,
        "iterate",
        lambda tree, *rest: iterate(tree._replace(payoff=-layout.tree.payoff), *rest),
    )
    assert exploitability() > 1


def test_discounting_beats_plain_cfr_and_a_resumed_run_is_unbroken(cli):
    assert solved("leduc", 300, plus=False, discounted=True).results[0]["mean"] < 0.002
    train = "train poker --method cfr --name halves --json --set iterations=50"
    cli(train)
    assert cli(f"{train} --resume").values[0]["mean"] == solved("leduc", 100).results[0]["mean"]


def test_it_solves_another_small_game():
    game = TicTacToe(start="XO.......")
    result = last_step(cfr.train(game, CfrTraining(), Start(0, last=200))).results[0]
    assert result["first_player_wins"] == pytest.approx(1, abs=0.01)


def test_beliefs_follow_bayes_rule_and_moves_are_mixed():
    game = Poker("kuhn")
    agent = load_agent(game, "best")
    assert sum(agent.decide(View("Q", player=0), Budget()).beliefs["K"]) == 0.5
    decision = agent.decide(View("Q", ("check", "bet"), player=0), Budget())
    # After a check, a king always bets, and a jack one time in three.
    assert decision.beliefs["J"] == pytest.approx((0, 0.25), abs=1e-3)
    assert decision.values["call"] == pytest.approx(decision.values["fold"], abs=1e-3)
    bluffs = [
        agent.decide(View("J", ("check",), "", hand, 1), Budget(1)).action for hand in range(600)
    ]
    assert bluffs.count("bet") / 600 == pytest.approx(1 / 3, abs=0.06)


def test_the_seats_take_turns_to_act_first():
    game = Poker("kuhn", hands=2)
    state = game.apply(game.apply(game.start(0), "bet"), "fold")
    assert (game.scores(state), game.turn(state)) == ((1, -1), 1)
    assert game.scores(game.apply(game.apply(state, "bet"), "fold")) == (0, 0)


@pytest.mark.parametrize(
    ("position", "problem"),
    [
        ({"card": "A"}, '"J", "Q" or "K"'),
        ({"card": "K", "history": ["call"]}, "only check or bet"),
        ({"card": "K", "history": ["bet", "raise", "raise"]}, "action 3"),
        ({"card": "K", "history": ["check", "check"]}, "public"),
        ({"card": "K", "public": "K"}, "public"),
    ],
)
def test_an_impossible_position_is_named(position, problem):
    with pytest.raises(ArcadeError, match=problem):
        Poker().parse_position(position)


def test_the_shared_commands_work(cli, tmp_path):
    position = json.dumps({"card": "K", "history": ["check", "bet"]}).encode()
    (reply,) = cli("analyse poker --agent best", stdin=position).values
    assert sum(each["probability"] for each in reply["values"]) == pytest.approx(1)
    cli(
        "eval poker --agent best --opponent best --games 8 --rule hands=20 --jobs 1 --save",
        tmp_path,
    )
    for record in tmp_path.glob("*.json"):
        assert all(move["loss"] < 0.01 for move in cli("review --json", record).values[0]["moves"])
    table = cli("league poker best random --games 1200 --json").values[0]
    assert table[0]["name"] == "best"
    assert table[0]["mean"] > 0.3
