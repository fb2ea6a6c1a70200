"""The window's handle on one agent from outside, which holds up no other."""

import time

from game_arcade.ai.loading import outside_agent
from game_arcade.ai.outside.agent import OutsideAgent
from game_arcade.catalog.roster import find_player
from game_arcade.core.agent import Budget
from game_arcade.core.errors import AgentError, ArcadeError
from game_arcade.core.label import tr
from game_arcade.workers.desk import Desk
from game_arcade.workers.messages import Answer, Question, Request, Thought


class OutsideDesk(Desk):
    """After a fault it gives that as every answer, and starts no other process."""

    def __init__(self) -> None:
        self._agent: OutsideAgent | None = None
        self._failure: Answer | None = None
        self._busy = False
        super().__init__()

    def close(self) -> None:
        """Never waits. A process that is thinking is killed, and any other is asked to leave."""
        self._failure = Answer(error=tr("its table has closed"))
        self.tickets.put(None)
        self.interrupt()

    def interrupt(self) -> None:
        if self._busy and self._agent:
            self._agent.interrupt()

    def _work(self) -> None:
        super()._work()
        if self._agent:
            self._agent.close()

    def _exchange(self, request: Request) -> Answer:
        assert isinstance(request, Question)
        self._busy = True
        try:
            return self._failure or Answer((self._think(request),))
        except ArcadeError as error:
            fault = error if isinstance(error, AgentError) else AgentError(str(error))
            self._failure = Answer(error=str(fault).partition("\n")[0], fault=fault)
            return self._failure
        finally:
            self._busy = False

    def _think(self, question: Question) -> Thought:
        if not self._agent:
            entry, game, occupant = question.entry, question.game, question.agent
            player = find_player(entry, occupant.name, game.rules)
            self._agent = outside_agent(entry, game, player, occupant.params)
            self._agent.start()
        began = time.perf_counter()
        decision = self._agent.decide(question.view, Budget(question.seed))
        return Thought(decision, time.perf_counter() - began)
