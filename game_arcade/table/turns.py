"""A sitting at a turn-based game: the pace of the agents, undo, hints and the tutor."""

from collections import deque
from collections.abc import Sequence
from typing import Any

from game_arcade.core.errors import IllegalActionError
from game_arcade.core.game import Interval
from game_arcade.core.message import Phrase
from game_arcade.core.verdict import Verdict
from game_arcade.storage.saves import SavedGame
from game_arcade.table.referee import NOT_YOUR_TURN
from game_arcade.table.session import UNLIMITED, Refused, Session
from game_arcade.table.setup import Setup
from game_arcade.workers.agent_worker import AgentWorker
from game_arcade.workers.desk import Ticket
from game_arcade.workers.messages import Attempt

_TAKE_OVER = Phrase("table.take_over", "The AI is playing. Take over to move yourself")


class TurnSession(Session):
    reply_seconds = 0.22
    """Long enough to see one's own move before the agent's."""
    keeps_early_moves = True
    """A move made during the agent's turn waits for it, so that no key press is lost."""

    def __init__(self, setup: Setup, saved: SavedGame, worker: AgentWorker) -> None:
        super().__init__(setup, saved, worker)
        self.goal_reached = False
        """Holds all play until `go_on`."""
        self.tutored = False
        self._inputs: deque[Any] = deque()
        self._waited = 0.0
        self._judging: Ticket | None = None

    @property
    def can_undo(self) -> bool:
        return not self.watching and self._last_own_move() is not None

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
        self._inputs.clear()
        self._judging = None

    def submit(self, action: Any) -> None:
        """The person's move."""
        if self.watching:
            self._news.append(Refused(action, _TAKE_OVER()))
        elif not (self.keeps_early_moves or self.my_turn or self.finished):
            self._news.append(Refused(action, NOT_YOUR_TURN()))
        elif not self.goal_reached and (self.keeps_early_moves or not self._inputs):
            self._inputs.append(action)
            self._play_inputs()

    def undo(self) -> bool:
        """Go back to the person's last turn, on every board. Gives whether there was one."""
        if (move := self._last_own_move()) is None:
            return False
        self._rewind(move)
        self.take_back()
        self.goal_reached = self.show_hint = self.resting = False
        return True

    def step(self) -> None:
        self.go_on()
        super().step()

    def swap_control(self) -> None:
        super().swap_control()
        self.take_back()
        self.goal_reached = self.show_hint = False

    def go_on(self) -> None:
        if self.resting and not self.finished:
            self.resting, self._waited = False, 0.0
        self.goal_reached = False

    def _advance(self, seconds: float) -> None:
        self._waited += seconds
        self._play_inputs()
        for board, thinking in enumerate(self.thinking):
            if thinking.collect():
                self._plot(board)
            while thinking.thoughts and self.agent_moves(board) and self._agent_is_due(board):
                self._play(board, thinking.thoughts.popleft().decision.action)
                self._play_inputs()
            self._request_thoughts(board)

    def _last_own_move(self) -> int | None:
        table, earlier = self.table, reversed(range(self.moves()))
        return next(
            (move for move in earlier if table.is_person(table.mover_of(0, move) or 0)), None
        )

    def _play_inputs(self) -> None:
        while self._inputs and self.my_turn:
            try:
                self.table.check(self.mover() or 0, self._inputs[0])
            except IllegalActionError as refusal:
                self._news.append(Refused(self._inputs.popleft(), refusal.reason))
                continue
            if self.tutored and not self._tutor_allows(self._inputs[0]):
                return
            self._play_own(self._inputs.popleft())
        if self.is_over(0):
            self._inputs.clear()

    def _play_own(self, action: Any) -> None:
        self._note_choice(action)
        self._play(0, action)
        self.show_hint, self._judging = False, None

    def _tutor_allows(self, action: Any) -> bool:
        """A move is judged before it is made, so that taking it back gives nothing away."""
        if not self._judging:
            setup, view = self.setup, self.table.view(self.mover())
            self._judging = self._worker.ask(
                Attempt(setup.entry, self.game, view, setup.adviser, action)
            )
        if self.objection:
            self._note_help("tutor")
        return self._judging.answer is not None and not self.objection

    def _play(self, board: int, action: Any) -> None:
        table, seat, goal = self.table, self.mover(board) or 0, self.setup.goal
        seeks_goal = goal and board == 0 and not self.watching and not goal.reached(table.view(0))
        table.submit(seat, action, table.move_number(seat))
        if goal and seeks_goal and goal.reached(table.view(0)):
            self.goal_reached = True
            self._inputs.clear()
        self._note_moves()
        self._steps_owed = max(0, self._steps_owed - 1)
        if events := table.events(self.viewer, board, self.moves(board) - 1):
            self._follow(events)
        self._plot(board)

    def _follow(self, events: Sequence[Any]) -> None:
        """The viewer has seen a move."""
        self.resting = any(isinstance(event, Interval) for event in events)
        # Watching keeps the remainder, so that a speed above the frame rate adds up.
        paced = self.watching and self.speed != UNLIMITED
        self._waited = min(max(0.0, self._waited - 1 / self.speed), 0.03) if paced else 0.0

    def _agent_is_due(self, board: int) -> bool:
        if self.goal_reached or self.resting:
            return False
        thinking = self.thinking[board]
        # At speed, the last thought waits for the next ones, so there are always values to show.
        can_spare = (
            len(thinking.thoughts) > 1 or thinking.reaches_the_end or not self._plays_alone(board)
        )
        if board:
            return can_spare if self.is_over(0) else self.moves(board) < self.moves(0)
        if not self.watching:
            return bool(self._inputs) or self._waited >= self.reply_seconds
        if self.paused:
            return self._steps_owed > 0
        return can_spare and (self.speed == UNLIMITED or self._waited >= 1 / self.speed)

    def _plot(self, board: int) -> None:
        """One agent's expectations make one curve: on the person's board, the adviser's."""
        if self.setup.mode.measure != "points":
            return
        thinking, seat = self.thinking[board], self.mover(board)
        if seat is None:
            thinking.outlook += [(self.moves(board), self.board_score(board))] * bool(
                thinking.outlook
            )
        elif self._plays_alone(board) or not self.setup.occupants[seat].is_agent:
            thinking.plot(self.moves(board), self.board_score(board))
