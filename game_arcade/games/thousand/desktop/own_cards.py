"""The near side of the table: the person's hand, the calls above it, and their values."""

from collections.abc import Callable
from functools import partial

from game_arcade.core.agent import Decision
from game_arcade.core.label import tr
from game_arcade.games.thousand.desktop.chooser import CLAIM, Chooser
from game_arcade.games.thousand.desktop.felt import DEALING_PACE, LIFT, Felt
from game_arcade.games.thousand.desktop.pictures import (
    draw_row,
    face_of,
    spread,
)
from game_arcade.games.thousand.present.wording import action_text, marriage_text
from game_arcade.games.thousand.rules.cards import UNSEEN, Card
from game_arcade.games.thousand.rules.deal import Action, Verb
from game_arcade.kit import numbers, theme, widgets
from game_arcade.kit.canvas import Box, Canvas, Point
from game_arcade.kit.playing_cards import card_box, draw_card, draw_chip, suited_text
from game_arcade.kit.widgets import Button

_CARD, _CALL_WIDTH, _GAP = 100, 148, 12
_FAN_DEGREES, _FAN_DROP = 1.6, 0.6


def value_text(decision: Decision[Action], action: Action) -> str:
    """The adviser's choice is named, and the others say by how much they are worse."""
    value, best = decision.values.get(action), decision.ranked()[0][1]
    if action == decision.action and value == best:
        return tr("its pick")
    if value is None or best is None:
        return ""
    return (
        numbers.whole(value - best) if best - value >= 9.95 else numbers.tenths(value - best or 0)
    )


class OwnCards:
    def __init__(self, felt: Felt, choose: Callable[[Action], None]) -> None:
        self._felt, self._choose = felt, choose
        self.shows_all_values = False
        """Otherwise a decision is a hint, and shows only its pick."""

    def draw(
        self, canvas: Canvas, chooser: Chooser, seat: int, decision: Decision[Action] | None = None
    ) -> None:
        if not chooser.hand:
            backs = [UNSEEN] * chooser.shown.seats[seat].cards
            draw_row(
                canvas,
                backs,
                (self._felt.box.centerx, self._felt.rows.hand),
                _CARD,
                self._felt.box.w - 40,
            )
        self._draw_hand(canvas, chooser, decision)
        self._draw_calls(canvas, chooser, decision)
        for call, box in zip(chooser.calls, self._felt.talon_boxes(), strict=False):
            if call.verb is Verb.TAKE:
                canvas.hotspot(
                    box, tr("Talon {number}", number=call.value), partial(self._choose, call)
                )
        if chooser.legal:
            canvas.outline(self._felt.box, theme.PLAYER, 24, 2)

    def _draw_hand(
        self, canvas: Canvas, chooser: Chooser, decision: Decision[Action] | None
    ) -> None:
        felt, count = self._felt, len(chooser.hand)
        middle = felt.box.centerx, felt.rows.hand
        places = spread(count, middle, _CARD - 10, felt.box.w - 60 - _CARD)
        boxes = [card_box((x, y - LIFT / 2), _CARD).inflate(0, LIFT) for x, y in places]
        under = [
            at
            for at, box in enumerate(boxes)
            if canvas.pointer and box.collidepoint(canvas.pointer)
        ]
        for number, (card, (x, y)) in enumerate(zip(chooser.hand, places, strict=True)):
            playable, off_middle = card in chooser.playable, number - (count - 1) / 2
            focused = chooser.call is None and card == chooser.card
            raised = focused or (playable and under[-1:] == [number])
            height = LIFT * (playable + raised) / 1.5 - _FAN_DROP * off_middle**2 * (not raised)
            at = felt.glider.glide(card, (x, y - height), felt.deck, DEALING_PACE * number)
            angle = 0 if raised else round(-_FAN_DEGREES * off_middle)
            dimmed, box = bool(chooser.playable) and not playable, card_box(at, _CARD)
            if focused:
                widgets.focus_ring(canvas, box)
            draw_card(canvas, face_of(card), at, _CARD, angle, dimmed=dimmed)
            if card in chooser.shown.new_cards:
                canvas.fill(tag := Box(box.x + 8, box.bottom - 30, 38, 20), theme.PLAYER, 6)
                canvas.text(tr("new"), tag.center, theme.CAPTION, theme.INK, "centre")
            choose = partial(self._choose, chooser.action_of(card))
            canvas.hotspot(boxes[number], str(face_of(card)), choose)
            if decision:
                self._draw_card_value(canvas, decision, chooser, card, (x, y - 108))

    def _draw_card_value(
        self, canvas: Canvas, decision: Decision[Action], chooser: Chooser, card: Card, at: Point
    ) -> None:
        """A card that can be declared shows the better of its two values."""
        ways = [
            action
            for action, _ in decision.ranked()
            if action.value == card and action.verb in (Verb.GIVE, Verb.PLAY, Verb.MARRY)
        ]
        if ways and ways[0].verb is Verb.GIVE:
            ways = [action for action in ways if action.to == chooser.shown.choice.legal[0].to]
        if ways:
            self._draw_value(canvas, decision, ways[0], at)

    def _draw_value(
        self, canvas: Canvas, decision: Decision[Action], action: Action, at: Point
    ) -> None:
        best = action == decision.action
        if (best or self.shows_all_values) and (text := value_text(decision, action)):
            draw_chip(canvas, text, at, best=best)

    def _draw_calls(
        self, canvas: Canvas, chooser: Chooser, decision: Decision[Action] | None
    ) -> None:
        """The filled one is the one that Enter presses."""
        calls, stepped, y = chooser.calls, len(chooser.numbers) > 1, self._felt.rows.own_label + 4
        width = min(_CALL_WIDTH, (440 + _GAP) / max(1, len(calls)) - _GAP)
        x = self._felt.box.centerx - (len(calls) * (width + _GAP) - _GAP + 96 * stepped) / 2
        for at, call in enumerate(calls):
            if stepped and call in chooser.numbers:
                for sign, step, left in (("−", -1, x), ("+", 1, x + width + 56)):
                    nudge = Button(sign, partial(chooser.nudge, step))
                    widgets.button(canvas, Box(left, y - 20, 40, 40), nudge)
                x += 48
            box, focused = Box(x, y - 20, width, 40), chooser.call == at
            choose = partial(self._choose, call)
            if call.verb is Verb.MARRY:
                canvas.fill(box, theme.PLAYER if focused else theme.CONTROL, widgets.CONTROL_RADIUS)
                canvas.hotspot(box, tr("Declare"), choose)
                text, ink = (
                    tr("Declare {marriage}", marriage=marriage_text(call.value)),
                    theme.INK if focused else theme.TEXT,
                )
                suited_text(canvas, text, box.center, theme.STRONG, ink, "centre")
            else:
                label = tr("The rest are mine") if call is CLAIM else action_text(call)
                widgets.button(canvas, box, Button(label, choose, focused))
            if focused:
                widgets.focus_ring(canvas, box)
            if decision and call.verb is not Verb.MARRY and call is not CLAIM:
                beside = box.right + 34 if at == len(calls) - 1 else box.x - 34
                chip = (beside, y) if chooser.playable else (box.centerx, y + 44)
                self._draw_value(canvas, decision, call, chip)
            x += width + _GAP
