import json

import pytest

from game_arcade.core.agent import Budget
from game_arcade.core.errors import ArcadeError, IllegalActionError
from game_arcade.games.thousand.rules.match import Thousand
from game_arcade.games.thousand.rules.options import PRESETS
from game_arcade.games.thousand.rules.tricks import legal_cards, top_card
from game_arcade.registry import game_entry
from tests.games.thousand.helpers import (
    after,
    any_table,
    card_list,
    cards,
    choices,
    dealt,
    suit,
)
from tests.games.thousand.random_matches import check_match
from tests.helpers import load_agent, random_play

HANDS = "AH TH KH QH AS TS 9S", "KS QS JS AC TC 9C JD", "KD QD AD TD JH KC QC"  # talon JC 9D 9H
NINES = "9S 9C 9D 9H AS TS KS", "QS JS AC TC KC QC JC", "AD TD KD QD JD AH TH"


@pytest.mark.parametrize(
    ("trump", "trick", "hand", "polish", "russian"),
    [
        ("", "JS", "9S TS AH", "TS", "9S TS"),
        ("H", "9C TH", "KH AH 9S", "AH", "KH AH"),
        ("H", "9C AH", "9H AS", "9H", "9H"),
        ("H", "QC 9H", "JC AC AH", "JC AC", "JC AC"),
    ],
)
def test_legal_cards(trump, trick, hand, polish, russian):
    for rules, expected in (("polish", polish), ("russian", russian)):
        legal = legal_cards(PRESETS[rules], cards(hand), card_list(trick), suit(trump))
        assert legal == cards(expected)


@pytest.mark.parametrize(
    ("switch", "hand", "expected"),
    [
        ("must_trump", "AH AS", "AH AS"),
        ("must_undertrump", "9H AS", "9H AS"),
        ("must_undertrump", "AH 9H AS", "AH"),
    ],
)
def test_duties_can_be_switched_off(switch, hand, expected):
    options = Thousand(**{switch: False}).switches
    assert legal_cards(options, cards(hand), card_list("9C TH"), suit("H")) == cards(expected)


def test_a_discard_never_takes_the_trick():
    assert [top_card(card_list("JC KD 9C"), suit("S"))] == card_list("JC")


def test_the_auction_and_the_exchange():
    game = Thousand()
    state = dealt(game, *HANDS)
    assert game.turn(state) == 1
    assert choices(game, state) == ["pass", *(f"bid {bid}" for bid in range(110, 161, 10))]
    state = after(game, state, "pass,bid 110,bid 200,pass")
    assert (game.turn(state), state.hands[0].bit_count()) == (0, 10)
    assert "bomb" in choices(game, state)
    state = after(game, state, "give 2 KH")
    assert not {"bomb", "give 2 9S"} & set(choices(game, state))
    state = after(game, state, "give 1 9S")
    assert choices(game, state) == ["contract 200"]  # the marriage has gone, and the bid stands
    history = game.format_position(game.view(state, 1))["history"]
    assert history[-3:] == ["talon JC 9D 9H", "0 give 2 ??", "0 give 1 9S"]


@pytest.mark.parametrize(("rules", "first"), [("polish", True), ("russian", False)])
def test_either_card_declares_and_sets_the_trump(rules, first):
    game = Thousand(rules)
    state = after(game, dealt(game, *HANDS), "pass,pass,give 1 9D,give 2 JC,contract 100")
    assert ("marry KH" in choices(game, state)) is first
    state = after(game, state, "play AH,play 9C,play JH")
    assert {"marry KH", "marry QH", "play KH"} <= set(choices(game, state))
    state = after(game, state, "marry QH")
    assert (state.deal.trump, state.deal.total(0)) == (suit("H"), 113)


def test_four_aces_raise_the_cap_and_leave_the_trump():
    game = Thousand(ace_marriage=True)
    state = dealt(game, "KS QS JS TS TC 9C JD", "AH AS AC AD 9S TH KH", "KD QD JC TD JH KC QC")
    assert choices(game, state)[-1] == "bid 320"
    state = after(game, state, "bid 110,pass,pass,give 2 9S,give 0 9D,contract 300,marry AS")
    assert (state.deal.trump, state.deal.total(1)) == (-1, 200)


def test_a_redeal_changes_nothing_else_and_declining_is_private():
    game = Thousand()
    state = dealt(game, *NINES)
    assert (game.turn(state), game.private_turn(state)) == (1, 0)
    assert list(map(game.format_action, game.legal_actions(game.view(state, 0)))) == [
        "keep",
        "redeal",
    ]
    again, kept = after(game, state, "redeal"), after(game, state, "keep")
    assert (again.deal, again.sheet) == (state.deal, ())
    assert again.hands != state.hands
    assert game.view(kept, 1) == game.view(state, 1)
    assert game.format_position(game.view(kept, 0))["history"] == ["0 keep"]
    assert game.parse_position(game.format_position(game.view(state, 0))) == game.view(state, 0)


