"""The coach for tic-tac-toe."""

from collections.abc import Iterator

from game_arcade.core.agent import Decision, Unit
from game_arcade.core.coach import HINT_BUDGET, Coach
from game_arcade.core.message import Message
from game_arcade.games.tictactoe.entry import phrases
from game_arcade.games.tictactoe.rules import FREE, MARKS, State

_RESULTS = Unit.EXACT_RESULT, Unit.EXPECTED_RESULT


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

    def cost(self, view: State, decision: Decision[int], played: int, best: int) -> Message | None:
        own, better = decision.values[played], decision.values[best]
        if own is None or better is None or decision.unit not in _RESULTS:
            return None
        if decision.unit == Unit.EXACT_RESULT:
            return phrases.RESULT_FALLS[round(better), round(own)]()
        return phrases.SHARE_FALLS(before=(1 + better) / 2, after=(1 + own) / 2)

    def reasons(
        self, view: State, decision: Decision[int], played: int, best: int
    ) -> Iterator[Message]:
        if view.opening:
            return
        own, other = MARKS[view.mover], MARKS[1 - view.mover]
        after, better = (self.game.apply(view, cell).board for cell in (played, best))
        if best in self._wins(view.board, own) and played not in self._wins(view.board, own):
            yield phrases.MISSES_WIN()
        if self._wins(after, other) and not self._wins(better, other):
            yield phrases.ALLOWS_LINE(mark=other)
        forks = not self._wins(after, other) and self._can_fork(after, other, own)
        if forks and not self._can_fork(better, other, own):
            yield phrases.ALLOWS_FORK()
        if self._is_fork(better, own, other) and not self._is_fork(after, own, other):
            yield phrases.MISSES_FORK()
        if decision.unit in _RESULTS and decision.values[best] == 1 != decision.values[played]:
            yield phrases.MISSES_FORCED_WIN()
        if decision.unit in _RESULTS and decision.values[played] == -1 != decision.values[best]:
            yield phrases.ALLOWS_FORCED_WIN(mark=other)
        yield from self._weaker_cell(view.board, own, other, played, best)

    def _weaker_cell(
        self, board: str, own: str, other: str, played: int, best: int
    ) -> Iterator[Message]:
        def open_lines(cell: int, mark: str) -> list[int]:
            """For each line through the cell that the mark can still win, the marks that it has."""
            lines = ([board[each] for each in line] for line in self.game.lines if cell in line)
            return [line.count(mark) for line in lines if set(line) <= {mark, FREE}]

        blocks, better_blocks = (max(open_lines(cell, other), default=0) for cell in (played, best))
        if better_blocks > max(1, blocks):
            yield phrases.IGNORES_LINE(mark=other, count=better_blocks)
        builds, better_builds = (
            1 + max(open_lines(cell, own), default=0) for cell in (played, best)
        )
        if better_builds > builds:
            yield phrases.BUILDS_LESS(own=builds, better=better_builds)
        lines, better_lines = (len(open_lines(cell, own)) for cell in (played, best))
        if better_lines > lines:
            yield phrases.FEWER_LINES(count=lines, better=better_lines)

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
