"""The arrays and action numbers of its environment."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game_arcade.catalog.params import validate
from game_arcade.core.codec import PLAIN, Batch, Codec, Shaping, one_hot
from game_arcade.core.errors import unknown
from game_arcade.core.game import Json
from game_arcade.core.rng import random_below
from game_arcade.games.tetris.entry.deep import TetrisSenses
from game_arcade.games.tetris.rules import field, movement, pieces
from game_arcade.games.tetris.rules.base import Tetris
from game_arcade.games.tetris.rules.modern import HOLE_STREAM, Modern
from game_arcade.games.tetris.rules.state import Placement, State, View

_DROPS = 4 * field.WIDTH
_FOR_LINES = ("single", "double_clear", "triple", "quad")
_PRICES = (*_FOR_LINES, "height_cost", "hole_cost", "bumpiness_cost", "losing_cost")
_ONE_HOT = {
    piece: one_hot(pieces.PIECES.find(piece), len(pieces.PIECES)) for piece in pieces.PIECES + "?"
}


def codec(game: Tetris, batch: Callable[..., Batch]) -> Codec:
    height = field.TOTAL_ROWS if game.modern else game.height
    previews = len(game.view(game.start(0), 0).previews)

    def observe(view: View) -> NDArray[Any]:
        cells = "".join(view.rows[:height]).ljust(height * field.WIDTH, field.EMPTY)
        board = np.frombuffer(cells.encode(), np.uint8) != ord(field.EMPTY)
        shown = view.piece + view.previews[:previews].ljust(previews, "?")
        shown += (view.held or "?") * game.modern
        streaks = [view.back_to_back, min(1, view.combo / 20)] * game.modern
        return np.concatenate([board, *(_ONE_HOT[piece] for piece in shown), streaks])

    def number(view: View, placement: Placement) -> int:
        return _number(placement) if game.modern else _number(placement) % _DROPS

    def make_batch(count: int, prices: Mapping[str, Json] | None = None) -> Batch:
        return batch(game, count, None if prices is None else _checked(prices))

    def shaping(prices: Mapping[str, Json]) -> Shaping:
        return partial(_shaped_reward, _checked(prices))

    actions, native = (_DROPS * 6 * height, None) if game.modern else (_DROPS, make_batch)
    return Codec(actions, number, {PLAIN: observe}, partial(_resume, game), native, shaping)


@cache
def _number(placement: Placement) -> int:
    outline, (x, y) = pieces.at_origin(placement.cells), pieces.corner_of(placement.cells)
    rotation = next(each.index(outline) for each in pieces.OUTLINES.values() if outline in each)
    manner = 2 * movement.SPINS.index(placement.spin) + placement.hold
    return field.WIDTH * rotation + x + _DROPS * (y + field.TOTAL_ROWS * manner)


def _checked(prices: Mapping[str, Json]) -> TetrisSenses:
    for name in prices:
        if name not in _PRICES:
            raise unknown("price", name, _PRICES)
    return validate(TetrisSenses, prices, "price")


def _shaped_reward(prices: TetrisSenses, before: State, after: State) -> float:
    lines, heights = after.lines - before.lines, field.heights(after.rows)
    filled = sum(field.WIDTH - row.count(field.EMPTY) for row in after.rows)
    cost = (
        prices.height_cost * max(heights)
        + prices.hole_cost * (sum(heights) - filled)
        + prices.bumpiness_cost * sum(abs(one - other) for one, other in pairwise(heights))
        + prices.losing_cost * after.topped_out
    )
    return float(getattr(prices, _FOR_LINES[lines - 1]) if lines else 0) - cost


def _resume(game: Tetris, view: View, seed: int) -> tuple[Tetris, State]:
    """Under the modern rules. The classic ones start from a position in their batch."""
    queued = Modern(
        game.rules, **{**game.options, "start": "", "queue": view.piece + view.previews}
    )
    attack = view.garbage, random_below(seed, HOLE_STREAM, field.WIDTH)
    streaks = view.combo, view.back_to_back
    incoming = (attack,) if view.garbage else ()
    return queued, State(view.rows, view.piece, seed, 1, view.held, *streaks, incoming)
