"""The screens of tic-tac-toe, driven by key and mouse events."""

from dataclasses import replace

import pytest

from game_arcade.core.agent import Decision
from game_arcade.games.tictactoe.desktop.overlay import misjudged
from game_arcade.kit import theme
from game_arcade.registry import game_entry
from game_arcade.table.choices import TableChoice
from game_arcade.ui.opening import open_setup
from tests.helpers import wait_until


@pytest.mark.parametrize("prefix", ["", "kp_"])
def test_digits_are_the_board_and_a_win_is_tallied(user, prefix):
    user.sit_down("tictactoe", "two-players")
    assert set("123456789") <= set(user.app.canvas.texts)
    user.press(*(prefix + digit for digit in "755"))
    assert user.shows("taken by O")
    user.press(*(prefix + digit for digit in "819"))
    assert user.board.state.board == "XXX.O.O.."
    assert user.shows("X wins")
    user.advance(0.5)
    board = user.app.canvas.area(user.arcade.scenes[-1].board_box)
    between_two_marks = user.app.canvas.surface.get_at(board.move(board.w / 3, board.h / 6).topleft)
    assert between_two_marks[:3] == (0xE9, 0xEC, 0xF4)
    user.press("return")
    assert user.board.moves == 0
    user.restart()
    user.sit_down("tictactoe", "two-players")
    tally = user.arcade.store.tally(user.session.setup)
    assert (tally.won, tally.drawn, tally.lost) == (1, 0, 0)


def test_mouse_arrows_and_a_board_of_any_size(user):
    user.sit_down("tictactoe", "two-players")
    user.press("b")
    user.click("Another size")
    user.press("right", "right", "down", "right", "down", "right", "return")
    assert user.session.setup.rules == "5x4k4"
    user.drag((120, 220), (120, 220))
    user.press("right", "kp_2", "return", "up", "up", "kp_5")
    assert user.board.state.board.startswith("XX....O")
    user.press("escape", "right", "right", "return")
    assert (user.session.setup.rules, user.board.moves) == ("5x4k4", 3)


def test_as_o_the_agent_starts_and_its_win_is_a_loss_for_the_person(user):
    user.sit_down("tictactoe", "versus", "best")
    user.click("As O")
    user.wait_for(lambda: user.board.moves == 1, "its first move")

    def play_badly():
        if user.board.turn == 1:
            user.tap("789456123"[user.board.state.board.index(".")])
        return user.session.finished

    user.wait_for(play_badly, "the end")
    assert user.shows("Nova wins")
    user.press("escape")
    assert user.shows("Won 0 of 1")


def test_undo_goes_back_to_the_persons_turn(user):
    user.sit_down("tictactoe", "versus")
    user.press("5")
    user.wait_for(lambda: user.board.moves == 2, "the reply")
    user.press("u")
    assert user.board.moves == 0


def test_the_move_list_steps_back_with_values_and_changes_nothing(user):
    user.sit_down("tictactoe", "two-players", "solver")
    user.press("5", "8", "7", "q")
    user.click("Move 1")
    user.wait_for(lambda: user.session.on_screen.thought(), "its values")
    assert user.shows("move 1 of 3")
    assert sorted(user.session.on_screen.thought().decision.values.values()) == [-1] * 4 + [0] * 4
    user.press("period")
    assert user.session.on_screen.shown().board == ".O..X...."
    user.press("1")
    assert (user.session.looking_back, user.board.moves) == (False, 3)


def test_together_has_one_agent_advise_against_another(user):
    user.sit_down("tictactoe", "together", "easy", adviser="qtable")
    user.press("q")
    user.wait_for(lambda: user.shows("perfect play: draw"), "the advice")
    assert user.thought.decision.unit == "expected reward"
    user.press("5")
    wait_until(lambda: user.thought, lambda: user.app.frame(0))  # no time passes for a move
    assert user.thought.decision.unit == "line points"


def test_any_two_agents_can_be_watched_and_picking_one_brings_its_board(user):
    user.sit_down("tictactoe", "watch", "mcts")
    user.press("o")
    user.click("Quill · AlphaZero · on 9×9, 5 in a row")
    assert user.session.setup.rules == "9x9k5"
    user.press("space")
    user.wait_for(lambda: user.shows("tried"), "X's values")
    assert not user.shows("first guess")
    user.press("period")
    user.wait_for(lambda: user.shows("first guess"), "O's values")
    assert user.session.saved().boards[0].record.players == ["mcts", "alphazero"]


