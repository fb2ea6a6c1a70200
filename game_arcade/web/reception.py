"""Between the lobby and its connections: what each may ask for, and what each is told.

A connection is told only the latest state of things, when it is ready to hear it. So a slow one
holds up no other, and costs no memory.
"""

import logging
from collections import deque
from collections.abc import Callable
from typing import Any

from game_arcade.core.errors import ArcadeError, IllegalActionError
from game_arcade.core.label import capitalised, cut
from game_arcade.core.message import Text
from game_arcade.web import limits, orders, phrases
from game_arcade.web.guests import Guest
from game_arcade.web.hosted_table import HostedTable
from game_arcade.web.lobby import Lobby
from game_arcade.web.offers import agree
from game_arcade.web.orders import HostOrder, Order
from game_arcade.web.overview import menu, overview
from game_arcade.web.seeing import seen_by

_MOST_REPLIES = 8
News = dict[str, Any]
"""By kind: `lobby`, `agents`, `table` and `is_due` are states, and the others are replies."""


class Line:
    """One connection. `wake` is called when there may be news for it."""

    def __init__(self, address: str, wake: Callable[[], object]) -> None:
        self.address, self.wake = address, wake
        self.guest: Guest | None = None
        self.hung_up = False
        self.replies: deque[tuple[str, Any]] = deque(maxlen=_MOST_REPLIES)
        self.told: News = {}
        self.stamp: object = None

    def reply(self, kind: str, content: object) -> None:
        self.replies.append((kind, content))
        self.wake()


