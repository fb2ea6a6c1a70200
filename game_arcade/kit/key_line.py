"""The bottom line, with the few keys that matter most now."""

from collections.abc import Sequence

from game_arcade.kit import theme
from game_arcade.kit.canvas import Box, Canvas, Point
from game_arcade.kit.layout import FOOTER_HEIGHT, MARGIN
from game_arcade.kit.scene import Command

MOST_KEYS = 5
_GAP = 20


def draw_key_line(canvas: Canvas, commands: Sequence[Command]) -> None:
    x, y = float(MARGIN), canvas.size[1] - FOOTER_HEIGHT / 2
    for command in commands:
        x += draw_key(canvas, command, (x, y)) + _GAP


def key_line_end(canvas: Canvas, commands: Sequence[Command]) -> float:
    return MARGIN + sum(sum(_widths(canvas, command)) + _GAP for command in commands)


def draw_key(canvas: Canvas, command: Command, at: Point, cap_room: float = 0) -> float:
    """A cap and its label, which can be clicked. Gives their width."""
    (x, y), (cap_width, label_width) = at, _widths(canvas, command)
    whole = Box(x, y - 14, max(cap_room, cap_width) + label_width, 28)
    hovered = command.run is not None and canvas.hotspot(whole, command.label, command.run)
    cap = Box(0, y - 11, cap_width, 22).move_to(right=whole.right - label_width)
    canvas.fill(cap, theme.PLAYER if hovered else theme.CONTROL, 6)
    ink = theme.INK if hovered else theme.TEXT
    canvas.text(command.cap, cap.center, theme.CAPTION, ink, "centre")
    canvas.text(
        command.label, (cap.right + 7, y), theme.SMALL, theme.TEXT if hovered else theme.QUIET
    )
    return whole.w


def main_keys(commands: Sequence[Command]) -> list[Command]:
    """The help has the rest, so it is always among them."""
    help_ = [command for command in commands if command.cap and "f1" in command.keys]
    others = [command for command in commands if command.cap and command not in help_]
    return others[: MOST_KEYS - len(help_)] + help_


def _widths(canvas: Canvas, command: Command) -> tuple[float, float]:
    cap = canvas.text_width(command.cap, theme.CAPTION) + 14
    return max(22, cap), canvas.text_width(command.label, theme.SMALL) + 7
