"""The arrays and action numbers of its environment."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from game_arcade.core.codec import FEATURES, PLAIN, Codec
from game_arcade.core.errors import ArcadeError
from game_arcade.games.tictactoe.rules import State, TicTacToe


def codec(game: TicTacToe) -> Codec:
    if "opening" in game.options:
        raise ArcadeError("the environments have no actions for the choices of the swap2 opening")
    lines = np.array(game.lines)

    def observe(view: State) -> NDArray[Any]:
        board = np.array(list(view.board)).reshape(game.size.height, game.size.width)
        return np.stack([board == "XO"[view.mover], board == "OX"[view.mover]], axis=-1)

    def features(view: State) -> NDArray[Any]:
        """Also how far each side has got with each line that is still open to it."""
        marks = observe(view).reshape(-1, 2)
        shares = marks[lines].mean(axis=1)
        return np.append(marks, shares**2 * (shares[:, ::-1] == 0))

    observers = {PLAIN: observe, FEATURES: features}
    return Codec(game.size.cells, lambda view, cell: cell, observers, lambda view, _: (game, view))
