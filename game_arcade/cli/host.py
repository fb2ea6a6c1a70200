"""The command `host`: the lobby without a window."""

import asyncio
import json
import signal
import sys
import threading
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress

import segno

from game_arcade.core.errors import ArcadeError
from game_arcade.web.house import House
from game_arcade.web.networks import FIREWALL_ADVICE, TRUST_ADVICE, networks
from game_arcade.web.orders import HostOrder
from game_arcade.web.overview import overview
from game_arcade.web.server import Server, hosting

_STOPPING = signal.SIGINT, signal.SIGTERM
_COMMANDS = "Type who, remove NAME, free NAME, end TABLE or code. Ctrl+C stops."


def run(options: Namespace) -> None:
    usual = {number: signal.getsignal(number) for number in _STOPPING}
    try:
        if asyncio.run(_host(options)) == signal.SIGINT:
            raise KeyboardInterrupt
    finally:
        for number, handler in usual.items():
            signal.signal(number, handler)


async def _host(options: Namespace) -> int:
    """Gives the signal that has stopped it. That waits its turn, so no move is left half made."""
    loop, signals = asyncio.get_running_loop(), asyncio.Queue[int]()
    for number in _STOPPING:
        if signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, lambda got, _: loop.call_soon_threadsafe(signals.put_nowait, got))
    given = {key: getattr(options, key) for key in ("pause", "wait", "seed")}
    house = House(**{key: value for key, value in given.items() if value is not None})
    async with hosting(house, options.bind or networks()[0].address, options.port) as server:
        server.reception.lobby.learners.allowed = options.allow_learners
        _announce(server, options)

        def take(typed: str) -> None:
            loop.call_soon_threadsafe(_obey, server, options, typed)

        threading.Thread(target=_read_lines, args=(take,), daemon=True).start()
        return await signals.get()


def _announce(server: Server, options: Namespace) -> None:
    lobby = server.reception.lobby
    if options.json:
        print(json.dumps({"url": server.url}), flush=True)
        return
    segno.make(server.url, micro=False).terminal(sys.stdout, compact=True)
    print(f"Scan that, or open {server.address} and type the code {lobby.guests.code}.")
    if not options.bind and (others := networks()[1:]):
        choices = ", ".join(f"{each.address} ({each.title})" for each in others)
        print(f"For another network, give --bind one of: {choices}.")
    print(FIREWALL_ADVICE.format(port=lobby.port))
    print(f"{TRUST_ADVICE}\n{_COMMANDS}", flush=True)


def _read_lines(take: Callable[[str], None]) -> None:
    """Unbuffered, since at exit Python would wait for the lock of a buffer that is being read."""
    if hasattr(signal, "SIGTTIN"):  # or reading would suspend a host that runs in the background
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTTIN])
    with suppress(OSError, RuntimeError), open(0, "rb", buffering=0, closefd=False) as typed:
        for line in typed:
            take(line.decode(errors="replace"))


def _obey(server: Server, options: Namespace, typed: str) -> None:
    verb, _, rest = " ".join(typed.split()).partition(" ")
    command = server.reception.command
    try:
        match verb.lower():
            case "remove" | "free" as do if rest:
                command(HostOrder(do=do, name=rest))
            case "end" if rest.isdecimal() and len(rest) < 10:
                command(HostOrder(do="end_table", table=int(rest)))
            case "code":
                command(HostOrder(do="new_code"))
                _announce(server, options)
                return
            case "who":
                pass
            case _:
                raise ArcadeError(_COMMANDS)
    except ArcadeError as error:
        print(error, file=sys.stderr)
        return
    now = overview(server.reception.lobby)
    names = [guest.name + " (away)" * (not guest.here) for guest in now.guests]
    print(f"Guests: {', '.join(names) or 'none'}", file=sys.stderr)
    for table in now.tables:
        print(f"Table {table.number}, {table.title}: {', '.join(table.names)}", file=sys.stderr)
