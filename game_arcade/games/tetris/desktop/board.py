"""One Tetris board: the stack and its clears, the falling piece, hold, previews and garbage."""

from game_arcade.core.label import joined, tr, trc
from game_arcade.games.tetris.desktop.blocks import COLOURS, Well, draw_piece
from game_arcade.games.tetris.present import Shown
from game_arcade.games.tetris.referee.falling import Piece
from game_arcade.games.tetris.rules import field
from game_arcade.games.tetris.rules.field import WIDTH
from game_arcade.games.tetris.rules.scoring import MOST_GARBAGE_AT_ONCE
from game_arcade.games.tetris.rules.state import Locked, Outcome
from game_arcade.kit import theme, widgets
from game_arcade.kit.canvas import Box, Canvas, Point

HEADROOM = 2
"""The rows above the well that are drawn too, since pieces appear there."""
_CLEAR_NAMES = ("", tr("Single"), tr("Double"), tr("Triple"), tr("Quad"))
_SPIN_NAMES = {"none": "", "mini": tr("Mini T-spin"), "full": tr("T-spin")}
_NAME_SECONDS = 1.8
_FLASH_SHARE, _DANGEROUS_SHARE = 0.45, 0.75
_TINT_STEPS = 6  # each tint is a cached picture


def clear_names(outcome: Outcome, *, versus: bool) -> list[str]:
    clear = outcome.clear
    name = joined(" ", (_SPIN_NAMES[clear.spin], _CLEAR_NAMES[clear.lines].lower()))
    names = [
        name.strip().capitalize(),
        tr("Perfect clear") * clear.perfect,
        tr("Back-to-back") * clear.back_to_back,
        tr("Combo {combo}", combo=clear.combo) * (clear.combo > 0),
        tr("{sent} sent", sent=outcome.sent) * (versus and outcome.sent > 0),
    ]
    return [each for each in names if each]


def _whitened(colour: theme.Colour, share: float) -> theme.Colour:
    return theme.mix(colour, theme.WHITE, round(share * _TINT_STEPS) / _TINT_STEPS)


class TetrisView:
    def __init__(self, *, versus: bool) -> None:
        self._versus = versus
        self._locked: Locked | None = None
        self._seconds = self._progress = 0.0
        self._names: list[str] = []
        self._names_left = 0.0

    def animate(self, locked: Locked, seconds: float) -> None:
        """Play goes on meanwhile: the next piece is already falling."""
        self._locked = locked if seconds else None
        self._seconds, self._progress = seconds, 0.0
        if names := clear_names(locked.outcome, versus=self._versus):
            self._names, self._names_left = names, _NAME_SECONDS

    def update(self, seconds: float) -> None:
        self._names_left -= seconds
        if self._locked:
            self._progress += seconds / self._seconds
            if self._progress >= 1:
                self._locked = None

    def draw_stack(self, well: Well, shown: Shown) -> None:
        outcome = self._locked and self._locked.outcome
        if not (self._locked and outcome) or shown.topped_out:
            well.draw_stack(shown.rows, HEADROOM, grey=shown.topped_out)
        elif outcome.clear.lines:
            self._draw_clearing(well, outcome)
        else:
            well.draw_stack(shown.rows, HEADROOM)
            cells = self._locked.placement.cells
            colour = COLOURS[outcome.rows[cells[0][1]][cells[0][0]]]
            risen = ((x, y + outcome.risen) for x, y in cells if y + outcome.risen < well.rows)
            well.draw_cells(risen, _whitened(colour, 0.7 * (1 - self._progress)))

    def draw_names(self, canvas: Canvas, at: Point, room: float) -> None:
        x, y = at
        for number, name in enumerate(self._names if self._names_left > 0 else ()):
            colour = theme.TEXT if number else theme.PLAYER
            y = canvas.paragraph(name, (x, y), room, theme.STRONG, colour, "centre") + 2

    def _draw_clearing(self, well: Well, outcome: Outcome) -> None:
        full = field.full_rows(outcome.rows)
        fallen = theme.ease_out((self._progress - _FLASH_SHARE) / (1 - _FLASH_SHARE))
        well.clearing = full, 1 - fallen
        for y, row in enumerate(outcome.rows[: well.rows + HEADROOM]):
            if y not in full:
                well.draw_row(row, y - fallen * sum(line < y for line in full))
            elif self._progress < _FLASH_SHARE:
                gone = WIDTH / 2 * self._progress / _FLASH_SHARE
                left = ((x, y) for x in range(WIDTH) if abs(x + 0.5 - WIDTH / 2) >= gone)
                well.draw_cells(left, theme.WHITE)


