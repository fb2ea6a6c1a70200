"""Choosing tic-tac-toe's board: a usual one, or any width, height and line."""

from collections.abc import Callable
from functools import partial

from game_arcade.catalog.entries import GameEntry
from game_arcade.core.label import tr
from game_arcade.games.tictactoe.rules import SHORTEST_LINE, SIDES, Size
from game_arcade.kit import widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.dialogs import Floating, Option, Picker
from game_arcade.kit.events import Event
from game_arcade.kit.form import FIELD_PITCH, Choice, Form
from game_arcade.kit.scene import Command
from game_arcade.kit.shell import Shell
from game_arcade.kit.widgets import Button

_ABOUT = {
    "3x3k3": tr("The classic. Perfect play draws"),
    "4x4k4": tr("Easy to draw, hard to win"),
    "5x5k4": tr("Room for real forks"),
    "9x9k5": tr("A quick game of gomoku"),
    "15x15k5": tr("Gomoku on its full board"),
}


def pick_board(
    arcade: Shell, entry: GameEntry, current: str, choose: Callable[[str], None], more: Option
) -> None:
    options = [
        Option(entry.rules_title(rules), _ABOUT[rules], partial(choose, rules), rules == current)
        for rules in entry.rules
    ]
    custom = partial(arcade.push, CustomBoard(arcade.pop, Size.parse(current), choose))
    other = Option(
        tr("Another size"), tr("Any width, height and line"), custom, current not in entry.rules
    )
    arcade.push(Picker(arcade.pop, tr("Choose the board"), [*options, other, more]))


class CustomBoard(Floating):
    def __init__(
        self, dismiss: Callable[[], None], size: Size, choose: Callable[[str], None]
    ) -> None:
        super().__init__(dismiss)
        self._choose = choose
        sides = [str(side) for side in SIDES]
        self._width = Choice(tr("Width"), sides, self._offer_lines)
        self._height = Choice(tr("Height"), sides, self._offer_lines)
        self._line = Choice(tr("In a row to win"), [], lambda: None)
        self._width.index, self._height.index = SIDES.index(size.width), SIDES.index(size.height)
        self._line.index = size.line - SHORTEST_LINE
        self._offer_lines()
        self._buttons = [Button(tr("Play"), self._play, main=True), Button(tr("Cancel"), dismiss)]
        self._form = Form([self._width, self._height, self._line], lambda: self._buttons)
        self._form.focus_on(self._width)

    def commands(self) -> list[Command]:
        chosen = self._buttons[self._form.button or 0]
        return [
            Command("↑↓", tr("Field")),
            Command("←→", tr("Change")),
            Command("Enter", chosen.label, run=chosen.click),
            Command("Esc", tr("Cancel"), ("escape",), self.dismiss),
        ]

    def handle(self, event: Event) -> bool:
        return self._form.handle(event) or super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        inside = self.draw_frame(canvas, tr("Another size"), 380, 3 * FIELD_PITCH + 52)
        self._form.draw_fields(canvas, inside)
        row = Box(inside.x, inside.bottom - 42, inside.w, 42)
        widgets.button_row(canvas, row, self._buttons, self._form.button, gap=16)

    def _offer_lines(self) -> None:
        longest = SIDES[max(self._width.index, self._height.index)]
        self._line.labels = [str(line) for line in range(SHORTEST_LINE, longest + 1)]
        self._line.index = min(self._line.index, longest - SHORTEST_LINE)

    def _play(self) -> None:
        self.dismiss()
        sides = SIDES[self._width.index], SIDES[self._height.index]
        self._choose(Size(*sides, SHORTEST_LINE + self._line.index).rules)
