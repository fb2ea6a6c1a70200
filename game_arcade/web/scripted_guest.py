"""A guest who speaks to the lobby as the page does, for the self-test, benchmarks and tests."""

import asyncio
from collections.abc import Callable
from random import Random
from typing import Self

from aiohttp import ClientSession, ClientWebSocketResponse, WSMsgType
from yarl import URL

from game_arcade.core.game import Json


class ScriptedGuest:
    def __init__(self, channel: ClientWebSocketResponse) -> None:
        self.channel = channel
        self.news: dict[str, Json] = {}
        """The latest of each kind."""

    @classmethod
    async def connect(cls, session: ClientSession, url: str) -> Self:
        origin = URL(url).origin()
        return cls(await session.ws_connect(origin / "socket", origin=str(origin)))

    @classmethod
    async def join(cls, session: ClientSession, url: str, name: str) -> Self:
        guest = await cls.connect(session, url)
        await guest.say("join", code=URL(url).query["code"], name=name)
        await guest.wait_for(lambda: "lobby" in guest.news)
        return guest

    @property
    def table(self) -> Json:
        return self.news.get("table") or {}

    async def say(self, do: str, **fields: Json) -> None:
        await self.channel.send_json({"do": do, **fields})

    async def hear(self) -> dict[str, Json]:
        message = await self.channel.receive()
        if message.type is not WSMsgType.TEXT:
            raise ConnectionError("the lobby has closed the connection")
        self.news |= (news := dict(message.json()))
        return news

    async def wait_for(self, condition: Callable[[], object]) -> None:
        while not condition():
            await self.hear()

    async def play(
        self,
        seconds_a_move: float,
        heard: Callable[[Self], object] = lambda guest: None,
        moving: Callable[[Self, Json], object] = lambda guest, action: None,
    ) -> None:
        """To the end of its game, at random among the first few moves, so it never bids high."""
        chooser, answered = Random(self.news["welcome"]["name"]), None

        async def answer(table: Json) -> None:
            await asyncio.sleep(seconds_a_move)
            if table["moves"]:
                moving(self, action := chooser.choice(table["moves"][:2]))
                await self.say(
                    "move", table=table["number"], number=table["move_number"], action=action
                )
            else:
                await self.say("ready", table=table["number"])

        async with asyncio.TaskGroup() as answers:
            while not (table := self.table).get("finished"):
                stage = table.get("move_number"), table.get("resting")
                if (table.get("moves") or table.get("resting")) and stage != answered:
                    answered = stage
                    answers.create_task(answer(table))
                await self.hear()
                heard(self)
