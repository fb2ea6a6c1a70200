"""Who sits in a seat: an agent's portrait, name and level, or a person's name."""

from collections.abc import Callable
from typing import NamedTuple

from game_arcade.catalog.robots import Robot
from game_arcade.core.label import tr
from game_arcade.kit import theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.portraits import Mood, draw_portrait
from game_arcade.kit.widgets import Button
from game_arcade.table.session import Session


class Plate(NamedTuple):
    name: str
    note: str
    robot: Robot | None
    mood: Mood = "calm"


def mood_of(session: Session, seat: int) -> Mood:
    if session.finished:
        result = session.table.result(seat) if session.setup.mode.has_winner else 0
        return "calm" if not result else "happy" if result > 0 else "sad"
    return "thinking" if len(session.boards) == 1 and session.mover() == seat else "calm"


def draw_plate(canvas: Canvas, box: Box, plate: Plate, figure: str, colour: theme.Colour) -> None:
    canvas.fill(box, theme.PANEL, widgets.PANEL_RADIUS)
    x, size = box.x + 16, min(56, box.h - 10)
    if plate.robot:
        draw_portrait(canvas, plate.robot, (x + size / 2 - 6, box.centery), size, plate.mood)
        x += size + 2
    right = box.right - 14
    right -= canvas.text(figure, (right, box.centery), theme.TITLE, align="right") + 6
    y = box.centery - 10 * bool(plate.note)
    canvas.text(plate.name, (x, y), theme.STRONG, colour, room=right - x)
    canvas.text(plate.note, (x, y + 21), theme.TINY, theme.QUIET, room=right - x)


def draw_company(
    canvas: Canvas, box: Box, session: Session, plate: Plate, show_values: Callable[[], None]
) -> None:
    """What the mode is about, and the robot that plays or advises in it."""
    setup, robot = session.setup, plate.robot
    daily = setup.entry.climbing.daily if setup.day else None
    inside = widgets.panel(canvas, box, tr("Today's game") if daily else setup.mode.full_title)
    summary = (daily or setup.mode).summary
    top = canvas.paragraph(summary, inside.topleft, inside.w, theme.LEAD, theme.TEXT)
    scored = setup.mode.people and not setup.mode.guided and setup.mode.measure != "none"
    note = tr("A score made with this or a hint counts as helped.") * bool(
        scored and not session.helped_by
    )
    below = inside.bottom - canvas.paragraph_height(note, theme.TINY, inside.w)
    canvas.paragraph(note, (inside.centerx, below + 8), inside.w, theme.TINY, align="centre")
    row = Box(inside.x, below - 40, inside.w, 40)
    widgets.button(canvas, row, Button(tr("Show what the AI thinks"), show_values))
    if robot:
        x, y = inside.centerx, (top + row.y) / 2 - 36
        draw_portrait(canvas, robot, (x, y), 120, plate.mood)
        canvas.text(robot.title, (x, y + 80), theme.HEADING, theme.AI, "centre", inside.w)
        canvas.paragraph(robot.line, (x, y + 96), inside.w, theme.SMALL, align="centre")
