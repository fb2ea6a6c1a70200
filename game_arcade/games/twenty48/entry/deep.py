"""The parameters and presets of `dqn` and `ppo` in this game."""

from typing import Any, Literal

from pydantic import Field

from game_arcade.catalog.entries import Method, Preset
from game_arcade.catalog.params import Params
from game_arcade.catalog.parts import AgentKind
from game_arcade.learn.deep.methods import TEXTBOOK, deep_methods
from game_arcade.learn.deep.params import DqnTraining, NetworkShape, PpoTraining

DEEP = AgentKind("deep", Params)


class Twenty48Senses(NetworkShape):
    network: Literal["dense", "conv"] = Field(
        "dense",
        frozen=True,
        description="Fully connected; or 2×2 convolutions of 128, 64 and 16 channels on the board.",
    )


class Twenty48Dqn(Twenty48Senses, DqnTraining): ...


class Twenty48Ppo(Twenty48Senses, PpoTraining): ...


def deep(**about: Any) -> tuple[Method, Method]:
    tuned = {"width": 256, "discount": 0.995, "loss": "squared", "exploration": 0, "steps": 4}
    tuned |= {"parallel_games": 128, "update_every": 128, "learning_rate": 0.0005}
    textbook = TEXTBOOK | {
        "network": "conv",
        "buffer": 10_000,
        "batch": 128,
        "update_every": 1,
        "target_every": 250,
        "exploration": 0.1,
        "least_exploration": 0.1,
        "loss": "squared",
        "exam_every": 20,
    }
    presets = (
        Preset("tuned", "Tuned", "Afterstates, features and 4-step returns.", tuned),
        Preset(
            "textbook", "Textbook", "Small convolutions on the bare board. It is slow.", textbook
        ),
    )
    params = Twenty48Dqn, Twenty48Ppo
    return deep_methods(params, presets, {"parallel_games": 128, "batch": 512}, DEEP, about)