def draw_falling(well: Well, piece: Piece, *, ghost: bool) -> None:
    colour = COLOURS[piece.name]
    if ghost:
        well.draw_cells(well.settling(piece.ghost), theme.mix(theme.WELL, colour, 0.7), ring=9)
    shown = ((x, y) for x, y in piece.cells if y < well.rows + HEADROOM + 2)
    well.draw_cells(shown, _whitened(colour, 0.6 * (piece.resting or 0)))


def draw_danger(well: Well, shown: Shown) -> None:
    if len(shown.rows) + min(shown.garbage, MOST_GARBAGE_AT_ONCE) > well.rows * _DANGEROUS_SHARE:
        well.canvas.outline(well.frame, theme.TROUBLE, well.cell / 2.5, 4)


def draw_hold(canvas: Canvas, box: Box, piece: Piece | None) -> None:
    _draw_tray(canvas, box, tr("Hold"))
    if piece and piece.held:
        draw_piece(canvas, (box.centerx, box.y + 64), box.w / 5.2, piece.held, dim=piece.used_hold)


def draw_previews(canvas: Canvas, box: Box, previews: str, first_is_own: bool | None) -> None:
    """Where a person and an agent take turns, each piece is marked as theirs."""
    _draw_tray(canvas, box, trc("the coming pieces", "Next"))
    for number, piece in enumerate(previews):
        y, shared = box.y + 64 + 58 * number, first_is_own is not None
        draw_piece(canvas, (box.centerx + 16 * shared, y), box.w / (7 if shared else 5.2), piece)
        if shared:
            name, colour = (
                (tr("You"), theme.PLAYER) if first_is_own != number % 2 else (tr("AI"), theme.AI)
            )
            canvas.text(name, (box.x + 20, y), theme.CAPTION, colour, "centre")


def draw_left_of(well: Well, locked: Locked, colour: theme.Colour) -> None:
    """Rings what the clears have left of a piece."""
    full = field.full_rows(locked.outcome.rows)
    cells = (
        (x, y - sum(row < y for row in full)) for x, y in locked.placement.cells if y not in full
    )
    well.draw_cells(well.settling(cells), colour, ring=9)


def draw_meter(well: Well, garbage: int) -> None:
    """The lines that wait to rise; brighter, those that the next piece would let in."""
    canvas = well.canvas
    track = Box(well.box.x - well.cell / 4 - 10, well.box.y, 8, well.box.h)
    canvas.fill(track, theme.WELL, 4)
    later = theme.mix(theme.WELL, theme.TROUBLE, 0.5)
    for y in range(min(garbage, well.rows)):
        segment = Box(track.x, well.at(0, y).y + 1, track.w, well.cell - 2)
        canvas.fill(segment, theme.TROUBLE if y < MOST_GARBAGE_AT_ONCE else later, 3)
    if garbage:
        at = track.right + 22, track.y + 16
        canvas.text(str(garbage), at, theme.STRONG, theme.TROUBLE, "centre")


def _draw_tray(canvas: Canvas, box: Box, caption: str) -> None:
    canvas.fill(box, theme.PANEL, widgets.PANEL_RADIUS)
    canvas.text(caption.upper(), (box.centerx, box.y + 22), theme.CAPTION, theme.QUIET, "centre")
