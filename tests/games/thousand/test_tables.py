"""Tables of two and four, and the rarer switches."""

from dataclasses import replace
from random import Random

import pytest

from game_arcade.core.errors import ArcadeError, IllegalActionError
from game_arcade.games.thousand.rules.cards import PACK, each, points_of, set_of
from game_arcade.games.thousand.rules.deal import Deal, Phase, Standing, Verb
from game_arcade.games.thousand.rules.knowledge import takes_the_rest
from game_arcade.games.thousand.rules.match import Thousand
from game_arcade.games.thousand.rules.settlement import Outcome, settle, talon_score
from tests.games.thousand.helpers import after, any_table, cards, choices, dealt
from tests.helpers import random_play

HANDS = "AH TH KH QH AS TS 9S", "KS QS JS AC TC 9C JD", "KD QD AD TD JH KC QC"  # talon JC 9D 9H
TWO_HANDS = "KS QS AS TS AH TH KH 9C JC 9S", "JS QC KC AC TC JD QD KD QH JH"


def two_players(rules="polish"):
    game = Thousand(rules, players=2)
    return game, dealt(game, *TWO_HANDS, dealer=1, talon="AD 9H")  # the other is TD 9D


def history(game, state, seat):
    return game.format_position(game.view(state, seat))["history"]


def scores(options, before, outcome):
    standings = tuple(each if isinstance(each, Standing) else Standing(each) for each in before)
    return [line.score for line in settle(options, standings, outcome).standings]


def test_of_two_the_dealer_speaks_first_and_one_pass_ends_the_auction():
    game, state = two_players()
    assert (game.turn(state), choices(game, state)[-1]) == (1, "bid 260")
    state = after(game, state, "pass")
    assert (game.turn(state), state.deal.bid) == (0, 100)
    assert choices(game, state) == ["take 1", "take 2"]


@pytest.mark.parametrize(("number", "talon"), [(1, "AD 9H"), (2, "9D TD")])
def test_one_talon_is_turned_up_and_the_discards_stay_hidden(number, talon):
    game, state = two_players()
    state = after(game, state, f"pass,take {number}")
    assert state.hands[0] == cards(f"{TWO_HANDS[0]} {talon}")
    assert "bomb" in choices(game, state)
    state = after(game, state, "discard KS,discard 9C")
    assert history(game, state, 1)[-3:] == [f"talon {talon}", "0 discard ??", "0 discard ??"]
    assert state.hands[1] == cards(TWO_HANDS[1])
    assert choices(game, state)[-1] == "contract 120"


@pytest.mark.parametrize(
    ("last", "totals", "after_it"), [(0, (123, 37), [120, 40]), (1, (102, 58), [-120, 60])]
)
def test_the_cards_aside_go_with_the_last_trick(last, totals, after_it):
    options, declarers = Thousand(players=2).switches, cards("AS TS KS QS JS AH TH AC")
    aside = cards("AD TD 9D 9H")
    assert (points_of(declarers), points_of(aside)) == (62, 21)
    deal = replace(
        Deal.begin(options, 1),
        phase=Phase.OVER,
        contract=120,
        taken=(declarers, PACK ^ declarers ^ aside),
        marriage_points=(40, 0),
        last_taker=last,
    )
    assert Outcome.of(deal).totals == totals
    assert scores(options, (0, 0), Outcome.of(deal)) == after_it


def test_giving_up_pays_one_opponent_what_each_would_get():
    outcome = Outcome(0, 125, given_up=True)
    assert scores(Thousand(players=2).switches, (Standing(bombs=1), 0), outcome) == [0, 60]
    assert scores(Thousand("russian", players=2).switches, (0, 0), outcome) == [-125, 65]


@pytest.mark.parametrize(
    ("talon", "polish", "russian"),
    [("AS AD 9C", 100, 20), ("KD QD AC", 130, 100), ("KH QS TH", 0, 15)],
)
def test_the_dealer_of_four_scores_the_talon(talon, polish, russian):
    for rules, points in (("polish", polish), ("russian", russian)):
        assert talon_score(Thousand(rules, players=4).switches, cards(talon)) == points


def test_the_dealer_of_four_sits_out_and_sees_what_a_spectator_sees():
    game = Thousand(players=4, show_talon="above-100")
    state = after(game, dealt(game, *HANDS, "", dealer=3), "pass,pass,give 1 9D,give 2 JC")
    assert (state.deal.playing, state.deal.declarer) == ((0, 1, 2), 0)
    assert game.view(state, 3) == replace(game.view(state, None), seat=3)
    assert history(game, state, 3)[2:] == ["talon ?? ?? ??", "0 give 1 ??", "0 give 2 ??"]
    with pytest.raises(IllegalActionError):
        after(game, after(game, dealt(game, *HANDS, "", dealer=3), "pass,pass"), "give 3 9D")


