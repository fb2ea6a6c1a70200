"""The lobby on the network: the page's files over HTTP, and a WebSocket for each guest."""

import asyncio
import errno
import logging
import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from ipaddress import ip_address
from pathlib import Path

from aiohttp import WSCloseCode, WSMsgType, web
from aiohttp.typedefs import Handler

from game_arcade.core.errors import ArcadeError
from game_arcade.core.label import tr
from game_arcade.core.language import Language
from game_arcade.storage import paths
from game_arcade.storage.files import exclusive
from game_arcade.storage.lobby_files import lobby_folder
from game_arcade.web import limits, phrases, wire
from game_arcade.web.house import House
from game_arcade.web.limits import Allowance
from game_arcade.web.lobby import Lobby
from game_arcade.web.networks import join_url, networks
from game_arcade.web.offers import pages
from game_arcade.web.page_words import language_for, words_for_the_page
from game_arcade.web.reception import Line, Reception

USUAL_PORT = 8642
_UPDATE_SECONDS, _HEARTBEAT_SECONDS, _PARTING_SECONDS = 0.02, 10.0, 1.0
_IDLE_SECONDS = 3.0  # a browser opens six connections for the files, and would keep them all
_STATIC = Path(__file__).parent / "static"
# Not from `mimetypes`, which on Windows asks the registry and may call a script plain text.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".otf": "font/otf",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self' {socket}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_CAUSES = {
    errno.EADDRINUSE: tr("another program is using that port"),
    errno.EADDRNOTAVAIL: tr("that is not one of this computer's addresses"),
}
_log = logging.getLogger(__name__)


def page_files() -> dict[str, Path]:
    """By address. Nothing else is ever served."""
    folders, assets = [_STATIC, *(each.page.folder for each in pages().values())], paths.shipped()
    files = {wire.address_of(file): file for folder in folders for file in folder.iterdir()}
    files |= {f"/{f.relative_to(assets).as_posix()}": f for f in (assets / "assets").rglob("*")}
    files["/"] = _STATIC / "index.html"
    return {address: file for address, file in files.items() if file.suffix in _TYPES}


