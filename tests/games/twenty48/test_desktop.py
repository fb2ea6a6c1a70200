"""2048's screens, driven by key and mouse events."""

import itertools

import pygame
import pytest

from game_arcade.core.agent import Budget
from game_arcade.core.errors import IllegalActionError
from game_arcade.games.twenty48.desktop.tiles import colour_of
from game_arcade.games.twenty48.rules import State, Twenty48, View
from game_arcade.registry import game_entry
from game_arcade.storage.saves import save_path
from tests.helpers import load_agent

GAME = Twenty48()
ROUND = ("left", "down", "right", "up")


def after(directions, seed=1):
    state = GAME.start(seed)
    for direction in directions:
        try:
            state = GAME.apply(state, direction)
        except IllegalActionError:
            continue
    return state


def play_until(user, done):
    keys = itertools.cycle(ROUND)
    user.wait_for(lambda: done() or user.tap(next(keys)), "the game")


def set_board(user, *tiles):
    user.arrange(State((*tiles, *[0] * (16 - len(tiles))), 500, 1, 2))


def test_a_whole_game_from_the_home_screen_to_the_best_scores(user):
    user.press("return")
    play_until(user, lambda: user.session.finished)
    score = f"{user.session.board_score():,}"
    user.advance(0.6)
    assert user.shows("No moves left")
    assert user.shows(f"{score} points")
    user.press(*ROUND)
    assert user.session.finished
    user.click("Play again")
    assert (user.board.moves, user.session.finished) == (0, False)
    user.restart()
    assert user.shows(score)
    user.click("Your games")
    user.click("Scores")
    assert user.shows(score)


@pytest.mark.parametrize("keys", [ROUND, tuple("asdw"), ("kp_4", "kp_2", "kp_6", "kp_8")])
def test_keys_pressed_during_an_animation_are_all_applied_in_order(user, keys):
    user.sit_down("2048", "solo")
    user.tap(*keys * 3)
    user.advance()
    assert user.board.state == after(ROUND * 3)


def test_a_drag_slides_and_a_click_does_not(user):
    user.sit_down("2048", "solo")
    for end in ((300, 410), (410, 500), (500, 380), (390, 300), (405, 405)):
        user.drag((400, 400), end)
    assert user.board.state == after(ROUND)


def test_tiles_slide_through_the_places_between(user):
    user.sit_down("2048", "solo")
    set_board(user, 256)
    user.press("right")

    def left_edge():
        # Low in the tile, where its colour is not shaded.
        board = user.app.canvas.area(user.arcade.scenes[-1].board_box)
        y, across = round(board.y + 0.205 * board.h), range(board.left, board.right)
        return [user.app.canvas.surface.get_at((x, y))[:3] for x in across].index(colour_of(256))

    edges = []
    for _ in range(20):
        edges.append(left_edge())
        user.advance()
    assert edges == sorted(edges)
    assert len(set(edges)) > 4


def test_a_refused_move_says_why(user):
    user.sit_down("2048", "solo")
    set_board(user, 2)
    user.press("left")
    assert user.shows("Nothing can slide left")
    assert user.board.state.board.count(0) == 15


def test_the_win_offer_ignores_move_keys_and_comes_back_after_undo(user):
    user.sit_down("2048", "solo")
    set_board(user, 1024, 1024)
    user.tap("left", "right", "down")
    user.advance(0.6)
    won = user.board.state
    user.press(*ROUND, *"wasd", "kp_4")
    user.drag((150, 200), (500, 200))
    assert user.shows("You made 2048!")
    assert (user.board.state, user.board.moves) == (won, 1)
    user.press("n", "return")  # asks first, and Enter means no
    assert user.board.state == won
    user.press("u")
    assert (user.board.view(0).won, user.session.board_score()) == (False, 500)
    user.press("left")
    assert user.session.goal_reached
    user.press("return", "right")
    user.advance(0.6)
    assert user.board.moves == 2
    assert not user.shows("You made 2048!")


def test_tiles_past_32768_merge_and_get_a_hint(user):
    user.sit_down("2048", "solo", "easy")
    set_board(user, 65536, 32768, 32768)
    user.press("left", "left", "h")
    assert user.board.state.board[0] == 131072
    user.wait_for(lambda: user.shows("its pick"), "the hint")


def test_undo_brings_back_the_same_tiles_and_marks_the_score(user):
    user.sit_down("2048", "solo")
    user.press(*ROUND * 3)
    state, moves = user.board.state, user.board.moves
    assert not user.shows("HELPED")
    user.press(*"u" * moves)
    assert user.board.state == GAME.start(1)
    user.press(*ROUND * 5)
    assert user.board.states[moves] == state
    assert user.shows("HELPED")
    helped = user.session.board_score()
    user.press("escape")
    bests = user.arcade.store.all_bests(game_entry("2048"))
    assert {best.helped: best.score for best in bests} == {False: state.score, True: helped}


