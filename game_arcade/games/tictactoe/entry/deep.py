"""The parameters and presets of `dqn` and `ppo` in this game."""

from typing import Any

from pydantic import Field

from game_arcade.catalog.entries import Method, Preset
from game_arcade.catalog.params import Params
from game_arcade.catalog.parts import AgentKind
from game_arcade.learn.deep.methods import deep_methods
from game_arcade.learn.deep.params import DqnTraining, NetworkShape, PpoTraining

DEEP = AgentKind("deep", Params)


class TicTacToeSenses(NetworkShape):
    alertness: float = Field(
        0.6,
        ge=0,
        le=1,
        description="How often its opponent takes or blocks a win; else it is random.",
    )
    losing_cost: float = Field(1, ge=0, le=100, description="What a loss costs; a win earns 1.")


class TicTacToeDqn(TicTacToeSenses, DqnTraining): ...


class TicTacToePpo(TicTacToeSenses, PpoTraining): ...


def deep(**about: Any) -> tuple[Method, Method]:
    both = {"width": 64, "discount": 0.95, "exam_every": 2000, "exam_games": 200}
    tuned = both | {"steps": 1, "exploration_decay": 0.9995, "least_exploration": 0.15}
    presets = (Preset("tuned", "Tuned", "Learns 3×3 in seconds.", tuned),)
    params = TicTacToeDqn, TicTacToePpo
    return deep_methods(params, presets, both | {"horizon": 8}, DEEP, about)
