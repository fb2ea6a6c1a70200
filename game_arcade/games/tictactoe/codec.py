"""The arrays and action numbers of its environment."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from game_arcade.core.codec import Codec
from game_arcade.games.tictactoe.rules import TicTacToe


def codec(game: TicTacToe) -> Codec:
    def observe(view: Any) -> NDArray[Any]:
        board = np.array(list(view.board)).reshape(game.size.height, game.size.width)
        return np.stack([board == "XO"[view.mover], board == "OX"[view.mover]], axis=-1)

    return Codec(game.size.cells, lambda view, cell: cell, observe)
