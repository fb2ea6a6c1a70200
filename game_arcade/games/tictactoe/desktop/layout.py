"""Where things go on the screen of tic-tac-toe."""

import math
from collections.abc import Callable, Mapping
from functools import partial

from game_arcade.catalog.robots import Robot
from game_arcade.core.agent import Decision
from game_arcade.core.label import joined, numeral, tr
from game_arcade.games.tictactoe.desktop import overlay as overlay_parts
from game_arcade.games.tictactoe.desktop.board import TicTacToeView
from game_arcade.games.tictactoe.desktop.headline import YOU, headline, opening_advice
from game_arcade.games.tictactoe.desktop.session import TicTacToeSession
from game_arcade.games.tictactoe.rules import MARKS, Marked
from game_arcade.games.tictactoe.rules.swap2 import PLACE_TWO, TAKE_O, TAKE_X, Swap2
from game_arcade.kit import numbers, theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.frame.board import Overlay
from game_arcade.kit.frame.controls import Controls, Status
from game_arcade.kit.frame.plates import draw_plate
from game_arcade.kit.frame.results import draw_result
from game_arcade.kit.frame.thought_panels import ValuesPanel
from game_arcade.kit.layout import REST, across, board_and_side, down, page, square_in
from game_arcade.kit.widgets import Button

