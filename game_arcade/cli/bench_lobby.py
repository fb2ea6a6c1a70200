"""The benchmark of the lobby: scripted guests at its first game, and the host's frames."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import closing
from functools import partial

from aiohttp import ClientSession

from game_arcade.cli.percentiles import percentiles
from game_arcade.cli.sandbox import throwaway_home
from game_arcade.core.errors import ArcadeError
from game_arcade.core.game import Json
from game_arcade.storage.config import Config
from game_arcade.ui.app import App
from game_arcade.ui.friends.scene import start_hosting
from game_arcade.ui.robot import Robot
from game_arcade.web.networks import THIS_COMPUTER, join_url
from game_arcade.web.offers import offers
from game_arcade.web.orders import Watch
from game_arcade.web.scripted_guest import ScriptedGuest
from game_arcade.workers.job import Job

_SECONDS, _SECONDS_A_MOVE, _SEATS = 60, 0.25, 3


async def _delays(url: str, tables: int) -> list[float]:
    """From a move's leaving one guest to its reaching each other seat, in milliseconds."""
    delays: list[float] = []
    awaited: dict[ScriptedGuest, list[tuple[int, float]]] = {}

    def moving(mover: ScriptedGuest, action: Json) -> None:
        for guest, moves in awaited.items():
            # Nobody is told that four nines were kept.
            if (
                guest is not mover
                and guest.table["number"] == mover.table["number"]
                and action != "keep"
            ):
                moves.append((guest.table["move_number"], time.perf_counter()))

    def heard(guest: ScriptedGuest) -> None:
        while awaited[guest] and awaited[guest][0][0] < guest.table["move_number"]:
            delays.append(1000 * (time.perf_counter() - awaited[guest].pop(0)[1]))

    async with ClientSession() as session:
        for number in range(tables * _SEATS):
            awaited[guest := await ScriptedGuest.join(session, url, f"Guest {number + 1}")] = []
            await guest.say("queue", terms={"offer": offers()[0].name, "seats": _SEATS})
        for guest in awaited:
            await guest.wait_for(partial(getattr, guest, "table"))
        playing = [asyncio.create_task(g.play(_SECONDS_A_MOVE, heard, moving)) for g in awaited]
        ended, going = await asyncio.wait(playing, timeout=_SECONDS)
        for task in ended:
            task.result()
        for task in going:
            task.cancel()
    return delays


def _guests(url: str, tables: int) -> Iterator[list[float]]:
    yield asyncio.run(_delays(url, tables))


def _measure(config: Config, tables: int) -> dict[str, float]:
    """The window shows the first table as a shared screen. The guests are another process."""
    with throwaway_home(), App(config) as app:
        robot, hosting = Robot(app), start_hosting(app.arcade, THIS_COMPUTER)
        robot.wait_for(lambda: hosting.code, "the lobby")
        with closing(Job(_guests, join_url(hosting.address, hosting.code), tables)) as guests:
            robot.wait_for(lambda: len(hosting.lobby.tables) == tables, "the guests")
            hosting.send(Watch(table=1))
            frames, delays = [], []
            while guests.running:
                robot.key_up("f12")  # any input keeps a still screen from dozing
                frames.append(1000 * app.tick())
                delays += [delay for some in guests.poll() for delay in some]
    if guests.error:
        raise ArcadeError(f"the guests have stopped: {guests.error}")
    return (
        {"deliveries": len(delays)} | percentiles(delays, "move_") | percentiles(frames, "frame_")
    )


def lobby(config: Config) -> dict[str, dict[str, float]]:
    return {
        "3 guests at 1 table": _measure(config, 1),
        "30 guests at 10 tables": _measure(config, 10),
    }
