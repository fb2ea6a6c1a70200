"""The coach for tic-tac-toe."""

from game_arcade.core.agent import Decision
from game_arcade.core.coach import HINT_BUDGET, Coach
from game_arcade.core.message import Message
from game_arcade.games.tictactoe.entry import phrases
from game_arcade.games.tictactoe.rules import FREE, MARKS, State


class TicTacToeCoach(Coach):
    def value_of(self, view: State, decision: Decision[int], action: int) -> float | None:
        """A search hardly visits the moves that it dislikes, so the played one gets its own."""
        if view.opening:  # what it has not tried there is no mistake
            return decision.value if (value := decision.values[action]) is None else value
        if not decision.details.keys() & {"visits", "depth"}:
            return decision.values[action]
        after = self.game.apply(view, action)
        if self.game.turn(after) is None:
            return float(after.winner is not None)
        return -(self.agent.decide(after, HINT_BUDGET).value or 0.0)

    def reason(
        self, view: State, decision: Decision[int], played: int, best: int
    ) -> Message | None:
        if view.opening:
            return None
        own, other = MARKS[view.mover], MARKS[1 - view.mover]
        after, better = (self.game.apply(view, cell).board for cell in (played, best))
        if best in self._wins(view.board, own) and played not in self._wins(view.board, own):
            return phrases.MISSES_WIN()
        if self._wins(after, other) and not self._wins(better, other):
            return phrases.ALLOWS_LINE(mark=other)
        if self._can_fork(after, other, own) and not self._can_fork(better, other, own):
            return phrases.ALLOWS_FORK()
        if self._is_fork(better, own, other) and not self._is_fork(after, own, other):
            return phrases.MISSES_FORK()
        return None

    def _wins(self, board: str, mark: str) -> set[int]:
        """The cells that would complete a line."""
        wins = set()
        for line in self.game.lines:
            missing = [cell for cell in line if board[cell] != mark]
            if (
                len(missing) == 1
                and board[missing[0]] == FREE
                and not self.game.spoiled(board, line, mark)
            ):
                wins.add(missing[0])
        return wins

    def _is_fork(self, board: str, mark: str, other: str) -> bool:
        return len(self._wins(board, mark)) > 1 and not self._wins(board, other)

    def _can_fork(self, board: str, mark: str, other: str) -> bool:
        nearly = self.game.size.line - 2
        lines = (line for line in self.game.lines if sum(board[c] == mark for c in line) >= nearly)
        cells = {cell for line in lines for cell in line if board[cell] == FREE}
        return any(self._is_fork(board[:c] + mark + board[c + 1 :], mark, other) for c in cells)
