"""Messages that show for a while above the bottom line."""

import logging
from collections import deque

from game_arcade.core.message import Text, words
from game_arcade.kit import theme
from game_arcade.kit.canvas import WIDTH, Box, Canvas

_BRIEF_SECONDS = 1.3
_LETTERS_READ_A_SECOND = 18
_ROOM = 860
_BOTTOM = 744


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

    def update(self, seconds: float) -> None:
        if self._brief_left > 0:
            self._brief_left -= seconds
        elif self._waiting:
            self._shown += seconds
            if self._shown > 2.5 + len(self._waiting[0]) / _LETTERS_READ_A_SECOND:
                self._dismiss()

    def draw(self, canvas: Canvas) -> None:
        brief = self._brief_left > 0
        if not (brief or self._waiting):
            return
        text = self._brief if brief else self._waiting[0]
        width = max(
            canvas.text_width(line, theme.BODY) for line in canvas.lines(text, theme.BODY, _ROOM)
        )
        height = canvas.paragraph_height(text, theme.BODY, _ROOM) + 18
        box = Box((WIDTH - width) / 2 - 20, _BOTTOM - height, width + 40, height)
        canvas.fill(box, theme.CONTROL, 12)
        canvas.outline(box, theme.MUTED if brief else theme.PLAYER, 12, 1)
        canvas.paragraph(text, (box.centerx, box.y + 9), _ROOM, theme.BODY, theme.TEXT, "centre")
        if not brief:
            canvas.hotspot(box, "Dismiss", self._dismiss)

    def _dismiss(self) -> None:
        if self._waiting:
            self._waiting.popleft()
        self._shown = 0.0
