"""The swap2 opening, the clock, thinking time, and matches from given openings."""

import json
import pickle

import pytest

import game_arcade
from game_arcade.core.agent import Budget
from game_arcade.core.errors import ArcadeError, IllegalActionError
from game_arcade.games.tictactoe.rules.swap2 import PLACE_TWO, TAKE_O, TAKE_X
from tests.helpers import load_agent, play_game, random_play

SWAP2 = game_arcade.load_game("tictactoe", "15x15k5", opening="swap2")


@pytest.mark.parametrize(
    ("choices", "seats", "seat_of_x"),
    [
        ([TAKE_O], [1], 0),
        ([TAKE_X], [1], 1),
        ([PLACE_TWO, 30, 31, TAKE_X], [1, 1, 1, 0], 0),
        ([PLACE_TWO, 30, 31, TAKE_O], [1, 1, 1, 0], 1),
    ],
)
def test_who_acts_in_swap2_and_who_wins(choices, seats, seat_of_x):
    state, turns = SWAP2.start(0), []
    for action in (0, 100, 1, *choices):
        turns.append(SWAP2.turn(state))
        state = SWAP2.apply(state, action)
    assert turns == [0, 0, 0, *seats]
    assert (state.mover, SWAP2.turn(state)) == (1, 1 - seat_of_x)
    for cell in (200, 2, 202, 3, 204, 4):
        state = SWAP2.apply(state, cell)
    assert (SWAP2.scores(state)[seat_of_x], SWAP2.scores(state)[1 - seat_of_x]) == (1, -1)


def test_swap2_refuses_what_is_not_open():
    offered = SWAP2.parse_position({"moves": "h8i9i7"})
    with pytest.raises(IllegalActionError, match="Choose a side"):
        SWAP2.apply(offered, 0)
    with pytest.raises(IllegalActionError, match="not open"):
        SWAP2.apply(SWAP2.start(0), TAKE_X)
    passed_back = SWAP2.apply(SWAP2.apply(SWAP2.apply(offered, PLACE_TWO), 0), 1)
    assert SWAP2.legal_actions(passed_back) == [TAKE_X, TAKE_O]
    with pytest.raises(ArcadeError, match="at least 4"):
        game_arcade.load_game("tictactoe", opening="swap2")


def test_every_stage_of_swap2_is_a_position_and_the_game_pickles():
    game, stages = pickle.loads(pickle.dumps(SWAP2)), set()
    for seed in range(12):
        for state, action in random_play(game, seed, 9):
            assert game.parse_position(json.loads(json.dumps(game.format_position(state)))) == state
            assert game.parse_action(game.format_action(action)) == action
            stages.add((state.opening, state.swapped))
    assert len(stages) == 4


def test_best_takes_the_better_side_and_offers_an_even_start():
    best = load_agent(SWAP2, "best", {"nodes": 50_000})
    for moves, choice in (("h8a1h9", TAKE_X), ("a1h8o15", TAKE_O)):
        assert best.decide(SWAP2.parse_position({"moves": moves}), Budget()).action == choice

    def unevenness(opener):
        total = 0
        for seed in range(6):
            state = SWAP2.start(0)
            for _ in range(3):
                state = SWAP2.apply(state, opener.decide(state, Budget(seed)).action)
            total += abs(best.decide(state, Budget(seed)).value)
        return total / 6

    assert unevenness(best) < min(0.35, unevenness(load_agent(SWAP2, "random")) / 2)


@pytest.mark.parametrize("name", ["easy", "hard", "mcts", "random"])
def test_any_agent_plays_swap2(name):
    game = game_arcade.load_game("tictactoe", "6x6k4", opening="swap2")
    assert game.turn(play_game(game, [load_agent(game, name)] * 2, 1).state) is None


