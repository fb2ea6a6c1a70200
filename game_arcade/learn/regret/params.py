"""The parameters of regret minimisation."""

from typing import Literal

from pydantic import Field

from game_arcade.catalog.params import Params
from game_arcade.core.label import tr


class _Iterated(Params):
    iterations: int = Field(0, ge=0, description=tr("Stop after this many; 0 trains for the time."))

    def most_games(self) -> int:
        return self.iterations


class CfrTraining(_Iterated):
    plus: bool = Field(
        True,
        frozen=True,
        description=tr("CFR+: forget negative regret, and weigh later play more."),
    )
    discounted: bool = Field(
        False, frozen=True, description=tr("Let old regrets fade, with α 1.5, β 0 and γ 2.")
    )


class SampledCfrTraining(_Iterated):
    sampling: Literal["external", "outcome"] = Field(
        "external",
        frozen=True,
        description=tr("Try all of one's own moves, or play a single game."),
    )
    exploration: float = Field(
        0.6, gt=0, le=1, description=tr("In outcome sampling, the share of own moves drawn evenly.")
    )
