"""The agent `linear`: it weighs the features of each placement, and looks no further."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.bits import count_bits
from game_arcade.ai.jit import kernel
from game_arcade.ai.rng_kernel import random_below
from game_arcade.core.agent import Budget, Decision, Unit
from game_arcade.core.trainer import Model
from game_arcade.games.tetris.agents.bitboard import (
    FIRST_OUTLINE,
    OUTLINE_WIDTH,
    Columns,
    drop_height,
    place,
    to_columns,
    to_move,
    to_rows,
    unpack_move,
)
from game_arcade.games.tetris.agents.features import FEATURES, move_value
from game_arcade.games.tetris.agents.weights import from_model, to_model
from game_arcade.games.tetris.entry import phrases
from game_arcade.games.tetris.rules.base import Tetris
from game_arcade.games.tetris.rules.field import WIDTH
from game_arcade.games.tetris.rules.pieces import PIECES
from game_arcade.games.tetris.rules.state import Placement, State, View

# Pierre Dellacherie's hand-set weights (Fahey, 2003): a baseline, and not ours.
DELLACHERIE = np.array([-1.0, 1, -1, -1, -4, -1, 0, 0, 0])
UNIT = Unit.EVALUATION_POINTS
_PIECE_COUNT = len(PIECES)


class LinearAgent:
    def __init__(self, game: Tetris, params: object, model: Model) -> None:
        self.game = game
        self.weights = from_model(model, FEATURES)

    def decide(self, view: View, budget: Budget) -> Decision[Placement]:
        columns, after = to_columns(view.rows), np.empty(WIDTH, np.int64)
        # Under the modern rules, play goes on beside a tower that is higher than the board.
        height = max(self.game.height, len(view.rows))
        values: dict[Placement, float | None] = {}
        for placement in self.game.legal_actions(view):
            outline, x, y, _, _ = unpack_move(to_move(placement))
            value = move_value(self.weights, columns, height, outline, x, y, after)
            values[placement] = value if value > -np.inf else None
        return Decision.best_of(values, UNIT, phrases.BOARD_FEATURES())


def dellacherie(game: Tetris, params: object, model: None) -> LinearAgent:
    return LinearAgent(game, params, to_model(DELLACHERIE, FEATURES))


@kernel
def play_classic(
    weights: NDArray[np.float64],
    height: int,
    seed: int,
    first_piece: int,
    most_pieces: int,
    columns: Columns,
    after: Columns,
) -> tuple[int, int]:
    """Play on `columns`, stopping short of a losing move. Gives the pieces placed and the lines."""
    lines = 0
    for placed in range(most_pieces):
        piece = random_below(seed, first_piece + placed, _PIECE_COUNT)
        best, choice = -np.inf, (0, 0, 0)
        for outline in range(FIRST_OUTLINE[piece], FIRST_OUTLINE[piece + 1]):
            for x in range(WIDTH + 1 - OUTLINE_WIDTH[outline]):
                y = drop_height(columns, outline, x)
                value = move_value(weights, columns, height, outline, x, y, after)
                if value > best:
                    best, choice = value, (outline, x, y)
        if best == -np.inf:
            return placed, lines
        lines += count_bits(place(columns, *choice, columns))
    return most_pieces, lines


def fast_play(agent: LinearAgent, state: State, most_moves: int) -> tuple[int, State]:
    def play(seed: int, first_piece: int, most_pieces: int, columns: Columns) -> tuple[int, int]:
        start = seed, first_piece, most_pieces
        return play_classic(agent.weights, agent.game.height, *start, columns, columns.copy())

    return play_on(agent.game, state, most_moves, play)


def play_on(
    game: Tetris,
    state: State,
    most_moves: int,
    play: Callable[[int, int, int, Columns], tuple[int, int]],
) -> tuple[int, State]:
    """Hands a classic game to a kernel like `play_classic`, and takes it back."""
    if game.modern or game.max_lines:
        return 0, state
    if game.max_pieces:
        most_moves = min(most_moves, game.max_pieces - state.pieces)
    columns = to_columns(state.rows)
    placed, lines = play(state.seed, state.pieces, most_moves, columns)
    pieces = state.pieces + placed
    return placed, state._replace(
        rows=to_rows(columns),
        piece=game.piece_at(state.seed, pieces),
        drawn=pieces + 1,
        pieces=pieces,
        lines=state.lines + lines,
    )
