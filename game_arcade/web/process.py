"""The lobby as a child of the window, whose user is its host."""

import asyncio
import multiprocessing
import threading
from contextlib import suppress

from game_arcade.storage.logs import tell_warnings
from game_arcade.web.house import House
from game_arcade.web.orders import HostOrder, Order
from game_arcade.workers.child import Pipe, explain, lower_priority

ROLE = "lobby"


def serve(pipe: Pipe, bind: str, seed: int | None) -> None:
    """The window sends orders, and None to stop. It is sent lists of news."""
    # A daemon may have no children, and the agents need them. All end with their parents anyway.
    multiprocessing.current_process().daemon = False
    lower_priority(2)  # below the window, above the agents
    try:
        asyncio.run(_host(pipe, bind, seed))
    except Exception as error:
        pipe.send([("failed", explain(error, ROLE))])


async def _host(pipe: Pipe, bind: str, seed: int | None) -> None:
    from game_arcade.web.server import hosting  # the window has no need of aiohttp

    loop, woken, stopped = asyncio.get_running_loop(), asyncio.Event(), asyncio.Event()
    warnings: list[str] = []

    def warn(text: str) -> None:
        warnings.append(text)
        loop.call_soon_threadsafe(woken.set)

    def listen() -> None:
        order: Order | HostOrder | None
        with suppress(EOFError, OSError):
            while order := pipe.recv():
                loop.call_soon_threadsafe(reception.hear, line, order)
        loop.call_soon_threadsafe(stopped.set)
        loop.call_soon_threadsafe(woken.set)

    tell_warnings(warn)
    async with hosting(House(seed=seed), bind, None) as server:
        reception = server.reception
        line = reception.open_for_host(woken.set)
        line.reply("address", server.address)
        threading.Thread(target=listen, daemon=True).start()
        while await woken.wait() and not stopped.is_set():
            woken.clear()
            news = reception.news(line) + [("warning", warnings.pop(0)) for _ in tuple(warnings)]
            if news:
                await asyncio.to_thread(pipe.send, news)
