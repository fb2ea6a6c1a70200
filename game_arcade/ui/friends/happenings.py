"""The host's list of tables, queues and guests, and what can be done with each."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game_arcade.core.label import joined, tr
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
            note = joined(" · ", [joined(", ", names), *queue.changes])
            line = Line(
                queue.title,
                note,
                figure=tr("Waiting for {missing} more", missing=missing - len(names)),
            )
            yield Happening(queue.terms, line, partial(self._for_queue, queue))
        for table in lobby.tables:
            own = any(each.is_host and each.table == table.number for each in lobby.guests)
            title, figure = (
                tr("Table {number} · {table}", number=table.number, table=table.title),
                tr("Your game") if own else tr("Playing"),
            )
            line = Line(title, joined(", ", table.names), figure=figure)
            yield Happening(table.number, line, partial(self._for_table, table, own))
        for guest in (each for each in lobby.guests if each.name != own_name):
            place = tr("At table {table}", table=guest.table) if guest.table else tr("In the lobby")
            line = Line(guest.name, place, figure="" if guest.here else tr("Away"))
            yield Happening(guest.name, line, partial(self._for_guest, guest))

    def _option(self, title: str, summary: str, order: Order | HostOrder) -> Option:
        return Option(title, summary, partial(self._hosting.send, order))

    def _asking(self, title: str, summary: str, text: str, order: HostOrder) -> Option:
        yes = Button(title.split()[0], partial(self._hosting.send, order))
        return Option(
            title, summary, partial(self._arcade.ask, tr("{}?", title), text, tr("Cancel"), yes)
        )

    def _for_queue(self, queue: QueueLine) -> list[Option]:
        terms, option = queue.terms, self._option
        add = Option(
            tr("Add an AI"), tr("Choose it from the list"), partial(self._pick_agent, terms)
        )
        agents = [
            option(
                tr("Take {name} out", name=name),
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
                    tr("Join"),
                    tr(
                        "Play as {name}. Your cards will be on this screen", name=self._hosting.name
                    ),
                    join,
                ),
                add,
                *agents,
            ]
        start = option(tr("Start now"), tr("AIs take the free seats"), orders.Plain(do="fill"))
        return [start, add, *agents, option(tr("Leave the queue"), "", orders.Plain(do="unqueue"))]

    def _pick_agent(self, terms: Terms) -> None:
        game, options = agree(terms).entry.name, []
        for each in self._hosting.agents:
            if each.game == game and terms.rules in each.rules:
                title = tr("{} · {}", each.robot.name, each.robot.level)
                title += tr(" · rating {rating}", rating=each.rating) * (each.rating is not None)
                order = orders.WithAgent(do="queue_agent", terms=terms, agent=each.name)
                options.append(
                    self._option(title, words(each.about), order)._replace(robot=each.robot)
                )
        self._arcade.push(Picker(self._arcade.pop, tr("Add an AI"), options))

    def _for_table(self, table: TableLine, own: bool) -> list[Option]:
        watch = orders.Watch(table=table.number)
        shared = tr("As a shared screen: the hands stay on the phones")
        return [
            self._option(
                *(
                    (tr("Return to your game"), tr("Your cards will be on this screen"))
                    if own
                    else (tr("Show it"), shared)
                ),
                watch,
            ),
            self._asking(
                tr("End this table"),
                tr("For a game that nobody will finish"),
                tr("The game stops for everybody, and goes into your history as it stands."),
                HostOrder(do="end_table", table=table.number),
            ),
        ]

    def _for_guest(self, guest: GuestLine) -> list[Option]:
        return [
            self._asking(
                tr("Remove {name}", name=guest.name),
                tr("They lose their seat, if they have one"),
                tr(
                    "They can join again with the code, so change that too if they should stay out."
                ),
                HostOrder(do="remove", name=guest.name),
            ),
            self._asking(
                tr("Free their seat"),
                tr("For a guest who has changed phones, or lost the page"),
                tr(
                    "The next guest who joins as {name} gets the seat, and its cards.",
                    name=guest.name,
                ),
                HostOrder(do="free", name=guest.name),
            ),
        ]
