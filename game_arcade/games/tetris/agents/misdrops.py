"""A slip of the hand: the agent judges as well as ever, and the piece lands beside its aim."""

import random
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from game_arcade.core.agent import Agent, Budget, Decision
from game_arcade.core.message import Phrase
from game_arcade.core.rng import derive_seed
from game_arcade.core.trainer import Model
from game_arcade.games.tetris.entry import phrases
from game_arcade.games.tetris.rules import field
from game_arcade.games.tetris.rules.base import Tetris
from game_arcade.games.tetris.rules.pieces import at_origin
from game_arcade.games.tetris.rules.state import Placement, View

_Maker: TypeAlias = Callable[[Tetris, Any, Model], Agent[View, Placement]]


@dataclass(frozen=True)
class Misdropping:
    judge: Agent[View, Placement]
    share: float

    def decide(self, view: View, budget: Budget) -> Decision[Placement]:
        """A misdrop keeps the values that it aimed by. Its plan is void."""
        decision = self.judge.decide(view, budget)
        luck = random.Random(derive_seed(budget.seed, "misdrop", view))
        if luck.random() >= self.share:
            return decision
        slips = [
            (placement, how)
            for placement, value in decision.values.items()
            if value is not None and (how := _slip(view, decision.action, placement))
        ]
        if not slips:
            return decision
        placement, how = slips[int(luck.random() * len(slips))]
        return replace(decision, action=placement, how=how(), plan=())


def fallible(make: _Maker) -> _Maker:
    return lambda game, params, model: Misdropping(make(game, params, model), params.misdrops)


def _slip(view: View, aim: Placement, landing: Placement) -> Phrase | None:
    """The mistake, if there is one, by which a hard drop meant for `aim` ends at `landing`."""
    if landing.hold != aim.hold or landing.spin != "none":
        return None
    heights = field.heights(view.rows)
    if any(y < heights[x] for x, y in landing.cells):
        return None  # nobody tucks a piece by accident
    columns_off = abs(_middle(landing) - _middle(aim))
    if at_origin(landing.cells) == at_origin(aim.cells):
        return phrases.COLUMN_OFF if columns_off == 1 else None
    return phrases.WRONG_TURN if columns_off < 1 else None


def _middle(placement: Placement) -> float:
    return (placement.cells[0][0] + placement.cells[-1][0]) / 2
