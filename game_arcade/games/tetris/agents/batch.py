"""Many games of classic Tetris at once, for the environments."""

from itertools import pairwise
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.bits import bit_length, count_bits
from game_arcade.ai.jit import kernel
from game_arcade.ai.rng_kernel import random_below
from game_arcade.core.codec import AFTERSTATES, FEATURES, PLAIN, Batch
from game_arcade.games.tetris.agents import features
from game_arcade.games.tetris.agents.bitboard import (
    FIRST_OUTLINE,
    OUTLINE_HEIGHT,
    OUTLINE_WIDTH,
    Columns,
    drop_height,
    place,
    stack_height,
    to_columns,
    to_rows,
)
from game_arcade.games.tetris.agents.features import eroded_cells, stack_features
from game_arcade.games.tetris.agents.task import prices_of, shaped_reward
from game_arcade.games.tetris.entry.deep import TetrisSenses
from game_arcade.games.tetris.rules.base import Tetris
from game_arcade.games.tetris.rules.field import WIDTH
from game_arcade.games.tetris.rules.pieces import PIECES
from game_arcade.games.tetris.rules.state import View

Ints: TypeAlias = NDArray[np.int64]
Doubles: TypeAlias = NDArray[np.float64]
Floats: TypeAlias = NDArray[np.float32]
Flags: TypeAlias = NDArray[np.bool_]

# A game is the columns, and then these.
_PIECE, _NEXT, _SEED, _PLACED = range(WIDTH, WIDTH + 4)
_KINDS = len(PIECES)
_ACTIONS = 4 * WIDTH
_OF_A_MOVE = len(features.FEATURES)
_OF_A_STACK = _OF_A_MOVE - 2
_LARGEST_FEATURE = 4096  # wells are the largest, and stay far below it
# By piece and action.
_FITS = np.array(
    [
        [
            first + action // WIDTH < end
            and action % WIDTH + OUTLINE_WIDTH[first + action // WIDTH] <= WIDTH
            for action in range(_ACTIONS)
        ]
        for first, end in pairwise(FIRST_OUTLINE)
    ],
    np.int8,
)


@kernel
def _drop(game: Ints, action: int, after: Columns) -> tuple[int, int, int]:
    """Gives the outline, the height that it lands at, and the cleared lines as bits."""
    outline, x = FIRST_OUTLINE[game[_PIECE]] + action // WIDTH, action % WIDTH
    y = drop_height(game, outline, x)
    return outline, y, place(game, outline, x, y, after)


@kernel
def _step(
    games: Ints,
    actions: Ints,
    limits: Ints,
    prices: Doubles,
    masks: NDArray[np.int8],
    scores: Doubles,
    rewards: Doubles,
    ended: Flags,
    capped: Flags,
) -> None:
    """Without any `prices`, the reward is the lines."""
    height, max_pieces, max_lines = limits[0], limits[1], limits[2]
    for at, game in enumerate(games):
        rewards[at] = 0
        if not masks[at, actions[at]]:
            continue
        lines = count_bits(_drop(game, actions[at], game)[2])
        scores[at] += lines
        rewards[at] = shaped_reward(prices, game, lines, height) if len(prices) else lines
        game[_PLACED] += 1
        game[_PIECE] = game[_NEXT]
        game[_NEXT] = random_below(game[_SEED], game[_PLACED] + 1, _KINDS)
        ended[at] = stack_height(game) > height
        at_limit = 0 < max_pieces <= game[_PLACED] or 0 < max_lines <= scores[at]
        capped[at] = at_limit and not ended[at]
        goes_on = not (ended[at] or at_limit)
        for action in range(_ACTIONS):
            masks[at, action] = _FITS[game[_PIECE], action] * goes_on


@kernel
def _start(game: Ints, seed: int) -> None:
    for at in range(len(game)):
        game[at] = 0
    game[_PIECE], game[_NEXT] = random_below(seed, 0, _KINDS), random_below(seed, 1, _KINDS)
    game[_SEED] = seed


@kernel
def _describe(games: Ints, height: int, shown: int, plain: bool, rows: Floats) -> None:
    """The cells or the stack's features, and then the pieces that are shown."""
    for at, game in enumerate(games):
        row = rows[at]
        for slot in range(shown):
            row[len(row) - _KINDS * (shown - slot) + game[_PIECE + slot]] = 1
        if plain:
            for x in range(WIDTH):
                for y in range(min(height, bit_length(game[x]))):
                    row[WIDTH * y + x] = game[x] >> y & 1
            continue
        for x in range(WIDTH):
            row[x] = bit_length(game[x])
        for number, feature in enumerate(stack_features(game, max(height, stack_height(game)))):
            row[WIDTH + number] = feature


@kernel
def _describe_moves(
    games: Ints, masks: NDArray[np.int8], height: int, after: Columns, rows: Floats
) -> None:
    for at, game in enumerate(games):
        for action in range(_ACTIONS):
            if masks[at, action]:
                outline, y, cleared = _drop(game, action, after)
                row, top = rows[at, action], stack_height(after)
                row[0] = y + (OUTLINE_HEIGHT[outline] - 1) / 2
                row[1] = eroded_cells(outline, y, cleared)
                for number, feature in enumerate(stack_features(after, max(height, top))):
                    row[2 + number] = feature
                row[_OF_A_MOVE], row[_OF_A_MOVE + 1] = count_bits(cleared), top > height
                row[_OF_A_MOVE + 2] = 1


class TetrisBatch(Batch):
    ceilings = {PLAIN: 1, FEATURES: _LARGEST_FEATURE, AFTERSTATES: _LARGEST_FEATURE}  # noqa: RUF012

    def __init__(self, game: Tetris, count: int, prices: TetrisSenses | None = None) -> None:
        super().__init__(count, _ACTIONS)
        self._games = np.zeros((count, _PLACED + 1), np.int64)
        self._height, self._shown = game.height, 2 if game.options.get("preview") else 1
        self._limits = np.array([game.height, game.max_pieces, game.max_lines], np.int64)
        self._prices = np.array(prices_of(prices) if prices else [], np.float64)

    def start(self, at: int, seed: int, view: View | None = None) -> None:
        game = self._games[at]
        _start(game, seed)
        if view:
            known = [PIECES.index(piece) for piece in view.piece + view.previews[:1]]
            game[: WIDTH + len(known)] = *to_columns(view.rows), *known
        self.masks[at] = _FITS[game[_PIECE]]
        self.scores[at] = self.ended[at] = self.capped[at] = 0

    def step(self, actions: Ints) -> None:
        results = self.masks, self.scores, self.rewards, self.ended, self.capped
        _step(self._games, actions, self._limits, self._prices, *results)

    def observe(self, kind: str) -> Floats:
        count = len(self._games)
        if kind == AFTERSTATES:
            moves = np.zeros((count, _ACTIONS, _OF_A_MOVE + 3), np.float32)
            _describe_moves(self._games, self.masks, self._height, np.empty(WIDTH, np.int64), moves)
            return moves
        stack = WIDTH * self._height if kind == PLAIN else WIDTH + _OF_A_STACK
        rows = np.zeros((count, stack + _KINDS * self._shown), np.float32)
        _describe(self._games, self._height, self._shown, kind == PLAIN, rows)
        return rows

    def view(self, at: int) -> View:
        game = self._games[at]
        shown = "".join(PIECES[piece] for piece in game[_PIECE : _PIECE + self._shown])
        return View(to_rows(game[:WIDTH]), shown[0], shown[1:])