def test_a_swapped_game_is_exported_with_the_players_on_their_sides(cli, tmp_path):
    line = "eval tictactoe --rules 9x9k5 --rule opening=swap2 --agent hard --games 8 --jobs 1"
    cli(line, "--save", tmp_path / "games")
    swaps = set()
    for record in (tmp_path / "games").iterdir():
        text = cli("convert --to sgf", record).out
        assert ("PB[hard]" in text, "PW[hard]" in text) == ("RE[B" in text, "RE[W" in text)
        swaps.add("take X" in record.read_text())
    assert swaps == {False, True}


def test_each_opening_is_played_with_each_colour(cli, tmp_path):
    """In the first X wins at once, and in the second O does."""
    path = tmp_path / "openings.txt"
    path.write_bytes(b"\xef\xbb\xbf# two\r\nA1 b1, a2 b2\r\n\r\na1b1a2b2c3  # O to move\r\n")
    line = "eval tictactoe --agent medium --opponent medium --jobs 1 --json --openings"
    (result,) = cli(line, path).values
    assert (result["games"], result["wins"], result["losses"]) == (4, 2, 2)


@pytest.mark.parametrize(
    ("game", "text", "cause"),
    [
        ("tictactoe", "a1\nb2b2", "line 2: move 2, b2: That cell is taken"),
        ("tictactoe", "h8", "line 1: move 1, h8, is off the 3×3 board"),
        ("tictactoe", "a1b1a2b2a3", "the game is over"),
        ("tictactoe", "\n# none\n", "holds no opening"),
        ("poker", "a1", "has no openings"),
    ],
)
def test_a_bad_file_of_openings_names_the_cause(cli, tmp_path, game, text, cause):
    (path := tmp_path / "openings.txt").write_text(text)
    done = cli(f"eval {game} --agent random --openings", path)
    assert (done.status, cause in done.err) == (2, True), done.err


def choose_tournament_rules(user, *keys):
    user.press("b")
    user.click("Tournament rules and clock")
    user.press(*keys)
    user.click("Apply")


def test_swap2_among_friends_is_chosen_played_and_resumed(user):
    user.sit_down("tictactoe", "two-players", rules="9x9k5")
    choose_tournament_rules(user, "right", "down", "right")
    assert user.session.game.options == {"exact": True, "opening": "swap2"}
    assert user.shows("Player 1 places X, mark 1 of 3")
    user.press("return", "right", "return", "right", "return")
    assert user.shows("Player 2 picks a side")
    user.click("Take X")
    user.restart()
    user.sit_down("tictactoe", "two-players", rules="9x9k5", seed=None)
    assert user.shows("Player 1 to move, as O")


def test_the_clock_runs_on_ones_own_turn_is_saved_and_loses_the_game(user):
    user.arcade.set("tictactoe", "clock_minutes", 1)
    user.arcade.set("tictactoe", "increment_seconds", 5)
    user.sit_down("tictactoe", "two-players")
    user.advance(3)
    user.press("5")
    user.advance(20)
    user.restart()
    user.sit_down("tictactoe", "two-players", seed=None)
    assert user.session.clock.left == pytest.approx([65, 40], abs=1)
    user.advance(42)
    assert user.shows("O ran out of time")
    assert user.arcade.store.tally(user.session.setup).won == 1
    user.press("u")
    assert (user.session.finished, min(user.session.clock.left)) == (False, 10)


def test_the_thinking_time_reaches_best_in_five_in_a_row_alone(user):
    user.arcade.set("tictactoe", "thinking_seconds", 5)
    user.sit_down("tictactoe", "versus", "best", "15x15k5")
    assert user.session.setup.occupants[1].params["nodes"] == 4_000_000
    user.sit_down("tictactoe", "versus", "best", "5x5k4")
    assert user.session.setup.occupants[1].params["simulations"] == 12_000


def test_the_overlay_numbers_the_line_and_counts_down_a_win(user):
    user.sit_down("tictactoe", "two-players", "best", "15x15k5")
    user.arrange(user.session.game.parse_position({"moves": "c3b3d3a1e3o1f4o15f5a15"}))
    user.press("q")
    user.wait_for(lambda: user.session.thought(), "its values")
    user.advance()
    assert user.shows("X to move · X wins in 3")
    assert len(user.session.thought().decision.line) == 5
