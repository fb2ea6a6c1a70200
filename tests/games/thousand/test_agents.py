import json
import random
from dataclasses import replace

import numpy as np
import pytest

from game_arcade.core.agent import Budget
from game_arcade.games.thousand.agents import table as tables
from game_arcade.games.thousand.agents.appraisal import make_bidder
from game_arcade.games.thousand.agents.habits import masters
from game_arcade.games.thousand.agents.worlds import find_worlds
from game_arcade.games.thousand.rules.cards import PACK, each, set_of, suit_of
from game_arcade.games.thousand.rules.deal import Phase, Standing, Verb
from game_arcade.games.thousand.rules.knowledge import clues_from_play, pasts_by_play
from game_arcade.games.thousand.rules.match import Thousand
from game_arcade.games.thousand.training import qlambda
from tests.games.thousand.helpers import after, any_table, cards, dealt, random_switches
from tests.helpers import load_agent, random_play

HANDS = "AH TH KH QH AS TS 9S", "KS QS JS AC TC 9C JD", "KD QD AD TD JH KC QC"


def worlds_of(game, view):
    return find_worlds(game.switches, make_bidder(game.switches, view.standings), view, 0.6, 1, 300)


def test_the_kernel_plays_by_the_plain_rules():
    for seed in range(40):
        game = random_switches(seed, max_deals=2)
        for state, _ in random_play(game, seed):
            if state.deal.phase is Phase.TRICKS:
                view = game.view(state, game.turn(state))
                table = tables.table_of(game.switches, view)
                moves = each(tables.legal_cards(table, view.hand))
                moves += [
                    card + tables.DECLARE for card in each(tables.declarable(table, view.hand))
                ]
                assert set(map(tables.to_action, moves)) == set(game.legal_actions(view))
                for seat in range(3):
                    assert table[tables.TOTAL + seat] == state.deal.total(seat)
                    assert not table[tables.LACKS + seat] & state.hands[seat]


def test_masters():
    chooser = random.Random(0)
    for _ in range(300):
        hand, unseen = chooser.getrandbits(24), chooser.getrandbits(24) & chooser.getrandbits(24)
        beaten = [
            c for c in each(hand) if any(u > c and suit_of(u) == suit_of(c) for u in each(unseen))
        ]
        assert masters(hand, unseen) == hand ^ set_of(beaten)


def test_the_sampler_has_every_hand_that_fits_and_no_other():
    for seed in range(14):
        game = random_switches(seed, max_deals=1)
        for state, _ in random_play(game, seed):
            seat = game.turn(state)
            view, others = game.view(state, seat), state.deal.opponents_of(seat)
            found = set(map(tuple, worlds_of(game, view).hands[:, others].tolist()))
            if state.deal.phase is Phase.AUCTION:
                bids = [
                    max([0, *(a.value for s, a in state.deal.events if s == o)]) for o in others
                ]
                assert all(
                    game.switches.cap(h) >= b
                    for pair in found
                    for h, b in zip(pair, bids, strict=True)
                )
                continue
            assert tuple(state.hands[other] for other in others) in found
            if len(state.deal.plays) > 8:
                pasts = pasts_by_play(game.switches, view, random.Random(0))
                assert found == {tuple(held(past, view.deal, o) for o in others) for past in pasts}


def held(past, deal, seat):
    hand = past.dealt[seat] | past.talon * (seat == deal.declarer)
    for card, (_, gift) in zip(past.gifts, deal.of_verb(Verb.GIVE), strict=True):
        hand = hand & ~(1 << card) | (gift.to == seat) << card
    return hand & ~(deal.gone | set_of(deal.trick))


def test_following_low_after_a_ruff_does_not_deny_the_ace():
    game = Thousand("tricks")
    state = dealt(
        game, "KH QH AH TH QC AS TS KS", "9H JH QS 9D JD QD KD TD", "JC AC 9C KC TC AD 9S JS"
    )
    state = after(game, state, "marry KH,play JH,play 9S,play QC,play 9H,play JC")
    view = game.view(state, 1)
    assert not clues_from_play(game.switches, view.deal)[2].had_not & cards("AC")
    assert load_agent(game, "best").decide(view, Budget()).beliefs["AC"][2] > 0.2


@pytest.mark.parametrize("name", ["best", "ismcts", "hard", "rules", "easy", "qnet", "random"])
def test_swapping_unseen_cards_changes_no_decision(name):
    game, chooser = Thousand(show_talon="above-100", max_deals=1), random.Random(1)
    agent, compared = load_agent(game, name), 0
    for state, _ in list(random_play(game, 4))[::2]:
        seat = game.turn(state)
        one, other = state.deal.opponents_of(seat)
        if state.hands[one] and state.hands[other]:
            swap = set_of(chooser.choice(each(state.hands[s])) for s in (one, other))
            hands = tuple(hand ^ swap * (at != seat) for at, hand in enumerate(state.hands))
            views = game.view(state, seat), game.view(replace(state, hands=hands, seed=99), seat)
            assert agent.decide(views[0], Budget(3, 500)) == agent.decide(views[1], Budget(3, 500))
            compared += 1
    assert compared > 8