def test_a_talon_won_at_100_can_stay_hidden():
    game = Thousand(show_talon="above-100")
    for calls, shown in (("pass,pass", "talon ?? ?? ??"), ("bid 110,pass,pass", "talon JC 9D 9H")):
        state = after(game, dealt(game, *HANDS), calls)
        assert game.format_position(game.view(state, 2))["history"][-1] == shown


@pytest.mark.parametrize(
    ("earlier", "action", "reason"),
    [
        ("pass", "bid 300", "at most 260"),
        ("pass", "bid 115", "multiple of 10"),
        ("pass", "play AD", "this is the auction"),
        ("pass,pass", "give 1 AD", "do not hold the ace of diamonds"),
        (
            "pass,pass,give 1 9D,give 2 JC,contract 100,play 9S",
            "play AC",
            "follow spades and beat the nine",
        ),
    ],
)
def test_a_refusal_says_why(earlier, action, reason):
    game = Thousand()
    with pytest.raises(IllegalActionError, match=reason):
        after(game, after(game, dealt(game, *HANDS), earlier), action)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_random_matches_under_random_switches_keep_every_invariant(players):
    deals, won = zip(*(check_match(players, seed) for seed in range(25)), strict=True)
    assert sum(deals) > 600
    assert any(won)


def test_positions_read_back_under_random_switches():
    for seed in range(36):
        game = any_table(seed, max_deals=2)
        for state, _ in random_play(game, seed):
            view = game.view(state, game.turn(state))
            assert game.parse_position(game.format_position(view)) == view


@pytest.mark.parametrize(
    ("hand", "history", "problem"),
    [
        ("KS QS JS AC TC 9C", "", "dealt 6 cards"),
        ("KS KS JS AC TC 9C JD", "", "KS is twice"),
        ("KS QS JS AC TC 9C 1D", "", "not a card"),
        (HANDS[1], "2 pass", "seat 1's turn"),
        (HANDS[1], "1 bid 170", "at most 160"),
        (HANDS[1], "1 pass,2 pass", "needs its 'talon'"),
        (HANDS[1], "1 bid 110,2 bid 370,0 pass", "no deal of the cards fits"),
        (HANDS[1] + " 9D", "1 pass,2 pass,talon JC 9D 9H,0 give 1 ??", "both see the card"),
        (
            HANDS[1] + " 9D",
            "1 pass,2 pass,talon JC 9D 9H,0 give 1 9D,0 give 2 ??,0 contract 100,0 marry KS",
            "twice",
        ),
        (
            "KS QS JS AC TC 9D",
            "1 pass,2 pass,talon JC 9D 9H,0 give 1 9D,0 give 2 ??,0 contract 100,0 play AH,"
            "1 play 9C,2 play AD,0 play TH,1 play JD,2 play JH,0 play KH",
            "no deal of the cards fits",
        ),
    ],
)
def test_an_impossible_position_is_named(hand, history, problem):
    events = history.split(",") if history else []
    position = {
        "seat": 1,
        "dealer": 2,
        "scores": [0, 0, 0],
        "hand": hand.split(),
        "history": events,
    }
    with pytest.raises(ArcadeError, match=problem):
        Thousand().parse_position(position)


def test_a_house_rule_is_read_as_typed_and_leaves_the_others():
    switches = game_entry("thousand").make("russian", {"target": "1001", "bolts": "no"}).switches
    assert (switches.target, switches.bolts, switches.bid_step) == (1001, False, 5)


@pytest.mark.parametrize("auction", ["pass,pass", "bid 110,pass"])
def test_four_nines_can_still_be_claimed_at_their_holders_first_turn(auction):
    game = Thousand()
    state = after(game, dealt(game, *NINES), auction)
    view = game.view(state, 0)
    assert (game.turn(state), choices(game, state)) == (0, ["keep", "redeal"])
    assert game.parse_position(game.format_position(view)) == view
    assert game.format_action(load_agent(game, "hard").decide(view, Budget()).action) in (
        "keep",
        "redeal",
    )
    assert after(game, state, "redeal").deal == dealt(game, *NINES).deal
    kept = after(game, state, "keep")
    assert "redeal" not in choices(game, kept)
    assert game.parse_position(game.format_position(game.view(kept, 0))) == game.view(kept, 0)


def test_a_position_that_is_silent_about_its_four_nines_has_kept_them():
    game = Thousand()
    position = game.format_position(game.view(after(game, dealt(game, *NINES), "bid 110,pass"), 0))
    del position["may_redeal"]
    assert game.format_action(game.legal_actions(game.parse_position(position))[0]) == "pass"


def test_analyse_refuses_the_position_of_a_waiting_seat(cli):
    game = Thousand()
    position = json.dumps(game.format_position(game.view(dealt(game, *HANDS), 0)))
    (reply,) = cli("analyse thousand --agent rules", stdin=position.encode()).values
    assert "turn of another seat" in reply["error"]
