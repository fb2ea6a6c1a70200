"""The way to the lobby's screens in the window. It listens on this computer alone."""

import asyncio
import threading
from collections.abc import Iterator

from aiohttp import ClientSession

from game_arcade.catalog.hosting import Seen
from game_arcade.storage.lobby_files import Terms
from game_arcade.ui.friends.hosting import Hosting
from game_arcade.ui.friends.scene import start_hosting
from game_arcade.ui.robot import Robot
from game_arcade.web.networks import THIS_COMPUTER, Network, join_url
from game_arcade.web.orders import AtTable, ForQueue, Move, Plain, Watch
from game_arcade.web.scripted_guest import ScriptedGuest

_GUESTS = {"Ala": "thousand", "Bartłomiej": "thousand", "Wanda": "thousand", "Olek": "poker"}


def _invite(hosting: Hosting) -> None:
    async def visit() -> None:
        async with ClientSession() as session:
            url, guests = join_url(hosting.address, hosting.code), []
            for name, offer in _GUESTS.items():
                guests.append(guest := await ScriptedGuest.join(session, url, name))
                await guest.say("queue", terms={"offer": offer})
            staying = (guest.wait_for(lambda: False) for guest in guests)
            await asyncio.gather(*staying, return_exceptions=True)

    threading.Thread(target=lambda: asyncio.run(visit()), daemon=True).start()


def _await_turn(robot: Robot, hosting: Hosting, after: int = -1) -> Seen:
    def has_come() -> object:
        seen = hosting.table
        return seen and seen.move_number > after and (seen.legal or seen.resting or seen.finished)

    robot.wait_for(has_come, "a turn")
    assert hosting.table
    return hosting.table


def play_hosted(robot: Robot, hosting: Hosting, moves: int) -> None:
    """The host makes the first legal move each time, and stops on a turn or at a result."""
    seen = _await_turn(robot, hosting)
    for _ in range(moves):
        if seen.legal:
            action = seen.game.format_action(seen.legal[0])
            hosting.send(Move(table=seen.number, number=seen.move_number, action=action))
            seen = _await_turn(robot, hosting, seen.move_number)
    robot.advance(3)


def friends(robot: Robot) -> Iterator[str]:
    robot.click("Play with friends")
    yield "networks"
    robot.press("escape")
    robot.app.arcade.set("play", "animation_ms", 0)  # a move may come at any moment
    hosting = start_hosting(robot.app.arcade, THIS_COMPUTER, seed=1)
    robot.wait_for(lambda: hosting.code, "the lobby")
    yield "empty"
    _invite(hosting)
    robot.wait_for(
        lambda: len(hosting.lobby.guests) == len(_GUESTS) and hosting.lobby.tables, "guests"
    )
    yield "busy"
    address = hosting.address  # only what is drawn changes
    hosting.network, hosting.address = Network("Wi-Fi", ""), "http://192.168.100.200:8642"
    robot.advance()
    yield "on-a-network"
    hosting.network, hosting.address = THIS_COMPUTER, address
    for name, key in (("play-here", "p"), ("choices", "return"), ("help", "f1")):
        robot.press(key)
        yield name
        robot.press("escape")
    hosting.send(Watch(table=1))
    robot.wait_for(lambda: hosting.table, "the shared screen")
    robot.advance(3)
    yield "shared-screen"
    robot.press("escape")
    for name, terms, moves in (
        ("thousand", Terms(offer="thousand", seats=4), 0),
        ("poker", Terms(offer="poker", rules="kuhn"), 0),
        ("race", Terms(offer="race", seats=4), 6),
        ("five", Terms(offer="five"), 2),
        ("tictactoe", Terms(offer="tictactoe"), 5),
    ):
        hosting.send(ForQueue(do="queue", terms=terms))
        hosting.send(Plain(do="fill"))
        play_hosted(robot, hosting, moves)
        yield name
        assert hosting.table
        hosting.send(AtTable(do="leave", table=hosting.table.number))
        robot.wait_for(lambda: not hosting.table, "the lobby")
