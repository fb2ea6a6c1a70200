"""Game Arcade: play the AI, watch it think, train your own.

What programs may rely on is the command line, the settings and the stored files, as the manual
describes them, and the names in `__all__` here and in `game_arcade.envs`. All other modules are
internal.
"""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from game_arcade.api import (
        ArcadeError,
        Budget,
        Decision,
        evaluate,
        load_agent,
        load_game,
        sweep,
        train,
    )

__all__ = [
    "ArcadeError",
    "Budget",
    "Decision",
    "__version__",
    "evaluate",
    "load_agent",
    "load_game",
    "sweep",
    "train",
]

__version__ = "0.3.0"


def __getattr__(name: str) -> Any:
    """The API is imported on first use, so that the window's process stays light."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module("game_arcade.api"), name)
