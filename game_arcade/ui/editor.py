"""Setting up a position, to see its values or play on from it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game_arcade.catalog.roster import figure_text
from game_arcade.core.agent import unit_name
from game_arcade.core.errors import ArcadeError, sentence
from game_arcade.core.game import AnyGame
from game_arcade.kit import theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.events import DOWN, ENTER, LEFT, RIGHT, UP, Event, Scroll
from game_arcade.kit.frame.thought_panels import ranked_bars
from game_arcade.kit.scene import Command, Scene
from game_arcade.kit.shell import Shell
from game_arcade.kit.widgets import Button
from game_arcade.table.setup import Setup
from game_arcade.ui.coach.marks import draw_mark
from game_arcade.ui.coach.review_panels import BOARD
from game_arcade.workers.agent_worker import Ticket
from game_arcade.workers.messages import Question

_ROWS = 7


class EditorScene(Scene):
    places = ("editor",)

    def __init__(
        self, arcade: Shell, setup: Setup, view: Any, play: Callable[[AnyGame], None]
    ) -> None:
        self._arcade, self._setup, self._play = arcade, setup, play
        self._blank = setup.entry.make(setup.rules)
        self._desktop = setup.entry.parts.desktop()
        assert self._desktop.editor, "only an editable game opens the editor"
        self._editor = self._desktop.editor
        self._cells, self._cursor = list(view.board), 0
        self._ticket: Ticket | None = None
        self._changed()

    def commands(self) -> list[Command]:
        width = self._editor.width(self._blank)
        moves = {LEFT: -1, RIGHT: 1, UP: -width, DOWN: width}
        return [
            Command("←↑↓→", "Cell"),
            *(
                Command("", "Cell", keys, partial(self._move, by), True)
                for keys, by in moves.items()
            ),
            Command("+ −", "Change"),
            Command(
                "", "Raise", ("equals", "kp_plus", "space", "kp_5"), partial(self._turn, 1), True
            ),
            Command("", "Lower", ("minus", "kp_minus"), partial(self._turn, -1), repeats=True),
            Command("Del", "Empty it", ("delete", "backspace", "kp_0"), partial(self._put, 0)),
            Command("C", "Clear all", ("c",), self._clear),
            Command("Enter" * bool(self._game), "Play on", ENTER, self._play_on),
            Command("Esc", "Back", ("escape",), self._arcade.pop),
        ]

    def handle(self, event: Event) -> bool:
        if isinstance(event, Scroll):
            self._turn(-event.lines)
        return False

    def close(self) -> None:
        if self._ticket:
            self._ticket.cancelled = True

    def draw(self, canvas: Canvas) -> None:
        game, desktop = self._blank, self._desktop
        widgets.header(canvas, "Set up a position", self._arcade.pop)
        canvas.fill(Box(40, 84, 620, 654), theme.PANEL, widgets.PANEL_RADIUS)
        view = self._editor.view(self._cells)
        desktop.draw_position(canvas, BOARD, game, view)
        for cell in range(len(self._cells)):
            (box,) = desktop.spots(canvas, BOARD, game, view, cell)
            canvas.hotspot(box, f"Cell {cell + 1}", partial(self._click, cell))
            if cell == self._cursor:
                canvas.outline(box, theme.PLAYER, 8, 3)
        text = "Click a cell to change it, or turn the wheel."
        canvas.text(text, (BOARD.centerx, 706), theme.BODY, theme.QUIET, "centre")

        answer = self._ticket.answer if self._ticket else None
        decision = answer.thoughts[0].decision if answer and answer.thoughts else None
        inside = widgets.panel(
            canvas,
            Box(680, 84, 560, 598),
            f"Values · {unit_name(decision.unit)}" if decision else "Values",
        )
        if decision:
            draw_mark(
                canvas,
                BOARD,
                self._setup.entry,
                game,
                view,
                decision.action,
                theme.AI,
                "best",
                below=True,
            )
            rows = [
                (desktop.describe(game, a), "none" if v is None else v)
                for a, v in decision.ranked()[:_ROWS]
            ]
            widgets.bar_rows(canvas, inside, ranked_bars(rows, figure_text), 44)
        else:
            text = self._problem or (f"There are none: {answer.error}." if answer else "Thinking…")
            canvas.paragraph(text, inside.topleft, inside.w)
        buttons = [
            Button("Lower", partial(self._turn, -1)),
            Button("Raise", partial(self._turn, 1)),
            Button("Clear all", self._clear),
            Button("Play on", self._play_on if self._game else None, main=True),
        ]
        widgets.button_row(canvas, Box(680, 698, 560, 40), buttons)

    def _move(self, by: int) -> None:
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
        self.close()
        self._game: AnyGame | None = None
        self._ticket, self._problem, setup = None, "", self._setup
        try:
            game = setup.entry.make(setup.rules, {"start": self._editor.text(self._cells)})
        except ArcadeError as error:
            self._problem = sentence(error)
            return
        self._game, view = game, game.view(state := game.start(0), game.turn(state))
        self._ticket = self._arcade.worker.ask(Question(setup.entry, game, view, setup.adviser))

    def _play_on(self) -> None:
        if self._game:
            self._play(self._game)
