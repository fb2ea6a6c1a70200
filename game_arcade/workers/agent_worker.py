"""The window's handle on the agent process. A thread does all the waiting."""

import pickle
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from queue import SimpleQueue
from typing import Any

from game_arcade.core.message import Phrase, Text
from game_arcade.storage.logs import log_path
from game_arcade.workers.agent_process import ROLE, serve
from game_arcade.workers.child import Link, explain, megabytes
from game_arcade.workers.messages import Answer, Question, Request, Thought

_MOST_TRIES = 2
_PLAY_ON_SECONDS = 0.028
# torch and the compiler never give memory back, so another game gets a fresh process.
_SWOLLEN_MEGABYTES = 250
_RESTARTED = Phrase(
    "agents.restarted", "The AI's process stopped. It is started again, and your game goes on."
)


@dataclass
class Ticket:
    request: Request
    follow: Callable[[Any], Any] | None = None
    """Plays a decision's action, and gives the view to ask about next, if there is one."""
    moves: int = 1
    """How many decisions it may follow with, so that fast play need not wait for frames."""
    answer: Answer | None = None
    cancelled: bool = False


class AgentWorker:
    def __init__(self, notify: Callable[[Text], None]) -> None:
        self._notify = notify
        self._child: Link | None = None
        self._game, self._closed = "", False
        self._lock = threading.Lock()
        self._tickets: SimpleQueue[Ticket | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, name=ROLE, daemon=True)
        self._thread.start()

    @property
    def pid(self) -> int | None:
        return child.pid if (child := self._child) else None

    def ask(
        self, request: Request, follow: Callable[[Any], Any] | None = None, moves: int = 1
    ) -> Ticket:
        """The ticket gets its answer later. Requests are answered in order."""
        if request.game.name != self._game and megabytes(self.pid) > _SWOLLEN_MEGABYTES:
            self._dismiss()
        self._game, ticket = request.game.name, Ticket(request, follow, moves)
        self._tickets.put(ticket)
        return ticket

    def close(self) -> None:
        self._closed = True
        self._dismiss()
        self._tickets.put(None)
        self._thread.join()

    def _dismiss(self) -> bool:
        """Ends the process, and gives whether there was one."""
        with self._lock:
            child, self._child = self._child, None
        if child:
            child.kill()
        return child is not None

    def _work(self) -> None:
        while ticket := self._tickets.get():
            if not ticket.cancelled:
                try:
                    ticket.answer = self._follow(ticket)
                except Exception as error:
                    ticket.answer = Answer(error=explain(error, ROLE))

    def _follow(self, ticket: Ticket) -> Answer:
        request, thoughts = ticket.request, list[Thought]()
        deadline = time.perf_counter() + _PLAY_ON_SECONDS
        while (answer := self._exchange(request)).thoughts and isinstance(request, Question):
            thoughts += answer.thoughts
            view = ticket.follow(thoughts[-1].decision.action) if ticket.follow else None
            if view is None or len(thoughts) >= ticket.moves or time.perf_counter() > deadline:
                break
            request = replace(request, view=view)
        return replace(answer, thoughts=tuple(thoughts))

    def _exchange(self, request: Request) -> Answer:
        for _ in range(_MOST_TRIES):
            with self._lock:
                if self._closed:
                    break
                child = self._child = self._child or Link(ROLE, serve)
            if not child.pid:  # outside the lock, which the window takes too
                try:
                    child.start()
                except OSError as error:
                    self._dismiss()
                    child.close()
                    return Answer(error=f"its process cannot be started ({error})")
            child.send(pickle.dumps(request))
            if reply := child.receive():
                answer: Answer = pickle.loads(reply)
                return answer
            if self._dismiss():
                self._notify(_RESTARTED())
            child.close()
        return Answer(error=f"its process keeps stopping; see {log_path(ROLE)}")
