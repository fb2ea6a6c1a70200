"""The referee: who may submit what, seats and their results, and what is stored of them."""

import json
import shutil
from pathlib import Path

import pytest

from game_arcade import Decision, evaluate, load_game
from game_arcade.core.errors import IllegalActionError
from game_arcade.core.message import words
from game_arcade.core.seats import PERSON, agent
from game_arcade.games.tetris.rules.state import End, Garbage, Lock
from game_arcade.registry import GAMES, game_entry
from game_arcade.storage.archive import Archive, Review
from game_arcade.storage.documents import parse_document
from game_arcade.storage.saves import SavedGame
from game_arcade.table.board import Board
from game_arcade.table.referee import Table, new_table
from game_arcade.table.session import UNLIMITED
from game_arcade.ui.opening import open_setup
from tests.games.thousand.helpers import dealt
from tests.helpers import setup_of

NINES = "9S 9C 9D 9H AS TS KS", "QS JS AC TC KC QC JC", "AD TD KD QD JD AH TH"


def table_of(name, seats=None, rules=None):
    game = game_entry(name).make(rules)
    return new_table(game_entry(name), game, [PERSON] * (seats or game.seats), 1)


def play(table, seat, action):
    table.submit(seat, action, table.move_number(seat))


def test_the_wrong_seat_a_stale_number_and_an_illegal_move_change_nothing():
    table = table_of("tictactoe")
    play(table, 0, 4)
    for seat, action, number, cause in (
        (0, 0, 1, "not your turn"),
        (1, 0, 0, "moved on"),
        (1, 4, 1, "taken by X"),
        (1, 9, 1, "not on the board"),
        (1, "a1", 1, "not a move"),
    ):
        with pytest.raises(IllegalActionError, match=cause):
            table.submit(seat, action, number)
    assert (table.boards[0].actions, table.move_number(1)) == ([4], 1)


def test_a_move_chosen_before_an_undo_is_stale():
    table = table_of("tictactoe")
    play(table, 0, 4)
    number = table.move_number(1)
    table.rewind(0)
    play(table, 0, 0)
    with pytest.raises(IllegalActionError, match="moved on"):
        table.submit(1, 8, number)


def test_each_seat_has_its_result_once_the_game_is_over():
    table = table_of("tictactoe")
    for number, cell in enumerate((0, 3, 1, 4, 8, 5)):
        assert table.result(0) is None
        play(table, number % 2, cell)
    assert [table.result(0), table.result(1)] == [-1, 1]
    with pytest.raises(IllegalActionError, match="game is over"):
        play(table, 0, 2)


def test_two_occupants_of_one_place_take_turns():
    entry = game_entry("2048")
    table = Table(entry, [PERSON, agent("easy")], [Board(entry.make(), 1)])
    for seat in (0, 1, 0):
        slide = table.game.legal_actions(table.view(seat))[0]
        with pytest.raises(IllegalActionError, match="not your turn"):
            play(table, 1 - seat, slide)
        play(table, seat, slide)
    assert table.records()[0].players == ["you and easy"]


def test_what_the_referee_does_cannot_be_submitted():
    table = table_of("tetris", 2)
    placement = table.game.legal_actions(table.view(0))[0]
    for action in (Garbage(4), End(0), Lock(placement, 0, hard_dropped=10)):
        with pytest.raises(IllegalActionError, match="not a move"):
            play(table, 0, action)
    play(table, 0, placement)
    assert table.boards[0].state.score == 0


def test_an_agent_cannot_cheat_in_evaluate():
    class Cheat:
        def decide(self, view, budget):
            return Decision(Garbage(1), {}, "none")

    with pytest.raises(IllegalActionError):
        evaluate(load_game("tetris"), Cheat(), 1)


def test_keeping_four_nines_shows_nowhere_and_a_redeal_dates_other_choices():
    game = game_entry("thousand").make()
    keep, redeal, bid = map(game.parse_action, ("keep", "redeal", "bid 110"))
    kept, thrown_in = (
        Table(game_entry("thousand"), [PERSON] * 3, [Board(game, 0, [dealt(game, *NINES)])])
        for _ in range(2)
    )
    play(kept, 0, keep)
    assert [kept.move_number(seat) for seat in range(3)] == [1, 0, 0]
    assert (kept.turn(), kept.events(1, 0, 0), kept.events(None, 0, 0)) == (1, [], [])
    play(thrown_in, 0, redeal)
    with pytest.raises(IllegalActionError, match="moved on"):
        thrown_in.submit(1, bid, 0)


