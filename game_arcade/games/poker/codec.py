"""The arrays and action numbers of its environment."""

from typing import Any, get_args

import numpy as np
from numpy.typing import NDArray

from game_arcade.core.codec import PLAIN, Codec, one_hot
from game_arcade.core.errors import ArcadeError
from game_arcade.core.rng import random_below
from game_arcade.games.poker.rules import RANKS, Action, Hand, Poker, State, View


def codec(game: Poker) -> Codec:
    actions = get_args(Action)

    def observe(view: View) -> NDArray[Any]:
        history = [*map(actions.index, view.history), *[-1] * (8 - len(view.history))]
        ranks = [one_hot(RANKS.find(rank or "?"), 3) for rank in (view.card, view.public)]
        return np.concatenate([*ranks, *(one_hot(at, len(actions)) for at in history)])

    def resume(view: View, seed: int) -> tuple[Poker, State]:
        if view.number >= game.hands:
            raise ArcadeError(f'"hand" is {view.number + 1}, and the rule hands only {game.hands}')
        pack = list(game.limits.pack)
        for card in view.card + view.public:
            pack.remove(card)
        other, public = (pack.pop(random_below(seed, at, len(pack))) for at in range(2))
        private = other + view.card if view.player else view.card + other
        hand = Hand(private + (view.public or public) * (len(game.limits.bets) - 1), view.history)
        return game, State(seed, hand, (hand,) * view.number)  # earlier hands are only counted

    return Codec(len(actions), lambda _, action: actions.index(action), {PLAIN: observe}, resume)
