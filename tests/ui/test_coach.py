import pygame
import pytest

from game_arcade.arena.replay import as_past_game
from game_arcade.core.record import GameRecord
from game_arcade.registry import GAMES, game_entry
from game_arcade.storage import paths
from game_arcade.ui.coach.opening import open_past_games
from game_arcade.ui.opening import open_replay
from tests.helpers import random_play


def lose_at_tic_tac_toe(user, *, sit_down=True):
    if sit_down:
        user.sit_down("tictactoe", "versus-o", "best")
    while not user.session.finished:
        user.wait_for(lambda: user.board.turn != 0, "its move")
        edges_first = [
            cell for cell in (1, 3, 5, 7, 0, 2, 6, 8, 4) if user.board.state.board[cell] == "."
        ]
        if user.board.turn == 1:
            user.press("789456123"[edges_first[0]])
    assert user.board.state.winner == 0


def test_a_click_does_not_reach_what_a_key_has_just_taken_away(user):
    lose_at_tic_tac_toe(user)
    user.press("escape")
    open_past_games(user.arcade, "Replays", 2)
    user.advance()
    user.tap("right")
    user.click("Replay")
    assert user.shows("Every game of Thousand that you finish")


def test_review_retry_and_statistics(user):
    lose_at_tic_tac_toe(user)
    user.press("r")
    scene = user.arcade.scenes[-1]
    user.wait_for(lambda: scene.replay.reviewed, "the review")
    user.press("down")
    assert user.shows("Blunder")
    assert {"played", "better"} <= set(user.app.canvas.texts)
    assert {each.seat for each in scene.replay.verdicts} == {1}

    user.press("escape", "escape")
    open_past_games(user.arcade, "Replays", 2)
    user.advance()
    assert user.shows("accuracy")
    user.press("p")
    puzzle = user.arcade.store.archive().puzzles("tictactoe", 1)[0]
    assert not user.shows("Best")
    row, column = puzzle.verdict.good[-1]
    user.press("789456123"[3 * row + column])
    assert user.shows("Right!")
    user.press("escape")
    assert user.shows("You have solved 1 of")
    user.press("tab")
    assert user.shows("0 won · 0 drawn · 1 lost")


@pytest.mark.parametrize(
    ("name", "rules"), [(e.name, r) for e in GAMES for r in (e.rules[0], e.rules[-1])]
)
def test_any_record_is_stepped_through_and_taken_over(user, name, rules):
    game = game_entry(name).make(rules, {"hands": 5} if name == "poker" else {})
    states, actions = zip(*random_play(game, 2, 8), strict=True)
    open_replay(user.arcade, as_past_game(GameRecord.of(game, 2, actions)))
    user.press("end", "home", "space")
    user.advance(0.3)
    user.press("right", "right", "right", "left")
    assert user.shows("Move 4 of 8")
    user.press("t")
    assert user.board.state == states[3]
    assert not user.session.watching
    assert "takeover" in user.session.helped_by


def test_export_drop_scrub_and_play_the_same_seed(user):
    user.sit_down("2048", "solo")
    start = user.board.state
    user.press(*["left", "down", "right", "down"] * 5)
    moves = user.board.moves
    user.press("n", "y", "left", "down", "escape", "r", "return", "x")
    (path,) = paths.user_exports().iterdir()
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    user.advance()
    user.drag((748, 611), (1230, 611))
    assert user.arcade.scenes[-1].move == moves
    user.press("a")
    assert user.shows("moves to your replays")
    user.press("y")
    assert user.board.state == start
    assert len(user.arcade.store.past_games(GAMES[0])) == 3

    path.write_text(path.read_text()[:40])
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    user.wait_for(lambda: user.shows("is cut short"), "the reason")


def test_the_tutor_stops_a_blunder_and_lets_a_hint_through(user):
    user.sit_down("tictactoe", "two-players")
    user.press("g", "5")
    user.wait_for(lambda: user.board.moves == 1, "a good move")
    for answer, moves in (("return", 1), ("y", 2)):
        user.press("8")
        user.wait_for(lambda: user.shows("That is a blunder"), "the tutor")
        user.advance(0.6)
        user.press(answer)
        user.advance(0.2)
        assert user.board.moves == moves
    assert "tutor" in user.session.helped_by
    user.press("h")
    user.wait_for(lambda: user.thought, "the hint")
    user.press("789456123"[user.thought.decision.action])
    user.wait_for(lambda: user.board.moves == 3, "the hinted move")
    assert user.board.hinted == [2]


def test_the_editor_refuses_the_impossible_shows_values_and_plays_on(user):
    user.sit_down("tictactoe", "versus")
    user.press("e", "space", "right", "space")
    assert user.shows("X moves first")
    user.click("Cell 2")
    user.wait_for(lambda: user.shows("EACH MOVE'S VALUE · RESULT"), "values")
    user.press("return")
    user.restart()
    user.click("Tic-tac-toe")
    assert user.board.state.board == "XO......."

    user.sit_down("2048", "solo")
    user.press("e", "c", "minus", "minus", "right", "minus", "minus", "return", "left")
    assert user.board.state.board[0] == 131072


def test_the_demo_starts_when_idle_shows_every_game_and_keeps_nothing(user, home):
    user.arcade.config = user.arcade.config.changed("demo", "idle_seconds", 1).changed(
        "demo", "seconds_a_game", 5
    )
    user.advance(1.1)
    demo = user.arcade.scenes[-1]
    for turn, entry in enumerate(GAMES):
        assert user.shows(entry.show.line)
        user.wait_for(lambda: user.app.frame(0.3) or demo.turns > turn, "the next game")  # noqa: B023
    user.press("semicolon")
    assert user.shows("Watch it think")
    assert not (home / "saves").exists()
    assert not any(user.arcade.store.past_games(entry) for entry in GAMES)


def test_poker_hides_the_other_card_and_is_saved_and_reviewed(user):
    user.sit_down("poker", "together")
    user.wait_for(lambda: user.shows("'S CARD, KNOWING ONE'S OWN"), "advice")
    assert len([text for text in user.app.canvas.texts if text[-1:] in ("♠", "♣", "♥")]) == 1
    while not user.session.finished:
        user.wait_for(
            lambda: user.app.frame(0.3) or user.session.my_turn or user.session.resting,
            "a turn",
        )
        if not user.session.finished:
            user.press("kp_enter")
        if user.board.moves > 9 and user.session.shown().number == 4 and user.session.my_turn:
            state, texts = user.board.state, user.app.canvas.texts
            user.press("escape")
            user.click("Poker")
            assert user.board.state == state
            assert user.app.canvas.texts.count("Fold") == texts.count("Fold")
    assert user.shows("the match") or user.shows("The match is drawn")
    user.press("r")
    user.wait_for(lambda: user.shows("ACCURACY"), "the review")
