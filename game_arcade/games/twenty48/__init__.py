"""2048."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from game_arcade.catalog.formats import Formats
from game_arcade.catalog.hosting import Page
from game_arcade.catalog.parts import Agents, Parts, Presenter, Training
from game_arcade.core.coach import Coach
from game_arcade.core.codec import Codec
from game_arcade.games.twenty48.entry import ENTRY
from game_arcade.games.twenty48.present import present

if TYPE_CHECKING:
    from game_arcade.kit.desktop import Desktop


class Twenty48Parts(Parts):
    entry = ENTRY

    def present(self) -> Presenter:
        return present

    def agents(self) -> Agents:
        from game_arcade.games.twenty48.agents import AGENTS

        return AGENTS

    def training(self) -> Training:
        from game_arcade.games.twenty48.training import TRAINING

        return TRAINING

    def coach(self) -> type[Coach]:
        from game_arcade.games.twenty48.coach import Twenty48Coach

        return Twenty48Coach

    def codec(self) -> Callable[[Any], Codec]:
        from game_arcade.games.twenty48.agents import Twenty48Batch
        from game_arcade.games.twenty48.codec import codec

        return partial(codec, batch=Twenty48Batch)

    def formats(self) -> Formats:
        from game_arcade.games.twenty48.formats import FORMATS

        return FORMATS

    def page(self) -> Page:
        from game_arcade.games.twenty48.page import PAGE

        return PAGE

    def desktop(self) -> "Desktop":
        from game_arcade.games.twenty48.desktop import DESKTOP

        return DESKTOP


TWENTY48 = Twenty48Parts.joined()