def test_every_agent_always_has_a_legal_action():
    for seed, name in enumerate(["best", "rules", "easy", "ismcts", "qnet"] * 6):
        game = any_table(seed, max_deals=3)
        agent = load_agent(game, name)
        for state, _ in random_play(game, seed):
            view = game.view(state, game.turn(state))
            decision = agent.decide(view, Budget(nodes=100))
            assert set(decision.values) == set(game.legal_actions(view))
            assert decision.action in decision.values
            assert all(value is None or np.isfinite(value) for value in decision.values.values())


@pytest.mark.parametrize("name", ["best", "ismcts"])
def test_a_search_minds_the_barrel(name):
    game = Thousand("russian")
    state = dealt(game, "AH TH AS TS AC 9S 9C", "KS QS JS TC KH QH JD", "KD QD AD TD JH KC QC")
    view = game.view(after(game, state, "pass,pass,give 1 9S,give 2 9D"), 0)
    barrelled = replace(view, standings=(Standing(880, tries=2), Standing(), Standing()))
    best = load_agent(game, name)
    assert best.decide(view, Budget()).action.value == 100
    assert best.decide(barrelled, Budget()).action.value == 120


@pytest.mark.parametrize("name", ["best", "ismcts"])
def test_bidding_shapes_beliefs_and_beliefs_add_up(name):
    game = Thousand()
    view = game.view(after(game, dealt(game, *HANDS), "pass,bid 250"), 0)
    beliefs = load_agent(game, name).decide(view, Budget()).beliefs
    assert beliefs["KD"] == beliefs["QC"] == (0, 0, 1)
    assert np.sum(list(beliefs.values()), axis=0) == pytest.approx([0, 7, 7], abs=0.01)
    assert len(beliefs) == (PACK ^ view.hand).bit_count()


def test_analyse_plays_a_position(cli):
    position = {
        "seat": 1,
        "dealer": 2,
        "scores": [0, 0, 0],
        "hand": HANDS[0].split(),
        "history": [],
    }
    (reply,) = cli("analyse thousand --agent best", stdin=json.dumps(position).encode()).values
    assert reply["action"].startswith("bid")
    assert reply["values"][0]["contract_chance"] > 0.9


def test_the_order_of_strength_in_the_card_play(cli):
    command = "eval thousand --rules tricks --games 150 --jobs 1 --json"
    assert cli(f"{command} --agent easy --baseline random").values[0]["gain"] > 10
    assert cli(f"{command} --agent rules --baseline easy").values[0]["gain"] > 4
    assert (
        cli(
            f"{command} --agent best --set simulations=800 --opponent rules --baseline rules"
        ).values[0]["gain"]
        > 2
    )


def test_lambda_returns_are_cut_after_an_exploring_card():
    rewards, best = np.array([[1, 2, 4]], "f4"), np.array([[9, 10, 6]], "f4")
    returns = qlambda.lambda_returns(rewards, best, np.array([[True, True, True]]), 0.5, 0.5)
    assert returns.tolist() == [[1 + 0.5 * (5 + 2.25), 2 + 0.5 * (3 + 2), 4]]
    assert (
        qlambda.lambda_returns(rewards, best, np.array([[True, False, True]]), 0.5, 0.5)[0, 0] == 6
    )


@pytest.mark.parametrize("broken", [False, True])
def test_qlambda_learns_unless_its_update_is_broken(cli, monkeypatch, broken):
    if broken:
        monkeypatch.setattr(qlambda, "lambda_returns", lambda rewards, *_: -rewards)
    cli(
        "train thousand --method qlambda --name pupil --seed 1 --set games=12000"
        " --set width=64 --set learning_rate=0.004"
    )
    result = cli(
        "eval thousand --rules tricks --agent pupil --games 150 --jobs 1 --json --baseline random"
    )
    assert (result.values[0]["gain"] > 12) is not broken


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "best", "learned"])
def test_no_level_throws_an_ace_away_for_nothing(level):
    game = Thousand("tricks")
    hands = "KD QD AD TD JD 9D AH TH", "QS KS AS 9S JS TS 9C JC", "KH QH JH 9H AC TC KC QC"
    plays = "marry QD,play 9S,play 9H,play AD,play JS,play JH,play TD,play 9C,play QC"
    plays += ",play AH,play JC,play QH,play TH,play TS,play KH,play KD"
    view = game.view(after(game, dealt(game, *hands), plays), 1)
    assert game.format_action(load_agent(game, level).decide(view, Budget()).action) != "play AS"


@pytest.mark.parametrize("agent", ["easy", "medium", "hard", "ismcts"])
def test_no_level_bids_on_a_hopeless_hand_just_to_give_up(agent):
    game = Thousand()
    hand = ["TS", "JD", "TD", "9C", "9H", "JH", "KH"]
    view = game.parse_position(
        {"seat": 0, "dealer": 1, "scores": [0, 0, 0], "hand": hand, "history": []}
    )
    assert game.format_action(load_agent(game, agent).decide(view, Budget()).action) == "pass"
