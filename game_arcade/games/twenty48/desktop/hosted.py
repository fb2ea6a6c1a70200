"""A race of 2048 in the lobby."""

from collections import deque

from game_arcade.catalog.hosting import Seen
from game_arcade.core.label import tr
from game_arcade.games.twenty48.desktop.board import Twenty48View
from game_arcade.games.twenty48.rules import Action
from game_arcade.kit import numbers, theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.events import Event
from game_arcade.kit.frame.hosted import HostedBoard
from game_arcade.kit.layout import REST, across, down, square_in
from game_arcade.kit.scene import Command

_MOST_EARLY_SLIDES, _NAME_HEIGHT = 3, 30


class HostedRace(HostedBoard):
    def begin(self) -> None:
        self._views = [Twenty48View() for _ in self.seen.shown]
        self._shown = list(self.seen.shown)
        """The very objects that the views are animating."""
        self._slides: deque[Action] = deque()
        self._awaited: int | None = None
        """A slide is sent once the one before it has been answered."""

    def follow(self, before: Seen) -> None:
        seconds = self.arcade.config.animation_seconds
        for board, (view, shown) in enumerate(zip(self._views, self.seen.shown, strict=True)):
            if shown != self._shown[board]:
                self._shown[board], tune = shown, view.animate(shown, seconds)
                if board == self.seen.seat:
                    self.arcade.speaker.play(tune)
                    view.decorate(self.effects, shown, seconds)
        self._send_next()

    def handle(self, event: Event) -> bool:
        if not self.seen.legal or not (way := self._views[self.seen.seat or 0].action_for(event)):
            return False
        if len(self._slides) < _MOST_EARLY_SLIDES:
            self._slides.append(way)
        self._send_next()
        return True

    def commands(self) -> list[Command]:
        return [Command(*Twenty48View.move_keys)] * bool(self.seen.legal)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        for view in self._views:
            view.update(seconds)

    def draw(self, canvas: Canvas, box: Box) -> None:
        for board, place in self._places(box).items():
            square = square_in(place.inflate(0, -_NAME_HEIGHT).move(0, _NAME_HEIGHT / 2))
            at = square.centerx, square.y - _NAME_HEIGHT / 2
            name, moves = self.seen.names[board], self.seen.sitters[board].held_at
            canvas.text(
                name + tr(" · at move {moves}", moves=moves) * (moves is not None),
                at,
                theme.STRONG,
                align="centre",
                room=place.w,
            )
            self._views[board].draw(canvas, square, self._shown[board], None)

    def draw_side(self, canvas: Canvas, box: Box) -> None:
        left = numbers.clock(self.seen.seconds_left or 0)
        widgets.stat(canvas, Box(*box.topleft, box.w, 84), tr("Time left"), left)

    def _places(self, box: Box) -> dict[int, Box]:
        """A racer's own board is large. On a shared screen all are alike."""
        own, boards = self.seen.seat, range(len(self._views))
        if own is None:
            rows = down(box, *[REST] * ((len(boards) + 1) // 2))
            return dict(
                zip(
                    boards, (each for row in rows for each in across(row, REST, REST)), strict=False
                )
            )
        large, rest = across(box, REST, 220)
        rivals = [board for board in boards if board != own]
        return {own: large} | dict(zip(rivals, down(rest, *[REST] * len(rivals)), strict=True))

    def _send_next(self) -> None:
        while self._slides and self._awaited != self.seen.move_number:
            if (way := self._slides.popleft()) in self.seen.legal:
                self._awaited = self.seen.move_number
                self.hands.move(way)
            else:
                self._views[self.seen.seat or 0].refuse(way)