_SIDE = 460
_HURRY_SECONDS = 10
_BEFORE_SIDES = tr("Player 1"), tr("Player 2")
_CHOICES = {TAKE_X: tr("as X"), TAKE_O: tr("as O"), PLACE_TWO: "+2"}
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
        robots: Mapping[int, Robot],
        pick_board: Callable[[], None],
    ) -> None:
        self._session, self._size, self._view = session, session.game.size, view
        self._titles, self._pick_board = titles, pick_board
        self._colours, self.tutor_corner = seat_colours(session), Box(0, 0, _SIDE, 0)
        self._panel = ValuesPanel(tr("Each move's value · {unit}"), overlay_parts.value_text)
        people = session.setup.mode.people
        you = people[0] if len(people) == 1 else None
        self._seats_in_order = [1, 0] if you == 1 else [0, 1]
        friends = _BEFORE_SIDES if isinstance(session.game, Swap2) else MARKS
        self._names = [
            robots[seat].name if each.is_agent else YOU if seat == you else friends[seat]
            for seat, each in enumerate(session.setup.occupants)
        ]

    def update(self, seconds: float) -> None:
        session, rows = (
            self._session.on_screen,
            partial(overlay_parts.value_rows, self._session.game),
        )
        self._panel.update(seconds, session, 0, rows, self._titles[session.thinker().name])

    def draw(self, canvas: Canvas, controls: Controls) -> Box:
        """Gives the board."""
        session, whole = self._session, page(canvas)
        play, side = board_and_side(whole, _SIDE, whole.h + 100)
        board = square_in(play.inflate(0, -20).move(0, -10), 10)
        thought = (
            session.on_screen.thought() if session.show_values or not session.looking_back else None
        )
        overlay = Overlay(thought.decision, hint_only=not session.show_values) if thought else None
        my_turn = session.my_turn and not session.looking_back
        self._view.draw(canvas, board, session.on_screen.shown(), overlay, my_turn=my_turn)

        plates, rest = down(side, 76, REST)
        self._draw_plates(canvas, plates, controls)
        if controls.banner and not session.looking_back:
            top = draw_result(canvas, rest, controls.banner) + 10
            picker, moves = down(Box(rest.x, top, rest.w, rest.bottom - top), 40, REST)
            self._draw_picker(canvas, picker, controls)
            self._draw_moves(canvas, moves)
            return board
        title, status, buttons, picker, self.tutor_corner = down(rest, 34, 38, 40, 40, REST, gap=8)
        values = overlay.decision if overlay and not overlay.hint_only else None
        text, colour = self.headline(values)
        canvas.text(text, title.move(2, 4).midleft, theme.HEADING, colour, room=title.w)
        played_out = session.finished and not any(session.faults())
        text, colour = (None if played_out else controls.status) or self._cell_status(overlay)
        canvas.paragraph(text, status.move(2, -4).topleft, status.w, theme.SMALL, colour)
        widgets.button_row(canvas, buttons, controls.buttons)
        self._draw_picker(canvas, picker, controls)
        if session.show_values:
            panel, moves = down(self.tutor_corner, 216, REST)
            decision = self._panel.decision
            bars = overlay_parts.plain_bars(session.game, decision) if decision else []
            self._panel.draw(
                canvas, panel, tr("How each move ends, with perfect play") * bool(bars), bars
            )
        else:
            moves, show = down(self.tutor_corner, REST, 40)
            widgets.button(
                canvas, show, Button(tr("Show what the AI thinks"), controls.toggle_values)
            )
        self._draw_moves(canvas, moves)
        return board

    def headline(self, values: Decision[int] | None = None) -> Status:
        return headline(self._session, self._names, self._colours, values)

    def _draw_picker(self, canvas: Canvas, box: Box, controls: Controls) -> None:
        session = self._session
        rules = session.setup.entry.rules_title(session.setup.rules)
        if session.game.exact:
            rules = tr(
                "{width}×{height}, exactly {line}",
                width=self._size.width,
                height=self._size.height,
                line=self._size.line,
            )
        rules += ", swap2" * isinstance(session.game, Swap2)
        picker, variants = across(box, REST, 176 * bool(controls.variants), gap=8)
        if controls.fixed:
            canvas.text(rules, picker.move(2, 0).midleft, theme.BODY, theme.QUIET)
        else:
            widgets.drop_down(canvas, picker, tr("Board"), rules, self._pick_board)
        if controls.variants:
            widgets.button_row(canvas, variants, controls.variants)

    def _draw_plates(self, canvas: Canvas, box: Box, controls: Controls) -> None:
        """With each side's wins, or its time while a clock runs."""
        session, wins = self._session, (controls.tally.won, controls.tally.lost)
        parts = across(box, REST, REST, gap=10)
        for seat, part, won in zip(self._seats_in_order, parts, wins, strict=True):
            plate, colour, figure = controls.plates[seat], self._colours[seat], numeral(f"{won:,}")
            note = plate.note if plate.robot else tr("Games won")
            if clock := session.clock:
                left = clock.left[seat]
                figure = (
                    numeral(f"{left:.1f}")
                    if left < _HURRY_SECONDS
                    else numbers.clock(math.ceil(left))
                )
                colour, note = theme.TROUBLE if left < _HURRY_SECONDS else colour, plate.note
            draw_plate(
                canvas, part, plate._replace(name=self._names[seat], note=note), figure, colour
            )
            if seat == session.mover():
                canvas.outline(part, colour, widgets.PANEL_RADIUS)

    def _cell_status(self, overlay: Overlay | None) -> Status:
        """Small cells have no room for all their figures, so those under the cursor stand here."""
        cell, shown = self._view.cursor, self._session.shown()
        if shown.opening:
            return opening_advice(shown), theme.QUIET
        if not overlay or overlay.hint_only or cell not in overlay.decision.values:
            if isinstance(self._session.game, Swap2):
                crosses, noughts = self._names[:: 1 - 2 * shown.swapped]
                return tr(
                    "The sides are picked. X: {crosses} · O: {noughts}",
                    crosses=crosses,
                    noughts=noughts,
                ), theme.QUIET
            return self._session.setup.mode.summary, theme.QUIET
        value = overlay.decision.values[cell]
        figures = [
            tr("no value") if value is None else overlay_parts.worth(overlay.decision, value)
        ]
        figures += overlay_parts.notes(overlay.decision, cell)
        return tr("{}: {}", self._size.cell_name(cell), joined(" · ", figures)), theme.AI

    def _draw_moves(self, canvas: Canvas, box: Box) -> None:
        session, moves = self._session, self._session.shown().moves
        inside = widgets.panel(canvas, box, tr("Moves"))
        hint = tr("Click one to look back")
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
                chip, tr("Move {number}", number=number + 1), partial(session.look_at, number + 1)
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
