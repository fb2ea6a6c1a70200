"""Positions that belong to no game in progress: their values, and playing on from them."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game_arcade.arena.reading import Positions
from game_arcade.catalog.formats import Copy, position_as_json
from game_arcade.catalog.roster import figure_text
from game_arcade.core.agent import Decision, unit_name
from game_arcade.core.errors import ArcadeError, sentence
from game_arcade.core.game import AnyGame
from game_arcade.core.label import tr
from game_arcade.core.seats import Occupant
from game_arcade.kit import theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.events import DOWN, ENTER, LEFT, RIGHT, UP
from game_arcade.kit.frame.spots import draw_mark
from game_arcade.kit.frame.thought_panels import ranked_bars
from game_arcade.kit.layout import REST, down
from game_arcade.kit.scene import Command, Scene
from game_arcade.kit.shell import Shell
from game_arcade.kit.widgets import Button
from game_arcade.ui import clipboard
from game_arcade.ui.coach.review_panels import desk
from game_arcade.workers.desk import Ticket
from game_arcade.workers.messages import Question

_ROWS = 7


class PositionScene(Scene):
    title = tr("A position")

    def __init__(
        self, arcade: Shell, shown: Positions, adviser: Occupant, play: Callable[[AnyGame], None]
    ) -> None:
        self._arcade, self._adviser, self._play = arcade, adviser, play
        self._entry, self.game, self._pages, _ = shown
        self._desktop, self._formats = self._entry.parts.desktop(), self._entry.parts.formats()
        self._page = self._choice = 0
        self._ticket: Ticket | None = None
        self._show(self._pages[0][0])

    def commands(self) -> list[Command]:
        paging = [
            Command("←→", tr("Page"), RIGHT, partial(self._leaf, 1, 0), repeats=True),
            Command("", tr("Previous page"), LEFT, partial(self._leaf, -1, 0), repeats=True),
        ]
        other = tr("Another {left_open}", left_open=self._formats.left_open)
        choosing = [
            Command("↑↓", other, DOWN, partial(self._leaf, 0, 1)),
            Command("", other, UP, partial(self._leaf, 0, -1)),
        ]
        return [
            *paging * (len(self._pages) > 1),
            *choosing * (len(self._pages[self._page]) > 1),
            Command("Enter" * bool(self._started), tr("Play on"), ENTER, self._play_on),
            Command("Ctrl+C", tr("Copy"), run=partial(clipboard.copy, self._arcade)),
            Command("Esc", tr("Back"), ("escape",), self._arcade.pop),
        ]

    def copied(self, *, position: bool) -> Copy:
        write = self._formats.copy_position if self._started else position_as_json
        return write(self._started or self.game, self._view, ())

    def close(self) -> None:
        if self._ticket:
            self._ticket.cancelled = True

    def draw(self, canvas: Canvas) -> None:
        entry, game = self._entry, self.game
        right = widgets.header(canvas, self.title, self._arcade.pop)
        about = tr("{} · {}", entry.title, entry.rules_title(game.rules))
        canvas.text(about, (right + 16, widgets.HEADER_Y + 2), theme.LEAD, theme.QUIET)
        panel, board, side = desk(canvas)
        values, row = down(side, REST, 40, gap=16)
        canvas.fill(panel, theme.PANEL, widgets.PANEL_RADIUS)
        self._desktop.draw_position(canvas, board, game, self._view)
        canvas.text(
            self._caption(), (panel.centerx, panel.bottom - 32), theme.BODY, theme.QUIET, "centre"
        )

        answer = self._ticket.answer if self._ticket else None
        decision = answer.thoughts[0].decision if answer and answer.thoughts else None
        title = (
            tr("Each move's value · {unit}", unit=unit_name(decision.unit))
            if decision
            else tr("Values")
        )
        inside = widgets.panel(canvas, values, title)
        if decision:
            self._draw_values(canvas, inside, decision)
        else:
            text = tr("Thinking…") if self._ticket else self._problem
            text = tr("There are none: {error}.", error=answer.error) if answer else text
            canvas.paragraph(text, inside.topleft, inside.w)
        play = Button(tr("Play on"), self._play_on if self._started else None, main=True)
        buttons = self._buttons() + [play] * bool(self._formats.start_rules)
        widgets.button_row(canvas, row, buttons)

    def _draw_values(self, canvas: Canvas, box: Box, decision: Decision[Any]) -> None:
        game, best = self.game, decision.action
        board = desk(canvas).board
        draw_mark(
            canvas, board, self._entry, game, self._view, best, theme.AI, tr("its pick"), below=True
        )
        rows = [
            (self._desktop.describe(game, action), tr("none") if value is None else value)
            for action, value in decision.ranked()[:_ROWS]
        ]
        widgets.bar_rows(canvas, box, ranked_bars(rows, figure_text), 44)

    def _caption(self) -> str:
        page = tr("Page {page:,} of {count:,}. ", page=self._page + 1, count=len(self._pages)) * (
            len(self._pages) > 1
        )
        unsaid = tr(
            "It names no {left_open}, so you can try each.", left_open=self._formats.left_open
        )
        return page + unsaid * (len(self._pages[self._page]) > 1)

    def _buttons(self) -> list[Button]:
        paging = [
            Button(tr("‹ Page"), partial(self._leaf, -1, 0)),
            Button(tr("Page ›"), partial(self._leaf, 1, 0)),
        ]
        other = Button(
            tr("Another {left_open}", left_open=self._formats.left_open), partial(self._leaf, 0, 1)
        )
        buttons = paging * (len(self._pages) > 1) + [other] * (len(self._pages[self._page]) > 1)
        return buttons or [Button(tr("Copy"), partial(clipboard.copy, self._arcade))]

    def _leaf(self, pages: int, choices: int) -> None:
        self._page, self._choice = (self._page + pages) % len(self._pages), self._choice + choices
        views = self._pages[self._page]
        self._show(views[self._choice % len(views)])

    def _show(self, view: Any) -> None:
        self.close()
        self._started: AnyGame | None = None
        """The game that starts from the position, if there can be one."""
        self._view, self._ticket, game = view, None, self.game
        self._problem = tr("There is no move to make here.")
        try:
            view = game.parse_position(game.format_position(view))
            if game.legal_actions(view):
                question = Question(self._entry, game, view, self._adviser)
                self._ticket = self._arcade.worker.ask(question)
            if start := self._formats.start_rules:
                self._started = self._entry.make(game.rules, {**game.options, **start(view)})
        except ArcadeError as error:
            self._problem = sentence(error)

    def _play_on(self) -> None:
        if self._started:
            self._play(self._started)
