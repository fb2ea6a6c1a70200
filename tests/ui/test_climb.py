"""Ladders, daily games, marks and top tens."""

import pygame
import pytest

from build_scripts.rating_trials import share_close
from game_arcade.registry import GAMES, game_entry
from game_arcade.storage.preferences import DailyResult, Preferences
from game_arcade.table import daily, ladders
from game_arcade.ui.climb import open_climb
from game_arcade.ui.coach.opening import open_past_games
from game_arcade.ui.opening import open_setup
from tests.games.twenty48.test_desktop import set_board
from tests.ui.test_coach import lose_at_tic_tac_toe


@pytest.fixture
def on_day(monkeypatch):
    return lambda day: monkeypatch.setattr(daily, "today", lambda: day)


def lose_at_2048(user):
    while not user.session.finished:
        user.press("up", "right", "down", "left")


@pytest.mark.parametrize("entry", GAMES, ids=lambda entry: entry.name)
def test_a_simulated_player_is_rated_near_the_truth(entry):
    ladder = entry.climbing.ladders[0]
    assert share_close(ladder.rungs, len(entry.mode(ladder.tab).occupants), 150) >= 0.8


def test_a_result_moves_the_rating_unless_it_was_helped(user):
    entry = game_entry("tictactoe")
    (ladder,) = (each for each in entry.climbing.ladders if each.rules == "3x3k3")

    def standing():
        return ladders.standing(user.arcade.store.archive(), entry, ladder)

    assert standing() == (None, 0, set(), "easy")
    lose_at_tic_tac_toe(user)
    first = standing().rating
    assert user.shows("Your rating is now")
    user.press("u")
    lose_at_tic_tac_toe(user, sit_down=False)
    assert standing().rating == first
    user.press("escape")
    lose_at_tic_tac_toe(user)
    assert (standing().games, standing().rating.value < first.value) == (2, True)
    assert standing().rating.stderr < first.stderr


def test_the_ladder_opens_a_rated_game_whatever_the_settings(user):
    user.arcade.set("play", "search", "deep")
    user.arcade.preferences.house_rules["thousand/polish"] = {"bolts": True}
    open_climb(user.arcade, 3)
    user.advance()
    user.click("Nova · Champion")
    assert user.session.setup.agents == ("best", "best")
    assert ladders.ladder_of(user.session.setup)
    assert not user.session.helped_by


@pytest.mark.parametrize("entry", GAMES, ids=lambda entry: entry.name)
def test_the_daily_game_goes_by_the_date_alone(user, entry):
    records = [
        daily.daily_setup(entry, day).blank_game(seed).boards[0].record
        for day, seed in (("2026-01-01", 1), ("2026-01-01", 2), ("2026-01-02", 1))
    ]
    assert records[0] == records[1] != records[2]
    open_setup(user.arcade, daily.daily_setup(entry, "2026-01-01"))
    user.press("tab", "i", "b")
    assert user.shows("Today's game · 2026-01-01")
    assert not user.session.helped_by


def test_a_daily_game_is_continued_counted_once_compared_and_shared(user, on_day):
    on_day("2026-03-01")
    user.arcade.preferences.dailies["2048/2026-02-28"] = DailyResult(score=1)
    user.press("c", "d", "left", "down", "right")
    state = user.board.state
    user.press("escape", "d")
    assert user.board.state == state
    lose_at_2048(user)
    score = user.session.score
    user.press("return")
    assert user.session.helped_by
    user.press("down", "right")
    lose_at_2048(user)
    user.restart()
    user.press("c")
    user.wait_for(lambda: user.shows("Hard") and not user.shows("playing it now"), "the levels")
    user.press("c")
    assert (
        pygame.scrap.get_text()
        == f"Game Arcade · 2048 · 2026-03-01: {score:,} points · 2 days in a row"
    )
    on_day("2026-03-02")
    user.advance()
    user.press("d")
    assert (user.board.moves, user.session.helped_by) == (0, set())


def test_a_streak_ends_with_a_day_missed():
    played = Preferences(
        dailies={f"2048/2026-01-0{day}": DailyResult(score=0) for day in (1, 3, 4)}
    )
    assert [daily.streak(played, GAMES[0], f"2026-01-0{day}") for day in range(1, 7)] == [
        1,
        1,
        1,
        2,
        2,
        0,
    ]


@pytest.mark.parametrize("helped", [False, True])
def test_a_mark_is_earned_only_without_help(user, helped):
    user.sit_down("2048", "solo")
    set_board(user, 1024, 1024)
    user.session.helped_by |= {"hints"} if helped else set()
    user.press("left", "escape")
    assert list(user.arcade.preferences.marks) == ["2048/tile-2048"] * (not helped)


def test_the_top_ten_has_the_best_games_without_help(user):
    user.sit_down("2048", "solo")
    scores = []
    for helped in (False, True, False):
        user.session.helped_by |= {"hints"} if helped else set()
        lose_at_2048(user)
        scores += [user.session.score] * (not helped)
        user.press("return")
    open_past_games(user.arcade, "Top ten")
    user.advance()
    listed = [text for text in user.app.canvas.texts if ".  " in text]
    assert listed == [
        f"{at}.  {score:,}" for at, score in enumerate(sorted(scores, reverse=True), 1)
    ]
    user.press("return")
    assert user.shows("Move 1 of")
