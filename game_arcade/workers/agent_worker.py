"""The window's handle on the agent process. Nothing here ever waits."""

import itertools
from dataclasses import dataclass

from game_arcade.storage.logs import log_path
from game_arcade.workers.agent_process import ROLE, serve
from game_arcade.workers.child import Child, megabytes
from game_arcade.workers.messages import Answer, Request

# Few enough that the pipe never fills, which would block the window.
_MOST_IN_FLIGHT = 3
_MOST_TRIES = 2
# torch and the compiler never give memory back, so another game gets a fresh process.
_SWOLLEN_MEGABYTES = 250


@dataclass
class Ticket:
    question: Request
    answer: Answer | None = None
    cancelled: bool = False
    tries: int = 0


class AgentWorker:
    def __init__(self) -> None:
        self._child: Child | None = None
        self._game = ""
        self._ids = itertools.count()
        self._waiting: list[Ticket] = []
        self._in_flight: dict[int, Ticket] = {}

    @property
    def pid(self) -> int | None:
        return self._child.pid if self._child else None

    def ask(self, question: Request) -> Ticket:
        """The ticket gets its answer during a later `poll`."""
        if question.game.name != self._game and megabytes(self.pid) > _SWOLLEN_MEGABYTES:
            self._recover()
        self._game, ticket = question.game.name, Ticket(question)
        self._waiting.append(ticket)
        self._send_waiting()
        return ticket

    def poll(self) -> str | None:
        """Hand out answers. Gives a notice for the user if the process has died."""
        notice = None
        if self._child:
            for answer in self._child.receive():
                self._in_flight.pop(answer.id).answer = answer
            if self._child.gone:
                notice = "The AI's process stopped. It is started again, and your game goes on."
                self._recover()
        self._send_waiting()
        return notice

    def close(self) -> None:
        if self._child:
            self._child.close()
            self._child = None

    def _recover(self) -> None:
        self.close()
        for number, ticket in self._in_flight.items():
            if ticket.tries < _MOST_TRIES:
                self._waiting.append(ticket)
            else:
                ticket.answer = Answer(
                    number, [], f"its process keeps stopping; see {log_path(ROLE)}"
                )
        self._in_flight.clear()

    def _send_waiting(self) -> None:
        self._waiting = [ticket for ticket in self._waiting if not ticket.cancelled]
        while self._waiting and len(self._in_flight) < _MOST_IN_FLIGHT:
            self._child = self._child or Child(ROLE, serve)
            number, ticket = next(self._ids), self._waiting.pop(0)
            ticket.tries += 1
            self._in_flight[number] = ticket
            self._child.send((number, ticket.question))