def test_among_friends_the_cover_does_not_give_four_nines_away(user):
    user.sit_down("thousand", "three-players")
    user.arrange(dealt(user.board.game, *NINES))
    for name in ("Player 2", "Player 3"):
        user.advance()
        assert user.shows(f"{name} to play")
        user.press("return", "return")
    user.session.skip_pause()
    user.advance()
    user.press("return")
    assert user.shows("You hold all four nines")


def test_a_table_runs_under_a_dialog_but_a_persons_tetris_waits(user):
    user.sit_down("tictactoe", "watch", "random", second="random")
    user.press("f1")
    user.wait_for(lambda: user.session.finished, "the end")
    assert user.shows("How to play")
    user.press("escape", "escape")
    user.sit_down("tetris", "marathon")
    user.advance(2)
    user.press("f1")
    clock = user.session.clock
    user.advance(1)
    assert user.session.clock == clock > 0


def test_two_seats_of_one_agent_keep_their_own_parameters(user, questions):
    setup = setup_of("tictactoe", "watch", "mcts", "mcts")
    open_setup(
        user.arcade, setup.with_params(0, {"simulations": 50}).with_params(1, {"simulations": 70})
    )
    user.session.speed = UNLIMITED
    user.wait_for(lambda: user.session.finished, "the end")
    asked = {(each.view.mover, each.agent.params["simulations"]) for each in questions}
    assert asked == {(0, 50), (1, 70)}
    (listed,) = user.arcade.store.past_games(setup.entry)
    assert [seat.params["simulations"] for seat in listed.seats] == [50, 70]
    assert sum(seat.result for seat in listed.seats) == 0


def test_eval_gives_the_opponent_its_own_parameters(cli):
    line = "eval tictactoe --rules 5x5k4 --agent mcts --opponent mcts --games 6 --jobs 1 --json"
    assert cli(f"{line} --set simulations=2000 --opponent-set simulations=1").values[0]["wins"] == 6
    assert (
        cli(f"{line} --set simulations=1 --opponent-set simulations=2000").values[0]["losses"] == 6
    )


def first_format(mode, agents, players, result):
    record = {"game": "g", "rules": "r", "rules_version": 1, "seed": 0, "actions": []}
    return {
        "format": 1,
        "id": "1",
        "game": "g",
        "mode": mode,
        "score": 0,
        "finished": True,
        **dict(zip(("agent", "rival", "third"), agents, strict=False)),
        "boards": [{"record": record | {"players": names}} for names in players],
        "result": result,
    }


@pytest.mark.parametrize(
    ("content", "seats"),
    [
        (first_format("solo", [""], [["you"]], None), [("", None)]),
        (first_format("together", ["a"], [["you and a"]], None), [("", None), ("a", None)]),
        (first_format("race", ["a"], [["you"], ["a"]], -40), [("", -1), ("a", 1)]),
        (first_format("versus-o", ["you"], [["you", "you"]], 1), [("you", 1), ("", -1)]),
        (first_format("two-players", [""], [["you", "you"]], 0), [("", 0), ("", 0)]),
        (
            first_format("versus", ["a", "b"], [["you", "a", "b"]], 1),
            [("", 1), ("a", -1), ("b", -1)],
        ),
        (
            first_format("watch", "abc", [["a", "b", "c"]], -1),
            [("a", -1), ("b", None), ("c", None)],
        ),
        (first_format("imported", [""], [["a", "b"]], None), []),
    ],
)
def test_a_save_of_the_first_format_gains_its_seats(content, seats):
    saved = SavedGame.model_validate(content)
    assert [(seat.name, seat.result) for seat in saved.seats] == seats
    assert [seat.is_agent for seat in saved.seats] == [bool(name) for name, _ in seats]
    assert SavedGame.model_validate(json.loads(saved.model_dump_json())) == saved


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0"])
def test_every_game_of_an_older_history_gains_the_seats_of_its_mode(home, release):
    shutil.copy(Path(__file__).with_name("released") / release / "history.sqlite", home)
    archive = Archive()
    games = [(entry, listed) for entry in GAMES for listed in archive.page(entry.name, 0)]
    assert games
    for entry, listed in games:
        kinds = [each.kind for each in entry.mode(listed.mode).occupants]
        assert [seat.kind for seat in archive.game(listed.id).seats] == kinds


def test_the_sentences_of_a_review_in_the_first_format_are_kept():
    verdict = {"move": 0, "seat": 0, "action": 0, "best": 1, "loss": 1, "unit": "points"}
    verdicts = [verdict | {"severity": 1, "grade": "blunder", "reason": r} for r in ("a fork", "")]
    review = parse_document(json.dumps({"format": 1, "verdicts": verdicts}).encode(), Review, "")
    assert [words(each.reason) for each in review.verdicts] == ["a fork", ""]
    assert review.verdicts[1].reason is None
