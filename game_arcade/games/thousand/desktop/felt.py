"""The green table as everybody sees it: the seats, the trick, and what stays in sight.

It is drawn from a `Sight` alone, in a game and in a review.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game_arcade.core.label import joined, tr
from game_arcade.core.message import words
from game_arcade.games.thousand.desktop.pictures import draw_row, face_of, spread
from game_arcade.games.thousand.present import Shown, wording
from game_arcade.games.thousand.rules.cards import UNSEEN, Card, each, marriage_with
from game_arcade.games.thousand.rules.deal import NOBODY, Event, Phase, Verb
from game_arcade.kit import sound, theme
from game_arcade.kit.canvas import Box, Canvas, Point
from game_arcade.kit.deck import card_picture, suit_picture
from game_arcade.kit.effects import Effects, between
from game_arcade.kit.frame.plates import Plate
from game_arcade.kit.gliding import Glider
from game_arcade.kit.playing_cards import card_box, draw_card, suited_text
from game_arcade.kit.portraits import draw_portrait
from game_arcade.kit.surfaces import draw_table

LIFT, DEALING_PACE = 14, 0.045
_TRICK_CARD, _SMALL_CARD, _TINY_CARD = 90, 62, 38
_MARGIN, _HALF_A_HAND, _ROOM_FOR_A_MARRIAGE = 24, 134, 800


class Sight(NamedTuple):
    shown: Shown
    bottom: int
    names: Sequence[str]
    plates: Mapping[int, Plate]
    """Of the seats that agents play."""
    hands: Mapping[int, list[Card]]
    """Those that lie open."""
    talon: Sequence[Card]
    lingering: bool = False
    """The last trick is still on the table."""
    lifted: Card = UNSEEN
    remarks: Mapping[int, str] = {}

    @property
    def plays(self) -> list[Event]:
        return self.shown.trick or self.shown.last_trick * self.lingering


class Rows(NamedTuple):
    """The heights at which things lie on the table."""

    labels: float
    opponents: float
    middle: float
    prompt: float
    own_label: float
    hand: float

    @classmethod
    def of(cls, box: Box) -> "Rows":
        near = box.bottom - 282, box.bottom - 248, box.bottom - 86
        return cls(box.y + 28, box.y + 130, box.centery - 57, *near)


class Felt:
    def __init__(self) -> None:
        self.box, self.rows, self.glider = Box(), Rows.of(Box()), Glider()
        self.deck: Point = (0, 0)
        """Where new cards come from."""
        self._dealing, self._trick_lay = -1, False

    def draw(self, canvas: Canvas, box: Box, sight: Sight) -> None:
        """All but the hand at the bottom."""
        self.box, self.rows, shown = box, Rows.of(box), sight.shown
        dealing = shown.phase in (Phase.BLIND, Phase.AUCTION)
        self.deck = self._seat(sight, shown.dealer) if dealing else (box.centerx, self.rows.middle)
        self.glider.begin_frame(box)
        draw_table(canvas, box)
        if shown.trump >= 0:
            ink = theme.mix(theme.FELT, theme.FELT_TEXT, 0.13)
            mark = suit_picture(shown.trump, ink, canvas.length(190))
            canvas.picture(mark, (box.centerx, self.rows.middle))
        self._draw_terms(canvas, shown)
        for seat in range(len(sight.names)):
            self._draw_label(canvas, sight, seat)
        if shown.phase in (Phase.TRICKS, Phase.OVER) and not shown.given_up:
            self._draw_reminders(canvas, sight)
            self._draw_trick(canvas, sight)
        else:
            self._draw_talons(canvas, sight)
        for seat in range(len(sight.names)):
            if seat != sight.bottom:
                self._draw_opponent(canvas, sight, seat)

    def follow(self, effects: Effects, sight: Sight) -> sound.Tune:
        """New cards fly from the dealer, and a finished trick is swept away. Gives the sound."""
        shown, lay = sight.shown, self._trick_lay
        self._trick_lay = sight.lingering and bool(shown.last_trick) and not shown.trick
        if shown.dealing != self._dealing:
            self._dealing = shown.dealing
            self.glider.deal()
            return sound.DEAL
        if lay and not self._trick_lay and shown.last_trick and not shown.summary:
            self._sweep(effects, sight)
            return sound.SWEEP
        return ()

    def _sweep(self, effects: Effects, sight: Sight) -> None:
        """The last trick leaves the table for whoever has taken it."""
        cards = [action.value for _, action in sight.shown.last_trick]
        places = [(card, at) for card in cards if (at := self.glider.place_of(card))]
        x, y = self._seat(sight, sight.shown.last_taker)

        def paint(canvas: Canvas, share: float) -> None:
            for card, at in places:
                face = card_picture(
                    face_of(card), canvas.length(_TRICK_CARD), 0, dimmed=False, plain=False
                )
                canvas.picture(face, between(at, (x, y), share**2), opacity=min(1, 3 * (1 - share)))

        effects.tween(paint, 0.3)

    def small_boxes(self, sight: Sight, seat: int, count: int) -> list[Box]:
        """Of an opponent's cards."""
        x, room = self._column(sight, seat)
        places = spread(count, (x, self.rows.opponents), 34, room - _SMALL_CARD)
        return [card_box(at, _SMALL_CARD) for at in places]

    def _seat(self, sight: Sight, seat: int) -> Point:
        own = seat == sight.bottom
        return self._column(sight, seat)[0], self.rows.hand if own else self.rows.opponents

    def _column(self, sight: Sight, seat: int) -> tuple[float, float]:
        """The middle of a seat's place, and its width. The opponents sit along the far side."""
        seats, box = len(sight.names), self.box
        if not (places := (seat - sight.bottom) % seats):
            return box.centerx, box.w - 2 * _MARGIN
        pitch = (box.w - _MARGIN) / (seats - 1)
        return box.x + _MARGIN / 2 + pitch * (places - 0.5), min(pitch - _MARGIN, 370)

    def _draw_terms(self, canvas: Canvas, deal: Shown) -> None:
        for row, text in enumerate(wording.terms(deal)):
            box = Box(self.box.right - _MARGIN - 140, self.rows.own_label - 22 + 31 * row, 140, 28)
            canvas.fill(box, theme.FELT_SHADE, 16)
            suited_text(canvas, text, box.center, theme.STRONG, align="centre")

    def _draw_label(self, canvas: Canvas, sight: Sight, seat: int) -> None:
        middle, room = self._column(sight, seat)
        x, y = middle - room / 2, self.rows.labels
        if seat != sight.bottom:
            x = max(x, middle - _HALF_A_HAND)
            room = middle + room / 2 - x
        else:
            y, room = self.rows.own_label - 14, max(196, self.box.w / 2 - 230)
        plate, about, left = sight.plates.get(seat), sight.shown.seats[seat], x
        moving = sight.shown.turn == seat and not sight.lingering
        colour = (theme.AI if plate else theme.PLAYER) if moving else theme.TEXT
        if plate and plate.robot:
            draw_portrait(canvas, plate.robot, (x + 22, y + 8), 50, plate.mood)
            left += 54
        name = plate.robot.title if plate and plate.robot else sight.names[seat]
        width = canvas.text(name, (left, y), theme.STRONG, colour, room=x + room - left - 16)
        if moving:
            canvas.dot((left + width + 12, y), 4, colour)
        style = theme.SMALL if plate else theme.BODY
        canvas.text(
            words(about.doing), (left, y + 21), style, theme.FELT_TEXT, room=x + room - left
        )
        facts = joined(" · ", map(words, about.facts))
        at = left if canvas.text_width(facts, theme.TINY) <= x + room - left else x, y + 42
        canvas.text(facts, at, theme.TINY, theme.FELT_TEXT, room=room)
        if remark := sight.remarks.get(seat):
            at = x, y + (-28 if seat == sight.bottom else 158)
            canvas.text(remark, at, theme.TINY, theme.AI, room=room)

    def _draw_opponent(self, canvas: Canvas, sight: Sight, seat: int) -> None:
        hand = sight.hands.get(seat) or [UNSEEN] * sight.shown.seats[seat].cards
        boxes = self.small_boxes(sight, seat, len(hand))
        for number, (card, box) in enumerate(zip(hand, boxes, strict=True)):
            at = box.centerx, box.centery + LIFT * (card == sight.lifted != UNSEEN)
            key = (seat, number) if card == UNSEEN else card
            at = self.glider.glide(key, at, self.deck, DEALING_PACE * number)
            draw_card(canvas, face_of(card), at, _SMALL_CARD)

    def talon_boxes(self) -> list[Box]:
        """At a table of two, before one is taken."""
        return [Box(self.box.centerx + x, self.rows.middle - 56, 156, 112) for x in (-176, 20)]

    def _draw_talons(self, canvas: Canvas, sight: Sight) -> None:
        rows = [
            (
                tr("The talon was")
                if sight.talon and sight.shown.declarer != NOBODY
                else tr("The talon"),
                self.box.centerx,
                list(sight.talon or [UNSEEN] * 3),
            )
        ]
        if len(sight.names) == 2 and not sight.talon:
            boxes = enumerate(self.talon_boxes(), 1)
            rows = [
                (tr("Talon {number}", number=number), box.centerx, [UNSEEN] * 2)
                for number, box in boxes
            ]
        for caption, x, row in rows:
            draw_row(canvas, row, (x, self.rows.middle), 72, 300)
            canvas.text(caption, (x, self.rows.middle - 68), theme.SMALL, theme.FELT_TEXT, "centre")

    def _draw_trick(self, canvas: Canvas, sight: Sight) -> None:
        """Side by side, each towards its player, so that no card hides another."""
        shown = sight.shown
        order = sorted(shown.playing, key=lambda s: (self._column(sight, s), s == sight.bottom))
        spots = spread(
            len(order), (self.box.centerx, self.rows.middle), _TRICK_CARD + 10, self.box.w
        )
        plays = sight.plays
        for seat, action in plays:
            (x, y), own = spots[order.index(seat)], seat == sight.bottom
            at = self.glider.glide(
                action.value, (x, y + (16 if own else 0)), self._seat(sight, seat)
            )
            draw_card(canvas, face_of(action.value), at, _TRICK_CARD)
        if plays and plays[0].action.verb is Verb.MARRY:
            (seat, action), x, y = plays[0], self.box.centerx, self.rows.middle
            text = tr(
                "{name} declared {marriage}",
                name=sight.names[seat],
                marriage=wording.marriage_text(action.value),
            )
            suited_text(canvas, text, (x, y - 78), theme.STRONG, theme.TEXT, "centre")
            pair = each(marriage_with(action.value)[0]) * (self.box.w > _ROOM_FOR_A_MARRIAGE)
            for number, at in enumerate(spread(len(pair), (x + 218, y), 34, 40)):
                draw_card(canvas, face_of(pair[number]), at, 72, 7 - 14 * number // (len(pair) - 1))

    def _draw_reminders(self, canvas: Canvas, sight: Sight) -> None:
        shown, width = sight.shown, 3 * _TINY_CARD + 8
        last = [action.value for _, action in shown.last_trick]
        settled = shown.last_taker != NOBODY and (shown.trick or not sight.lingering)
        taker = tr("{name} took it", name=sight.names[shown.last_taker]) if settled else ""
        for caption, row, below, x in (
            (tr("The talon was"), list(sight.talon), "", self.box.x + _MARGIN + width / 2),
            (
                tr("Last trick"),
                last if settled else [],
                taker,
                self.box.right - _MARGIN - width / 2,
            ),
        ):
            if row:
                canvas.text(
                    caption, (x, self.rows.middle - 42), theme.TINY, theme.FELT_TEXT, "centre"
                )
                draw_row(canvas, row, (x, self.rows.middle), _TINY_CARD, width)
                at = x, self.rows.middle + 42
                canvas.text(below, at, theme.TINY, theme.FELT_TEXT, "centre", room=width)
