"""Where things go on the screen of tic-tac-toe."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game_arcade.games.tictactoe.desktop import overlay as overlay_parts
from game_arcade.games.tictactoe.desktop.board import TicTacToeView
from game_arcade.games.tictactoe.desktop.headline import YOU, headline, opening_advice
from game_arcade.games.tictactoe.desktop.session import TicTacToeSession
from game_arcade.games.tictactoe.rules import MARKS, Chose, Marked
from game_arcade.games.tictactoe.rules.swap2 import PLACE_TWO, TAKE_O, TAKE_X, Swap2
from game_arcade.kit import numbers, theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.frame.board import Overlay
from game_arcade.kit.frame.controls import Controls, Status
from game_arcade.kit.frame.thought_panels import ValuesPanel
from game_arcade.kit.widgets import Button
from game_arcade.storage.history import Tally
from game_arcade.table.clock import GameClock

_BOARD = Box(96, 144, 560, 560)
_CLOCKS = Box(40, 76, 104, 52), Box(608, 76, 104, 52)
_HURRY_SECONDS = 10
_BEFORE_SIDES = "Player 1", "Player 2"
_CHOICES = {TAKE_X: "as X", TAKE_O: "as O", PLACE_TWO: "+2"}
_MOVE_COLUMNS = 6
_MOVE_HEIGHT = 30


def seat_colours(session: TicTacToeSession) -> list[theme.Colour]:
    first, second = (
        theme.AI if each.is_agent else theme.PLAYER for each in session.setup.occupants
    )
    return [first, theme.SECOND if first is second else second]


class TicTacToeLayout:
    def __init__(
        self,
        session: TicTacToeSession,
        view: TicTacToeView,
        titles: Mapping[str, str],
        pick_board: Callable[[], None],
    ) -> None:
        self._session, self._size, self._view = session, session.game.size, view
        self._titles, self._pick_board = titles, pick_board
        self._colours = seat_colours(session)
        self._panel = ValuesPanel("Values · {unit}", overlay_parts.value_text)
        people = session.setup.mode.people
        you = people[0] if len(people) == 1 else None
        self._seats_in_order = [1, 0] if you == 1 else [0, 1]
        friends = _BEFORE_SIDES if isinstance(session.game, Swap2) else MARKS
        self._names = [
            titles[each.name] if each.is_agent else YOU if seat == you else friends[seat]
            for seat, each in enumerate(session.setup.occupants)
        ]

    def update(self, seconds: float) -> None:
        session, rows = (
            self._session.on_screen,
            partial(overlay_parts.value_rows, self._session.game),
        )
        self._panel.update(seconds, session, 0, rows, self._titles[session.thinker().name])

    def draw(self, canvas: Canvas, controls: Controls) -> None:
        session, moves = self._session, self._session.shown().moves
        thought = (
            session.on_screen.thought() if session.show_values or not session.looking_back else None
        )
        overlay = Overlay(thought.decision, hint_only=not session.show_values) if thought else None
        my_turn = session.my_turn and not session.looking_back
        self._view.draw(canvas, _BOARD, session.on_screen.shown(), overlay, my_turn=my_turn)
        values = overlay.decision if overlay and not overlay.hint_only else None
        text, colour = headline(session, self._names, self._colours, values)
        room = _CLOCKS[1].x - _CLOCKS[0].right - 16 if session.clock else _BOARD.w
        canvas.text(text, (_BOARD.centerx, 104), theme.HEADING, colour, "centre", room)
        if session.clock:
            self._draw_clocks(canvas, session.clock)

        self._draw_tally(canvas, controls.tally)
        widgets.button_row(canvas, Box(770, 198, 470, 40), controls.buttons)
        rules = session.setup.entry.rules_title(session.setup.rules)
        if session.game.exact:
            rules = f"{self._size.width}×{self._size.height}, exactly {self._size.line}"
        rules += ", swap2" * isinstance(session.game, Swap2)
        picker = Box(770, 250, 290 if controls.variants else 470, 40)
        widgets.drop_down(canvas, picker, "Board", rules, self._pick_board)
        if controls.variants:
            widgets.button_row(canvas, Box(1068, 250, 172, 40), controls.variants)
        played_out = session.finished and not any(session.faults())
        text, colour = (None if played_out else controls.status) or self._cell_status(overlay)
        canvas.text(text, (772, 312), theme.BODY, colour, room=466)
        if session.show_values:
            self._panel.draw(canvas, Box(770, 334, 470, 200))
            self._draw_moves(canvas, Box(770, 546, 470, 192), moves)
        else:
            self._draw_moves(canvas, Box(770, 334, 470, 352), moves)
            show = Button("Show what the AI thinks", controls.toggle_values)
            widgets.button(canvas, Box(770, 698, 470, 40), show)

    def _draw_clocks(self, canvas: Canvas, clock: GameClock) -> None:
        session = self._session
        for seat, box in zip(self._seats_in_order, _CLOCKS, strict=True):
            left, colour = clock.left[seat], self._colours[seat]
            canvas.fill(box, theme.PANEL, 10)
            if seat == session.mover():
                canvas.outline(box, colour, 10, 2)
            figure = f"{left:.1f}" if left < _HURRY_SECONDS else numbers.clock(math.ceil(left))
            ink = theme.TROUBLE if left < _HURRY_SECONDS else theme.TEXT
            name, room = self._names[seat].upper(), box.w - 12
            canvas.text(name, (box.centerx, box.y + 13), theme.TINY, colour, "centre", room)
            canvas.text(figure, (box.centerx, box.y + 35), theme.HEADING, ink, "centre")

    def _cell_status(self, overlay: Overlay | None) -> Status:
        """Small cells have no room for all their figures, so those under the cursor stand here."""
        cell, shown = self._view.cursor, self._session.shown()
        if shown.opening:
            return opening_advice(shown), theme.QUIET
        if not overlay or overlay.hint_only or cell not in overlay.decision.values:
            if isinstance(self._session.game, Swap2):
                crosses, noughts = self._names[:: 1 - 2 * shown.swapped]
                return f"The sides are picked. X: {crosses} · O: {noughts}", theme.QUIET
            return self._session.setup.mode.summary, theme.QUIET
        value = overlay.decision.values[cell]
        figures = ["no value" if value is None else overlay_parts.value_text(value)]
        figures += overlay_parts.notes(overlay.decision, cell)
        return f"{self._size.cell_name(cell)}: {' · '.join(figures)}", theme.AI

    def _draw_tally(self, canvas: Canvas, tally: Tally) -> None:
        first, second = ((self._names[seat], self._colours[seat]) for seat in self._seats_in_order)
        counts = tally.won, tally.drawn, tally.lost
        for at, (name, colour) in enumerate((first, ("Draws", theme.TEXT), second)):
            widgets.stat(canvas, Box(770 + at * 160, 102, 150, 84), name, f"{counts[at]:,}", colour)

    def _draw_moves(self, canvas: Canvas, box: Box, moves: Sequence[Marked | Chose]) -> None:
        session = self._session
        inside = widgets.panel(canvas, box, "Moves")
        hint = "Page Up and Page Down step through them"
        canvas.text(hint, (inside.right, box.y + 28), theme.TINY, theme.QUIET, "right")
        rows, width = int(inside.h // _MOVE_HEIGHT), inside.w / _MOVE_COLUMNS
        current_row = max(0, session.on_screen.moves() - 1) // _MOVE_COLUMNS
        last_row = min(current_row + 1, max(0, len(moves) - 1) // _MOVE_COLUMNS)
        first = max(0, last_row + 1 - rows) * _MOVE_COLUMNS
        for number in range(first, min(len(moves), first + rows * _MOVE_COLUMNS)):
            row, column = divmod(number - first, _MOVE_COLUMNS)
            chip = Box(
                inside.x + column * width,
                inside.y + row * _MOVE_HEIGHT,
                width - 3,
                _MOVE_HEIGHT - 3,
            )
            hovered = canvas.hotspot(
                chip, f"Move {number + 1}", partial(session.look_at, number + 1)
            )
            if hovered or number + 1 == session.on_screen.moves():
                canvas.fill(chip, theme.CONTROL, 7)
            canvas.text(
                str(number + 1), (chip.x + 28, chip.centery), theme.TINY, theme.QUIET, "right"
            )
            if isinstance(move := moves[number], Marked):
                name, seat = self._size.cell_name(move.cell), move.side ^ session.shown().swapped
            else:
                name, seat = _CHOICES[move.choice], move.seat
            canvas.text(name, (chip.x + 34, chip.centery), theme.STRONG, self._colours[seat])
