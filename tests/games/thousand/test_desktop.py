import pytest

from game_arcade.cli.self_test import _Checks
from game_arcade.games.thousand.desktop.pictures import face_of
from game_arcade.games.thousand.rules.cards import each
from game_arcade.games.thousand.rules.deal import Phase, Verb
from game_arcade.storage import cards
from game_arcade.table.session import UNLIMITED
from game_arcade.ui.coach.opening import open_past_games
from tests.games.thousand.helpers import after, dealt

HANDS = "AH TH KH QH AS TS 9S", "KS QS JS AC TC 9C JD", "KD QD AD TD JH KC QC"
TO_THE_LEAD = "pass,pass,give 1 9D,give 2 JC,contract 100"


def arrange(user, actions, hands=HANDS):
    user.arrange(after(user.board.game, dealt(user.board.game, *hands), actions))
    user.advance(0.4)


def faces(hand):
    return {str(face_of(card)) for card in each(hand)}


def play_on(user, until, key="return"):
    user.session.speed = UNLIMITED
    while not until():
        user.wait_for(lambda: user.session.my_turn or user.session.resting or until(), "a turn")
        if not until():
            user.press(key)


def test_a_deal_by_keypad_is_saved_midway_and_explained(user):
    user.sit_down("thousand", "versus")
    play_on(user, lambda: len(user.board.state.deal.plays) > 6, "kp_enter")
    state = user.board.state
    user.restart()
    user.click("Thousand")
    assert user.board.state == state
    play_on(user, lambda: user.session.resting, "kp_enter")
    user.advance()
    for reasons in user.board.state.sheet[-1].settlement.reasons:
        assert user.shows(str(reasons[0]))
    user.press("kp_9")
    assert user.shows("Score sheet")
    user.press("escape", "kp_enter")
    assert user.session.shown().summary is None


def test_the_mouse_bids_passes_cards_and_declares(user):
    user.sit_down("thousand", "versus")
    arrange(user, "pass,bid 110")
    user.click("+")
    user.click("Bid 130")
    assert user.board.state.deal.bid == 130
    arrange(user, "pass,pass")
    user.click("Give up")
    assert user.shows("first give-up, or bomb, is free")
    assert user.shows("You 0, Cog 0, Rivet 0.")
    user.press("return")
    for label in ("9♦", "J♣", "+", "Contract 110", "Declare"):
        user.click(label)
    assert user.board.state.deal.total(0) == 100
    assert user.shows("Contract 110")


def test_a_marriage_card_asks_and_a_dimmed_card_says_why(user):
    user.sit_down("thousand", "versus")
    arrange(user, TO_THE_LEAD)
    user.click("K♥")
    user.click("Only play the card")
    assert user.board.state.deal.events[-1].action.verb is Verb.PLAY
    arrange(user, "bid 110,pass,pass,give 2 9D,give 0 JC,contract 110,play JS,play 9D")
    user.click("A♥")
    assert user.shows("You must follow spades and beat the jack")


def test_nothing_on_screen_comes_from_another_hand(user):
    user.sit_down("thousand", "versus", "hard")
    arrange(user, TO_THE_LEAD + ",play AH")
    user.session.speed = 1
    user.press("q")
    user.wait_for(lambda: user.thought, "the opponent's thought")
    assert user.session.thought() is None
    shown = faces(sum(user.board.state.hands[1:])) & set(user.app.canvas.texts)
    assert shown == {"J♣", "9♦"}  # as the talon that everybody saw
    user.wait_for(lambda: user.session.thought(), "advice")
    user.advance()
    assert user.shows("chance of making")
    assert user.shows("HELD BY {} / {}".format(*user.session.names[1:]).upper())


def test_friends_are_covered_between_turns(user):
    user.sit_down("thousand", "three-players")
    for _ in range(2):
        seat, hands = user.board.turn, user.board.state.hands
        assert user.shows(f"Player {seat + 1} to play")
        assert not faces(sum(hands)) & set(user.app.canvas.texts)
        user.press("return")
        assert faces(sum(hands)) & set(user.app.canvas.texts) == faces(hands[seat])
        user.press("return")
    assert user.board.state.deal.phase is Phase.GIVING


def test_any_seat_is_a_person_or_any_agent(user):
    user.sit_down("thousand", "versus")
    user.press("i", "right", "down", "left", "left", "down", "right", "return")
    setup = user.session.setup
    assert (setup.mode.name, setup.agents) == ("versus", ("hard", "easy"))
    user.press("i", "right", "return")
    assert (user.session.setup.mode.name, user.session.setup.agents) == (
        "watch",
        ("easy", "hard", "easy"),
    )


def test_watching_hides_cards_and_keeps_dealing(user):
    user.sit_down("thousand", "watch", "rules", "tricks", "rules")
    hidden = faces(sum(user.board.state.hands[1:]))
    user.press("space")
    assert hidden <= set(user.app.canvas.texts)
    user.press("c")
    assert not hidden & set(user.app.canvas.texts)
    first = user.session
    first.speed, first.paused = UNLIMITED, False
    user.wait_for(lambda: user.session is not first, "another deal")
    assert first.finished


def test_house_rules_start_a_match_and_are_remembered(user):
    user.sit_down("thousand", "versus")
    user.press("b", "up", "return", "down", "left", "return")
    assert user.session.game.switches.bid_step == 5
    user.restart()
    user.click("Thousand")
    user.press("n")
    assert user.session.game.switches.bid_step == 5


def test_an_agent_learns_from_a_deal_but_not_after_an_undo(user, cli):
    cli("train thousand --method qlambda --name pupil --set games=64 --set width=16")
    folder = cards.user_folder("thousand", "pupil")
    before = cards.read_card(folder).weights
    user.sit_down("thousand", "versus", "pupil", "tricks")
    user.press("i", "down", "down", "down", "down", "right", "return")
    play_on(user, lambda: user.session.finished)
    user.wait_for(lambda: user.session.learners["pupil"].games, "the lesson")
    card = cards.read_card(folder)
    assert card.weights != before
    assert (card.practice.games, card.practice.points) == (1, user.board.state.deal.total(1))

    user.press("n")
    play_on(user, lambda: user.session.can_undo)
    user.press("u")
    play_on(user, lambda: user.session.finished)
    assert not user.session._exercises
    cli("eval thousand --rules tricks --agent pupil --games 3 --jobs 1")
    assert cards.read_card(folder) == card


def test_the_suggested_level_takes_both_seats_at_a_pace_of_its_own(user):
    user.sit_down("thousand", "watch", "rules", second="rules")
    user.press(*["equals"] * 9, "escape")
    open_past_games(user.arcade, "Statistics", 3)
    user.press("return")
    assert (user.session.setup.agents, user.session.speed) == (("easy", "easy"), 2)


def test_plain_rules_can_be_brought_back_from_a_plain_match(user):
    user.sit_down("thousand", "versus")
    user.press("tab", "b", "up", "return", "left", "return", "tab", "tab", "tab")
    match = user.session.saved().boards[0].record.seed
    user.press("b", "up", "return", "return")
    assert (user.session.setup.mode.name, user.session.setup.options) == ("versus", {})
    assert user.session.saved().boards[0].record.seed == match


@pytest.mark.parametrize("mode", ["two-players", "three-players"])
def test_the_self_test_gets_past_the_cover(user, mode):
    dict(iter(_Checks(user, None)))[f"thousand: mode {mode}"]()
    assert user.thought