def test_the_overlay_shows_the_values_that_the_agent_gives(user):
    user.sit_down("2048", "solo", "medium")
    user.press("left", "down", "q")
    user.wait_for(lambda: user.thought, "the values")
    user.advance()
    decision = load_agent(GAME, "medium").decide(View(user.board.state.board), Budget())
    assert all(user.shows(f"{round(value):,}") for value in decision.values.values())
    assert user.session.thinking[0].outlook[-1] == (
        user.board.moves,
        user.session.board_score() + decision.value,
    )
    assert user.session.helped_by == {"hints"}


def test_the_game_goes_on_after_a_restart_with_its_undo(user):
    user.sit_down("2048", "race", "random")
    user.press(*ROUND * 2)
    state = user.board.state
    user.restart()
    assert user.shows("Continue · ")
    user.press("return")
    assert (user.board.state, user.session.setup.agents[0]) == (state, "random")
    user.press(*"u" * 8)
    assert user.board.state == GAME.start(1)


def test_the_game_is_saved_as_it_goes(user):
    user.sit_down("2048", "solo")
    user.press("left", "down")
    path = save_path("2048", "solo", "standard")
    user.wait_for(lambda: path.exists() and '["left","down"]' in path.read_text(), "the save")


def test_a_damaged_save_is_set_aside_and_said_so(user):
    path = save_path("2048", "solo", "standard")
    path.parent.mkdir(parents=True)
    path.write_text('{"format": 1')
    user.press("return")
    assert user.shows("not valid JSON")
    assert path.with_name("solo-standard.json.set-aside-1").read_text() == '{"format": 1'


def test_a_race_keeps_step_and_the_survivor_plays_on(user):
    user.sit_down("2048", "race", "easy")
    mine, its = user.session.table.boards
    assert mine.state == its.state
    user.press(*ROUND)
    user.wait_for(lambda: its.moves == mine.moves, "the agent")
    user.advance(0.5)
    assert its.moves == mine.moves
    play_until(user, lambda: user.session.finished)
    user.advance(0.6)
    assert its.moves > mine.moves
    assert user.shows(f"{user.arcade.scenes[-1].robots[1].name} wins")


def test_in_a_duel_the_agent_places_the_tiles(user):
    user.sit_down("2048", "duel", "medium")
    user.tap("left", "down", "right")
    user.wait_for(lambda: user.board.moves == 6, "three slides and three tiles")
    placing = user.board.states[-2]
    cell = load_agent(Twenty48("duel"), "medium").decide(View(placing.board, True), Budget()).action
    assert placing.board[cell] == 0 < user.board.state.board[cell]
    user.press("u")
    assert user.board.moves == 4


def test_together_alternates(user):
    user.sit_down("2048", "together", "easy")
    user.press("left")
    user.wait_for(lambda: user.board.moves == 2, "the agent's move")
    user.advance(1)
    assert user.board.moves == 2
    assert user.shows("Your move")


def test_watching_pauses_steps_speeds_up_and_hands_over(user):
    user.sit_down("2048", "watch", "easy")
    user.press("space", "period", "period")
    user.wait_for(lambda: user.board.moves == 2, "two steps")
    user.advance(1)
    user.press("left")
    assert user.board.moves == 2
    assert user.shows("Take over to move")
    user.press("t", *ROUND)
    moves = user.board.moves
    user.advance(1)
    assert user.board.moves == moves > 2
    user.click("Hand back")
    user.press(*["minus"] * 5)
    user.wait_for(lambda: user.shows("1 move a second"), "the speed")
    user.press(*["kp_plus"] * 10)
    user.wait_for(lambda: user.session.finished, "the end")
    assert user.session.helped_by == {"takeover"}


def test_changing_the_mode_or_the_agent_loses_no_game(user):
    user.sit_down("2048", "race", "easy")
    user.press(*ROUND)
    state = user.board.state
    user.press("i", "down", "return")
    assert (user.session.setup.agents[0], user.board.moves) == ("medium", 0)
    user.press("tab")
    user.tap("tab", modifiers=pygame.KMOD_LSHIFT)
    user.advance()
    user.click("Against")
    user.click("Pip · Easy")
    assert user.board.state == state


def test_handing_back_at_the_win_offer_lets_the_agent_go_on(user):
    user.sit_down("2048", "watch", "easy")
    user.press("t")
    set_board(user, 1024, 1024)
    user.press("left")
    assert user.session.goal_reached
    user.press("t")
    user.wait_for(lambda: user.board.moves > 1, "the agent's move")
