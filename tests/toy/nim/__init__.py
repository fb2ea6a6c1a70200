"""Nim: the smallest game that the arcade can hold. To try it, copy this folder into `games/`."""

from typing import TYPE_CHECKING

from game_arcade.games.nim.entry import ENTRY
from game_arcade.games.nim.present import present

from game_arcade.catalog.parts import Agents, Parts, Presenter

if TYPE_CHECKING:
    from game_arcade.kit.desktop import Desktop


class NimParts(Parts):
    entry = ENTRY

    def present(self) -> Presenter:
        return present

    def agents(self) -> Agents:
        from game_arcade.games.nim.agents import AGENTS

        return AGENTS

    def desktop(self) -> "Desktop":
        from game_arcade.games.nim.desktop import DESKTOP

        return DESKTOP


NIM = NimParts.joined()
