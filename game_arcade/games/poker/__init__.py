"""Kuhn and Leduc poker."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from game_arcade.catalog.hosting import Page
from game_arcade.catalog.parts import Agents, Parts, Presenter, Training
from game_arcade.core.coach import Coach
from game_arcade.core.codec import Codec
from game_arcade.games.poker.entry import ENTRY
from game_arcade.games.poker.present import present

if TYPE_CHECKING:
    from game_arcade.kit.desktop import Desktop


class PokerParts(Parts):
    entry = ENTRY

    def present(self) -> Presenter:
        return present

    def agents(self) -> Agents:
        from game_arcade.games.poker.agents import AGENTS

        return AGENTS

    def training(self) -> Training:
        from game_arcade.games.poker.training import TRAINING

        return TRAINING

    def coach(self) -> type[Coach]:
        from game_arcade.games.poker.coach import PokerCoach

        return PokerCoach

    def codec(self) -> Callable[[Any], Codec]:
        from game_arcade.games.poker.codec import codec

        return codec

    def page(self) -> Page:
        from game_arcade.games.poker.page import PAGE

        return PAGE

    def desktop(self) -> "Desktop":
        from game_arcade.games.poker.desktop import DESKTOP

        return DESKTOP


POKER = PokerParts.joined()
