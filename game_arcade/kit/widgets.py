"""Widgets without state: each call draws one, and makes it clickable for this frame."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game_arcade.core.label import tr
from game_arcade.kit import theme
from game_arcade.kit.canvas import Box, Canvas, Point
from game_arcade.kit.layout import MARGIN, REST, across
from game_arcade.kit.theme import Colour

PANEL_RADIUS = 16
CONTROL_RADIUS = 10
PADDING = 22
GAP = 8
HEADER_Y = 44
BUTTON_HEIGHT = 40
_SHORTEST_TRACK = 70


class Button(NamedTuple):
    label: str
    click: Callable[[], object] | None
    """None greys the button out."""
    main: bool = False
    """It is filled, since Enter presses it."""
    chosen: bool = False
    """It is the tab or the option that is in force."""


def panel(canvas: Canvas, box: Box, caption: str = "") -> Box:
    """Gives the room inside, below the caption."""
    canvas.fill(box, theme.PANEL, PANEL_RADIUS)
    inside = box.inflate(-2 * PADDING, -2 * PADDING)
    if caption:
        at = inside.x, box.y + 28
        canvas.text(caption.upper(), at, theme.CAPTION, theme.QUIET, room=inside.w)
        inside.y += 22
        inside.h -= 16
    return inside


def stat(canvas: Canvas, box: Box, caption: str, figure: str, colour: Colour = theme.TEXT) -> None:
    canvas.fill(box, theme.PANEL, PANEL_RADIUS)
    x, room = box.x + PADDING, box.w - PADDING - GAP
    canvas.text(caption.upper(), (x, box.centery - 20), theme.CAPTION, theme.QUIET, room=room)
    fits = canvas.text_width(figure, theme.FIGURE) <= room
    canvas.text(figure, (x, box.centery + 10), theme.FIGURE if fits else theme.HEADING, colour)


def stats(canvas: Canvas, box: Box, *figures: tuple[str, str]) -> None:
    for part, figure in zip(across(box, *[REST] * len(figures), gap=10), figures, strict=True):
        stat(canvas, part, *figure)


def focus_ring(canvas: Canvas, box: Box, radius: float = CONTROL_RADIUS) -> None:
    canvas.outline(box.inflate(10, 10), theme.PLAYER, radius + 5, 2.5)


def button(canvas: Canvas, box: Box, button: Button, *, focused: bool = False) -> None:
    face: theme.Colour
    face, ink = (theme.PLAYER, theme.INK) if button.main else (theme.CONTROL, theme.TEXT)
    if button.click is None:
        face, ink = theme.PANEL, theme.FAINT
    elif canvas.hotspot(box, button.label, button.click):
        face = theme.mix(face, theme.WHITE, 0.12)
    canvas.fill(box, face, CONTROL_RADIUS)
    if button.click is None:
        canvas.outline(box, theme.CONTROL, CONTROL_RADIUS, 1)
    elif button.chosen:
        canvas.fill(Box(box.x + 14, box.bottom - 4, box.w - 28, 4), theme.PLAYER, 2)
        ink = theme.PLAYER
    canvas.text(button.label, box.center, theme.STRONG, ink, "centre", box.w - GAP)
    if focused:
        focus_ring(canvas, box)


def button_row(
    canvas: Canvas, box: Box, buttons: Sequence[Button], focus: int | None = None, gap: float = GAP
) -> None:
    """Buttons that share the box's width, each with room for its label."""
    labels = [canvas.text_width(each.label, theme.STRONG) for each in buttons]
    spare = (box.w - sum(labels) - gap * (len(buttons) - 1)) / len(buttons)
    x = box.x
    for number, (each, width) in enumerate(zip(buttons, labels, strict=True)):
        button(canvas, Box(x, box.y, width + spare, box.h), each, focused=number == focus)
        x += width + spare + gap


def button_grid(canvas: Canvas, box: Box, buttons: Sequence[Button]) -> None:
    """As many rows as they need, of which `grid_height` is the height."""
    for number, row in enumerate(_rows(canvas, buttons, box.w)):
        top = box.y + number * (BUTTON_HEIGHT + GAP)
        button_row(canvas, Box(box.x, top, box.w, BUTTON_HEIGHT), row)


def grid_height(canvas: Canvas, buttons: Sequence[Button], width: float) -> float:
    return max(0, len(_rows(canvas, buttons, width)) * (BUTTON_HEIGHT + GAP) - GAP)


