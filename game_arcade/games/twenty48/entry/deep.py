"""The parameters and presets of the deep methods in this game."""

from typing import Any, Literal, Self

from pydantic import Field

from game_arcade.catalog.entries import Method, Preset
from game_arcade.catalog.params import Params
from game_arcade.catalog.parts import AgentKind
from game_arcade.core.label import tr
from game_arcade.learn.deep.methods import TEXTBOOK, deep_methods
from game_arcade.learn.deep.params import NetworkShape

DEEP = AgentKind("deep", Params)


class Twenty48Senses(NetworkShape):
    network: Literal["dense", "conv"] = Field(
        "dense",
        frozen=True,
        description=tr(
            "Fully connected; or 2×2 convolutions of 128, 64 and 16 channels on the board."
        ),
    )
    leaky: bool = Field(
        False,
        frozen=True,
        description=tr("The convolutions' units keep a slope below 0, so none can die."),
    )
    illegal_cost: float = Field(
        0,
        ge=0,
        le=10**5,
        description=tr("Points lost by trying a slide that moves nothing. At 0 it cannot try one."),
    )
    top_tile: int = Field(
        0,
        ge=0,
        le=32768,
        description=tr("A training game ends with a tile this large; 0 plays on."),
    )

    def for_exams(self) -> Self:
        return self.model_copy(update={"illegal_cost": 0, "top_tile": 0})


def deep(**about: Any) -> tuple[Method, ...]:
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
    repaired = textbook | {"afterstates": True, "parallel_games": 32, "update_every": 32}
    presets = (
        Preset("tuned", tr("Tuned"), tr("Afterstates, features and 4-step returns."), tuned),
        Preset(
            "textbook",
            tr("Textbook"),
            tr("Small convolutions on the bare board. It is slow."),
            textbook,
            fault=tr(
                "It stays near random play. Each move costs a whole update, so it plays few "
                "games, and it must learn what each slide does as well as what a board is worth. "
                "Repaired plays 32 games side by side, and judges the board after each slide."
            ),
        ),
        Preset(
            "repaired",
            tr("Repaired"),
            tr("The textbook network, with the fewest changes that learn."),
            repaired,
        ),
    )
    return deep_methods(
        Twenty48Senses,
        DEEP,
        about,
        dqn=presets,
        ppo={"parallel_games": 128, "batch": 512},
        a2c={"parallel_games": 64, "horizon": 16},
        imitation={},
    )
