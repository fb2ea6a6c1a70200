"""The parameters and presets of the deep methods in this game."""

from typing import Any, Literal

from pydantic import Field

from game_arcade.catalog.entries import Method, Preset
from game_arcade.catalog.parts import AgentKind
from game_arcade.core.label import tr
from game_arcade.games.tetris.entry.params import Paced
from game_arcade.learn.deep.methods import TEXTBOOK, deep_methods
from game_arcade.learn.deep.params import NetworkShape

DEEP = AgentKind("deep", Paced)


class TetrisSenses(NetworkShape):
    next_piece: bool = Field(False, frozen=True, description=tr("It is shown the next piece."))
    single: float = Field(1, ge=0, le=1000, description=tr("The reward for one line."))
    double_clear: float = Field(3, ge=0, le=1000, description=tr("For two lines at once."))
    triple: float = Field(5, ge=0, le=1000, description=tr("For three."))
    quad: float = Field(8, ge=0, le=1000, description=tr("For four."))
    height_cost: float = Field(
        0.02, ge=0, le=100, description=tr("For each row of the stack, each move.")
    )
    hole_cost: float = Field(0.1, ge=0, le=100, description=tr("For each hole."))
    bumpiness_cost: float = Field(
        0.005, ge=0, le=100, description=tr("For each step between columns.")
    )
    losing_cost: float = Field(0, ge=0, le=1000, description=tr("For topping out."))
    charges: Literal["whole", "change"] = Field(
        "whole",
        description=tr("The three costs are for the whole stack, or for what the move has added."),
    )


def deep(**about: Any) -> tuple[Method, ...]:
    shared = {
        "width": 64,
        "losing_cost": 30,
        "exam_games": 8,
        "longest_exam": 3000,
        "exam_every": 300,
    }
    both = shared | {"discount": 0.95, "longest_game": 300}
    textbook = TEXTBOOK | {
        "next_piece": True,
        "width": 256,
        "batch": 64,
        "update_every": 4,
        "target_every": 200,
        "exploration_decay": 0.9995,
        "least_exploration": 0.05,
        "games": 2000,
        "exam_every": 100,
        "exam_games": 50,
    }
    repaired = textbook | {
        "charges": "change",
        "discount": 0.9,
        "afterstates": True,
        "inputs": "features",
        "exam_games": 10,  # its games are long, so the textbook's 50 would take most of the time
    }
    tuned = both | {"batch": 128, "steps": 1, "target_every": 2000}
    presets = (
        Preset(
            "tuned", tr("Tuned"), tr("Judges each placement by the features of its stack."), tuned
        ),
        Preset(
            "textbook",
            tr("Textbook"),
            tr("The bare board and 40 outputs, for 2,000 games."),
            textbook,
            fault=tr(
                "It learns to lose quickly. Every piece pays for the whole stack and losing "
                "is free, so the shortest game is the best. Repaired charges only for what "
                "a piece adds."
            ),
        ),
        Preset(
            "repaired",
            tr("Repaired"),
            tr("The textbook recipe, with the fewest changes that learn."),
            repaired,
        ),
    )
    return deep_methods(
        TetrisSenses,
        DEEP,
        about,
        dqn=presets,
        ppo=both,
        a2c=both | {"horizon": 4},
        imitation=shared,
    )
