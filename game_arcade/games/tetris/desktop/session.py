"""A sitting at Tetris: the countdown, pauses, the speed of watching, and the agents' decisions."""

import math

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
        self.paused = self.clock > 0 and not self.watching
        self.countdown = 0.0 if self.clock or self.watching else COUNTDOWN_SECONDS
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
            return super().score
        return -self.clock / 1000 if 0 < self.game.max_lines <= self.shown().totals.lines else 0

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
        if not (self.watching or self.finished):
            self.paused = True
            self.revision += 1
        self.table.controller.release_all()

    def saved(self) -> SavedGame:
        return super().saved().model_copy(update={"pace": round(self.pace(), 3)})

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
