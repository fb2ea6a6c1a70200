"""Tetris."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from game_arcade.catalog.formats import Formats
from game_arcade.catalog.parts import Agents, Engine, Parts, Presenter, Training
from game_arcade.core.coach import Coach
from game_arcade.core.codec import Codec
from game_arcade.games.tetris.entry import ENTRY
from game_arcade.games.tetris.present import present
from game_arcade.games.tetris.referee import TetrisTable

if TYPE_CHECKING:
    from game_arcade.kit.desktop import Desktop


class TetrisParts(Parts):
    entry = ENTRY

    def present(self) -> Presenter:
        return present

    def agents(self) -> Agents:
        from game_arcade.games.tetris.agents import AGENTS

        return AGENTS

    def training(self) -> Training:
        from game_arcade.games.tetris.training import TRAINING

        return TRAINING

    def coach(self) -> type[Coach]:
        from game_arcade.games.tetris.coach import TetrisCoach

        return TetrisCoach

    def codec(self) -> Callable[[Any], Codec]:
        from game_arcade.games.tetris.agents import TetrisBatch
        from game_arcade.games.tetris.codec import codec

        return partial(codec, batch=TetrisBatch)

    def formats(self) -> Formats:
        from game_arcade.games.tetris.formats import FORMATS

        return FORMATS

    def engine(self) -> Engine:
        from game_arcade.games.tetris.engine import ENGINE

        return ENGINE

    def desktop(self) -> "Desktop":
        from game_arcade.games.tetris.desktop import DESKTOP

        return DESKTOP

    def referee(self) -> type[TetrisTable]:
        return TetrisTable


TETRIS = TetrisParts.joined()
