"""The arrays and action numbers of its environment."""

from typing import Any, get_args

import numpy as np
from numpy.typing import NDArray

from game_arcade.core.codec import Codec, one_hot
from game_arcade.games.poker.rules import RANKS, Action, Poker, View


def codec(game: Poker) -> Codec:
    actions = get_args(Action)

    def observe(view: View) -> NDArray[Any]:
        history = [*map(actions.index, view.history), *[-1] * (8 - len(view.history))]
        ranks = [one_hot(RANKS.find(rank or "?"), 3) for rank in (view.card, view.public)]
        return np.concatenate([*ranks, *(one_hot(at, len(actions)) for at in history)])

    return Codec(len(actions), lambda view, action: actions.index(action), observe)
