"""What an agent thinks of one board, as its answers come in."""

from collections import deque

from game_arcade.core.agent import Unit
from game_arcade.core.errors import AgentError
from game_arcade.core.seats import Occupant
from game_arcade.table.board import Lookahead
from game_arcade.table.referee import Table
from game_arcade.workers.agent_worker import AgentWorker
from game_arcade.workers.desk import Ticket
from game_arcade.workers.messages import Question, Thought

# Later moves are plotted more sparsely, so that the curve of a long game stays small.
_OUTLOOK_DETAIL = 150


class Thinking:
    def __init__(self, table: Table, worker: AgentWorker, outlook: list[tuple[int, float]]) -> None:
        self._table, self._worker, self.outlook = table, worker, list(outlook)
        self.thoughts: deque[Thought] = deque()
        """The decision for this position, then any for the positions that follow from it."""
        self.error: str | None = None
        """Why there are no thoughts to be had."""
        self.fault: AgentError | None = None
        self.has_answered = False
        self._ticket: Ticket | None = None
        self._line: Lookahead | None = None

    @property
    def thought(self) -> Thought | None:
        return self.thoughts[0] if self.thoughts else None

    @property
    def reaches_the_end(self) -> bool:
        return not self._ticket and self._line is not None and self._line.view is None

    def request(self, seat: int, thinker: Occupant, moves: int = 1) -> None:
        """In a solo game it may think so many `moves` ahead."""
        table = self._table
        if self._ticket or len(self.thoughts) > moves // 2:
            return
        if not (self.thoughts and self._line):
            self._line = table.lookahead(seat)
        if self._line.view is not None:
            # Advice takes no seed from the game, so that a review repeats it.
            seed = table.agent_seed if table.occupants[seat].is_agent else 0
            question = Question(table.entry, table.game, self._line.view, thinker, seed, seat)
            follow = self._line.play if table.game.seats == 1 else None
            self._ticket = self._worker.ask(question, follow, moves)

    def collect(self) -> bool:
        """Gives whether an answer has come."""
        if not (self._ticket and (answer := self._ticket.answer)) or self.error:
            return False
        self.thoughts.extend(answer.thoughts)
        self.has_answered = True
        self.error, self.fault = answer.error, answer.fault
        # A failed ticket stays, so that the same position is not asked about again.
        self._ticket = self._ticket if answer.error else None
        return True

    def forget(self) -> None:
        """An answer that is still on its way would be stale, so it is dropped."""
        if self._ticket:
            self._ticket.cancelled = True
        self._ticket = self._line = self.error = self.fault = None
        self.thoughts.clear()

    def plot(self, moves: int, score: float) -> None:
        """Add the score that the current thought expects in the end."""
        decision = self.thought and self.thought.decision
        if not decision or decision.value is None or decision.unit != Unit.POINTS:
            return  # a discounted value or a preference is no forecast
        if not self.outlook or moves > self.outlook[-1][0] + moves // _OUTLOOK_DETAIL:
            self.outlook.append((moves, round(score + decision.value, 3)))
