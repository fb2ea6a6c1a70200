"""Sets of boards, for the agents and methods that do not suit all of them."""

from collections.abc import Container
from dataclasses import dataclass

from game_arcade.core.label import tr
from game_arcade.games.tictactoe.rules import Size


@dataclass(frozen=True)
class BoardsUpTo:
    cells: int

    def __contains__(self, rules: object) -> bool:
        return Size.parse(str(rules)).cells <= self.cells

    def __str__(self) -> str:
        return tr("boards of up to {cells} cells", cells=self.cells)


@dataclass(frozen=True)
class FiveInARow:
    least_cells: int = 0

    def __contains__(self, rules: object) -> bool:
        size = Size.parse(str(rules))
        return size.line == 5 and size.cells >= self.least_cells

    def __str__(self) -> str:
        return tr("five in a row, such as 15x15k5")


@dataclass(frozen=True)
class Except:
    others: Container[str]

    def __contains__(self, rules: object) -> bool:
        return rules not in self.others
