"""What a game's screen hands to its layout: buttons, a status line and a banner."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from game_arcade.catalog.entries import Mode
from game_arcade.kit import numbers, theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.scene import Command
from game_arcade.kit.widgets import Button
from game_arcade.storage.history import Tally

Status: TypeAlias = tuple[str, theme.Colour]
_FADE_SECONDS = 0.18


class Banner(NamedTuple):
    title: str
    text: str
    buttons: list[Button]
    delay: float = 0.25
    """So that the last move is seen first."""
    age: float = 0.0


class Controls(NamedTuple):
    buttons: list[Button]
    variants: list[Button]
    toggle_values: Callable[[], None]
    status: Status | None
    """None leaves the line to the game."""
    banner: Banner | None
    tally: Tally


def undo_command(undo: Callable[[], None]) -> Command:
    return Command("U", "Undo", ("u", "z", "backspace", "kp_0"), undo, repeats=True)


def draw_banner(canvas: Canvas, board: Box, banner: Banner | None) -> None:
    if not banner or banner.age < banner.delay:
        return
    shown = theme.ease_out((banner.age - banner.delay) / _FADE_SECONDS)
    canvas.veil(board, theme.WELL, 0.55 * shown, 14)
    width = min(board.w - 16, 400)
    card = Box(0, 0, width, 162 + canvas.paragraph_height(banner.text, theme.BODY, width - 24))
    card.center = board.centerx, board.centery + 14 * (1 - shown)
    canvas.fill(card, theme.PANEL, 20)
    canvas.outline(card, theme.MUTED, 20, 1)
    canvas.text(banner.title, (card.centerx, card.y + 42), theme.TITLE, align="centre", room=width)
    canvas.paragraph(banner.text, (card.centerx, card.y + 68), width - 24, align="centre")
    widgets.button_row(canvas, Box(card.x + 16, card.bottom - 60, width - 32, 42), banner.buttons)


def score_text(mode: Mode, score: float) -> str:
    return numbers.stopwatch(-score) if mode.measure == "time" else numbers.whole(score)
