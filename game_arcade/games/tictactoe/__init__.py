"""Tic-tac-toe, up to five in a row."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from game_arcade.catalog.formats import Formats
from game_arcade.catalog.hosting import Page
from game_arcade.catalog.parts import Agents, Engine, Parts, Presenter, Training
from game_arcade.core.coach import Coach
from game_arcade.core.codec import Codec
from game_arcade.games.tictactoe.entry import ENTRY
from game_arcade.games.tictactoe.present import present

if TYPE_CHECKING:
    from game_arcade.kit.desktop import Desktop


class TicTacToeParts(Parts):
    entry = ENTRY

    def present(self) -> Presenter:
        return present

    def agents(self) -> Agents:
        from game_arcade.games.tictactoe.agents import AGENTS

        return AGENTS

    def training(self) -> Training:
        from game_arcade.games.tictactoe.training import TRAINING

        return TRAINING

    def coach(self) -> type[Coach]:
        from game_arcade.games.tictactoe.coach import TicTacToeCoach

        return TicTacToeCoach

    def codec(self) -> Callable[[Any], Codec]:
        from game_arcade.games.tictactoe.codec import codec

        return codec

    def formats(self) -> Formats:
        from game_arcade.games.tictactoe.formats import FORMATS

        return FORMATS

    def engine(self) -> Engine:
        from game_arcade.games.tictactoe.engine import ENGINE

        return ENGINE

    def page(self) -> Page:
        from game_arcade.games.tictactoe.page import PAGE

        return PAGE

    def desktop(self) -> "Desktop":
        from game_arcade.games.tictactoe.desktop import DESKTOP

        return DESKTOP


TICTACTOE = TicTacToeParts.joined()
