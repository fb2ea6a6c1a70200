"""Thousand, the card game."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from game_arcade.catalog.hosting import Page
from game_arcade.catalog.parts import Agents, Parts, Presenter, Training
from game_arcade.core.coach import Coach
from game_arcade.core.codec import Codec
from game_arcade.games.thousand.entry import ENTRY
from game_arcade.games.thousand.present import present

if TYPE_CHECKING:
    from game_arcade.kit.desktop import Desktop


class ThousandParts(Parts):
    entry = ENTRY

    def present(self) -> Presenter:
        return present

    def agents(self) -> Agents:
        from game_arcade.games.thousand.agents import AGENTS

        return AGENTS

    def training(self) -> Training:
        from game_arcade.games.thousand.training import TRAINING

        return TRAINING

    def coach(self) -> type[Coach]:
        from game_arcade.games.thousand.coach import ThousandCoach

        return ThousandCoach

    def codec(self) -> Callable[[Any], Codec]:
        from game_arcade.games.thousand.codec import codec

        return codec

    def page(self) -> Page:
        from game_arcade.games.thousand.page import PAGE

        return PAGE

    def desktop(self) -> "Desktop":
        from game_arcade.games.thousand.desktop import DESKTOP

        return DESKTOP


THOUSAND = ThousandParts.joined()
