"""Tic-tac-toe's board view: pointer, cursor and digit keys, and marks that grow into place."""

from collections.abc import Sequence

from game_arcade.games.tictactoe.desktop import overlay as overlay_parts
from game_arcade.games.tictactoe.desktop.marks import Grid
from game_arcade.games.tictactoe.desktop.stones import grid_for
from game_arcade.games.tictactoe.present import Shown
from game_arcade.games.tictactoe.rules import FREE, MARKS, Marked, TicTacToe
from game_arcade.games.tictactoe.rules.swap2 import CHOICES, CHOOSE
from game_arcade.kit import events, theme
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.effects import Effects
from game_arcade.kit.events import Event, PointerDown, PointerMove, Press
from game_arcade.kit.frame.board import Overlay
from game_arcade.kit.theme import Colour, Style

_DIGITS = "789456123"  # as on a keypad
_STEPS: dict[tuple[str, ...], tuple[int, int]] = {
    events.UP: (0, -1),
    events.DOWN: (0, 1),
    events.LEFT: (-1, 0),
    events.RIGHT: (1, 0),
}
_STEPS |= {("kp_7",): (-1, -1), ("kp_9",): (1, -1), ("kp_1",): (-1, 1), ("kp_3",): (1, 1)}
_LINE_SECONDS = 0.2
_NUDGE_SECONDS = 0.2


class TicTacToeView:
    def __init__(
        self, game: TicTacToe, colours: Sequence[Colour], *, numbered: bool = False
    ) -> None:
        self._game, self._colours, self._numbered = game, colours, numbered
        size = game.size
        self.has_digits = (size.width, size.height) == (3, 3)
        self.cursor = size.height // 2 * size.width + size.width // 2
        self._grid: Grid | None = None
        self._age = self._seconds = 0.0
        self._growing: int | None = None
        self._refused: tuple[int, float] = (0, 0.0)

    def action_for(self, event: Event) -> int | None:
        match event:
            case PointerDown(at) | PointerMove(at) if self._grid:
                if (cell := self._grid.cell_at(at)) is not None:
                    self.cursor = cell
                    return cell if isinstance(event, PointerDown) else None
            case Press(key, repeat=False) if self.has_digits and key.removeprefix("kp_") in tuple(
                _DIGITS
            ):
                self.cursor = _DIGITS.index(key[-1])
                return self.cursor
            case Press(key, repeat=False) if key in (*events.ENTER, "space", "kp_5"):
                return self.cursor
            case Press(key) if not (self.has_digits and key.startswith("kp_")):
                self._move_cursor(key)
        return None

    def animate(self, cell: int, seconds: float) -> None:
        self._growing, self._age, self._seconds = cell if seconds else None, 0.0, seconds

    def decorate(self, effects: Effects, cell: int, shown: Shown) -> None:
        if not (grid := self._grid):
            return
        effects.ripple(grid.cell(cell).center, max(40, 0.6 * grid.side), theme.WHITE)
        for line in shown.winning_lines[:1]:
            for number, each in enumerate(line):
                effects.burst([(grid.cell(each).center, theme.GOLD)], 8, delay=0.15 + 0.06 * number)

    def refuse(self, cell: int) -> None:
        self._refused = cell, _NUDGE_SECONDS

    def update(self, seconds: float) -> None:
        self._age += seconds
        self._refused = self._refused[0], self._refused[1] - seconds

    def draw(
        self,
        canvas: Canvas,
        box: Box,
        shown: Shown,
        overlay: Overlay | None,
        *,
        my_turn: bool,
    ) -> None:
        moves = {m.cell: at for at, m in enumerate(shown.moves, 1) if isinstance(m, Marked)}
        last, numbers = next(reversed(moves), None), moves if self._numbered else {}
        self._grid = grid = grid_for(canvas, box, self._game.size, last)
        colours = self._colours[::-1] if shown.swapped else self._colours
        grid.draw_ground(grid.box.inflate(20, 20))
        grid.draw_coordinates(23, theme.QUIET)
        if overlay and not overlay.hint_only:
            overlay_parts.draw_heat(grid, overlay.decision)
            overlay_parts.draw_line(grid, overlay.decision.line, shown.side, colours)
        if overlay and overlay.decision.action not in CHOICES:
            grid.draw_choice(overlay.decision.action)
        faint = theme.TEXT if overlay and not overlay.hint_only else theme.QUIET
        for cell, mark in enumerate(shown.board):
            if mark != FREE:
                refused = cell == self._refused[0] and self._refused[1] > 0
                colour = theme.TROUBLE if refused else colours[MARKS.index(mark)]
                growing = cell == self._growing == last
                zoom = 0.4 + 0.6 * theme.ease_out(self._age / self._seconds) if growing else 1
                grid.draw_mark(cell, mark, colour, zoom, numbers.get(cell))
            elif self.has_digits and shown.winner is None:
                corner = grid.cell(cell).move(24, 26).topleft
                canvas.text(_DIGITS[cell], corner, Style(20, "SemiBold"), faint, "centre")
        if my_turn and shown.opening != CHOOSE:
            grid.draw_cursor(self.cursor)
        drawing = self._growing is not None and self._growing == last
        grid.draw_win(
            shown.winning_lines,
            theme.ease_out((self._age - self._seconds) / _LINE_SECONDS) if drawing else 1,
        )

    def _move_cursor(self, key: str) -> None:
        width, height, _ = self._game.size
        for keys, (across, down) in _STEPS.items():
            if key in keys:
                row, column = divmod(self.cursor, width)
                row, column = (
                    min(max(0, row + down), height - 1),
                    min(max(0, column + across), width - 1),
                )
                self.cursor = row * width + column
