"""The window as the lobby's host."""

import socket

import psutil
import pytest

from game_arcade.storage.archive import Archive
from game_arcade.storage.lobby_files import KeptTable, Terms, lobby_folder
from game_arcade.storage.stored import load
from game_arcade.ui.friends import invitation
from game_arcade.ui.friends.scene import HostScene
from game_arcade.ui.opening import open_past_game
from game_arcade.web.orders import ForQueue, Plain
from tests.outside.conftest import is_running
from tests.web.room import Room


def host(user):
    user.press("f")
    assert user.arcade.hosting is None  # nothing listens until a network is chosen
    user.click("This computer only")
    hosting = user.arcade.hosting
    user.wait_for(lambda: hosting.code, "the lobby")
    return hosting


def port_of(hosting):
    return int(hosting.address.rpartition(":")[2])


def kept_moves():
    [path] = lobby_folder().glob("table-*.json")
    return len(load(path, KeptTable).game.boards[0].record.actions)


def sit(user, hosting, offer, **terms):
    hosting.send(ForQueue(do="queue", terms=Terms(offer=offer, **terms)))
    hosting.send(Plain(do="fill"))
    user.wait_for(lambda: hosting.table and hosting.table.legal, "a turn")


def test_it_shows_the_address_and_the_code_and_can_change_the_code(user, monkeypatch):
    drawn, draw = [], invitation._qr_code
    monkeypatch.setattr(
        invitation, "_qr_code", lambda url, side: drawn.append(url) or draw(url, side)
    )
    hosting = host(user)
    old = hosting.code
    assert user.shows(f"127.0.0.1:{port_of(hosting)}")
    user.press("c")
    user.wait_for(lambda: hosting.code != old, "a new code")
    assert user.shows(hosting.code)
    assert drawn[-1] == f"{hosting.address}/?code={hosting.code}"


def test_it_goes_on_behind_the_home_screen_and_stops_with_the_arcade(user):
    hosting = host(user)
    user.press("escape")
    assert user.shows("Hosting · 0 here")
    socket.create_connection(("127.0.0.1", port_of(hosting))).close()
    user.press("f")
    assert isinstance(user.arcade.scenes[-1], HostScene)
    pid = hosting._child.pid
    user.restart()
    user.wait_for(lambda: not is_running(pid), "its end")


def test_the_host_queues_by_the_dialog_and_plays_by_keys(user):
    hosting = host(user)
    user.press("p", "right", "right", "right", "down", "down", "down", "down")
    user.type("Hania")
    user.press("return")
    user.wait_for(lambda: user.shows("Waiting for 1 more"), "the queue")
    user.press("return", "return")
    user.wait_for(lambda: hosting.table, "the table")
    while not hosting.table.finished:
        user.wait_for(lambda: hosting.table.legal or hosting.table.finished, "a turn")
        if legal := (seen := hosting.table).legal:
            user.press("789456123"[legal[0]])
            user.wait_for(lambda seen=seen: hosting.table is not seen, "the move")
    user.wait_for(lambda: Archive().count("tictactoe"), "the history")
    user.press("r")
    assert user.shows("With friends · ")
    assert user.shows("Hania")
    assert user.arcade.preferences.host_name == "Hania"


@pytest.mark.parametrize(
    ("offer", "key"),
    [("thousand", "return"), ("poker", "return"), ("five", "return"), ("race", "left")],
)
def test_each_game_takes_the_hosts_moves(user, offer, key):
    sit(user, hosting := host(user), offer, seats=2)
    before = hosting.table
    user.press(
        *[key, "down", "right"] if offer == "race" else ["up"] * 7 * (offer == "five") + [key]
    )
    user.wait_for(lambda: hosting.table.move_number > before.move_number, "the move")
    assert hosting.table.shown != before.shown


def test_the_host_is_called_from_another_screen(user):
    hosting = host(user)
    user.press("escape")
    sit(user, hosting, "tictactoe")
    user.wait_for(lambda: user.shows("It is your turn at your table"), "the call")
    user.press("f")
    user.wait_for(lambda: user.shows("Your move, as "), "the table")
    user.press("escape")
    user.wait_for(lambda: user.shows("Your game"), "the lobby")
    user.press("return", "return")
    user.wait_for(lambda: user.shows("Your move, as "), "the table again")


def test_a_lobby_that_is_killed_comes_back_with_its_game(user):
    sit(user, hosting := host(user), "five")
    user.press(*["up"] * 7, "return")
    user.wait_for(lambda: hosting.table.legal and hosting.table.move_number > 1, "the reply")
    user.wait_for(lambda: kept_moves() == hosting.table.move_number, "the save")
    before = hosting.table.shown[0].board
    psutil.Process(pid := hosting._child.pid).kill()
    user.wait_for(lambda: user.shows("The lobby has stopped. It is started again"), "the notice")
    user.wait_for(lambda: hosting._child.pid != pid and user.shows("Your game"), "the lobby")
    user.press("return", "return")
    user.wait_for(lambda: hosting.table, "the game")
    assert hosting.table.shown[0].board == before


@pytest.mark.parametrize(
    ("offer", "game"), [("poker", "poker"), ("race", "2048"), ("tictactoe", "tictactoe")]
)
def test_a_guests_game_is_reviewed_and_is_not_the_hosts_own(user, offer, game):
    room = Room()
    room.play(room.seat(offer, "Ala", switches={"minutes": 1} if offer == "race" else {}))
    [saved] = room.history(game)
    room.stop()
    open_past_game(user.arcade, saved.id, review=True)
    replay = user.arcade.scenes[-1].replay
    user.wait_for(lambda: replay.reviewed or replay.error, "the review")
    archive = user.arcade.store.archive()
    assert (replay.error, archive.accuracies(game), archive.puzzle_counts(game)) == (
        None,
        [],
        (0, 0),
    )
    assert len(archive.review(saved.id)) >= 2
    user.press("home", "right", "t")
    assert user.session.game.name == game
