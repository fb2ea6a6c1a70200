"""One game in one mode: who moves when, the pace, undo and hints."""

import uuid
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from game_arcade.catalog.entries import GameEntry, Mode, Seat
from game_arcade.core.errors import DamagedFileError, IllegalActionError
from game_arcade.core.game import AnyGame, Json
from game_arcade.core.record import GameRecord
from game_arcade.core.rng import agent_seed
from game_arcade.play.board import Board
from game_arcade.storage.saves import SavedBoard, SavedGame
from game_arcade.workers.agent_worker import AgentWorker
from game_arcade.workers.messages import Question

UNLIMITED = 0
SPEEDS = (1, 2, 4, 8, 15, 30, 60, 200, UNLIMITED)
"""Moves a second when watching."""
DEFAULT_SPEED = 4
_REPLY_SECONDS = 0.22  # long enough to see one's own move before the agent's
_MOST_MOVES_AHEAD = 100


@dataclass(frozen=True)
class Setup:
    entry: GameEntry
    mode: Mode
    agent: str
    """Empty in a mode without one."""
    adviser: str
    """The agent whose values are shown on the person's turn."""
    params: Mapping[str, Json] = field(default_factory=dict)
    options: Mapping[str, Json] = field(default_factory=dict)

    def blank_game(self, seed: int) -> SavedGame:
        game = self.entry.make(self.mode.rules, self.options)
        return SavedGame(
            id=uuid.uuid4().hex,
            game=self.entry.name,
            mode=self.mode.name,
            agent=self.agent,
            boards=[SavedBoard(record=GameRecord.of(game, seed, ()))] * len(self.mode.boards),
            score=0,
            finished=False,
        )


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


