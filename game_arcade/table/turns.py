"""A turn-based game: who moves when, the pace, undo and hints."""

from collections import deque
from dataclasses import dataclass
from typing import Any

from game_arcade.catalog.entries import Seat
from game_arcade.core.errors import IllegalActionError
from game_arcade.core.verdict import Verdict
from game_arcade.storage.saves import SavedGame
from game_arcade.table.board import Board
from game_arcade.table.session import UNLIMITED, Session, Setup, new_game_id
from game_arcade.workers.agent_worker import AgentWorker, Ticket
from game_arcade.workers.messages import Attempt

_REPLY_SECONDS = 0.22  # long enough to see one's own move before the agent's


@dataclass(frozen=True)
class Moved:
    board: int
    before: Any
    action: Any
    after: Any


@dataclass(frozen=True)
class Refused:
    action: Any
    reason: str


class TurnSession(Session):
    def __init__(self, setup: Setup, saved: SavedGame, worker: AgentWorker) -> None:
        super().__init__(setup, saved, worker)
        self.goal_reached = False
        """Holds all play until `go_on`."""
        self._events: list[Moved | Refused] = []
        self._inputs: deque[Any] = deque()
        self._waited = 0.0
        self.tutored = False
        self._judging: Ticket | None = None

    @property
    def can_undo(self) -> bool:
        return not self.watching and self._last_own_move() is not None

    @property
    def lead(self) -> float | None:
        """In a race, the person's score minus the agent's."""
        return self.boards[0].score - self.boards[1].score if len(self.boards) > 1 else None

    @property
    def objection(self) -> Verdict | None:
        """The tutor's, to the move that is waiting. Answer with `insist` or `take_back`."""
        verdict = self._judging.answer.verdict if self._judging and self._judging.answer else None
        return verdict if verdict and verdict.grade == "blunder" else None

    @property
    def waiting(self) -> bool:
        return super().waiting or bool(self._judging and not self._judging.answer)

    def insist(self, verdict: Verdict) -> None:
        self._play_own(self.game.parse_action(verdict.action))

    def take_back(self) -> None:
        self._drop_inputs()

    def submit(self, action: Any) -> None:
        """A move made during the agent's turn waits for it, so that no key press is lost."""
        if self.watching:
            self._events.append(Refused(action, "The AI is playing. Take over to move yourself"))
        elif not self.goal_reached:
            self._inputs.append(action)
            self._play_inputs()

    def undo(self) -> bool:
        """Go back to the person's last turn, on every board. Gives whether there was one."""
        if (move := self._last_own_move()) is None:
            return False
        self._note_help("undo")
        if self.finished:
            self.id = new_game_id()  # the finished game stays in the history as it was
        for each in self.boards:
            each.rewind(min(move, each.moves))
        self._drop_inputs()
        self._events.clear()
        self.goal_reached = self.show_hint = False
        self.revision += 1
        return True

    def ask_hint(self) -> None:
        self.show_hint = True

    def swap_control(self) -> None:
        super().swap_control()
        self._drop_inputs()
        self.goal_reached = self.show_hint = False

    def go_on(self) -> None:
        self.goal_reached = False

    def update(self, seconds: float) -> list[Moved | Refused]:
        self._waited += seconds
        self._play_inputs()
        for board in self.boards:
            if board.collect_thoughts():
                self._plot(board)
            while self._agent_is_due(board):
                self._play(board, board.thoughts[0].decision.action)
                board.thoughts.popleft()
                self._plot(board)
                self._play_inputs()
            self._request_thoughts(board)
        self._note_advice()
        events, self._events = self._events, []
        return events

    def _last_own_move(self) -> int | None:
        board = self.boards[0]
        earlier = range(board.moves - 1, -1, -1)
        return next((move for move in earlier if self.mover(board, move) is Seat.PERSON), None)

    def _play_inputs(self) -> None:
        board = self.boards[0]
        while self._inputs and self.mover(board) is Seat.PERSON:
            try:
                self.game.apply(board.state, self._inputs[0])
            except IllegalActionError as refusal:
                self._events.append(Refused(self._inputs.popleft(), str(refusal)))
                continue
            if self.tutored and not self._tutor_allows(self._inputs[0]):
                return
            self._play_own(self._inputs.popleft())
        if board.turn is None:
            self._inputs.clear()

    def _play_own(self, action: Any) -> None:
        self._note_choice(action)
        self._play(self.boards[0], action)
        self.boards[0].forget_thoughts()
        self.show_hint, self._judging = False, None

    def _tutor_allows(self, action: Any) -> bool:
        """A move is judged before it is made, so that taking it back gives nothing away."""
        if not self._judging:
            agent, state = self.setup.adviser, self._to_ask(self.boards[0].state)
            self._judging = self._worker.ask(
                Attempt(self.setup.entry, self.game, state, agent, self.params_of(agent), action)
            )
        if self.objection:
            self._note_help("tutor")
        return self._judging.answer is not None and not self.objection

    def _drop_inputs(self) -> None:
        self._inputs.clear()
        self._judging = None

    def _play(self, board: Board, action: Any) -> None:
        before = board.state
        board.play(action)
        self._events.append(Moved(self.boards.index(board), before, action, board.state))
        self.revision += 1
        self._steps_owed = max(0, self._steps_owed - 1)
        # Watching keeps the remainder, so that a speed above the frame rate adds up.
        paced = self.watching and self.speed != UNLIMITED
        self._waited = min(max(0.0, self._waited - 1 / self.speed), 0.03) if paced else 0.0
        goal = self.setup.entry.goal
        mine = board is self.boards[0] and not self.watching
        if goal and mine and goal.reached(board.state) and not goal.reached(before):
            self.goal_reached = True
            self._inputs.clear()

    def _agent_is_due(self, board: Board) -> bool:
        if not board.thoughts or self.mover(board) is not Seat.AGENT or self.goal_reached:
            return False
        # At speed, the last thought waits for the next ones, so there are always values to show.
        can_spare = len(board.thoughts) > 1 or not self._plays_alone(board)
        can_spare = can_spare or (board.ticket is None and self._line_ends(board))
        if board is not self.boards[0]:
            leader = self.boards[0]
            return can_spare if leader.turn is None else board.moves < leader.moves
        if not self.watching:
            return bool(self._inputs) or self._waited >= _REPLY_SECONDS
        if self.paused:
            return self._steps_owed > 0
        return can_spare and (self.speed == UNLIMITED or self._waited >= 1 / self.speed)

    def _line_ends(self, board: Board) -> bool:
        return self.game.turn(self._after_thoughts(board)) is None

    def _plot(self, board: Board) -> None:
        """One agent's expectations make one curve: on the person's board, the adviser's."""
        if board.mover() is Seat.PERSON or board.seats == (Seat.AGENT,):
            board.plot_outlook()