class Server:
    def __init__(self, reception: Reception, bind: str, port: int) -> None:
        self.reception, self._files = reception, page_files()
        names = [bind]
        with suppress(ValueError):
            if ip_address(bind).is_unspecified:
                names = [each.address for each in networks()]
            names += ["localhost"] * any(ip_address(name).is_loopback for name in names)
        names = [f"[{name}]" if ":" in name else name.lower() for name in names]
        self._hosts = [f"{name}:{port}".removesuffix(":80") for name in names]
        self.address = f"http://{self._hosts[0]}"

    @property
    def url(self) -> str:
        return join_url(self.address, self.reception.lobby.guests.code)

    def application(self) -> web.Application:
        app = web.Application(middlewares=[self._check_host], client_max_size=1)
        app.router.add_get("/socket", self._converse)
        app.router.add_get("/language", self._send_words)
        app.router.add_get("/{address:.*}", self._send_file)
        app.on_response_prepare.append(self._add_policy)
        return app

    async def keep_running(self) -> None:
        while True:
            try:
                self.reception.lobby.update()
                self.reception.publish()
            except Exception:
                _log.exception("Unexpected error in the lobby")
            await asyncio.sleep(_UPDATE_SECONDS)

    @web.middleware
    async def _check_host(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Another site's name that has been pointed at this computer gets nothing."""
        if request.headers.get("Host", "").lower() not in self._hosts:
            raise web.HTTPForbidden(text="Open the address that is on the host's screen.")
        return await handler(request)

    async def _add_policy(self, request: web.Request, response: web.StreamResponse) -> None:
        # Older Safari does not count a WebSocket as 'self'.
        own = request.headers.get("Host", "").lower()
        response.headers.update(
            {
                "Content-Security-Policy": _POLICY.format(
                    socket=f"ws://{own}" * (own in self._hosts)
                ),
                "X-Content-Type-Options": "nosniff",
                "Referrer-Policy": "no-referrer",
                "Cache-Control": "no-cache",
            }
        )

    async def _send_file(self, request: web.Request) -> web.StreamResponse:
        if not (file := self._files.get(request.path)):
            raise web.HTTPNotFound
        return web.FileResponse(file, headers={"Content-Type": _TYPES[file.suffix]})

    async def _send_words(self, request: web.Request) -> web.StreamResponse:
        return web.json_response(words_for_the_page(_language_of(request)))

    async def _converse(self, request: web.Request) -> web.StreamResponse:
        if request.headers.get("Origin", "").lower() != f"http://{request.host.lower()}":
            raise web.HTTPForbidden(text="Only the lobby's own page may connect.")
        if len(self.reception.lines) >= limits.MOST_CONNECTIONS:
            raise web.HTTPServiceUnavailable(text="The lobby has no room for more connections.")
        channel = web.WebSocketResponse(
            timeout=_PARTING_SECONDS,
            heartbeat=_HEARTBEAT_SECONDS,
            compress=False,
            max_msg_size=limits.MOST_MESSAGE_BYTES + 1,
        )
        await channel.prepare(request)
        woken = asyncio.Event()
        line = self.reception.open(request.remote or "", woken.set)
        speaking = asyncio.create_task(self._speak(channel, line, woken, _language_of(request)))
        try:
            await self._listen(channel, line)
            if line.hung_up:
                await asyncio.wait([speaking], timeout=_PARTING_SECONDS)
        finally:
            self.reception.close(line)
            speaking.cancel()
        return channel

    async def _listen(self, channel: web.WebSocketResponse, line: Line) -> None:
        clock = asyncio.get_running_loop().time
        allowance = Allowance(limits.MESSAGES_A_SECOND, limits.MESSAGE_BURST, clock())
        with suppress(TimeoutError):
            async with asyncio.timeout(limits.SECONDS_TO_JOIN) as deadline:
                async for message in channel:
                    if line.hung_up or message.type is WSMsgType.ERROR:
                        break
                    if not allowance.spend(clock()):
                        reason = phrases.TOO_FAST(most=limits.MESSAGES_A_SECOND)
                        self.reception.hang_up(line, "paused", reason)
                        break
                    self.reception.hear(line, message.data)
                    if line.guest:
                        deadline.reschedule(None)
                    await asyncio.sleep(0)  # a burst that has already arrived takes its turns

    async def _speak(
        self, channel: web.WebSocketResponse, line: Line, woken: asyncio.Event, language: Language
    ) -> None:
        with suppress(ConnectionError):
            while line.replies or not line.hung_up:
                await woken.wait()
                woken.clear()
                if news := self.reception.news(line):
                    await channel.send_str(wire.encode(news, language))
            await channel.close(code=WSCloseCode.GOING_AWAY)


def _language_of(request: web.Request) -> Language:
    return language_for(request.query.get("language", ""))


def _listening_socket(bind: str, port: int | None, last_port: int) -> socket.socket:
    """Pages reconnect to the port that they know, so a free choice falls on the last one."""
    candidates = [port] if port else [*filter(None, (last_port, USUAL_PORT * (port is None))), 0]
    family = socket.AF_INET6 if ":" in bind else socket.AF_INET
    try:
        for candidate in candidates[:-1]:
            with suppress(OSError):
                return socket.create_server((bind, candidate), family=family)
        return socket.create_server((bind, candidates[-1]), family=family)
    except OSError as error:
        cause = _CAUSES.get(error.errno or 0, error.strerror)
        place = tr("{bind}, port {port}", bind=bind, port=port) if port else bind
        raise ArcadeError(
            tr("cannot listen on {place}: {cause}", place=place, cause=cause)
        ) from error


@asynccontextmanager
async def hosting(house: House, bind: str, port: int | None) -> AsyncIterator[Server]:
    """Nothing listens before or after this block."""
    async with AsyncExitStack() as stack:
        busy = tr("another copy of the arcade is hosting; stop that one first")
        stack.enter_context(exclusive(lobby_folder() / "host.lock", busy, seconds=3))
        lobby = Lobby(house)
        stack.callback(lobby.close)
        listener = stack.enter_context(_listening_socket(bind, port, lobby.port))
        lobby.port = listener.getsockname()[1]
        server = Server(reception := Reception(lobby), bind, lobby.port)
        runner = web.AppRunner(
            server.application(),
            access_log=None,
            keepalive_timeout=_IDLE_SECONDS,
            logger=_log,
            shutdown_timeout=_PARTING_SECONDS,
        )
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        await web.SockSite(runner, listener).start()
        stack.callback(asyncio.create_task(server.keep_running()).cancel)
        try:
            yield server
        finally:
            for line in tuple(reception.lines):
                reception.hang_up(line, "paused", phrases.STOPPED())
            await asyncio.sleep(_UPDATE_SECONDS)  # for those words to leave
