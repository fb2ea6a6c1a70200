"""The window's handle on the agents' processes. Threads do all the waiting."""

import pickle
import threading
from collections.abc import Callable
from typing import Any

from game_arcade.catalog.outside import parse_name
from game_arcade.catalog.roster import is_trained
from game_arcade.core.label import tr
from game_arcade.core.message import Phrase, Text
from game_arcade.storage.logs import log_path
from game_arcade.workers.agent_process import ROLE, serve
from game_arcade.workers.child import Link, megabytes
from game_arcade.workers.desk import Desk, Ticket
from game_arcade.workers.messages import Answer, Question, Request
from game_arcade.workers.outside_desk import OutsideDesk

_MOST_TRIES = 2
_NICENESS = 5  # below the window, above training
# torch and the compiler never give memory back, so another game gets a fresh process.
_SWOLLEN_MEGABYTES = 250
_RESTARTED = Phrase(
    "agents.restarted", "The AI's process stopped. It is started again, and your game goes on."
)


class AgentWorker(Desk):
    def __init__(self, notify: Callable[[Text], None], niceness: int = _NICENESS) -> None:
        self._notify, self._niceness = notify, niceness
        self._child: Link | None = None
        self._game, self._closed = "", False
        self._lock = threading.Lock()
        self._outside: dict[str, OutsideDesk] = {}
        self._leaving: list[OutsideDesk] = []
        super().__init__()

    @property
    def pid(self) -> int | None:
        return child.pid if (child := self._child) else None

    def ask(
        self, request: Request, follow: Callable[[Any], Any] | None = None, moves: int = 1
    ) -> Ticket:
        """The ticket gets its answer later. Requests to one process are answered in order."""
        if request.game.name != self._game and megabytes(self.pid) > _SWOLLEN_MEGABYTES:
            self._dismiss()
        self._game, ticket = request.game.name, Ticket(request, follow, moves)
        self._desk_for(request).tickets.put(ticket)
        return ticket

    def send_outsiders_away(self) -> None:
        """A later question starts another process, which reads its file again."""
        for desk in self._outside.values():
            desk.close()
        desks = *self._leaving, *self._outside.values()
        self._outside, self._leaving = {}, [desk for desk in desks if desk.thread.is_alive()]

    def close(self) -> None:
        self._closed = True
        self.send_outsiders_away()
        self._dismiss()
        self.tickets.put(None)
        for desk in self._leaving:
            while desk.thread.is_alive():
                desk.interrupt()  # again, since its process may only just have started
                desk.thread.join(0.05)
        self.thread.join()

    def _desk_for(self, request: Request) -> Desk:
        game, agent = request.game, request.agent
        if not (isinstance(request, Question) and parse_name(agent.name)):
            return self
        key = repr((game.name, game.rules, game.options, agent, request.seat))
        if key not in self._outside and not is_trained(request.entry, agent.name):
            self._outside[key] = OutsideDesk()
        return self._outside.get(key, self)

    def _dismiss(self) -> bool:
        """Ends the process, and gives whether there was one."""
        with self._lock:
            child, self._child = self._child, None
        if child:
            child.kill()
        return child is not None

    def _exchange(self, request: Request) -> Answer:
        for _ in range(_MOST_TRIES):
            with self._lock:
                if self._closed:
                    break
                child = self._child = self._child or Link(ROLE, serve, self._niceness)
            if not child.pid:  # outside the lock, which the window takes too
                try:
                    child.start()
                except OSError as error:
                    self._dismiss()
                    child.close()
                    return Answer(error=tr("its process cannot be started ({error})", error=error))
            child.send(pickle.dumps(request))
            if reply := child.receive():
                answer: Answer = pickle.loads(reply)
                return answer
            if self._dismiss():
                self._notify(_RESTARTED())
            child.close()
        return Answer(error=tr("its process keeps stopping; see {path}", path=log_path(ROLE)))