def test_the_textbook_run_shows_its_charts_and_can_be_played(user):
    user.click("Train an AI")
    user.click("Game ›")
    user.click("Game ›")
    user.click("Preset ›")
    user.click("Start training")
    user.wait_for(lambda: not user.arcade.training, "the run")
    user.press("c", "c")
    assert user.shows("FINAL REWARD OF EACH GAME")
    assert user.shows("10,000 games")
    user.click("Play it")
    assert user.session.setup.agents[0] == "My agent 1"


def test_a_move_rated_above_a_better_one_is_marked():
    exact = {"exact": {0: -1.0, 1: 0.0, 2: 0.0}}
    assert misjudged(Decision(0, {0: 0.5, 1: 0.4, 2: 0.9}, "", details=exact)) == {0}
    assert misjudged(Decision(2, {0: 0.1, 1: 0.4, 2: 0.9}, "", details=exact)) == set()


def tally_of(user):
    tally = user.arcade.store.tally(user.session.setup)
    return tally.won, tally.drawn, tally.lost


def test_undoing_a_finished_game_leaves_it_in_the_tally_and_values_stay_on(user):
    user.sit_down("tictactoe", "two-players")
    user.press(*"q74859", "u", "n")
    assert (user.board.moves, tally_of(user), user.session.show_values) == (0, (1, 0, 0), True)


def test_a_game_that_was_taken_over_is_not_the_agents(user):
    user.sit_down("tictactoe", "watch", "best", second="best")
    user.press("t", *"7485", "up", "right", "kp_enter")
    assert user.shows("X wins")
    assert tally_of(user) == (0, 0, 0)


def test_a_mark_during_the_agents_turn_is_refused(user):
    user.sit_down("tictactoe", "versus", "easy", "9x9k5")
    assert not user.session.can_undo
    user.tap("return", "left", "return")
    user.advance()
    assert user.shows("Wait for the AI")
    user.wait_for(lambda: user.board.moves >= 2, "the reply")
    assert user.board.moves == 2


def test_an_agent_stays_chosen_for_its_own_board(user):
    user.sit_down("tictactoe", "versus", "qtable")
    user.press("b", "down", "return")
    assert user.session.setup.agents[0] == "medium"
    user.press("b", "up", "return")
    assert user.session.setup.agents[0] == "qtable"


def test_a_rule_from_the_command_line_outlasts_a_change_of_side_but_not_of_board(user):
    setup = user.arcade.choose(game_entry("tictactoe"), TableChoice("versus", "15x15k5", ["easy"]))
    table = open_setup(user.arcade, replace(setup, options={"opening": "swap2"}))
    user.press("v")
    assert (table.setup.mode.people, table.setup.options) == ([1], {"opening": "swap2"})
    table.change(TableChoice(agents=["medium"]))
    assert table.setup.options == {"opening": "swap2"}
    table.change(TableChoice(rules="3x3k3"))
    assert table.setup.options == {}


@pytest.mark.parametrize("numbered", [False, True])
def test_a_large_board_has_stones_that_can_show_their_moves(user, numbered):
    user.arcade.set("tictactoe", "move_numbers", numbered)
    user.sit_down("tictactoe", "two-players", rules="9x9k5")
    user.advance(0.5)
    user.press("return", "right", "return", "up")
    user.advance(0.5)
    canvas, board = user.app.canvas, user.arcade.scenes[-1].board_box
    centres = [(round(board.centerx + board.w / 9 * at), round(board.centery)) for at in range(2)]
    black, white = (canvas.surface.get_at((x, y + 18)).grayscale().r for x, y in centres)
    assert black < 60 < 180 < white
    written = [
        line.text for at in centres for line in canvas.lines_written if line.area.collidepoint(at)
    ]
    assert written == ["1", "2"] * numbered


@pytest.mark.parametrize(("rules", "offered"), [("3x3k3", False), ("9x9k5", True)])
def test_move_numbers_are_offered_only_where_there_are_stones(user, rules, offered):
    user.sit_down("tictactoe", "two-players", rules=rules)
    user.press("b", "end", "return")
    assert user.shows("Winning line")
    assert ("Move numbers" in user.app.canvas.texts) is offered


def test_the_editors_cursor_has_a_dark_edge_on_the_wood(user):
    user.sit_down("tictactoe", "two-players", rules="9x9k5")
    user.press("e")
    surface = user.app.canvas.surface
    across = [surface.get_at((x, 155))[:3] for x in range(80, 125)]
    assert across[across.index(theme.shown(theme.PLAYER)) - 1] == theme.shown(theme.INK)
