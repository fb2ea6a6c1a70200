"""A sitting at Tetris: the countdown, pauses, the speed of watching, and the agents' decisions."""

import math

from game_arcade.core.verdict import Verdict
from game_arcade.games.tetris.entry.modes import PRACTICE
from game_arcade.games.tetris.present import Shown
from game_arcade.games.tetris.referee import TetrisTable
from game_arcade.games.tetris.referee.controller import Control
from game_arcade.games.tetris.referee.table import SOLO_TICKS
from game_arcade.games.tetris.rules.base import Tetris
from game_arcade.games.tetris.rules.state import Placement
from game_arcade.storage.saves import SavedGame
from game_arcade.table.session import UNLIMITED, Session
from game_arcade.table.setup import Setup
from game_arcade.workers.agent_worker import AgentWorker
from game_arcade.workers.desk import Ticket
from game_arcade.workers.messages import Attempt

COUNTDOWN_SECONDS = 1.5
_MOST_LOCKS_A_FRAME = 4
_FASTEST_VISIBLE_RATE = 4


class TetrisSession(Session):
    default_speed = 1000 // SOLO_TICKS
    most_moves_ahead = 2 * _MOST_LOCKS_A_FRAME
    game: Tetris
    table: TetrisTable

    def __init__(self, setup: Setup, saved: SavedGame, worker: AgentWorker) -> None:
        super().__init__(setup, saved, worker)
        self.table.before_move = self._before_move
        self.table.faults, self.tutored = saved.faults, False
        self.paused = self.clock > 0 and not (self.watching or self.untimed)
        self.countdown = 0.0 if self.clock or self.watching or self.untimed else COUNTDOWN_SECONDS
        self._judged: Ticket | None = None
        self._splits: tuple[int, list[float]] = 0, []
        self._spare_ticks, self._clock_at_start = 0.0, self.clock

    def shown(self, board: int = 0) -> Shown:
        shown: Shown = super().shown(board)
        return shown

    @property
    def clock(self) -> int:
        return self.table.clock

    @property
    def running(self) -> bool:
        return not (self.paused or self.countdown > 0 or self.finished)

    @property
    def score(self) -> float:
        if self.setup.mode.measure != "time":
            return 0 if self.untimed else super().score
        return -self.clock / 1000 if self.game.goal_lines and not self.shown().to_go else 0

    @property
    def untimed(self) -> bool:
        return self.setup.mode.tab == PRACTICE

    @property
    def is_puzzle(self) -> bool:
        return self.game.goal in ("spin", "perfect")

    @property
    def splits(self) -> list[float]:
        if self._splits[0] != self.moves():
            self._splits = (self.moves(), self.table.splits())
        return self._splits[1]

    @property
    def lesson(self) -> Verdict | None:
        """The tutor's verdict on the person's last piece, if that was a mistake."""
        verdict = self._judged.answer.verdict if self._judged and self._judged.answer else None
        return verdict if verdict and verdict.is_mistake and self.tutored else None

    def attack_rate(self, board: int = 0) -> float:
        """Lines a minute."""
        return 60_000 * self.shown(board).totals.attack / self.clock if self.clock else 0.0

    def pace(self, board: int = 0) -> float:
        """Pieces a second."""
        return 1000 * self.shown(board).totals.pieces / self.clock if self.clock else 0.0

    def press(self, control: Control) -> bool:
        """Gives whether anything happened to the piece."""
        if not self.running:
            self.table.controller.note_held(control)
            return False
        acted = self.table.press(control)
        self._note_moves()
        return acted

    def pause(self) -> None:
        if not (self.watching or self.finished or self.untimed):
            self.paused = True
            self.revision += 1

    def resume(self, *, counting_down: bool) -> None:
        self.paused, self.countdown = False, COUNTDOWN_SECONDS if counting_down else self.countdown

    def undo(self) -> bool:
        """Gives whether there was a piece to take back."""
        if possible := self.moves() > 0:
            self._judged = None
            self._rewind(self.moves() - 1)
        return possible

    def saved(self) -> SavedGame:
        return (
            super()
            .saved()
            .model_copy(update={"pace": round(self.pace(), 3), "faults": self.table.faults})
        )

    def close(self) -> None:
        super().close()
        self.revision += self.clock != self._clock_at_start  # it runs between placements too

    def _advance(self, seconds: float) -> None:
        for thinking in self.thinking:
            thinking.collect()
        if self.running or (self._steps_owed and not self.finished):
            self._run(seconds)
        elif not self.paused:
            # The match does not start before the agent is ready.
            unready = any(
                self.agent_moves(b) and not self.thinking[b].thoughts for b in self.boards
            )
            self.countdown = max(self.countdown - seconds, COUNTDOWN_SECONDS * unready)
            self.table.controller.charge(round(1000 * seconds))
        if self.lesson:
            self._note_help("tutor")
        for board in self.boards:
            if self._needs_thought(board) and not self.finished:
                self._request_thoughts(board)

    def _plays_alone(self, board: int) -> bool:
        return len(self.boards) == 1 and self.watching

    def _is_committed(self, board: int) -> bool:
        return self.table.is_steered(board)

    def _rate(self) -> float:
        if not self.watching or self.paused:
            return 1.0
        return math.inf if self.speed == UNLIMITED else self.speed / self.default_speed

    def _run(self, seconds: float) -> None:
        ticks = min(self._spare_ticks + 1000 * seconds * self._rate(), 10**6) if seconds else 0
        end, self._spare_ticks = self.clock + int(ticks), ticks % 1
        while self.clock < end and len(self._news) < _MOST_LOCKS_A_FRAME:
            if not self._steer() and self.watching:
                return  # a watched game waits for its agents, so a slow machine changes nothing
            self.table.run_until(end if self.watching else self.clock + 1)
            self._note_moves()
            if self.finished or (self.paused and not self._steps_owed):
                return

    def _steer(self) -> bool:
        """Gives whether every board's piece is on its way."""
        for board, thinking in enumerate(self.thinking):
            if thinking.thought and not self.table.is_steered(board) and self.agent_moves(board):
                hurried = self._rate() > _FASTEST_VISIBLE_RATE
                self.table.steer(board, thinking.thought.decision.action, hurried=hurried)
        return all(map(self.table.is_steered, self.boards))

    def _before_move(self, board: int, placement: Placement | None) -> None:
        if self.agent_moves(board):
            self.thinking[board].thoughts.popleft()
            self._steps_owed = max(0, self._steps_owed - 1)
        else:
            self._note_choice(placement)
            if self._judged:
                self._judged.cancelled = True
            if self.tutored and placement:
                asked = Attempt(
                    self.setup.entry, self.game, self.table.view(0), self.setup.adviser, placement
                )
                self._judged = self._worker.ask(asked)
