"""The parameters and presets of the deep methods in this game."""

from typing import Any, Self

from pydantic import Field

from game_arcade.catalog.entries import Method, Preset
from game_arcade.catalog.params import Params
from game_arcade.catalog.parts import AgentKind
from game_arcade.core.label import tr
from game_arcade.learn.deep.methods import deep_methods
from game_arcade.learn.deep.params import NetworkShape

DEEP = AgentKind("deep", Params)


class TicTacToeSenses(NetworkShape):
    alertness: float = Field(
        0.6,
        ge=0,
        le=1,
        description=tr("How often its opponent takes or blocks a win; else it is random."),
    )
    losing_cost: float = Field(1, ge=0, le=100, description=tr("What a loss costs; a win earns 1."))

    def for_exams(self) -> Self:
        return self.model_copy(update={"alertness": 0.0})


def deep(**about: Any) -> tuple[Method, ...]:
    shared = {"width": 64, "exam_every": 2000, "exam_games": 200}
    both = shared | {"discount": 0.95}
    tuned = both | {"steps": 1, "exploration_decay": 0.9995, "least_exploration": 0.15}
    presets = (Preset("tuned", tr("Tuned"), tr("Learns 3×3 in seconds."), tuned),)
    return deep_methods(
        TicTacToeSenses,
        DEEP,
        about,
        dqn=presets,
        ppo=both | {"horizon": 8},
        a2c=both | {"horizon": 4, "learning_rate": 0.003},
        imitation=shared,
    )
