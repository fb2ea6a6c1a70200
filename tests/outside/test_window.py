"""A user's own agent at a table in the window."""

from pathlib import Path

import pygame
import pytest

from game_arcade.kit.frame.faults import FaultDialog
from game_arcade.registry import GAMES, game_entry
from game_arcade.table.choices import TableChoice
from game_arcade.ui.app import App
from game_arcade.ui.opening import open_game
from tests.helpers import wait_until
from tests.outside.conftest import is_running
from tests.outside.test_own_agents import NOTE_PID, pids

VALUED = "return Decision(legal[0], {a: -at for at, a in enumerate(legal)}, 'my units')"
TABLES = [(entry.name, mode.name) for entry in GAMES for mode in entry.modes if mode.agents]


def drop(user, path):
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    user.advance()


def wait_for_the_dialog(user):
    user.wait_for(lambda: isinstance(user.arcade.scenes[-1], FaultDialog), "the dialog")
    user.advance()


@pytest.mark.parametrize("game", [entry.name for entry in GAMES])
def test_one_file_is_watched_in_every_game_with_its_values(user, write_agent, game):
    agents = [write_agent(VALUED)] * 3
    open_game(user.arcade, game_entry(game), TableChoice("watch", agents=agents))
    user.wait_for(lambda: user.session.moves() > 1, "two moves")
    user.wait_for(lambda: user.shows("MY UNITS"), "its values")
    assert not user.session.table.forfeits


def test_a_dropped_file_runs_only_once_the_user_has_agreed_and_is_remembered(user, write_agent):
    agent = write_agent(top=NOTE_PID)
    user.sit_down("tictactoe", "versus-o", "random")
    drop(user, agent)
    assert user.shows("runs this file's code")
    user.press("return")
    assert (user.session.setup.agents, pids(agent)) == (("random",), [])
    drop(user, agent)
    user.click("Run it")
    user.wait_for(lambda: user.session.moves() == 1, "its move")
    assert user.board.actions == [0]

    user.restart()
    assert not is_running(pids(agent)[0])
    user.sit_down("tictactoe", "watch", "random", second="random")
    drop(user, agent)
    user.click("Against Random")
    assert user.session.setup.agents == ("random", agent)
    user.press("i", "end")
    assert user.shows("Your own, in")


def test_a_path_is_typed_for_any_seat_of_thousand(user, write_agent):
    user.sit_down("thousand", "versus", "random", second="random")
    user.press("i", "down", "down", "right", "return")
    user.type("nowhere.py")
    user.press("return")
    assert user.shows("There is no file nowhere.py")
    user.press(*["backspace"] * 10)
    user.type(f'"{write_agent()}"')
    user.press("return")
    user.click("Run it")
    assert user.session.setup.agents == ("random", write_agent())


def test_f5_reloads_it_in_the_middle_of_a_game(user, write_agent):
    user.sit_down("tictactoe", "versus", agent := write_agent(top=NOTE_PID))
    user.press("5")
    user.wait_for(lambda: user.session.moves() == 2, "its move")
    write_agent("return legal[-1]")
    user.press("f5", "8")
    user.wait_for(lambda: user.session.moves() == 4, "its next move")
    assert user.board.actions == [4, 0, 1, 8]
    wait_until(lambda: not is_running(pids(agent)[0]))


def test_a_forfeit_shows_the_traceback_counts_and_can_be_mended(user, write_agent):
    user.sit_down("tictactoe", "versus", write_agent("return legal[99]"))
    user.press("5")
    wait_for_the_dialog(user)
    assert user.shows("mine.py forfeits")
    assert user.shows("return legal[99]")
    assert user.arcade.store.tally(user.session.setup).won == 1
    write_agent()
    user.press("f5")
    user.wait_for(lambda: user.session.moves() == 2, "its move")
    assert not user.session.finished
    assert user.arcade.store.tally(user.session.setup).won == 1


@pytest.mark.parametrize(("game", "mode"), [each for each in TABLES if "watch" in each[1]])
def test_every_watched_table_survives_a_forfeit_and_goes_on(user, write_agent, game, mode):
    user.sit_down(game, mode, agent := write_agent("1 / 0"), second=agent)
    wait_for_the_dialog(user)
    user.press("return")
    user.advance(1)
    assert user.session.finished
    assert user.shows("mine.py forfeits") or user.shows("mine.py 2 forfeits")
    moves = user.session.moves()
    write_agent()
    user.press("f5")
    user.wait_for(lambda: user.session.moves() > moves, "a move")


def test_a_race_goes_on_without_the_agent(user, write_agent):
    user.sit_down("2048", "race", write_agent("1 / 0"))
    wait_for_the_dialog(user)
    user.press("return", "left", "down", "right")
    assert (user.session.finished, user.session.moves(1)) == (False, 0)
    assert user.session.moves() > 1


def test_a_failing_adviser_costs_the_person_nothing(user, write_agent):
    user.sit_down("2048", "solo", write_agent("1 / 0"))
    wait_for_the_dialog(user)
    assert user.shows("mine.py gives no advice")
    user.press("return", "left", "down", "right")
    user.advance(1)
    assert user.session.moves() > 1
    assert (user.session.finished, user.arcade.scenes[-1].floats) == (False, False)


def test_one_that_hangs_holds_up_no_other_and_ends_with_its_table(user, write_agent):
    agent = write_agent(f"{NOTE_PID}\ntime.sleep(999)")
    user.sit_down("tetris", "watch-versus", agent, second="random")
    user.wait_for(lambda: pids(agent) and user.session.thinking[1].thought, "the other's move")
    user.press("escape")
    wait_until(lambda: not is_running(pids(agent)[0]))


def test_a_file_that_has_gone_gives_way_to_the_usual_agent(user, write_agent):
    user.sit_down("tictactoe", "versus", agent := write_agent())
    user.press("escape")
    Path(agent).unlink()
    user.sit_down("tictactoe", "versus")
    assert user.session.setup.agents == ("medium",)


def test_watching_two_named_agents_seats_no_person(cli, monkeypatch):
    opened = []
    monkeypatch.setattr(App, "run", lambda app: opened.append(app.arcade.scenes[-1].setup))
    assert cli("watch thousand --agent random --opponent rules").status == 0
    assert [setup.agents for setup in opened] == [("random", "rules", "rules")]


def test_a_forfeit_at_tic_tac_toe_is_not_called_a_draw(user, write_agent):
    user.sit_down("tictactoe", "versus-o", write_agent("return 1 / 0"))
    wait_for_the_dialog(user)
    user.press("return")
    assert user.shows("mine.py forfeits")
    assert not user.shows("A draw")


def test_the_overlay_takes_any_figure_that_an_agent_calls_exact(user, write_agent):
    decision = "Decision(legal[0], {legal[0]: 1}, 'result', details={'exact': {legal[0]: 0.5}})"
    user.sit_down("tictactoe", "watch", write_agent(f"return {decision}"), second="random")
    user.wait_for(lambda: user.shows("perfect play: 0.50"), "its figure")


def test_small_values_are_told_apart_on_the_board_of_2048(user, write_agent):
    agent = write_agent(VALUED.replace("-at", "-at / 4"))
    user.sit_down("2048", "watch", agent)
    user.wait_for(lambda: user.shows("−0.25"), "the second slide's gap")