class Reception:
    def __init__(self, lobby: Lobby) -> None:
        self.lobby = lobby
        self.lines: list[Line] = []
        self._public: tuple[int, News] = -1, {}

    def open(self, address: str, wake: Callable[[], object]) -> Line:
        self.lines.append(line := Line(address, wake))
        return line

    def open_for_host(self, wake: Callable[[], object]) -> Line:
        line = self.open("", wake)
        self._attach(line, self.lobby.guests.host())
        return line

    def close(self, line: Line) -> None:
        if line in self.lines:
            self.lines.remove(line)
            if line.guest and not self._lines_of(line.guest):
                self.lobby.note_presence(line.guest, here=False)
            line.guest = None

    def hang_up(self, line: Line, kind: str, reason: Text) -> None:
        """A page reconnects by itself after `paused`, and not after `dismissed` or `replaced`."""
        line.hung_up = True
        line.reply(kind, reason)
        self.close(line)

    def hear(self, line: Line, message: str | bytes | Order | HostOrder) -> None:
        """Whatever it is, it is obeyed or refused."""
        try:
            order = orders.parse_order(message) if isinstance(message, str | bytes) else message
            if isinstance(order, HostOrder):
                self.command(order)
            elif not line.hung_up:
                self._obey(line, order)
        except IllegalActionError as refusal:
            line.reply("refused", refusal.reason)
        except ArcadeError as error:
            line.reply("refused", cut(capitalised(str(error)), 300))
        except Exception:
            logging.getLogger(__name__).exception("Unexpected error in a guest's message")
            line.reply("refused", phrases.FAILED())
        self.publish()

    def command(self, order: HostOrder) -> None:
        lobby, guests = self.lobby, self.lobby.guests
        match order.do:
            case "new_code":
                guests.change_code()
            case "allow_learners":
                lobby.learners.allowed = order.allowed
            case "end_table":
                lobby.table(order.table).end()
            case "rename":
                if hosted := lobby.table_of(guests.host()):
                    raise IllegalActionError(phrases.SEATED(number=hosted.number))
                guests.rename(guests.host(), order.name)
            case "remove" | "free":
                if not (guest := guests.named(order.name)) or guest.is_host:
                    raise IllegalActionError(phrases.NO_SUCH_GUEST(name=order.name))
                reason = phrases.REMOVED if order.do == "remove" else phrases.SEAT_FREED
                for line in self._lines_of(guest):
                    self.hang_up(line, "dismissed", reason())
                guest.token_hash = ""
                if order.do == "remove":
                    lobby.dismiss(guest)
        lobby.revision += 1

    def publish(self) -> None:
        for line in self.lines:
            if line.guest and line.stamp != self._stamp(line.guest):
                line.wake()

    def news(self, line: Line) -> list[tuple[str, Any]]:
        """A state is left out unless it differs, so that a secret choice sends nothing at all."""
        news = list(line.replies)
        line.replies.clear()
        if (guest := line.guest) and line.stamp != (stamp := self._stamp(guest)):
            line.stamp, hosted = stamp, self.lobby.tables.get(guest.watching or 0)
            states = self._public_states() | {
                "table": hosted and seen_by(hosted, hosted.seat_of(guest))
            }
            states["is_due"] = self._is_due(guest)
            if guest.is_host:
                states |= {"code": self.lobby.guests.code, "name": guest.name}
            news += [each for each in states.items() if line.told.get(each[0], ...) != each[1]]
            line.told = states
        return news

    def _stamp(self, guest: Guest) -> object:
        hosted = self.lobby.tables.get(guest.watching or 0)
        return self.lobby.revision, guest.watching, hosted and hosted.revision, self._is_due(guest)

    def _is_due(self, guest: Guest) -> bool:
        """Whether their game waits for them, whatever is on their screen."""
        hosted = self.lobby.table_of(guest)
        return bool(hosted and hosted.awaits(guest))

    def _public_states(self) -> News:
        if self._public[0] != (lobby := self.lobby).revision:
            states = {"lobby": overview(lobby), "agents": lobby.learners.lines()}
            self._public = lobby.revision, states
        return self._public[1]

    def _lines_of(self, guest: Guest) -> list[Line]:
        return [line for line in self.lines if line.guest is guest]

    def _attach(self, line: Line, guest: Guest) -> None:
        line.guest = guest
        for oldest in self._lines_of(guest)[: -limits.MOST_CONNECTIONS_A_GUEST]:
            self.hang_up(oldest, "replaced", phrases.OPENED_ELSEWHERE())
        self.lobby.note_presence(guest, here=True)

    def _let_in(self, line: Line, order: orders.Join | orders.Return) -> None:
        guest: Guest | None
        if isinstance(order, orders.Join):
            guest, token = self.lobby.guests.admit(line.address, order.code, order.name)
        elif not (guest := self.lobby.guests.recognise(token := order.token)):
            self.hang_up(line, "dismissed", phrases.UNKNOWN_TOKEN())
            return
        line.reply("welcome", {"name": guest.name, "token": token, "menu": menu()})
        self._attach(line, guest)

    def _obey(self, line: Line, order: Order) -> None:
        lobby, guest = self.lobby, line.guest
        if isinstance(order, orders.Join | orders.Return):
            if guest:
                raise IllegalActionError(phrases.JOINED_ALREADY())
            self._let_in(line, order)
        elif not guest:
            raise IllegalActionError(phrases.JOIN_FIRST())
        elif isinstance(order, orders.Move | orders.AtTable | orders.StandIn):
            self._obey_at_table(line, guest, lobby.table(order.table), order)
        elif isinstance(order, orders.Watch):
            guest.watching = order.table if order.table is None else lobby.table(order.table).number
        elif order.do == "ping":
            line.reply("pong", True)
        elif order.do == "ask_switches":
            agreed = agree(order.terms)
            line.reply("switches", {"terms": agreed.terms, "form": agreed.form()})
        else:
            self._obey_in_lobby(guest, order)
            lobby.revision += 1

    def _obey_in_lobby(self, guest: Guest, order: Order) -> None:
        lobby = self.lobby
        match order:
            case orders.ForQueue():
                lobby.queue(guest, agree(order.terms), [])
            case orders.WithAgent(do="queue_agent"):
                lobby.queue_agent(agree(order.terms), order.agent)
            case orders.WithAgent():
                lobby.queues.withdraw_agent(agreed := agree(order.terms), order.agent)
                lobby.learners.send_on_a_break(agreed.entry.name, order.agent)
            case orders.Plain(do="fill"):
                lobby.fill(guest)
            case orders.Plain(do="unqueue"):
                lobby.queues.withdraw(guest)
            case orders.AddLearner():
                lobby.learners.add(guest, order)
            case orders.Requeue():
                lobby.learners.set_requeue(guest, order)

    def _obey_at_table(
        self,
        line: Line,
        guest: Guest,
        hosted: HostedTable,
        order: orders.Move | orders.AtTable | orders.StandIn,
    ) -> None:
        seat = hosted.seat_of(guest)
        if order.do == "ask_help":
            line.reply("help", hosted.agreed.page.lessons(hosted.table.game))
        elif isinstance(order, orders.StandIn) and (seat is not None or guest.is_host):
            hosted.stand_in(order.seat)
        elif seat is None:
            raise IllegalActionError(phrases.NO_SEAT())
        elif isinstance(order, orders.Move):
            hosted.move(seat, order.action, order.number)
        elif order.do == "ready":
            hosted.get_ready(seat)
        elif order.do == "claim":
            hosted.claim(seat)
        elif order.do == "take_back":
            hosted.hand_back(seat)
        elif order.do == "leave":
            hosted.leave(seat)
            guest.watching = None
            self.lobby.revision += 1
        elif order.do == "again":
            self.lobby.play_again(guest, hosted)
            hosted.get_ready(seat)
            self.lobby.revision += 1
