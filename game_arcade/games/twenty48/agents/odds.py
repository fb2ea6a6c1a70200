"""From the large network's values to the chance of reaching the next tile.

The network itself nearly always gets there, which tells a person nothing. So the chance is that
of a level which often fails at that tile: how often it got there from boards that the network
valued alike. `training.odds` counts that.
"""

from collections.abc import Mapping

import numpy as np

from game_arcade.core.errors import DamagedFileError
from game_arcade.core.label import tr
from game_arcade.core.trainer import Model
from game_arcade.games.twenty48.rules import WINNING_TILE, Action, Board, next_tile, slide

PLAYERS = {2048: "medium", 4096: "hard", 8192: "hard", 16384: "ntuple"}
"""By the tile to reach, the model whose chance is given."""
PARTS, MOST_PARTS = 32, 36
"""The way to a tile has so many parts, by the sum of the tiles. That can pass the tile itself."""
KNOTS = 16
SHAPE = len(PLAYERS), MOST_PARTS, KNOTS


def points_in(board: Board) -> int:
    """What building its tiles from 2s has scored."""
    return sum(tile * (tile.bit_length() - 2) for tile in board if tile)


class Odds:
    def __init__(self, model: Model) -> None:
        if any(np.shape(model.tensors.get(name, ())) != SHAPE for name in ("scores", "chances")):
            raise DamagedFileError(tr("the model is no table of the chances of the next tile"))
        self._scores, self._chances = model.tensors["scores"], model.tensors["chances"]

    def of(self, board: Board, values: Mapping[Action, float]) -> dict[Action, float]:
        """Nothing where no games have been counted."""
        goal = next_tile(board)
        at = (
            (goal // WINNING_TILE).bit_length() - 1,
            min(PARTS * sum(board) // goal, MOST_PARTS - 1),
        )
        if goal not in PLAYERS or not self._scores[at][-1]:
            return {}
        finals = np.array([*values.values()]) + points_in(board)
        chances = np.interp(finals, self._scores[at], self._chances[at]).round(4).tolist()
        return {
            way: 1.0 if isinstance(way, str) and goal in slide(board, way)[0] else chance
            for way, chance in zip(values, chances, strict=True)
        }
