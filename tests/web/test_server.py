"""The lobby over real sockets, on this computer alone."""

import asyncio
import json
import random
import re
import signal
import socket
import sys
from contextlib import suppress
from types import SimpleNamespace

import pytest
from aiohttp import ClientSession, WSCloseCode, WSServerHandshakeError
from yarl import URL

from game_arcade.games.twenty48.desktop import tiles
from game_arcade.kit import theme
from game_arcade.web import limits, networks
from game_arcade.web.keeping import saved_game
from game_arcade.web.scripted_guest import ScriptedGuest
from game_arcade.web.server import hosting, page_files
from tests.web.host import Host
from tests.web.room import InstantHouse


def served(test):
    """Runs an asynchronous test, which is given the server and a client's session."""

    async def serve():
        house = InstantHouse(pause=0, seed=1)
        serving = hosting(house, "127.0.0.1", 0)
        async with asyncio.timeout(170), serving as server, ClientSession() as session:
            await test(server, session)

    def run(caplog):
        asyncio.run(serve())
        assert [each.message for each in caplog.records if each.levelname == "ERROR"] == []

    return run


async def seat(server, session, offer, *names):
    guests = [await ScriptedGuest.join(session, server.url, name) for name in names]
    for guest in guests:
        await guest.say("queue", terms={"offer": offer})
    for guest in guests:
        await guest.wait_for(lambda guest=guest: guest.table)
    return guests


async def until_closed(guest):
    with suppress(ConnectionError):
        await guest.wait_for(lambda: False)


@served
async def test_only_the_pages_files_are_served_under_a_policy(server, session):
    for path, kind in (("/", "text/html"), ("/games/thousand/page/table.js", "text/javascript")):
        reply = await session.get(server.address + path)
        assert (reply.status, reply.content_type) == (200, kind)
        policy = reply.headers["Content-Security-Policy"]
        assert "default-src 'none'; script-src 'self';" in policy
        assert "unsafe" not in policy
    for path in ("/web/server.py", "/games/thousand/page/__init__.py", "/assets/../config.yaml"):
        assert (await session.get(URL(server.address + path, encoded=True))).status == 404
    assert (await session.post(server.address + "/")).status == 405


@served
async def test_another_host_or_origin_is_refused(server, session):
    port, address = URL(server.address).port, server.address + "/socket"
    for name, status in (
        (f"localhost:{port}", 200),
        (f"other.example:{port}", 403),
        ("localhost", 403),
    ):
        assert (await session.get(server.address, headers={"Host": name})).status == status
    other = {"origin": f"http://other.example:{port}"}
    for asked in (
        other,
        {},
        {"origin": "null"},
        other | {"headers": {"Host": f"other.example:{port}"}},
    ):
        with pytest.raises(WSServerHandshakeError, match="403"):
            await session.ws_connect(address, **asked)


@served
async def test_messages_have_a_size_and_a_rate(server, session):
    guest = await ScriptedGuest.join(session, server.url, "Ala")
    await guest.channel.send_str('{"do": "ping"}'.ljust(limits.MOST_MESSAGE_BYTES))
    await guest.wait_for(lambda: "pong" in guest.news)
    await guest.channel.send_str(" " * (limits.MOST_MESSAGE_BYTES + 2))
    await until_closed(guest)
    assert guest.channel.close_code == WSCloseCode.MESSAGE_TOO_BIG
    guest = await ScriptedGuest.join(session, server.url, "Bob")
    for _ in range(5 * limits.MESSAGE_BURST):
        await guest.say("ping")
    await until_closed(guest)
    assert guest.news["paused"] == "More than 40 messages a second"


