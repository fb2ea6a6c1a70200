"""The tutor's objection to a move. It stands beside the board, which stays in sight."""

from collections.abc import Callable

from game_arcade.core.label import tr
from game_arcade.kit import theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.events import ENTER, Event, Press
from game_arcade.kit.scene import Command, Scene
from game_arcade.kit.widgets import Button

QUIET_SECONDS = 0.5
"""The keys must have been still for so long, since those still arriving were meant for the game."""


class TutorCard(Scene):
    floats, dims = True, False

    def __init__(
        self,
        dismiss: Callable[[], None],
        corner: Callable[[Canvas], Box],
        text: str,
        insist: Callable[[], None],
    ) -> None:
        """It covers `corner`, and grows upwards if its text needs more room."""
        self._dismiss, self._corner, self._text, self._insist = dismiss, corner, text, insist
        self._quiet = 0.0

    def commands(self) -> list[Command]:
        return [
            Command("Enter", tr("Take it back"), (*ENTER, "space", "escape"), self._dismiss),
            Command("Y", tr("Play it anyway"), ("y", "kp_plus"), self._play_anyway),
        ]

    def handle(self, event: Event) -> bool:
        if early := isinstance(event, Press) and self._quiet < QUIET_SECONDS:
            self._quiet = 0.0
        return early

    def update(self, seconds: float) -> None:
        self._quiet += seconds

    def draw(self, canvas: Canvas) -> None:
        corner = self._corner(canvas)
        room = corner.w - 2 * widgets.PADDING
        height = max(corner.h, 190 + canvas.paragraph_height(self._text, theme.BODY, room))
        box = Box(corner.x, corner.bottom - height, corner.w, height)
        inside = widgets.panel(canvas, box)
        canvas.outline(box, theme.TROUBLE, widgets.PANEL_RADIUS)
        canvas.text(
            tr("That is a blunder"), (inside.x, inside.y + 12), theme.HEADING, theme.TROUBLE
        )
        canvas.paragraph(self._text, (inside.x, inside.y + 36), room, colour=theme.TEXT)
        row = Box(inside.x, inside.bottom - 88, room, 40)
        widgets.button(canvas, row, Button(tr("Take it back"), self._dismiss, main=True))
        widgets.button(canvas, row.move(0, 48), Button(tr("Play it anyway"), self._play_anyway))

    def _play_anyway(self) -> None:
        self._dismiss()
        self._insist()
