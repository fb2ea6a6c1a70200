"""A lobby without a network or a real clock. Its visitors get the very text that a page would."""

import json
from dataclasses import dataclass, field
from random import Random

from game_arcade.core.agent import Decision
from game_arcade.storage.archive import Archive
from game_arcade.web import wire
from game_arcade.web.house import House
from game_arcade.web.lobby import Lobby
from game_arcade.web.orders import HostOrder
from game_arcade.web.reception import Reception
from game_arcade.workers.desk import Ticket
from game_arcade.workers.messages import Answer, Question, Thought


@dataclass
class InstantHouse(House):
    """Its agents answer at once, with one of the first two legal moves."""

    asked: list = field(default_factory=list)
    broken: tuple = ()

    def ask(self, request):
        self.asked.append(request)
        if not isinstance(request, Question):
            return super().ask(request)
        if request.agent.name in self.broken:
            return Ticket(request, answer=Answer(error="/home/host/secret is damaged"))
        action = Random(len(self.asked)).choice(request.game.legal_actions(request.view)[:2])
        return Ticket(request, answer=Answer((Thought(Decision(action, {}, ""), 0),)))


class Visitor:
    def __init__(self, room, address="192.168.1.7"):
        self.room, self.line = room, room.reception.open(address, lambda: None)
        self.news, self.transcript = {}, []
        room.visitors.append(self)

    def listen(self):
        if news := self.room.reception.news(self.line):
            self.transcript.append(text := wire.encode(news))
            self.news |= json.loads(text)

    def send(self, message):
        """Gives the refusal, if there is one."""
        self.news.pop("refused", None)
        self.room.reception.hear(self.line, message)
        self.room.pass_time(0)
        return self.news.get("refused")

    def say(self, do, **fields):
        return self.send(json.dumps({"do": do, **fields}))

    def must(self, do, **fields):
        assert self.say(do, **fields) is None

    def at_table(self, do, **fields):
        return self.say(do, table=self.table["number"], **fields)

    def move(self, action):
        return self.at_table("move", number=self.table["move_number"], action=action)

    def drop(self):
        self.room.reception.close(self.line)
        self.room.visitors.remove(self)
        self.room.pass_time(0)

    def come_back(self):
        visitor = Visitor(self.room)
        visitor.say("return", token=self.news["welcome"]["token"])
        return visitor

    @property
    def name(self):
        return self.news["welcome"]["name"]

    @property
    def table(self):
        return self.news.get("table")

    @property
    def lobby(self):
        return self.news["lobby"]

    def agent(self, game, name):
        return next(a for a in self.news["agents"] if (a["game"], a["name"]) == (game, name))


class Room:
    def __init__(self):
        self.now = 100.0
        self.start()

    def start(self):
        self.house = InstantHouse(seed=1, clock=lambda: self.now)
        self.lobby, self.visitors = Lobby(self.house), []
        self.reception = Reception(self.lobby)

    def stop(self):
        self.lobby.close()

    def settle(self):
        self.lobby.update()
        self.lobby.flush()

    def kill_and_restart(self):
        self.settle()
        self.house.close()
        self.start()

    def pass_time(self, seconds):
        self.now += seconds
        self.lobby.update()
        for visitor in self.visitors:
            visitor.listen()

    def command(self, do, **fields):
        self.reception.command(HostOrder(do=do, **fields))
        self.pass_time(0)

    def join(self, name):
        visitor = Visitor(self)
        visitor.must("join", code=self.lobby.guests.code, name=name)
        return visitor

    def seat(self, offer, *names, **terms):
        """Agents fill the table. Gives the people, in the order of their seats."""
        people = [self.join(name) for name in names]
        for each in people:
            each.must("queue", terms={"offer": offer, **terms})
        if not people[0].table:
            people[0].must("fill")
        return sorted(people, key=lambda each: each.table["seat"])

    def play(self, people, until=lambda: False):
        chooser = Random(0)
        for _ in range(20_000):
            for each in people:
                if until() or each.table["finished"]:
                    return
                if each.table["moves"]:
                    assert each.move(chooser.choice(each.table["moves"][:2])) is None
                elif each.table["resting"]:
                    each.at_table("ready")
            self.pass_time(1)
        raise AssertionError("the game does not end")

    def history(self, game):
        self.settle()
        return [Archive().game(each.id) for each in Archive().page(game, 0)]
