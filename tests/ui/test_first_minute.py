"""The home screen, the tips of a first game, the robots and the demo."""

import pytest

from build_scripts.acts import play_act
from game_arcade.catalog.robots import robot_of, robots_at
from game_arcade.catalog.roster import roster
from game_arcade.core.seats import agent
from game_arcade.kit.bindings import keys_on
from game_arcade.registry import GAMES, game_entry
from game_arcade.ui.demo import DemoScene


def test_a_first_game_teaches_one_thing_at_a_time_and_only_once(user):
    user.arcade.welcome()
    user.advance()
    user.click("New here?")
    assert user.shows("Slide all the tiles")
    user.advance(20)
    assert user.shows("Slide all the tiles")
    while user.session.moves() < 8:
        user.press("left", "down", "right")
    user.advance(2)
    assert user.shows("Ask for a hint")
    assert not user.shows("Slide all the tiles")
    user.press("h", "h")
    user.advance(5)
    assert user.shows("Make the marked slide")
    user.press("up", "down", "q", "q")
    user.advance(12)
    assert "2048" not in user.arcade.preferences.tips_due
    user.restart()
    user.arcade.welcome()
    assert user.arcade.preferences.tips_due == ["poker", "tetris", "thousand", "tictactoe"]


def test_tips_can_be_skipped_and_had_again(user):
    user.arcade.welcome()
    user.sit_down("tetris", "marathon")
    user.click("Skip the tips")
    assert not user.shows("Move the falling piece")
    user.press("f2")
    assert user.shows("Move the falling piece")


def test_a_tip_names_the_key_that_the_player_has_chosen(user):
    user.arcade.set("keys", "tetris_hard_drop", "j")
    user.arcade.welcome()
    user.sit_down("tetris", "practice")
    user.press("left", "up")
    assert user.shows("J Drop it.")


@pytest.mark.parametrize("entry", GAMES, ids=lambda entry: entry.name)
def test_a_tip_names_only_keys_that_work_in_its_mode(user, entry):
    user.arcade.welcome()
    for mode in (mode for mode in entry.modes if mode.people):
        user.sit_down(entry.name, mode.name)
        offered = {key for each in user.app.commands() for key in (*each.keys, *keys_on(each.cap))}
        if tip := user.arcade.scenes[-1].ribbon():
            assert set(keys_on(tip.cap)) <= offered, mode.name
        user.arcade.close_scenes(keep=1)


def test_home_is_alive_and_leads_to_what_it_names(user):
    assert user.shows("gomoku")
    before = user.app.canvas.strokes
    user.advance(1)
    assert user.app.canvas.strokes != before
    user.sit_down("tictactoe", "two-players")
    user.press("5", "escape")
    user.click("Your game in progress")
    assert (user.session.setup.entry.name, user.session.moves()) == ("tictactoe", 1)
    user.press("escape")
    user.click("Today's game")
    assert user.session.setup.day
    user.press("escape")
    user.click("Your next opponent at Tic-tac-toe")
    assert list(user.session.setup.agents) == ["easy"]


def test_no_two_seats_share_a_name():
    thousand = game_entry("thousand")
    robots = robots_at(thousand, [agent("medium")] * 4, "polish")
    assert [each.name for each in robots.values()] == ["Cog", "Rivet", "Gizmo", "Dial"]
    friend = agent("cog").model_copy(update={"is_agent": False})
    assert robots_at(thousand, [friend, agent("medium")], "polish")[1].name == "Rivet"
    gone = robots_at(thousand, [agent("mine")] * 2, "polish")
    assert [each.name for each in gone.values()] == ["mine", "mine 2"]


@pytest.mark.parametrize("entry", GAMES, ids=lambda entry: entry.name)
def test_every_opponent_has_a_name_of_its_own_and_a_line(entry):
    robots = [robot_of(entry, player) for player in roster(entry, entry.rules[0]).players]
    assert len({each.name for each in robots}) == len(robots)
    assert all(each.line for each in robots)


def test_the_demo_s_buttons_steer_it(user):
    user.arcade.push(demo := DemoScene(user.arcade, seed=1))
    session = demo.table.session
    assert max(session.shown().board) == 1024
    user.advance()
    user.click("Pause")
    moves = session.moves()
    user.advance(2)
    user.click("Step")
    user.wait_for(lambda: session.moves() > moves, "a step")
    user.advance(2)
    assert session.moves() == moves + 1
    user.click("Take over")
    user.press("right", "down")
    assert session.moves() > moves + 1
    assert user.arcade.scenes[-1] is demo
    user.click("Hand back")
    user.press("x")
    assert len(user.arcade.scenes) == 1


@pytest.mark.parametrize("game", range(len(GAMES)))
def test_every_act_can_be_made_faster(user, game):
    user.arcade.push(demo := DemoScene(user.arcade, first=game, seed=1))
    session, show = demo.table.session, GAMES[game].show
    user.wait_for(lambda: session.speed == show.speed, "its usual pace")
    user.press("equals")
    assert session.speed == 2 * show.speed


def test_a_rated_game_says_where_the_one_in_progress_is(user):
    user.sit_down("tictactoe", "versus", "hard", "15x15k5")
    user.press("return", "escape")
    user.click("Your next opponent at Tic-tac-toe")
    assert user.shows("Your other game is kept")


@pytest.mark.parametrize("name", ["2048", "tictactoe", "poker"])
def test_an_act_is_played_to_its_end(user, name):
    *_, last = (demo.table for demo in play_act(user, GAMES.index(game_entry(name)), 3, 0.5))
    assert last.session.finished or 2048 in last.session.shown().board


def test_a_result_names_one_thing_to_learn(user):
    user.sit_down("tictactoe", "versus", "best")
    while not user.session.finished:
        user.press("789456123"[user.board.state.board.index(".")])
        user.wait_for(lambda: user.session.my_turn or user.session.finished, "a turn")
    assert user.shows("Nova wins")
    user.wait_for(lambda: user.shows("Better: "), "the thing to learn")
    assert user.shows("A draw becomes a loss")
    user.press("r")
    user.wait_for(lambda: user.shows("A draw becomes a loss"), "that move in the review")
    user.press("escape", "return")
    assert not user.session.finished