@served
async def test_connections_that_never_join_are_few_and_brief(server, session):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(limits, "MOST_CONNECTIONS", 2)
        guest = await ScriptedGuest.join(session, server.url, "Ala")
        idler = await ScriptedGuest.connect(session, server.url)
        with pytest.raises(WSServerHandshakeError, match="503"):
            await ScriptedGuest.connect(session, server.url)
        patch.undo()
        patch.setattr(limits, "SECONDS_TO_JOIN", 0.05)
        await until_closed(await ScriptedGuest.connect(session, server.url))
    assert [line.guest and line.guest.name for line in server.reception.lines] == ["Ala", None]
    assert [guest.channel.closed, idler.channel.closed] == [False, False]


@served
async def test_a_guest_who_reads_nothing_holds_up_nobody(server, session):
    players = await seat(server, session, "thousand", "Ala", "Bob", "Cy")
    slow = await ScriptedGuest.join(session, server.url, "Slow")
    await slow.say("watch", table=1)
    await slow.wait_for(lambda: slow.table)
    slow.channel._conn.transport.pause_reading()
    line, board = server.reception.lines[-1], server.reception.lobby.tables[1].table.boards[0]
    line.reply("help", "x" * 2**25)  # more than the system's buffers hold
    playing = [asyncio.create_task(each.play(0.02)) for each in players]
    while board.moves < 60:
        await asyncio.sleep(0.02)
    for task in playing:
        task.cancel()
    assert len(line.told["table"].shown[0].story) < 3
    slow.channel._conn.transport.abort()


def malformed(chooser, table):
    """A real order with one thing wrong, or no order at all."""
    move = {"do": "move", "table": table["number"], "number": table["move_number"]}
    junk = [
        None,
        True,
        -1,
        10**30,
        1.5,
        [],
        [[]],
        [99, 99],
        {},
        {"a": {}},
        "",
        "\0",
        "{0}",
        "é" * 300,
    ]
    real = chooser.choice(
        [
            move | {"action": (table["moves"] or ["pass"])[0]},
            {"do": "leave", "table": table["number"]},
            {"do": "stand_in", "table": table["number"], "seat": 0},
            {"do": "queue", "terms": {"offer": "poker"}},
            {"do": "queue_agent", "terms": {"offer": "poker"}, "agent": "best"},
            {
                "do": "add_learner",
                "game": "thousand",
                "name": "Kit",
                "params": {},
                "requeues": True,
            },
            {"do": "join", "code": "", "name": "Eve"},
        ]
    )
    key, text = chooser.choice(list(real)), json.dumps(real)
    terms = {"offer": "thousand", "switches": {"bid_step": chooser.choice(junk)}}
    return chooser.choice(
        [
            json.dumps(real | {key: chooser.choice(junk)}),
            json.dumps(real | {key: chooser.choice(junk)}),
            json.dumps({other: real[other] for other in real if other != key}),
            json.dumps(real | {"seed": 1}),
            json.dumps({"do": "ask_switches", "terms": terms}),
            json.dumps(chooser.choice(junk)),
            text[: chooser.randrange(len(text))],
            text.replace(json.dumps(real[key]), chooser.choice(["NaN", "1e999", '"\\ud800"']), 1),
            chooser.choice("[{") * 4000,
            chooser.randbytes(chooser.randrange(200)),
        ]
    )


@served
async def test_ten_thousand_malformed_messages_change_no_game_and_stop_nothing(server, session):
    guests, lobby, chooser = [], server.reception.lobby, random.Random(1)
    for offer, count in (("thousand", 3), ("five", 2), ("poker", 2), ("race", 2)):
        guests += await seat(server, session, offer, *(f"{offer} {n}" for n in range(count)))

    def games():
        return [saved_game(each).model_dump(exclude={"clock"}) for each in lobby.tables.values()]

    before, refused = games(), 0
    for _ in range(200):  # a connection may send only so many at once
        usual = chooser.choice(guests)
        guest = await ScriptedGuest.connect(session, server.url)
        await guest.say("return", token=usual.news["welcome"]["token"])
        await guest.wait_for(lambda guest=guest: guest.table)
        for _ in range(50):
            message = malformed(chooser, guest.table)
            send = (
                guest.channel.send_bytes if isinstance(message, bytes) else guest.channel.send_str
            )
            await send(message)
            del guest.news["refused" if "refused" in guest.news else "welcome"]
            await guest.wait_for(lambda guest=guest: "refused" in guest.news)
            assert "went wrong" not in guest.news["refused"]
            refused += 1
        await guest.channel.close()
    assert (refused, games(), list(lobby.queues)) == (10_000, before, [])
    late = await seat(server, session, "tictactoe", "Ala", "Bob")
    await asyncio.gather(*(each.play(0) for each in late))
    assert late[0].table["finished"]


