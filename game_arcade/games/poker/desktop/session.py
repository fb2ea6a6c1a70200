"""A match of poker, which stops after each hand to show how it ended."""

from typing import Any, cast

from game_arcade.catalog.entries import Seat
from game_arcade.games.poker.rules import Hand, Poker, State
from game_arcade.storage.saves import SavedGame
from game_arcade.table.board import Board
from game_arcade.table.session import UNLIMITED, Setup
from game_arcade.table.turns import Moved, Refused, TurnSession
from game_arcade.workers.agent_worker import AgentWorker
from game_arcade.workers.messages import Thought

_REPLY_SECONDS, _RESULT_MOVES = 0.6, 3


class PokerSession(TurnSession):
    default_speed = 1

    def __init__(self, setup: Setup, saved: SavedGame, worker: AgentWorker) -> None:
        super().__init__(setup, saved, worker)
        self.rules, self.board = cast("Poker", self.game), self.boards[0]
        self.between_hands = self.finished
        """Holds all play until `go_on`."""

    @property
    def state(self) -> State:
        return cast("State", self.board.state)

    @property
    def number(self) -> int:
        """Of the hand on the table, from 0."""
        return len(self.state.played) - self.between_hands

    @property
    def hand(self) -> Hand:
        return self.state.played[-1] if self.between_hands else self.state.hand

    @property
    def my_turn(self) -> bool:
        return not self.between_hands and self.mover(self.board) is Seat.PERSON

    @property
    def shown_thought(self) -> Thought | None:
        """The opponent's would give its card away."""
        wanted = self.show_values or self.hinting
        visible = self.my_turn or (self.watching and not self.between_hands)
        return self.board.thought if wanted and visible else None

    def submit(self, action: Any) -> None:
        if (self.my_turn and not self._inputs) or self.watching:
            super().submit(action)
        elif not self.my_turn:
            self._events.append(Refused(action, "It is not your turn"))

    def go_on(self) -> None:
        self.between_hands, self._waited = self.finished, 0.0

    def step(self) -> None:
        self.go_on()
        super().step()

    def update(self, seconds: float) -> list[Moved | Refused]:
        rested = self.speed == UNLIMITED or self._waited * self.speed >= _RESULT_MOVES
        if self.between_hands and self.watching and rested and not self.paused:
            self.go_on()
        return super().update(seconds)

    def _last_own_move(self) -> None:
        """There is no undo: the opponent's reply has told something about its card."""

    def _agent_is_due(self, board: Board) -> bool:
        unhurried = self.watching or self._waited >= _REPLY_SECONDS
        return not self.between_hands and unhurried and super()._agent_is_due(board)

    def _play(self, board: Board, action: Any) -> None:
        before = len(self.state.played)
        super()._play(board, action)
        self.between_hands = len(self.state.played) > before

    def _plot(self, board: Board) -> None:
        """There is no score to expect."""
