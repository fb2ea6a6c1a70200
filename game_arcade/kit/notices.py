"""Messages that show for a while on the bottom line, where they hide nothing of the game."""

import logging
from collections import deque

from game_arcade.core.label import tr
from game_arcade.core.message import Text, words
from game_arcade.kit import theme
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.layout import footer

_BRIEF_SECONDS = 1.3
_LETTERS_READ_A_SECOND = 18
_PADDING = 20


class Notices:
    def __init__(self) -> None:
        self._waiting: deque[str] = deque()
        self._shown = 0.0
        self._brief, self._brief_left = "", 0.0

    def tell(self, news: Text) -> None:
        """Shown in its turn, long enough to read. Any thread may call it."""
        text = words(news)
        logging.getLogger(__name__).info(text)
        if text not in tuple(self._waiting):
            self._waiting.append(text)

    def flash(self, news: Text, seconds: float = _BRIEF_SECONDS) -> None:
        """Shown at once and briefly, as when a move is refused."""
        self._brief, self._brief_left = words(news), seconds

    def clear(self) -> None:
        self._waiting.clear()
        self._brief_left = self._shown = 0.0

    def update(self, seconds: float) -> None:
        if self._brief_left > 0:
            self._brief_left -= seconds
        elif self._waiting:
            self._shown += seconds
            if self._shown > 2.5 + len(self._waiting[0]) / _LETTERS_READ_A_SECOND:
                self._dismiss()

    def place(self, canvas: Canvas, taken: float) -> Box | None:
        """Beside what the bottom line has up to `taken` if it fits there, or else in its place."""
        if not self._text:
            return None
        strip = footer(canvas)
        width = canvas.text_width(self._text, theme.BODY) + 2 * _PADDING + 2
        if width <= strip.w:
            left = min(max(taken, strip.centerx - width / 2), strip.right - width)
            return Box(left, strip.y, width, strip.h)
        height = canvas.paragraph_height(self._text, theme.BODY, strip.w - 2 * _PADDING) + 10
        return Box(strip.x, strip.bottom + 4 - height, strip.w, height)

    def draw(self, canvas: Canvas, box: Box) -> None:
        brief, room = self._brief_left > 0, box.w - 2 * _PADDING
        canvas.fill(box, theme.CONTROL, 12)
        canvas.outline(box, theme.PLAYER, 12, 1)
        at = box.centerx, box.centery - canvas.paragraph_height(self._text, theme.BODY, room) / 2
        canvas.paragraph(self._text, at, room, theme.BODY, theme.TEXT, "centre")
        if not brief:
            canvas.hotspot(box, tr("Dismiss"), self._dismiss)

    @property
    def _text(self) -> str:
        return self._brief if self._brief_left > 0 else self._waiting[0] if self._waiting else ""

    def _dismiss(self) -> None:
        if self._waiting:
            self._waiting.popleft()
        self._shown = 0.0
