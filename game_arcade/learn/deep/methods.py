"""The deep methods, as methods of a game's entry."""

from collections.abc import Mapping
from typing import Any

from game_arcade.catalog.entries import Method, Preset
from game_arcade.catalog.parts import AgentKind
from game_arcade.core.game import Json
from game_arcade.core.label import tr
from game_arcade.learn.deep.params import (
    A2cTraining,
    DqnTraining,
    ImitationTraining,
    NetworkShape,
    PpoTraining,
)

TEXTBOOK = {
    "inputs": "board",
    "afterstates": False,
    "parallel_games": 1,
    "steps": 1,
    "discount": 0.99,
    "learning_rate": 0.001,
}
_JUDGES_AFTERSTATES = tr("It judges the board after each move.")


def deep_methods(
    senses: type[NetworkShape],
    kind: AgentKind[Any],
    about: Mapping[str, Any],
    *,
    dqn: tuple[Preset, ...],
    ppo: Mapping[str, Json],
    a2c: Mapping[str, Json],
    imitation: Mapping[str, Json],
) -> tuple[Method, ...]:
    """`senses` are the game's own parameters. The keywords give each method its presets."""

    def method(
        name: str, title: str, summary: str, own: type, *presets: Preset, **more: Any
    ) -> Method:
        params = type(own.__name__, (senses, own), {"__module__": __name__})
        return Method(
            name, title, summary, params, presets, kind, needs_torch=True, **about, **more
        )

    return (
        method(
            "dqn",
            tr("Deep Q-learning"),
            tr("A network learns each move's value from a store of its past moves."),
            DqnTraining,
            *dqn,
            shows_steps=True,
            live=("learning_rate", "exploration"),
        ),
        method(
            "a2c",
            tr("Actor-critic (A2C)"),
            tr("A network makes a move likelier whenever it has turned out better than expected."),
            A2cTraining,
            Preset("tuned", tr("Tuned"), _JUDGES_AFTERSTATES, a2c),
        ),
        method(
            "ppo",
            "PPO",
            tr("A network learns which moves to prefer, in small and careful steps."),
            PpoTraining,
            Preset("tuned", tr("Tuned"), _JUDGES_AFTERSTATES, ppo),
        ),
        method(
            "imitation",
            tr("Imitate my games"),
            tr("A network learns to make the moves of your past games, or of any records."),
            ImitationTraining,
            Preset(
                "standard", tr("Standard"), tr("PPO and A2C can go on from its network."), imitation
            ),
        ),
    )
