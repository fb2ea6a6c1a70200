"""Poker at a table in the lobby."""

from functools import partial
from typing import cast

from game_arcade.catalog.hosting import Seen
from game_arcade.core.label import tr
from game_arcade.core.message import words
from game_arcade.games.poker.desktop.felt import Felt, draw_choices, first_focus
from game_arcade.games.poker.present import Shown, choice_label
from game_arcade.games.poker.rules import Poker
from game_arcade.kit import sound, theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.events import ENTER, LEFT, RIGHT
from game_arcade.kit.frame.hosted import HostedBoard, plate_of
from game_arcade.kit.scene import Command
from game_arcade.kit.widgets import Button


class HostedPoker(HostedBoard):
    shows_status, next_label = True, tr("Next hand")

    @property
    def _shown(self) -> Shown:
        """The felt has the first seat at the bottom, so the second's is turned round."""
        shown = cast("Shown", self.seen.shown[0])
        turned = shown._replace(seats=shown.seats[::-1], won=shown.won and -shown.won)
        return turned if self.seen.seat else shown

    def begin(self) -> None:
        self._felt, self._focus = Felt(), first_focus(self._shown)

    def follow(self, before: Seen) -> None:
        if self.seen.shown != before.shown:
            self._focus = first_focus(self._shown)
            self._felt.push_pot(self.effects, self._shown)
            self.arcade.speaker.play(sound.CARD)

    def commands(self) -> list[Command]:
        if not (buttons := self._choices()):
            return []
        chosen = buttons[self._focus % len(buttons)]
        return [
            Command("←→", tr("Choose"), RIGHT, partial(self._move, 1), repeats=True),
            Command("", tr("Previous"), LEFT, partial(self._move, -1), repeats=True),
            Command("Enter", chosen.label, (*ENTER, "space"), chosen.click),
        ]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._felt.glider.update(seconds, 2 * self.arcade.config.animation_seconds)

    def draw(self, canvas: Canvas, box: Box) -> None:
        seen, shown, own = self.seen, self._shown, self.seen.seat or 0
        self._felt.draw(
            canvas, box, shown, shown.seats, [plate_of(seen, s) for s in (own, 1 - own)]
        )
        at, colour = (box.centerx, box.bottom - 138), theme.PLAYER if seen.legal else theme.TEXT
        canvas.text(words(seen.status), at, theme.STRONG, colour, "centre")
        draw_choices(canvas, box, self._choices(), self._focus)

    def draw_side(self, canvas: Canvas, box: Box) -> None:
        hand = tr(
            "{number} of {hands}",
            number=self._shown.number + 1,
            hands=cast("Poker", self.seen.game).hands,
        )
        widgets.stat(canvas, Box(*box.topleft, box.w, 84), tr("Hand"), hand)

    def _choices(self) -> list[Button]:
        return [
            Button(choice_label(action, price), partial(self.hands.move, action))
            for action, price in self._shown.choices * bool(self.seen.legal)
        ]

    def _move(self, step: int) -> None:
        self._focus += step
