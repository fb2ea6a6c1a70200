"""A queue of requests, with the thread that waits for their answers."""

import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from queue import SimpleQueue
from typing import Any

from game_arcade.workers.child import explain
from game_arcade.workers.messages import Answer, Question, Request, Thought

_PLAY_ON_SECONDS = 0.028


@dataclass
class Ticket:
    request: Request
    follow: Callable[[Any], Any] | None = None
    """Plays a decision's action, and gives the view to ask about next, if there is one."""
    moves: int = 1
    """How many decisions it may follow with, so that fast play need not wait for frames."""
    answer: Answer | None = None
    cancelled: bool = False


class Desk(ABC):
    """Answers its tickets in order, until it is given None."""

    def __init__(self) -> None:
        self.tickets: SimpleQueue[Ticket | None] = SimpleQueue()
        self.thread = threading.Thread(target=self._work, daemon=True)
        self.thread.start()

    @abstractmethod
    def _exchange(self, request: Request) -> Answer: ...

    def _work(self) -> None:
        while ticket := self.tickets.get():
            if not ticket.cancelled:
                try:
                    ticket.answer = self._follow(ticket)
                except Exception as error:
                    ticket.answer = Answer(error=explain(error, "arcade"))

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