def _rows(canvas: Canvas, buttons: Sequence[Button], width: float) -> list[list[Button]]:
    rows: list[list[Button]] = []
    for each in buttons:
        if rows and row_width(canvas, [*rows[-1], each], padding=20) <= width:
            rows[-1].append(each)
        else:
            rows.append([each])
    return rows


def row_width(canvas: Canvas, buttons: Sequence[Button], padding: float = 34) -> float:
    widths = (canvas.text_width(each.label, theme.STRONG) + padding for each in buttons)
    return sum(widths) + GAP * (len(buttons) - 1)


def tabs(
    canvas: Canvas, labels: Sequence[str], chosen: int, choose: Callable[[int], None]
) -> float:
    """A row at the right of the header. Gives its left edge."""
    buttons = [
        Button(label, partial(choose, at), chosen=at == chosen) for at, label in enumerate(labels)
    ]
    right, width = canvas.size[0] - MARGIN, row_width(canvas, buttons)
    button_row(canvas, Box(right - width, HEADER_Y - 20, width, BUTTON_HEIGHT), buttons)
    return right - width


def header(canvas: Canvas, title: str, back: Callable[[], object]) -> float:
    """The title, which leads back. Gives its right edge."""
    box = Box(MARGIN - 8, HEADER_Y - 22, canvas.text_width(title, theme.TITLE) + 34, 44)
    colour = theme.PLAYER if canvas.hotspot(box, tr("Back"), back) else theme.QUIET
    canvas.text("‹", (MARGIN, HEADER_Y - 2), theme.TITLE, colour)
    canvas.text(title, (MARGIN + 18, HEADER_Y), theme.TITLE)
    return box.right


def chevron(canvas: Canvas, centre: Point, colour: Colour = theme.QUIET) -> None:
    x, y = centre
    canvas.line([(x - 5, y - 3), (x, y + 2), (x + 5, y - 3)], colour, 2)


def drop_down(
    canvas: Canvas, box: Box, caption: str, value: str, click: Callable[[], None]
) -> None:
    hovered = canvas.hotspot(box, caption, click)
    canvas.fill(box, theme.CONTROL if hovered else theme.PANEL, CONTROL_RADIUS)
    x = box.x + 14
    if drop_down_width(canvas, caption, value) <= box.w + 1:
        x += canvas.text(caption, (x, box.centery), theme.SMALL, theme.QUIET) + GAP
    canvas.text(value, (x, box.centery), theme.STRONG, theme.AI, room=box.right - 32 - x)
    chevron(canvas, (box.right - 18, box.centery))


def drop_down_width(canvas: Canvas, caption: str, value: str) -> float:
    return canvas.text_width(caption, theme.SMALL) + canvas.text_width(value, theme.STRONG) + 58


def bar(canvas: Canvas, box: Box, share: float, colour: Colour = theme.AI) -> None:
    canvas.fill(box, theme.BACKGROUND, box.h / 2)
    if share > 0:
        canvas.fill(Box(box.x, box.y, max(3, box.w * min(1, share)), box.h), colour, box.h / 2)


class BarRow(NamedTuple):
    label: str
    share: float
    figure: str
    stands_out: bool = True


def bar_rows(canvas: Canvas, box: Box, rows: Sequence[BarRow], pitch: float = 34) -> None:
    left = box.x + max((canvas.text_width(row.label, theme.STRONG) for row in rows), default=0) + 16
    right = (
        box.right - max([76, *(canvas.text_width(row.figure, theme.STRONG) for row in rows)]) - 12
    )
    for number, row in enumerate(rows):
        y = box.y + pitch * (number + 0.5)
        track = Box(left, y - 7, right - left, 14)
        if track.w < _SHORTEST_TRACK:  # in a narrow column, the bar goes under its label
            y, track = y - 4, Box(box.x, y + 9, box.w, 5)
        canvas.text(row.label, (box.x, y), theme.STRONG)
        bar(canvas, track, row.share, theme.AI if row.stands_out else theme.MUTED)
        ink = theme.AI if row.stands_out else theme.QUIET
        canvas.text(row.figure, (box.right, y), theme.STRONG, ink, "right")


def scroll_bar(canvas: Canvas, box: Box, first: int, shown: int, count: int) -> None:
    """To the right of a list, if it has more rows than are shown."""
    if count > shown:
        share = box.h / count
        canvas.fill(Box(box.right + 12, box.y + first * share, 4, shown * share), theme.MUTED, 2)
