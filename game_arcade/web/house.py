"""What all hosted tables share: the time, the pace, and the agents' processes."""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from game_arcade.core.message import Text, words
from game_arcade.workers.agent_worker import AgentWorker
from game_arcade.workers.child import NICEST
from game_arcade.workers.desk import Ticket
from game_arcade.workers.messages import Exercise, Question


def warn_host(text: Text) -> None:
    logging.getLogger(__name__).warning(words(text))


@dataclass
class House:
    pause: float = 0.8
    """The seconds between an agent's moves."""
    wait: float = 30.0
    """Those for which a guest must be away before an agent may stand in."""
    seed: int | None = None
    clock: Callable[[], float] = time.monotonic
    _workers: dict[str, AgentWorker] = field(default_factory=dict)

    def ask(self, request: Question | Exercise) -> Ticket:
        """A process keeps one game's agents loaded, so each game has one. So has learning."""
        learns = isinstance(request, Exercise)
        if (key := "" if learns else request.entry.name) not in self._workers:
            self._workers[key] = (
                AgentWorker(warn_host, NICEST) if learns else AgentWorker(warn_host)
            )
        return self._workers[key].ask(request)

    def close(self) -> None:
        for worker in self._workers.values():
            worker.close()
