"""The host's list of tables, queues and guests, and what can be done with each."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game_arcade.core.message import words
from game_arcade.kit.dialogs import Option, Picker
from game_arcade.kit.listbox import Line
from game_arcade.kit.shell import Shell
from game_arcade.kit.widgets import Button
from game_arcade.storage.lobby_files import Terms
from game_arcade.ui.friends.hosting import Hosting
from game_arcade.web import orders
from game_arcade.web.offers import agree
from game_arcade.web.orders import HostOrder, Order
from game_arcade.web.overview import GuestLine, QueueLine, TableLine


class Happening(NamedTuple):
    key: object
    line: Line
    options: Callable[[], list[Option]]
    """The first is the usual one."""


class Happenings:
    def __init__(self, arcade: Shell, hosting: Hosting) -> None:
        self._arcade, self._hosting = arcade, hosting

    def __iter__(self) -> Iterator[Happening]:
        lobby, own_name = self._hosting.lobby, self._hosting.name
        for queue in lobby.queues:
            names, missing = [each.name for each in queue.waiting], queue.terms.seats or 0
            note = " · ".join([", ".join(names), *queue.changes])
            line = Line(queue.title, note, figure=f"Waiting for {missing - len(names)} more")
            yield Happening(queue.terms, line, partial(self._for_queue, queue))
        for table in lobby.tables:
            own = any(each.is_host and each.table == table.number for each in lobby.guests)
            title, figure = (
                f"Table {table.number} · {table.title}",
                "Your game" if own else "Playing",
            )
            line = Line(title, ", ".join(table.names), figure=figure)
            yield Happening(table.number, line, partial(self._for_table, table, own))
        for guest in (each for each in lobby.guests if each.name != own_name):
            place = f"At table {guest.table}" if guest.table else "In the lobby"
            line = Line(guest.name, place, figure="" if guest.here else "Away")
            yield Happening(guest.name, line, partial(self._for_guest, guest))

    def _option(self, title: str, summary: str, order: Order | HostOrder) -> Option:
        return Option(title, summary, partial(self._hosting.send, order))

    def _asking(self, title: str, summary: str, text: str, order: HostOrder) -> Option:
        yes = Button(title.split()[0], partial(self._hosting.send, order))
        return Option(title, summary, partial(self._arcade.ask, f"{title}?", text, "Cancel", yes))

    def _for_queue(self, queue: QueueLine) -> list[Option]:
        terms, option = queue.terms, self._option
        add = Option("Add an AI", "Choose it from the list", partial(self._pick_agent, terms))
        agents = [
            option(
                f"Take {name} out",
                "",
                orders.WithAgent(do="unqueue_agent", terms=terms, agent=agent),
            )
            for name, agent in queue.waiting
            if agent
        ]
        if (self._hosting.name, None) not in queue.waiting:
            join = orders.ForQueue(do="queue", terms=terms)
            return [
                option(
                    "Join", f"Play as {self._hosting.name}. Your cards will be on this screen", join
                ),
                add,
                *agents,
            ]
        start = option("Start now", "AIs take the free seats", orders.Plain(do="fill"))
        return [start, add, *agents, option("Leave the queue", "", orders.Plain(do="unqueue"))]

    def _pick_agent(self, terms: Terms) -> None:
        game, options = agree(terms).entry.name, []
        for each in self._hosting.agents:
            if each.game == game and terms.rules in each.rules:
                title = f"{each.robot.name} · {each.robot.level}"
                title += f" · rating {each.rating}" * (each.rating is not None)
                order = orders.WithAgent(do="queue_agent", terms=terms, agent=each.name)
                options.append(
                    self._option(title, words(each.about), order)._replace(robot=each.robot)
                )
        self._arcade.push(Picker(self._arcade.pop, "Add an AI", options))

    def _for_table(self, table: TableLine, own: bool) -> list[Option]:
        watch = orders.Watch(table=table.number)
        shared = "As a shared screen: the hands stay on the phones"
        return [
            self._option(
                *(
                    ("Return to your game", "Your cards will be on this screen")
                    if own
                    else ("Show it", shared)
                ),
                watch,
            ),
            self._asking(
                "End this table",
                "For a game that nobody will finish",
                "The game stops for everybody, and goes into your history as it stands.",
                HostOrder(do="end_table", table=table.number),
            ),
        ]

    def _for_guest(self, guest: GuestLine) -> list[Option]:
        return [
            self._asking(
                f"Remove {guest.name}",
                "They lose their seat, if they have one",
                "They can join again with the code, so change that too if they should stay out.",
                HostOrder(do="remove", name=guest.name),
            ),
            self._asking(
                "Free their seat",
                "For a guest who has changed phones, or lost the page",
                f"The next guest who joins as {guest.name} gets the seat, and its cards.",
                HostOrder(do="free", name=guest.name),
            ),
        ]
