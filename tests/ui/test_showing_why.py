"""Mistakes shown side by side, puzzles with each game's own keys, habits, and the cost of help."""

from datetime import date, timedelta

import pygame
import pytest

from build_scripts.level_accuracy import CYCLE, self_play
from game_arcade.arena.replay import as_past_game
from game_arcade.arena.review import review
from game_arcade.core.seats import PERSON
from game_arcade.core.verdict import accuracy
from game_arcade.kit.events import SCANCODES
from game_arcade.kit.frame.tutor import QUIET_SECONDS
from game_arcade.registry import GAMES, game_entry
from game_arcade.storage import archive
from game_arcade.storage.saves import SavedSeat
from game_arcade.ui.coach.opening import open_past_games
from game_arcade.ui.opening import open_replay
from tests.games.twenty48.test_desktop import set_board

MOVES = {"2048": 400, "tetris": 6, "tictactoe": 9, "thousand": 60, "poker": 30}


def review_random_play(user, name, seed=1):
    user.arcade.set("play", "search", "quick")
    game = game_entry(name).make(None, {"hands": 20} if name == "poker" else {})
    saved = as_past_game(self_play(game, "random", seed, MOVES[name]))
    saved.seats = [SavedSeat(**PERSON.model_dump())] * game.seats
    scene = open_replay(user.arcade, saved, review=True)
    user.wait_for(lambda: scene.replay.reviewed, "the review")
    return scene


def test_cycling_keys_blindly_is_not_accurate():
    game = game_entry("2048").make()
    cycled, skilled = (
        accuracy(review(self_play(game, name, 0, 500), "best", 0.25)) for name in (CYCLE, "hard")
    )
    assert cycled <= 35
    assert skilled > 80


@pytest.mark.parametrize("name", MOVES)
def test_a_mistake_is_compared_played_on_and_tried_again(user, name):
    scene = review_random_play(user, name)
    user.press("down", "w")
    why, verdict = user.arcade.scenes[-1], scene.replay.verdict_at(scene.move)
    user.advance(1)
    firsts = [scene.replay.game.format_action(each.moves[0][1]) for each in (why.own, why.better)]
    assert firsts == [verdict.action, verdict.best]
    assert user.shows(str(verdict.reason or ""))
    user.press("return")
    user.wait_for(
        lambda: user.app.frame(0.2) or len(why.better.moves) > 2 or why.better.over, "the line"
    )
    user.press("t")
    for key in {"2048": ("up", "down", "left"), "tetris": ("space",), "tictactoe": "123456789"}.get(
        name, ("return",)
    ):
        user.press(*[key] * (not why.own.moves))
    user.wait_for(lambda: why.own.verdict, "the answer")
    user.press("escape", "escape")
    assert user.arcade.scenes[-1] is scene


def test_a_puzzle_of_2048_slides_and_ends_with_a_result(user):
    count = len(review_random_play(user, "2048").replay.puzzles())
    user.press("r")
    retry = user.arcade.scenes[-1]
    user.press("s")
    assert not user.shows("The answer")
    missed = not user.shows("Right!") and bool(retry._results)
    for _ in range(count):
        user.advance(1.1)
        user.press(*[retry._puzzle.verdict.best] * (not user.shows("Right!")))
        assert retry.bench._shown.motion.sliding
        user.press("return")
    assert user.shows(f"{count - missed} of {count} at the first try")


def test_a_missed_puzzle_of_tetris_comes_back_the_next_day(user, monkeypatch):
    review_random_play(user, "tetris")
    user.press("r")
    retry, store = user.arcade.scenes[-1], user.arcade.store
    piece, first = retry.bench.controller.piece, retry._puzzle.position
    user.press("c", "x", "x", "z")
    assert (piece.used_hold, piece.pose.rotation) == (True, 1)
    user.press("h")
    assert user.shows("The answer")
    assert first not in [each.position for each in store.archive().puzzles("tetris", 10)]

    class Tomorrow(date):
        @classmethod
        def today(cls):
            return date.today() + timedelta(days=1)

    monkeypatch.setattr(archive, "date", Tomorrow)
    assert store.archive().puzzles("tetris", 10)[0].position == first


