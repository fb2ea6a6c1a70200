"""Thousand at a table in the lobby."""

from functools import partial
from typing import cast

from game_arcade.catalog.hosting import Seen
from game_arcade.core.label import tr
from game_arcade.core.message import words
from game_arcade.games.thousand.desktop import sheets
from game_arcade.games.thousand.desktop.chooser import CLAIM, Chooser
from game_arcade.games.thousand.desktop.confirming import NO_MARRIAGE, confirm
from game_arcade.games.thousand.desktop.felt import Felt, Sight
from game_arcade.games.thousand.desktop.own_cards import OwnCards
from game_arcade.games.thousand.desktop.panels import draw_story
from game_arcade.games.thousand.entry.settings import comfort_of
from game_arcade.games.thousand.present import Shown, wording
from game_arcade.games.thousand.rules.deal import Action
from game_arcade.games.thousand.rules.match import Thousand
from game_arcade.kit import sound, theme
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.frame.hosted import HostedBoard, plate_of
from game_arcade.kit.playing_cards import suited_text
from game_arcade.kit.scene import Command

_LINGERING_SECONDS = 1.3


class HostedThousand(HostedBoard):
    shows_status, next_label = True, tr("Next deal")

    @property
    def _shown(self) -> Shown:
        return cast("Shown", self.seen.shown[0])

    def begin(self) -> None:
        self._felt, self._lingering = Felt(), 0.0
        self._own_cards = OwnCards(self._felt, self._choose)
        self._chooser = self._new_chooser()

    def follow(self, before: Seen) -> None:
        shown, earlier = self._shown, cast("Shown", before.shown[0])
        if shown != earlier or self.seen.legal != before.legal:
            self._chooser = self._new_chooser()
        if (shown.trick, shown.last_trick) != (earlier.trick, earlier.last_trick):
            self._lingering = _LINGERING_SECONDS * bool(shown.last_trick and not shown.trick)
            self.arcade.speaker.play(sound.CARD)
        if shown.dealing != earlier.dealing and (news := wording.redealt(shown, self.seen.names)):
            self.arcade.notices.tell(news)

    def commands(self) -> list[Command]:
        chooser, own = self._chooser, []
        if chooser.legal:
            own = chooser.commands(self._choose) + [
                Command("", tr("Higher"), ("equals", "kp_plus"), partial(chooser.nudge, 1)),
                Command("", tr("Lower"), ("minus", "kp_minus"), partial(chooser.nudge, -1)),
            ] * bool(chooser.numbers)
        return own + sheets.sheet_commands(self.arcade, lambda: self._shown, self.seen.names)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._lingering = max(0.0, self._lingering - seconds)
        self.arcade.speaker.play(self._felt.follow(self.effects, self._sight()))
        self._felt.glider.update(seconds, 1.8 * self.arcade.config.animation_seconds)

    def draw(self, canvas: Canvas, box: Box) -> None:
        seen, shown, sight = self.seen, self._shown, self._sight()
        if shown.summary and not sight.lingering:
            robots = {seat: each.robot for seat, each in enumerate(seen.sitters) if each.robot}
            sheets.draw_summary(canvas, box, shown, seen.names, robots, None)
            return
        self._felt.draw(canvas, box, sight)
        self._own_cards.draw(canvas, self._chooser, sight.bottom)
        took = sight.lingering and not seen.legal
        text = wording.trick_taken(shown, seen.names) if took else words(seen.status)
        at, colour = (
            (box.centerx, self._felt.rows.prompt),
            theme.PLAYER if seen.legal else theme.TEXT,
        )
        suited_text(canvas, text, at, theme.STRONG, colour, "centre")

    def draw_side(self, canvas: Canvas, box: Box) -> None:
        draw_story(canvas, box, self._shown, self.seen.names)

    def _new_chooser(self) -> Chooser:
        order = comfort_of(self.arcade.config).hand_order
        return Chooser(self._shown, order, my_turn=bool(self.seen.legal))

    def _sight(self) -> Sight:
        seen, shown = self.seen, self._shown
        plates = {
            seat: plate_of(seen, seat) for seat, each in enumerate(seen.sitters) if each.robot
        }
        return Sight(
            shown, seen.seat or 0, seen.names, plates, {}, shown.talon, self._lingering > 0
        )

    def _choose(self, action: Action | None) -> None:
        if action is None:
            self.arcade.notices.flash(NO_MARRIAGE)
        elif action is CLAIM:
            self.hands.claim()
        else:
            game = cast("Thousand", self.seen.game)
            confirm(self.arcade, game, self._shown, self.seen.names, action, self.hands.move)