def test_the_dealer_of_four_in_the_settlement():
    polish, russian = (Thousand(rules, players=4).switches for rules in ("polish", "russian"))
    played = Outcome(0, 100, (100, 10, 10, 0), resting=3, talon=cards("AS AD 9C"))
    given_up = played._replace(given_up=True)
    assert scores(polish, (0, 0, 0, 800), played)[3] == 800
    assert scores(polish, (0, 0, 0, 0), given_up) == [0, 0, 0, 100]
    assert scores(polish, (Standing(bombs=1), 0, 0, 0), given_up) == [0, 40, 40, 140]
    assert scores(russian, (0, 0, 0, 0), given_up) == [-100, 50, 50, 20]
    assert scores(russian, (0, 0, 0, 870), played)[3] == 880
    on_barrel = Standing(880, tries=2, bolts=2)
    assert settle(russian, (*[Standing()] * 3, on_barrel), played).standings[3] == on_barrel


def test_a_short_match_moves_the_lock_and_the_barrel_and_has_no_dump_truck():
    polish, russian = (Thousand(rules, target=500).switches for rules in ("polish", "russian"))
    made = Outcome(0, 120, (120, 50, 0))
    assert scores(polish, (0, 300, 0), made)[1] == 300
    assert scores(russian, (0, 350, 0), made)[1] == 380
    assert scores(russian, (0, -605, 0), made)[1] == -555
    assert settle(russian, (Standing(380), Standing(), Standing()), made).winners == (0,)


def test_the_limit_on_giving_up_counts_for_each_player():
    game = Thousand(give_up_limit=1)
    view = game.view(after(game, dealt(game, *HANDS), "pass,pass"), 0)
    bomb = game.parse_action("bomb")
    for used, allowed in (((0, 1, 1), True), ((1, 0, 0), False)):
        spent = replace(view, standings=tuple(Standing(bombs=each) for each in used))
        assert (bomb in game.legal_actions(spent)) is allowed
    assert "only once" in str(game.refusal(spent, bomb))


def test_a_blind_bid_is_made_unseen_and_doubles_unless_it_is_outbid():
    game = Thousand("russian", blind_bid=True)
    state = dealt(game, *HANDS)
    assert (choices(game, state), game.view(state, 0).hand) == (["look", "blind"], 0)
    assert after(game, state, "look").deal.bid == 100
    assert after(game, state, "blind,pass,pass,bomb").standings[0].score == -240
    assert after(game, state, "blind,bid 125,pass,bid 130,pass,bomb").standings[0].score == -130
    assert scores(game.switches, (0, 0, 0), Outcome(0, 130, (130, 20, 0), doubled=True)) == [
        260,
        20,
        0,
    ]


@pytest.mark.parametrize(
    ("before", "offered"), [((0, -5, 0), True), ((-5, 0, 0), False), ((0, 0, 880), False)]
)
def test_a_blind_bid_is_barred_below_zero_and_beside_a_barrel(before, offered):
    deal = Deal.begin(Thousand("russian", blind_bid=True).switches, 2, tuple(map(Standing, before)))
    assert (deal.phase is Phase.BLIND) is offered


@pytest.mark.parametrize(
    ("talon", "weak"),
    [("9D 9H AC", True), ("9D JC JH", False), ("9D 9H JC", True), ("9D JC QH", False)],
)
def test_a_weak_talon_may_be_redealt(talon, weak):
    game, rest = Thousand(redeal_weak_talon=True), each(PACK ^ cards(talon))
    hands = tuple(set_of(rest[seat::3]) for seat in range(3))
    state = after(game, replace(dealt(game, *HANDS), hands=hands, dealt=hands), "pass,pass")
    assert ("redeal" in choices(game, state)) is weak
    if weak:
        again = after(game, state, "redeal")
        assert (again.deal, again.sheet) == (dealt(game, *HANDS).deal, ())


def test_tricks_alone_are_for_three():
    with pytest.raises(ArcadeError, match="for three players"):
        Thousand("tricks", players=2)


def test_a_claim_of_the_rest_holds_however_the_cards_are_played():
    claims = 0
    for seed in range(150):
        game, dice = any_table(seed, max_deals=1), Random(seed)
        for state, _ in random_play(game, seed):
            seat = game.turn(state)
            view = game.view(state, seat)
            if view.hand.bit_count() > 1 and takes_the_rest(game.switches, view):
                claims, end = claims + 1, state
                while not end.sheet:
                    legal = game.legal_actions(game.view(end, game.turn(end)))
                    end = game.apply(end, dice.choice([a for a in legal if a.verb is Verb.PLAY]))
                    assert end.sheet or end.deal.trick or end.deal.turn == seat
                assert end.sheet[0].deal.last_taker == seat
    assert claims > 20
