"""Nim in the window: a board for the screen that turn-based games can share."""

from game_arcade.games.nim.present import Shown
from game_arcade.games.nim.rules import STICKS

from game_arcade.core.agent import Decision
from game_arcade.kit import sound, theme
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.desktop import Desktop
from game_arcade.kit.effects import Effects
from game_arcade.kit.events import Event, Press
from game_arcade.kit.frame.board import Overlay
from game_arcade.kit.frame.turns import TurnsScene


def draw_sticks(canvas: Canvas, box: Box, sticks: int = STICKS, taken: int = 0) -> None:
    pitch = box.w / STICKS
    for at in range(sticks + taken):
        stick = Box(box.x + pitch * (at + 0.3), box.y + box.h / 4, 0.4 * pitch, box.h / 2)
        canvas.fill(stick, theme.PLAYER if at < sticks else theme.PANEL, pitch / 5)


class NimBoard:
    move_keys, game_over = ("1–3", "Take"), "No stick is left"

    def action_for(self, event: Event) -> int | None:
        return int(event.key) if isinstance(event, Press) and event.key.isdigit() else None

    def animate(self, shown: Shown, seconds: float) -> sound.Tune:
        return sound.TICK

    def decorate(self, effects: Effects, shown: Shown, delay: float) -> None: ...

    def refuse(self, action: int) -> None: ...

    def update(self, seconds: float) -> None: ...

    def draw(self, canvas: Canvas, box: Box, shown: Shown, overlay: Overlay | None) -> None:
        draw_sticks(canvas, box, shown.sticks, shown.just_taken)
        if overlay:
            canvas.text(
                f"Take {overlay.decision.action}", box.midtop, theme.HEADING, theme.AI, "centre"
            )

    def value_rows(self, decision: Decision[int]) -> list[tuple[str, float | str]]:
        return [(f"Take {take}", value or "none") for take, value in decision.ranked()]


class NimScene(TurnsScene):
    board_type = NimBoard


DESKTOP = Desktop(
    NimScene,
    draw_position=lambda canvas, box, game, view: draw_sticks(canvas, box, view.sticks),
    draw_poster=draw_sticks,
    describe=lambda game, take: f"Take {take}",
    spots=lambda canvas, box, game, view, take: [],
)
