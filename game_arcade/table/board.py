"""One board of a session: its history, and what an agent thinks of where it stands."""

from collections import deque
from typing import Any

from game_arcade.catalog.entries import Seat
from game_arcade.core.game import AnyGame, Json
from game_arcade.core.record import GameRecord
from game_arcade.storage.saves import SavedBoard
from game_arcade.workers.agent_worker import Ticket
from game_arcade.workers.messages import Thought

# Later moves are plotted more sparsely, so that the curve of a long game stays small.
_OUTLOOK_DETAIL = 150


class Board:
    def __init__(self, game: AnyGame, seats: tuple[Seat, ...], saved: SavedBoard) -> None:
        self.game, self.seats = game, seats
        self.seed = saved.record.seed
        self.states = saved.record.replay(game)
        self.turn = game.turn(self.state)
        self.outlook = list(saved.outlook)
        self.hinted = list(saved.record.hinted)
        self.thoughts: deque[Thought] = deque()
        """The decision for this position, then any for the positions that follow from it."""
        self.ticket: Ticket | None = None
        self.error: str | None = None
        """Why there are no thoughts to be had."""
        self._actions: list[Json] = list(saved.record.actions)

    @property
    def state(self) -> Any:
        return self.states[-1]

    @property
    def moves(self) -> int:
        return len(self._actions)

    @property
    def score(self) -> float:
        return self.game.scores(self.state)[0]

    @property
    def thought(self) -> Thought | None:
        return self.thoughts[0] if self.thoughts else None

    @property
    def actions(self) -> list[Any]:
        return [self.game.parse_action(action) for action in self._actions]

    def mover(self, move: int | None = None) -> Seat | None:
        """Whether the person or the agent is to move, now or at an earlier move."""
        seat = self.turn if move is None else self.game.turn(self.states[move])
        if seat is None:
            return None
        if self.seats[seat] is Seat.SHARED:
            return Seat.AGENT if (self.moves if move is None else move) % 2 else Seat.PERSON
        return self.seats[seat]

    def play(self, action: Any) -> None:
        """Raises IllegalActionError and changes nothing if the rules refuse."""
        self.states.append(self.game.apply(self.state, action))
        self._actions.append(self.game.format_action(action))
        self.turn = self.game.turn(self.state)
        if self.turn is None and self.outlook:
            self.outlook.append((self.moves, self.score))

    def rewind(self, moves: int) -> None:
        del self.states[moves + 1 :], self._actions[moves:]
        self.turn = self.game.turn(self.state)
        self.outlook = [point for point in self.outlook if point[0] <= moves]
        self.hinted = [move for move in self.hinted if move < moves]
        self.forget_thoughts()

    def collect_thoughts(self) -> bool:
        """Gives whether an answer has come."""
        if not (self.ticket and (answer := self.ticket.answer)):
            return False
        self.thoughts.extend(answer.thoughts)
        self.error = answer.error
        # A failed ticket stays, so that the same position is not asked about again.
        self.ticket = self.ticket if answer.error else None
        return True

    def forget_thoughts(self) -> None:
        """An answer that is still on its way would be stale, so it is dropped."""
        if self.ticket:
            self.ticket.cancelled = True
        self.ticket = None
        self.thoughts.clear()

    def plot_outlook(self) -> None:
        """Add the score that the current thought expects in the end."""
        if not self.thoughts or (value := self.thoughts[0].decision.value) is None:
            return
        if self.thoughts[0].decision.unit != "points":
            return  # a discounted value or a preference is no forecast
        if not self.outlook or self.moves > self.outlook[-1][0] + self.moves // _OUTLOOK_DETAIL:
            self.outlook.append((self.moves, round(self.score + value, 3)))

    def saved(self, players: list[str]) -> SavedBoard:
        record = GameRecord.of(self.game, self.seed, (), players)
        record = record.model_copy(
            update={"actions": list(self._actions), "hinted": list(self.hinted)}
        )
        return SavedBoard(record=record, outlook=self.outlook)