def test_networks_are_offered_likeliest_first(monkeypatch):
    addresses = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "vpn": "10.8.0.2", "off": "10.0.0.9"}
    addresses |= {"wlan0": "192.168.1.5", "cable": "169.254.3.4"}
    found = {n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, a in addresses.items()}
    monkeypatch.setattr("psutil.net_if_addrs", lambda: found)
    monkeypatch.setattr(
        "psutil.net_if_stats", lambda: {n: SimpleNamespace(isup=n != "off") for n in found}
    )
    titles = [each.title for each in networks.networks()]
    assert titles == ["wlan0", "vpn", "docker0", "This computer only"]


def test_the_page_has_the_windows_colours():
    files = page_files()
    dark, light = files["/web/static/base.css"].read_text(encoding="utf-8").split("@media")[:2]
    for name, sheet in (("dark", dark), ("light", light)):
        colours = re.findall(r"--([\w-]+): #(\w{6});", sheet)
        assert len(colours) > 10
        for token, code in colours:
            assert theme._THEMES[name][theme.Token(token)] == theme.rgb(int(code, 16))
    sheet = files["/games/twenty48/page/table.css"].read_text(encoding="utf-8")
    faces = [theme.rgb(int(code, 16)) for code in re.findall(r"--face: #(\w+)", sheet)]
    assert faces == [tiles.colour_of(2**rank) for rank in range(1, 15)]


@pytest.mark.parametrize(
    ("options", "told"),
    [("--port 70000", "not a port"), ("--pause nan", "not a number of seconds")],
)
def test_a_bad_option_is_named(cli, options, told):
    done = cli(f"host --bind 127.0.0.1 {options}")
    assert (done.status, told in done.err) == (2, True)


def test_a_port_in_use_is_named(cli):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        done = cli(f"host --bind 127.0.0.1 --port {port}")
    assert done.status == 2
    assert f"cannot listen on 127.0.0.1, port {port}: another program" in done.err


def test_the_command_is_steered_by_typing_and_one_host_is_enough(cli):
    async def visit(host):
        async with asyncio.timeout(120), ClientSession() as session:
            guest, old = await ScriptedGuest.join(session, host.url, "Łucja"), host.code
            host.type("code")
            host.read_url()
            assert host.code != old
            host.type("  REMOVE  łucja ")
            await guest.wait_for(lambda: "dismissed" in guest.news)

    with Host() as host:
        asyncio.run(visit(host))
        assert "another copy of the arcade is hosting" in cli("host --bind 127.0.0.1 --port 0").err


@pytest.mark.skipif(sys.platform == "win32", reason="a signal there ends a process outright")
@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 0)])
def test_a_stopped_host_says_so_and_listens_no_more(number, status):
    async def visit(host):
        async with asyncio.timeout(120), ClientSession() as session:
            guest = await ScriptedGuest.join(session, host.url, "Ala")
            host.process.send_signal(number)
            await until_closed(guest)
            assert "The host has stopped" in guest.news["paused"]

    usual = signal.signal(signal.SIGINT, signal.default_int_handler)  # a child inherits "ignore"
    with Host() as host:
        signal.signal(signal.SIGINT, usual)
        asyncio.run(visit(host))
        assert host.process.wait(60) == status
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", host.port))
