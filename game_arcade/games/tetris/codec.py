"""The arrays and action numbers of its environment."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from game_arcade.core.codec import Codec, one_hot
from game_arcade.games.tetris.rules import field, movement, pieces
from game_arcade.games.tetris.rules.base import Tetris
from game_arcade.games.tetris.rules.state import Placement, View


def codec(game: Tetris) -> Codec:
    height = field.TOTAL_ROWS if game.modern else game.height
    kinds, drops = len(pieces.PIECES), 4 * field.WIDTH

    def observe(view: View) -> NDArray[Any]:
        board = np.zeros((height, field.WIDTH))
        for y, row in enumerate(view.rows[:height]):
            board[y] = [cell != field.EMPTY for cell in row]
        shown = [view.piece, *view.previews, *[view.held or "?"] * game.modern]
        state = [view.back_to_back, min(1, view.combo / 20)] * game.modern
        named = [one_hot(pieces.PIECES.find(piece), kinds) for piece in shown]
        return np.concatenate([board.ravel(), *named, state])

    def number(view: View, placement: Placement) -> int:
        outline, (x, y) = pieces.at_origin(placement.cells), pieces.corner_of(placement.cells)
        rotation = next(each.index(outline) for each in pieces.OUTLINES.values() if outline in each)
        manner = 2 * movement.SPINS.index(placement.spin) + placement.hold
        return field.WIDTH * rotation + x + drops * (y + height * manner) * game.modern

    return Codec(drops * (6 * height if game.modern else 1), number, observe)
