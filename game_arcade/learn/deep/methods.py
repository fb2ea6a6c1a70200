"""`dqn` and `ppo` as methods of a game's entry."""

from collections.abc import Mapping
from typing import Any

from game_arcade.catalog.entries import Method, Preset
from game_arcade.catalog.params import Params
from game_arcade.catalog.parts import AgentKind
from game_arcade.core.game import Json

TEXTBOOK = {
    "inputs": "board",
    "afterstates": False,
    "parallel_games": 1,
    "steps": 1,
    "discount": 0.99,
    "learning_rate": 0.001,
}


def deep_methods(
    params: tuple[type[Params], type[Params]],
    dqn_presets: tuple[Preset, ...],
    ppo: Mapping[str, Json],
    kind: AgentKind[Any],
    about: Mapping[str, Any],
) -> tuple[Method, Method]:
    return (
        Method(
            "dqn",
            "Deep Q-learning",
            "A network learns each move's value from a store of its past moves.",
            params[0],
            dqn_presets,
            kind,
            **about,
        ),
        Method(
            "ppo",
            "PPO",
            "A network learns which moves to prefer, in small and careful steps.",
            params[1],
            (Preset("tuned", "Tuned", "It judges the board after each move.", ppo),),
            kind,
            **about,
        ),
    )
