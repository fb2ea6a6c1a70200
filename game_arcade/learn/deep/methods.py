"""`dqn` and `ppo` in the catalog, with their presets for each game."""

from collections.abc import Mapping
from typing import Any

from game_arcade.catalog.entries import AgentKind, Method, Preset
from game_arcade.catalog.params import Params
from game_arcade.core.game import Json
from game_arcade.learn.deep import params as deep_params

AGENT = "learn.deep.agent:DeepAgent"
_TEXTBOOK = {
    "inputs": "board",
    "afterstates": False,
    "parallel_games": 1,
    "steps": 1,
    "discount": 0.99,
    "learning_rate": 0.001,
}


def _methods(
    params: tuple[type[Params], type[Params]],
    dqn_presets: tuple[Preset, ...],
    ppo: Mapping[str, Json],
    playing: type[Params],
    about: Mapping[str, Any],
) -> tuple[Method, Method]:
    kind = AgentKind(AGENT, playing)
    return (
        Method(
            "dqn",
            "Deep Q-learning",
            "A network learns each move's value from a store of its past moves.",
            "learn.deep.dqn:train",
            params[0],
            dqn_presets,
            kind,
            **about,
        ),
        Method(
            "ppo",
            "PPO",
            "A network learns which moves to prefer, in small and careful steps.",
            "learn.deep.ppo:train",
            params[1],
            (Preset("tuned", "Tuned", "It judges the board after each move.", ppo),),
            kind,
            **about,
        ),
    )


def for_2048(**about: Any) -> tuple[Method, Method]:
    tuned = {"width": 256, "discount": 0.995, "loss": "squared", "exploration": 0, "steps": 4}
    tuned |= {"parallel_games": 128, "update_every": 128, "learning_rate": 0.0005}
    textbook = _TEXTBOOK | {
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
    params = deep_params.Twenty48Dqn, deep_params.Twenty48Ppo
    return _methods(params, presets, {"parallel_games": 128, "batch": 512}, Params, about)


def for_tetris(playing: type[Params], **about: Any) -> tuple[Method, Method]:
    both = {"width": 64, "discount": 0.95, "losing_cost": 30, "longest_game": 300}
    both |= {"exam_games": 8, "longest_exam": 3000, "exam_every": 300}
    textbook = _TEXTBOOK | {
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
    tuned = both | {"batch": 128, "steps": 1, "target_every": 2000}
    presets = (
        Preset("tuned", "Tuned", "Judges each placement by the features of its stack.", tuned),
        Preset("textbook", "Textbook", "The bare board and 40 outputs, for 2,000 games.", textbook),
    )
    return _methods((deep_params.TetrisDqn, deep_params.TetrisPpo), presets, both, playing, about)


def for_tictactoe(**about: Any) -> tuple[Method, Method]:
    both = {"width": 64, "discount": 0.95, "exam_every": 2000, "exam_games": 200}
    tuned = both | {"steps": 1, "exploration_decay": 0.9995, "least_exploration": 0.15}
    presets = (Preset("tuned", "Tuned", "Learns 3×3 in seconds.", tuned),)
    params = deep_params.TicTacToeDqn, deep_params.TicTacToePpo
    return _methods(params, presets, both | {"horizon": 8}, Params, about)
