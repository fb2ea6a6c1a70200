"""A track that can be clicked and dragged along."""

from collections.abc import Callable

from game_arcade.kit import theme
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.events import Event, FocusLost, PointerDown, PointerMove, PointerUp


class Slider:
    def __init__(self, slide: Callable[[float], None]) -> None:
        self._slide, self._held = slide, False
        self.box = Box(0, 0, 0, 0)

    def handle(self, event: Event) -> bool:
        if isinstance(event, PointerDown):
            self._held = self.box.inflate(20, 0).collidepoint(event.at)
        elif isinstance(event, PointerUp | FocusLost):
            self._held = False
        if self._held and isinstance(event, PointerDown | PointerMove):
            self._slide(min(max(0.0, (event.at[0] - self.box.x) / self.box.w), 1.0))
            return True
        return False

    def draw(self, canvas: Canvas, box: Box, share: float, stops: int) -> None:
        self.box = box
        canvas.fill(Box(box.x, box.centery - 3, box.w, 6), theme.BACKGROUND, 3)
        for stop in range(stops):
            canvas.dot((box.x + box.w * stop / max(1, stops - 1), box.centery), 4, theme.MUTED)
        canvas.dot((box.x + box.w * share, box.centery), 10, theme.PLAYER)
