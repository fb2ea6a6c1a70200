"""Races, puzzles, practice and series, and the advice that suits each."""

import pytest

from game_arcade.arena.review import review
from game_arcade.core.agent import Budget
from game_arcade.core.record import GameRecord
from game_arcade.games.tetris.desktop.session import COUNTDOWN_SECONDS
from game_arcade.games.tetris.entry.puzzles import PUZZLES
from game_arcade.games.tetris.training.find_puzzles import needs_every_piece
from game_arcade.registry import game_entry
from tests.games.tetris.test_desktop import play_well, start
from tests.helpers import load_agent

ENTRY = game_entry("tetris")


def play_out(user, name, **params):
    agent = load_agent(user.session.game, name, params)
    while not user.session.finished:
        play_well(user, agent)
    user.advance(0.6)


@pytest.mark.parametrize("goal", PUZZLES)
def test_every_puzzle_can_be_solved(goal):
    assert len(set(PUZZLES[goal])) == 60
    assert all(needs_every_piece(goal, puzzle) for puzzle in PUZZLES[goal])


@pytest.mark.parametrize("evaluator", ["best", "hard", "linear"])
def test_the_move_that_finishes_a_sprint_is_never_faulted(evaluator):
    game = ENTRY.make(
        None, {"goal": "lines", "max_lines": 1, "start": "######....", "queue": "IOO"}
    )
    finish, wait = (
        game.parse_action({"cells": [[x, y] for x in xs]})
        for xs, y in ((range(6, 10), 0), (range(4), 1))
    )
    (good,), (bad,) = (review(GameRecord.of(game, 0, [move]), evaluator) for move in (finish, wait))
    assert good.grade == "best"
    if evaluator == "best":
        assert (game.parse_action(bad.best), str(bad.reason)) == (
            finish,
            "misses the move that finishes",
        )


def test_a_sprint_of_the_last_release_has_its_goal():
    assert ENTRY.specialist(ENTRY.make(None, {"max_lines": 40, "last_level": 1})) == "digger"
    assert ENTRY.specialist(ENTRY.make(None, {"max_lines": 200})) == "best"


@pytest.mark.parametrize(
    "options", [{"goal": "lines", "max_lines": 7}, {"goal": "dig", "goal_lines": 3}]
)
def test_the_search_foresees_the_goal_as_the_rules_have_it(options):
    game = ENTRY.make(None, options)
    agent, foreseen = load_agent(game, "digger", {"width": 8}), 0
    for seed in range(5):
        state = game.start(seed)
        while game.turn(state) is not None:
            decision, ahead = agent.decide(game.view(state, 0), Budget()), state
            for move in (decision.action, *decision.plan):
                ahead = game.apply(ahead, move)
            assert decision.details["reaches_goal"][decision.action] == (not ahead.to_go)
            assert decision.details["lines"][decision.action] == ahead.lines - state.lines
            foreseen += not ahead.to_go
            state = game.apply(state, decision.action)
        assert not state.to_go
        assert "#" not in "".join(state.rows)
    assert foreseen >= 15


def test_a_dig_race_sets_a_time_and_the_next_has_splits_against_it(user):
    start(user, "dig")
    assert user.session.setup.adviser.name == "digger"
    play_out(user, "digger", width=8)
    splits = user.session.splits
    assert (len(splits), splits[-1]) == (4, -user.session.score)
    user.press("r")
    assert user.arcade.scenes[-1]._layout.best_splits == splits
    assert user.shows("YOUR RECORD")


@pytest.mark.parametrize("mode", ["spin-puzzle", "perfect-puzzle"])
def test_a_puzzle_is_failed_tried_again_and_solved(user, mode):
    start(user, mode)
    first = user.board.state
    while not user.session.finished:
        user.press("space")
    user.advance(0.6)
    assert user.shows("Not this time")
    user.press("r")
    assert user.board.state == first
    play_out(user, user.session.setup.adviser.name)
    assert user.shows("Solved!")
    assert user.arcade.preferences.counts["tetris/puzzles"] == 1
    assert not user.arcade.store.all_bests(ENTRY)


def test_practice_waits_takes_back_and_has_a_tutor(user):
    start(user, "practice")
    first = user.session.table.piece(0)
    user.advance(3)
    assert user.session.table.piece(0) == first
    user.press("g", "space", "space", "space")
    user.wait_for(lambda: user.shows("YOUR LAST PIECE"), "the tutor")
    user.press("u", "backspace", "u")
    assert user.session.table.piece(0) == first


def test_a_marathon_starts_at_the_chosen_level_without_counting_as_helped(user):
    start(user, "marathon")
    user.press("b", *["down"] * 4, "return")
    assert (user.session.shown().level, user.session.helped_by) == (5, set())


def test_versus_to_two_wins(user):
    user.arcade.set("tetris", "wins_needed", 2)
    start(user, "versus")
    for lost in (1, 2):
        user.wait_for(
            lambda: user.app.frame(COUNTDOWN_SECONDS) or user.session.running, "the start"
        )
        while not user.session.finished:
            user.press("space")
        user.advance(0.6)
        assert user.shows("stands at 0 – 1" if lost == 1 else "0 to 2")
        assert user.shows("You lose the series") is (lost == 2)
        user.press("return")
    assert user.shows("0 – 0")
