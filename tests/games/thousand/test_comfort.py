"""What makes a match pleasant: other tables, doubled presses, and moves that play themselves."""

import pytest

from game_arcade.games.thousand.present import in_order
from game_arcade.games.thousand.rules.cards import suit_of
from game_arcade.games.thousand.rules.deal import Phase, Verb
from game_arcade.ui.coach.opening import open_past_games
from tests.games.thousand.helpers import card_list, cards
from tests.games.thousand.test_desktop import TO_THE_LEAD, arrange, faces, play_on

STRONG = "AH TH KH AS TS AC TC", "KS QS JS KC 9C JD 9S", "KD QD AD TD JH QH QC"  # talon JC 9D 9H


def test_enter_twice_does_not_open_the_next_friends_hand(user):
    user.sit_down("thousand", "three-players")
    user.press("return")
    user.advance(1)
    for _ in range(2):
        user.tap("return")
        user.advance(0.15)
    assert len(user.board.state.deal.events) == 1
    assert not faces(sum(user.board.state.hands)) & set(user.app.canvas.texts)
    user.advance(0.5)
    user.tap("return")
    user.advance()
    assert faces(user.board.state.hands[user.board.turn]) <= set(user.app.canvas.texts)


def test_a_double_click_gives_away_one_card(user):
    user.sit_down("thousand", "versus")
    arrange(user, "pass,pass")
    for _ in range(60):
        user.advance()  # the cards glide to their places
    (spot,) = (each.box.center for each in user.app.canvas.hotspots if each.label == "9♦")
    for _ in range(2):
        user.drag(spot, spot)
        user.advance(0.1)
    assert len(user.board.state.deal.of_verb(Verb.GIVE)) == 1


def test_plus_raises_the_bid_and_enter_makes_it(user):
    user.sit_down("thousand", "versus")
    arrange(user, "pass,bid 110")
    pace = user.session.speed
    user.press("equals", "return")
    assert (user.board.state.deal.bid, user.session.speed) == (130, pace)


def test_the_talon_and_the_last_trick_stay_in_sight(user):
    user.sit_down("thousand", "together")
    arrange(user, "bid 110,pass,pass,give 2 9D,give 0 9H,contract 110,play AC,play QC,play 9H")
    user.session.skip_pause()
    user.advance()
    assert {"J♣", "9♦", "9♥", "A♣", "Q♣", "The talon was", "Last trick"} <= set(
        user.app.canvas.texts
    )
    assert user.shows("Bid 110")


@pytest.mark.parametrize("hand", ["AS AC AH", "AS AD AH", "AS AC AD AH"])
def test_black_and_red_take_turns(hand):
    colours = [suit_of(card) // 2 for card in in_order(cards(hand))]
    assert colours[1:] == [1 - colour for colour in colours[:-1]]


def test_other_orders_of_the_hand():
    assert in_order(cards("9S AS KH"), "falling") == card_list("AS 9S KH")
    assert in_order(cards("9S AS KH"), "by marriage") == card_list("KH AS 9S")


def test_a_forced_pass_and_a_sole_contract_play_themselves(user):
    user.sit_down("thousand", "versus", "rules", second="rules")
    arrange(user, "pass,bid 130", STRONG)
    user.wait_for(lambda: user.board.state.deal.phase is not Phase.AUCTION, "the pass")
    arrange(user, "pass,bid 110,bid 120,pass,give 1 9D,give 2 JC", STRONG)
    user.wait_for(lambda: user.board.state.deal.contract == 120, "the contract")


def test_the_rest_are_mine(user):
    user.sit_down("thousand", "versus", "rules", second="rules")
    arrange(user, "pass,pass,give 1 9D,give 2 JC,contract 100", STRONG)
    assert not user.shows("The rest are mine")
    arrange(
        user,
        f"{TO_THE_LEAD},play AH,play 9S,play JH,play TH,play 9C,play QH",
        STRONG,
    )
    user.session.skip_pause()
    user.advance()
    user.click("The rest are mine")
    user.wait_for(lambda: user.session.resting, "the end of the deal")
    assert user.board.state.sheet[0].deal.total(0) == 120


def test_always_declare_asks_nothing(user):
    user.arcade.set("thousand", "always_declare", True)
    user.sit_down("thousand", "versus")
    arrange(user, TO_THE_LEAD)
    user.click("K♥")
    assert user.board.state.deal.total(0) == 100


@pytest.mark.parametrize(("key", "seats"), [("left", 2), ("right", 4)])
def test_a_deal_at_another_table_is_played_counted_and_reviewed(user, key, seats):
    user.sit_down("thousand", "together")
    user.press("i", "up", key, "return")
    assert user.session.game.seats == seats
    play_on(user, lambda: user.session.resting)
    hands = user.board.state.sheet[0].dealt
    assert user.arcade.preferences.counts["thousand/deals"] == 1
    user.click("Review")
    user.wait_for(lambda: user.shows("Move 1 of"), "the review")
    assert all(map(user.shows, user.session.names))
    assert faces(sum(hands)) <= set(user.app.canvas.texts)
    user.press("escape", "escape")
    open_past_games(user.arcade, "Statistics", 3)
    user.advance()
    assert user.shows("Contracts bid")
    user.restart()
    user.click("Thousand")
    assert user.session.game.seats == seats


def test_friends_have_names(user):
    user.sit_down("thousand", "two-players")
    user.press("i", "down")
    user.type("Ola")
    user.press("return")
    assert user.session.names == ["Ola", "Player 2", "Cog"]


def test_barrel_rules_are_offered_only_with_a_barrel_and_the_help_follows_the_lock(user):
    user.sit_down("thousand", "versus")
    user.press("b", "up", "return")
    dialog = user.arcade.scenes[-1]
    offered = {key for key, field in dialog.by_key.items() if field in dialog.form.fields}
    assert offered & {"lock_from", "barrel_tries", "barrel_push", "third_fall"} == {"lock_from"}
    dialog.form.focus_on(dialog.by_key["lock_from"])
    user.press("right", "return")
    text = str(user.session.setup.entry.lessons(user.session.game))
    assert "900" in text
    assert "800" not in text
