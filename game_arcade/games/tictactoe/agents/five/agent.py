"""The engine as an agent: from a view to its board, and from its scores to a Decision."""

import math
from collections.abc import Iterator

from game_arcade.core.agent import Budget, Decision, Unit
from game_arcade.core.rng import derive_seed
from game_arcade.core.trainer import Model
from game_arcade.games.tictactoe.agents.five.board import (
    DOUBLE,
    FIVE,
    NO_POINT,
    next_threat,
    place,
    set_up,
)
from game_arcade.games.tictactoe.agents.five.forcing import MOST_FOURS, proof_key, win_by_fours
from game_arcade.games.tictactoe.agents.five.lines import points_of
from game_arcade.games.tictactoe.agents.five.network import NAT, SCORE_SCALE
from game_arcade.games.tictactoe.agents.five.root import Root, think
from game_arcade.games.tictactoe.agents.five.search import PLY
from game_arcade.games.tictactoe.agents.five.state import (
    PROVED,
    WIN,
    key_of,
    make_engine,
    remembered_move,
)
from game_arcade.games.tictactoe.agents.geometry import EMPTY, to_cells
from game_arcade.games.tictactoe.entry import phrases
from game_arcade.games.tictactoe.entry.params import FivePlay
from game_arcade.games.tictactoe.rules import State, TicTacToe

_SUREST_UNPROVEN = 0.99
_WHIM, _OPENING_WHIM, _OPENING_STONES = 4, 12, 6
_MOVES_MEASURED = 6
_LONGEST_GUESS = 9


def _value(score: int) -> float:
    if abs(score) > PROVED:
        return math.copysign(1, score)
    return _SUREST_UNPROVEN * math.tanh(score / SCORE_SCALE)


class FiveAgent:
    def __init__(self, game: TicTacToe, params: FivePlay, model: Model) -> None:
        self._game, self._nodes, self._points = game, params.positions, points_of(game.size)
        self._cells = {point: cell for cell, point in enumerate(self._points.tolist())}
        self.engine, self.root = make_engine(game, model.tensors), Root.blank()

    def decide(self, view: State, budget: Budget) -> Decision[int]:
        marks, board, root = to_cells(view), self.engine.board, self.root
        set_up(board, (2 * self._points + marks)[marks != EMPTY])
        nodes = min(self._nodes, budget.nodes or self._nodes)
        whim = _OPENING_WHIM if board.count < _OPENING_STONES else _WHIM
        think(self.engine, root, nodes, derive_seed(budget.seed, view.board), whim, _MOVES_MEASURED)

        cells = [self._cells[point] for point in root.points[: root.count].tolist()]
        top, depths = int(root.scores[root.best]), root.depths.tolist()
        # A move that has failed to beat the best one keeps its last score, unless that is higher.
        scores = {
            cell: min(top, int(root.scores[at])) for at, cell in enumerate(cells) if depths[at]
        }
        # A move that was not even listed leaves a four or an open three unanswered.
        unlisted = None if board.threats[board.mover].max() >= DOUBLE else -1.0
        values = dict.fromkeys(self._game.legal_actions(view), unlisted) | dict.fromkeys(cells)
        values |= {cell: _value(score) for cell, score in scores.items()}
        plies = {cell: WIN - abs(score) - int(board.count) for cell, score in scores.items()}
        details: dict[str, dict[int, float]] = {
            "wins_in": {c: (plies[c] + 1) // 2 for c in scores if scores[c] > PROVED},
            "loses_in": {c: plies[c] // 2 for c in scores if scores[c] < -PROVED},
            "depth": {cell: -(-depths[at] // PLY) for at, cell in enumerate(cells) if depths[at]},
            "prior": {c: math.exp(-root.surprises[at] / NAT) for at, c in enumerate(cells)},
        }
        how = phrases.NETWORK_SEARCH(count=int(self.engine.search.nodes))
        line = tuple(self._cells[point] for point in self._expected_line(top))
        return Decision(line[0], values, Unit.EXPECTED_RESULT, how, details=details, line=line)

    def rehearse(self) -> None:
        """Only the line to a proved win needs these kernels."""
        set_up(self.engine.board, self._points[:0].astype(int))
        self._expected_move(int(self.engine.board.mover))

    def _expected_line(self, score: int) -> Iterator[int]:
        """From the table, and so it may stop short. It leaves its stones on the board."""
        board, point = self.engine.board, int(self.root.points[self.root.best])
        winner = int(board.mover) ^ (score < 0) if abs(score) > PROVED else None
        for _ in range(_LONGEST_GUESS if winner is None else board.cells):
            yield point
            ends = board.threats[board.mover, point] >= FIVE
            place(board, point)
            if ends or not board.free[point := self._expected_move(winner)]:
                return

    def _expected_move(self, winner: int | None) -> int:
        engine, board = self.engine, self.engine.board
        mover, other = int(board.mover), 1 - int(board.mover)
        for side, threat in ((mover, FIVE), (other, FIVE), (mover, DOUBLE)):
            if point := next_threat(board, side, threat, NO_POINT):
                return point
        if winner is None:
            return remembered_move(engine, key_of(board))
        if winner == mover and win_by_fours(board, engine.search, MOST_FOURS, NO_POINT):
            return int(engine.search.first_four)
        return (
            remembered_move(engine, proof_key(board, winner))
            or remembered_move(engine, key_of(board))
            or next_threat(board, other, DOUBLE, NO_POINT)
        )