def test_after_three_games_the_costliest_habit_has_puzzles(user):
    for seed in range(3):
        open_past_games(user.arcade, "Statistics", 1)
        user.advance()
        assert user.shows("the coach looks for one")
        review_random_play(user, "tetris", seed)
    open_past_games(user.arcade, "Statistics", 1)
    user.advance()
    assert user.shows("Leaving holes")
    user.press("p")
    assert {each.verdict.reason.id for each in user.arcade.scenes[-1]._puzzles} == {
        "tetris.reason.leaves_holes"
    }


def test_the_tutor_stands_beside_the_board_and_ignores_keys_in_flight(user):
    user.sit_down("tictactoe", "two-players")
    user.press("g", "5")
    user.wait_for(lambda: user.board.moves == 1, "a good move")
    corner = user.app.canvas.surface.get_at((100, 150))
    user.press("8")
    while not user.shows("That is a blunder"):
        user.advance()
    for key in ("y", "return", "space") * 3:
        user.press(key)
        user.advance(QUIET_SECONDS / 2)
    assert (user.shows("That is a blunder"), user.board.moves) == (True, 1)
    assert user.app.canvas.surface.get_at((100, 150)) == corner


@pytest.mark.parametrize("key", ["h", "q"])
def test_the_first_hint_in_a_run_says_what_it_costs(user, key):
    user.sit_down("2048", "solo")
    user.press(*["up", "right", "down", "left"] * 4, key)
    assert user.shows("kept apart from your record")
    assert (user.session.show_hint, user.session.show_values) == (False, False)
    user.press(key)
    user.wait_for(lambda: user.session.helped_by, "the hint")


def test_an_edited_position_sets_no_record(user):
    user.sit_down("2048", "solo")
    user.press("e", "c")
    user.type("1024 1024 ")
    user.press("return", "left", "escape")
    assert user.arcade.store.all_bests(GAMES[0]) == []


def test_the_overlay_of_2048_has_chances_in_fixed_rows_and_previews_a_slide(user):
    user.sit_down("2048", "solo")
    set_board(user, 64, 64)
    user.press("q")
    user.wait_for(lambda: user.shows("CHANCE OF 2048"), "the values")
    rows = [text for text in user.app.canvas.texts if text[2:] in ("Up", "Right", "Down", "Left")]
    assert rows == ["↑ Up", "→ Right", "↓ Down", "← Left"]
    user.key_down("left", pygame.KMOD_SHIFT)
    user.advance()
    assert (user.shows("If you slide left"), user.board.moves) == (True, 0)
    user.key_up("left")
    user.press("f3")
    assert user.shows("Q-VALUES")
    assert not user.shows("If you slide")


@pytest.mark.parametrize(
    ("place", "letter", "moves"), [("y", "z", 0), ("w", "z", 0), ("z", "y", 1), ("z", "я", 0)]
)
def test_ctrl_z_goes_by_the_letter(user, place, letter, moves):
    user.sit_down("2048", "solo")
    user.press("left")
    assert user.board.moves == 1
    pygame.event.post(
        pygame.Event(
            pygame.KEYDOWN,
            scancode=SCANCODES[place],
            key=ord(letter),
            mod=pygame.KMOD_CTRL,
            unicode="",
        )
    )
    user.advance()
    assert user.board.moves == moves


def test_the_keypads_corners_move_diagonally_on_a_large_board(user):
    user.sit_down("tictactoe", "two-players", rules="9x9k5")
    user.press("kp_7", "kp_5", "kp_9", "kp_5", "kp_3", "kp_5", "kp_1", "kp_5")
    assert user.board.actions == [30, 22, 32, 40]


def test_leduc_shows_no_stale_bet_and_no_card_twice(user):
    user.sit_down("poker", "watch")
    state = user.board.state
    user.session.paused = True
    user.arrange(state._replace(hand=state.hand._replace(cards="KQK", history=("bet", "call"))))
    user.advance()
    cards = [text for text in user.app.canvas.texts if text[-1:] in ("♠", "♣", "♥")]
    assert len(cards) == len(set(cards)) == 3
    assert not {"Bet", "Call"} & set(user.app.canvas.texts)


def test_a_duel_says_what_wins_it_and_together_what_the_ai_did(user):
    user.sit_down("2048", "duel")
    set_board(user, 256, 256)
    assert user.shows("Build 512 to win")
    user.press("left")
    user.advance(0.5)
    assert user.shows("You win the duel!")
    user.sit_down("2048", "together", "easy")
    user.press("left")
    user.wait_for(lambda: user.board.moves == 2, "its move")
    assert user.shows(f"{user.board.actions[1].title()}. Your move")
