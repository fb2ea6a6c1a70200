"""Where things go on the screen of tic-tac-toe."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game_arcade.games.tictactoe.desktop import overlay as overlay_parts
from game_arcade.games.tictactoe.desktop.board import TicTacToeView
from game_arcade.games.tictactoe.desktop.session import TicTacToeSession
from game_arcade.games.tictactoe.rules import MARKS, Marked
from game_arcade.kit import theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.frame.board import Overlay
from game_arcade.kit.frame.controls import Controls, Status
from game_arcade.kit.frame.thought_panels import ValuesPanel
from game_arcade.kit.widgets import Button
from game_arcade.storage.history import Tally
from game_arcade.table.setup import TAKEOVER

_BOARD = Box(96, 144, 560, 560)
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
        self._you = people[0] if len(people) == 1 else None
        self._names = [
            titles[each.name] if each.is_agent else "You" if seat == self._you else MARKS[seat]
            for seat, each in enumerate(session.setup.occupants)
        ]

    def update(self, seconds: float) -> None:
        session, rows = self._session.on_screen, partial(overlay_parts.value_rows, self._size)
        self._panel.update(seconds, session, 0, rows, self._titles[session.thinker().name])

    def draw(self, canvas: Canvas, controls: Controls) -> None:
        session, moves = self._session, self._session.shown().moves
        thought = (
            session.on_screen.thought() if session.show_values or not session.looking_back else None
        )
        overlay = Overlay(thought.decision, hint_only=not session.show_values) if thought else None
        my_turn = session.my_turn and not session.looking_back
        self._view.draw(canvas, _BOARD, session.on_screen.shown(), overlay, my_turn=my_turn)
        text, colour = self._headline()
        canvas.text(text, (_BOARD.centerx, 104), theme.HEADING, colour, "centre", _BOARD.w)

        self._draw_tally(canvas, controls.tally)
        widgets.button_row(canvas, Box(770, 198, 470, 40), controls.buttons)
        rules = session.setup.entry.rules_title(session.setup.rules)
        picker = Box(770, 250, 290 if controls.variants else 470, 40)
        widgets.drop_down(canvas, picker, "Board", rules, self._pick_board)
        if controls.variants:
            widgets.button_row(canvas, Box(1068, 250, 172, 40), controls.variants)
        played_out = session.finished and not session.table.forfeits
        text, colour = (None if played_out else controls.status) or self._cell_status(overlay)
        canvas.text(text, (772, 312), theme.BODY, colour, room=466)
        if session.show_values:
            self._panel.draw(canvas, Box(770, 334, 470, 200))
            self._draw_moves(canvas, Box(770, 546, 470, 192), moves)
        else:
            self._draw_moves(canvas, Box(770, 334, 470, 352), moves)
            show = Button("Show what the AI thinks", controls.toggle_values)
            widgets.button(canvas, Box(770, 698, 470, 40), show)

    def _headline(self) -> Status:
        session, shown = self._session, self._session.shown()
        if session.looking_back:
            return (
                f"Looking back: move {session.on_screen.moves()} of {session.moves()}",
                theme.QUIET,
            )
        for loser in session.table.forfeits:
            return f"{self._names[loser]} forfeits", theme.TROUBLE
        if (seat := shown.winner if session.finished else shown.turn) is None:
            return "A draw", theme.TEXT
        name, mark, colour = self._names[seat], MARKS[seat], self._colours[seat]
        if TAKEOVER in session.helped_by and session.finished:
            return f"{mark} wins", colour
        if session.finished:
            return ("You win!" if seat == self._you else f"{name} wins"), colour
        if seat == self._you or session.table.taken_over:
            return f"Your move, as {mark}", colour
        return f"{name} to move" + f", as {mark}" * session.setup.occupants[seat].is_agent, colour

    def _cell_status(self, overlay: Overlay | None) -> Status:
        """Small cells have no room for all their figures, so those under the cursor stand here."""
        cell = self._view.cursor
        if not overlay or overlay.hint_only or cell not in overlay.decision.values:
            return self._session.setup.mode.summary, theme.QUIET
        value = overlay.decision.values[cell]
        figures = ["no value" if value is None else overlay_parts.value_text(value)]
        figures += overlay_parts.notes(overlay.decision, cell)
        return f"{self._size.cell_name(cell)}: {' · '.join(figures)}", theme.AI

    def _draw_tally(self, canvas: Canvas, tally: Tally) -> None:
        seats = [1, 0] if self._you == 1 else [0, 1]
        first, second = ((self._names[seat], self._colours[seat]) for seat in seats)
        counts = tally.won, tally.drawn, tally.lost
        for at, (name, colour) in enumerate((first, ("Draws", theme.TEXT), second)):
            widgets.stat(canvas, Box(770 + at * 160, 102, 150, 84), name, f"{counts[at]:,}", colour)

    def _draw_moves(self, canvas: Canvas, box: Box, moves: Sequence[Marked]) -> None:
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
            name = self._size.cell_name(moves[number].cell)
            canvas.text(
                name,
                (chip.x + 34, chip.centery),
                theme.STRONG,
                self._colours[moves[number].seat],
            )