class Session:
    """Board 0 is the person's, or the one being watched. Call `update` once a frame."""

    def __init__(self, setup: Setup, saved: SavedGame, worker: AgentWorker) -> None:
        if len(saved.boards) != len(setup.mode.boards):
            raise DamagedFileError("it has the wrong number of boards")
        self.setup, self._worker, self._id = setup, worker, saved.id
        self.game: AnyGame = setup.entry.make(setup.mode.rules, saved.boards[0].record.options)
        self.boards = [
            Board(self.game, seats, board)
            for seats, board in zip(setup.mode.boards, saved.boards, strict=True)
        ]
        self.helped_by = set(saved.helped_by)
        self.taken_over = saved.taken_over
        self.speed = DEFAULT_SPEED
        self.paused = False
        self.show_values = not setup.mode.has_person
        self.show_hint = False
        self.goal_reached = False
        """Holds all play until `go_on`."""
        self.revision = 0
        """Counts the changes worth saving."""
        self.unhelped: SavedGame | None = None
        """The game just before its first help, whose score still counts as unaided."""
        self._events: list[Moved | Refused] = []
        self._inputs: deque[Any] = deque()
        self._waited = 0.0
        self._steps_owed = 0

    @property
    def finished(self) -> bool:
        return all(board.turn is None for board in self.boards)

    @property
    def watching(self) -> bool:
        return not (self.setup.mode.has_person or self.taken_over)

    @property
    def can_undo(self) -> bool:
        return not self.watching and self.boards[0].moves > 0

    @property
    def lead(self) -> float | None:
        """In a race, the person's score minus the agent's."""
        return self.boards[0].score - self.boards[1].score if len(self.boards) > 1 else None

    @property
    def hinting(self) -> bool:
        return self.show_hint and self.mover(self.boards[0]) is Seat.PERSON

    @property
    def waiting(self) -> bool:
        """Whether the person is held up by a thought that has not come."""
        return any(
            board.turn is not None
            and not board.thoughts
            and (self.mover(board) is Seat.AGENT or self.show_values or self.hinting)
            for board in self.boards
        )

    def mover(self, board: Board, move: int | None = None) -> Seat | None:
        seat = board.mover(move)
        return Seat.PERSON if seat and self.taken_over else seat

    def thinker(self, board: Board) -> str:
        """The agent whose values belong to the board's position."""
        advised = board.mover() is Seat.PERSON or not self.setup.agent
        return self.setup.adviser if advised else self.setup.agent

    def submit(self, action: Any) -> None:
        """A move made during the agent's turn waits for it, so that no key press is lost."""
        if self.watching:
            self._events.append(Refused(action, "The AI is playing. Take over to move yourself"))
        elif not self.goal_reached:
            self._inputs.append(action)
            self._play_inputs()

    def undo(self) -> bool:
        """Go back to the person's last turn, on every board. Gives whether there was one."""
        board = self.boards[0]
        earlier = range(board.moves - 1, -1, -1)
        move = next((move for move in earlier if self.mover(board, move) is Seat.PERSON), None)
        if move is None:
            return False
        self._note_help("undo")
        for each in self.boards:
            each.rewind(min(move, each.moves))
        self._inputs.clear()
        self._events.clear()
        self.goal_reached = self.show_hint = False
        self.revision += 1
        return True

    def ask_hint(self) -> None:
        self.show_hint = True

    def go_on(self) -> None:
        self.goal_reached = False

    def step(self) -> None:
        self.paused = True
        self._steps_owed += 1

    def swap_control(self) -> None:
        """Take over from the agent being watched, or hand back."""
        self.taken_over = not self.taken_over
        self.paused, self._steps_owed = False, 0
        self.revision += 1

    def update(self, seconds: float) -> list[Moved | Refused]:
        """Gives what has happened since the last call."""
        self._waited += seconds
        for board in self.boards:
            self._collect_thoughts(board)
            while self._agent_is_due(board):
                self._play(board, board.thoughts[0].decision.action)
                board.thoughts.popleft()
                self._plot(board)
                self._play_inputs()
            self._request_thoughts(board)
        board = self.boards[0]
        advised = board.thought and self.mover(board) is Seat.PERSON
        if advised and (self.show_hint or self.show_values) and not self.taken_over:
            self._note_help("hints")
        events, self._events = self._events, []
        return events

    def saved(self) -> SavedGame:
        names = {Seat.PERSON: "you", Seat.AGENT: self.setup.agent}
        together = f"you and {self.setup.agent}"
        return SavedGame(
            id=self._id,
            game=self.setup.entry.name,
            mode=self.setup.mode.name,
            agent=self.setup.agent,
            boards=[
                board.saved([names.get(seat, together) for seat in board.seats])
                for board in self.boards
            ],
            helped_by=sorted(self.helped_by),
            taken_over=self.taken_over,
            score=self.boards[0].score,
            finished=self.finished,
        )

    def close(self) -> None:
        for board in self.boards:
            board.forget_thoughts()

    def _note_help(self, kind: str) -> None:
        if kind not in self.helped_by:
            if not self.helped_by:
                self.unhelped = self.saved()
            self.helped_by.add(kind)
            self.revision += 1

    def _play_inputs(self) -> None:
        board = self.boards[0]
        while self._inputs and self.mover(board) is Seat.PERSON:
            action = self._inputs.popleft()
            try:
                self.game.apply(board.state, action)
            except IllegalActionError as refusal:
                self._events.append(Refused(action, str(refusal)))
                continue
            if self.taken_over:
                self._note_help("takeover")
            self._play(board, action)
            board.forget_thoughts()
            self.show_hint = False
        if board.turn is None:
            self._inputs.clear()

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
        can_spare = len(board.thoughts) > 1 or (board.ticket is None and self._line_ends(board))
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

    def _after_thoughts(self, board: Board) -> Any:
        state = board.state
        for thought in board.thoughts:
            state = self.game.apply(state, thought.decision.action)
        return state

    def _request_thoughts(self, board: Board) -> None:
        if board.ticket or board.turn is None:
            return
        alone = set(board.seats) == {Seat.AGENT}
        slow = self.watching and 0 < self.speed <= 30
        moves = (2 if slow else _MOST_MOVES_AHEAD) if alone else 1
        if len(board.thoughts) > moves // 2 or self._line_ends(board):
            return
        setup, state = self.setup, self._after_thoughts(board)
        if board.mover() is Seat.PERSON:
            question = Question(
                self.game, state, setup.adviser, {} if setup.agent else setup.params
            )
        else:
            seed = agent_seed(board.seed)
            question = Question(self.game, state, setup.agent, setup.params, seed, moves)
        board.ticket = self._worker.ask(question)

    def _collect_thoughts(self, board: Board) -> None:
        if board.ticket and (answer := board.ticket.answer):
            board.thoughts.extend(answer.thoughts)
            board.error = answer.error
            # A failed ticket stays, so that the same position is not asked about again.
            board.ticket = board.ticket if answer.error else None
            self._plot(board)

    def _plot(self, board: Board) -> None:
        """One agent's expectations make one curve: on the person's board, the adviser's."""
        if board.mover() is Seat.PERSON or board.seats == (Seat.AGENT,):
            board.plot_outlook()
