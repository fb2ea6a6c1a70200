"""Where things go on the screen of tic-tac-toe."""

from collections.abc import Callable, Mapping
from functools import partial

from game_arcade.catalog.entries import Seat
from game_arcade.games.tictactoe.desktop import overlay as overlay_parts
from game_arcade.games.tictactoe.desktop.board import TicTacToeView
from game_arcade.games.tictactoe.desktop.marks import cell_name
from game_arcade.games.tictactoe.desktop.session import SeatedSession
from game_arcade.games.tictactoe.rules import MARKS, TicTacToe
from game_arcade.kit import theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.frame.board import Overlay
from game_arcade.kit.frame.controls import Controls, Status
from game_arcade.kit.frame.thought_panels import ValuesPanel
from game_arcade.kit.widgets import Button
from game_arcade.storage.history import Tally

_BOARD = Box(96, 144, 560, 560)
_MOVE_COLUMNS = 6
_MOVE_HEIGHT = 30


def seat_colours(session: SeatedSession) -> list[theme.Colour]:
    seats = session.boards[0].seats
    colours = [theme.PLAYER if seat is Seat.PERSON else theme.AI for seat in seats]
    return [colours[0], theme.SECOND] if seats[0] is seats[1] else colours


class TicTacToeLayout:
    def __init__(
        self,
        session: SeatedSession,
        game: TicTacToe,
        view: TicTacToeView,
        titles: Mapping[str, str],
        pick_board: Callable[[], None],
    ) -> None:
        self._session, self._size, self._view = session, game.size, view
        self._titles, self._pick_board = titles, pick_board
        self._colours = seat_colours(session)
        self._panel = ValuesPanel("Values · {unit}", overlay_parts.value_text)
        board = session.boards[0]
        self._against_agent = len(set(board.seats)) > 1
        self._names = [
            titles[session.agent_at(board, seat)]
            if kind is Seat.AGENT
            else "You"
            if self._against_agent
            else MARKS[seat]
            for seat, kind in enumerate(board.seats)
        ]

    def update(self, seconds: float) -> None:
        shown, rows = self._session.shown, partial(overlay_parts.value_rows, self._size)
        self._panel.update(seconds, shown, rows, self._titles[self._session.thinker(shown)])

    def draw(self, canvas: Canvas, controls: Controls) -> None:
        session, shown = self._session, self._session.shown
        moves = session.boards[0].actions
        overlay = None
        if shown.thought and (
            session.show_values or (session.hinting and not session.looking_back)
        ):
            overlay = Overlay(shown.thought.decision, hint_only=not session.show_values)
        last = moves[shown.moves - 1] if shown.moves else None
        my_turn = not session.looking_back and session.mover(shown) is Seat.PERSON
        self._view.draw(canvas, _BOARD, shown.state, last, overlay, my_turn=my_turn)
        text, colour = self._headline()
        canvas.text(text, (_BOARD.centerx, 104), theme.HEADING, colour, "centre", _BOARD.w)

        self._draw_tally(canvas, controls.tally)
        widgets.button_row(canvas, Box(770, 198, 470, 40), controls.buttons)
        rules = session.setup.entry.rules_title(session.setup.rules)
        picker = Box(770, 250, 290 if controls.variants else 470, 40)
        widgets.drop_down(canvas, picker, "Board", rules, self._pick_board)
        if controls.variants:
            widgets.button_row(canvas, Box(1068, 250, 172, 40), controls.variants)
        text, colour = (None if session.finished else controls.status) or self._cell_status(overlay)
        canvas.text(text, (772, 312), theme.BODY, colour, room=466)
        if session.show_values:
            self._panel.draw(canvas, Box(770, 334, 470, 200))
            self._draw_moves(canvas, Box(770, 546, 470, 192), moves)
        else:
            self._draw_moves(canvas, Box(770, 334, 470, 352), moves)
            show = Button("Show what the AI thinks", controls.toggle_values)
            widgets.button(canvas, Box(770, 698, 470, 40), show)

    def _headline(self) -> Status:
        session, state = self._session, self._session.shown.state
        if session.looking_back:
            return (
                f"Looking back: move {session.shown.moves} of {session.boards[0].moves}",
                theme.QUIET,
            )
        if session.finished and state.winner is None:
            return "A draw", theme.TEXT
        seat = state.winner if session.finished else state.mover
        name, mark, colour = self._names[seat], MARKS[seat], self._colours[seat]
        if "takeover" in session.helped_by and session.finished:
            return f"{mark} wins", colour
        if session.finished:
            return ("You win!" if name == "You" else f"{name} wins"), colour
        if name == "You" or session.taken_over:
            return f"Your move, as {mark}", colour
        return f"{name} to move" + f", as {mark}" * (name != mark), colour

    def _cell_status(self, overlay: Overlay | None) -> Status:
        """Small cells have no room for all their figures, so those under the cursor stand here."""
        cell = self._view.cursor
        if not overlay or overlay.hint_only or cell not in overlay.decision.values:
            return self._session.setup.mode.summary, theme.QUIET
        value = overlay.decision.values[cell]
        figures = ["no value" if value is None else overlay_parts.value_text(value)]
        figures += overlay_parts.notes(overlay.decision, cell)
        return f"{cell_name(self._size, cell)}: {' · '.join(figures)}", theme.AI

    def _draw_tally(self, canvas: Canvas, tally: Tally) -> None:
        seats = [1, 0] if self._names[1] == "You" and self._against_agent else [0, 1]
        first, second = ((self._names[seat], self._colours[seat]) for seat in seats)
        counts = tally.won, tally.drawn, tally.lost
        for at, (name, colour) in enumerate((first, ("Draws", theme.TEXT), second)):
            widgets.stat(canvas, Box(770 + at * 160, 102, 150, 84), name, f"{counts[at]:,}", colour)

    def _draw_moves(self, canvas: Canvas, box: Box, moves: list[int]) -> None:
        session = self._session
        inside = widgets.panel(canvas, box, "Moves")
        hint = "Page Up and Page Down step through them"
        canvas.text(hint, (inside.right, box.y + 28), theme.TINY, theme.QUIET, "right")
        rows, width = int(inside.h // _MOVE_HEIGHT), inside.w / _MOVE_COLUMNS
        current_row = max(0, session.shown.moves - 1) // _MOVE_COLUMNS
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
            if hovered or number + 1 == session.shown.moves:
                canvas.fill(chip, theme.CONTROL, 7)
            canvas.text(
                str(number + 1), (chip.x + 28, chip.centery), theme.TINY, theme.QUIET, "right"
            )
            name = cell_name(self._size, moves[number])
            canvas.text(
                name,
                (chip.x + 34, chip.centery),
                theme.STRONG,
                self._colours[session.boards[0].states[number].mover],
            )
