"""Setting up a position, to see its values or play on from it."""

from collections.abc import Callable
from functools import partial

from game_arcade.arena.reading import Positions
from game_arcade.core.game import AnyGame
from game_arcade.core.label import tr
from game_arcade.core.seats import Occupant
from game_arcade.kit import theme
from game_arcade.kit.canvas import Canvas
from game_arcade.kit.events import DOWN, LEFT, RIGHT, UP, Event, Press, Scroll, pressed
from game_arcade.kit.scene import Command
from game_arcade.kit.shell import Shell
from game_arcade.kit.widgets import Button
from game_arcade.ui.coach.review_panels import desk
from game_arcade.ui.position import PositionScene


class EditorScene(PositionScene):
    title, places = tr("Set up a position"), ("editor",)

    def __init__(
        self, arcade: Shell, shown: Positions, adviser: Occupant, play: Callable[[AnyGame], None]
    ) -> None:
        editor = shown.entry.parts.desktop().editor
        assert editor, "only an editable game opens the editor"
        self._editor, self._cells, self._cursor = editor, list(shown.pages[0][0].board), 0
        self._names = [str(content).lower() for content in editor.contents]
        self._typed = ""
        super().__init__(arcade, shown._replace(pages=[[editor.view(self._cells)]]), adviser, play)

    def commands(self) -> list[Command]:
        width = self._editor.width(self.game)
        moves = {LEFT: -1, RIGHT: 1, UP: -width, DOWN: width}
        return [
            Command("←↑↓→", tr("Cell")),
            *(
                Command("", tr("Cell"), keys, partial(self._move, by), True)
                for keys, by in moves.items()
            ),
            Command("", tr("Next cell"), ("comma", "tab"), partial(self._move, 1), repeats=True),
            Command("+ −", tr("Change")),
            Command(
                "",
                tr("Raise"),
                ("equals", "kp_plus", "space", "kp_5"),
                partial(self._turn, 1),
                True,
            ),
            Command("", tr("Lower"), ("minus", "kp_minus"), partial(self._turn, -1), repeats=True),
            Command("Del", tr("Empty it"), ("delete", "backspace", "kp_0"), partial(self._put, 0)),
            Command("C", tr("Clear all"), ("c",), self._clear),
            *super().commands(),
        ]

    def handle(self, event: Event) -> bool:
        if isinstance(event, Scroll):
            self._turn(-event.lines)
        elif self._typed and pressed(event, "space"):
            self._move(1)
            return True
        elif isinstance(event, Press) and not event.repeat:
            letter = "." if event.key == "period" else event.key
            if len(letter) == 1 and any(letter in name for name in self._names):
                self._type(letter)
                return True
        return False

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for cell in range(len(self._cells)):
            (box,) = self._desktop.spots(canvas, desk(canvas).board, self.game, self._view, cell)
            canvas.hotspot(box, tr("Cell {cell}", cell=cell + 1), partial(self._click, cell))
            if cell == self._cursor:
                canvas.edged_outline(box, theme.PLAYER, 8, 3)

    def _caption(self) -> str:
        if self._typed:
            return tr(
                "Typed: {typed}. Space or a comma goes on to the next cell.", typed=self._typed
            )
        return tr("Click a cell, turn the wheel, or type {typed}.", typed=self._editor.typed)

    def _buttons(self) -> list[Button]:
        return [
            Button(tr("Lower"), partial(self._turn, -1)),
            Button(tr("Raise"), partial(self._turn, 1)),
            Button(tr("Clear all"), self._clear),
        ]

    def _type(self, letter: str) -> None:
        """A cell takes each name as soon as it is complete, as 2 is on the way to 256."""
        begun = [name for name in self._names if name.startswith(self._typed)]
        typed = letter if begun == [self._typed] else self._typed + letter
        if typed in self._names:
            self._put(self._names.index(typed))
        self._typed = typed
        if not any(name.startswith(typed) for name in self._names):
            self._drop_typing()

    def _drop_typing(self) -> None:
        if self._typed and self._typed not in self._names:
            self._arcade.notices.flash(tr("A cell cannot hold {typed}", typed=self._typed))
        self._typed = ""

    def _move(self, by: int) -> None:
        self._drop_typing()
        self._cursor = (self._cursor + by) % len(self._cells)

    def _click(self, cell: int) -> None:
        self._cursor = cell
        self._turn(1)

    def _turn(self, step: int) -> None:
        self._put(self._editor.contents.index(self._cells[self._cursor]) + step)

    def _put(self, number: int) -> None:
        self._cells[self._cursor] = self._editor.contents[number % len(self._editor.contents)]
        self._changed()

    def _clear(self) -> None:
        self._cells = [self._editor.contents[0]] * len(self._cells)
        self._changed()

    def _changed(self) -> None:
        self._typed = ""
        self._show(self._editor.view(self._cells))
