"""The green table as everybody sees it: the seats, the trick, and what stays in sight.

It is drawn from a `Sight` alone, in a game and in a review.
"""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import pygame

from game_arcade.core.message import words
from game_arcade.games.thousand.desktop.pictures import draw_row, face_of, marriage_text, spread
from game_arcade.games.thousand.present import Shown
from game_arcade.games.thousand.rules.cards import UNSEEN, Card
from game_arcade.games.thousand.rules.deal import NOBODY, Phase, Verb
from game_arcade.kit import theme
from game_arcade.kit.canvas import Box, Canvas, Point
from game_arcade.kit.deck import SUIT_SIGNS
from game_arcade.kit.playing_cards import card_box, draw_card, suited_text
from game_arcade.kit.surfaces import draw_table

BOX = Box(40, 84, 880, 654)
HAND_Y, LIFT, PROMPT_Y = 654, 14, 456
_TRICK_CARD, _SMALL_CARD, _TINY_CARD = 90, 62, 38
_LABEL_Y, _OPPONENT_Y, _MIDDLE_Y, _OWN_LABEL_Y = 110, 208, 352, 490
_MARGIN = 24


class Sight(NamedTuple):
    shown: Shown
    bottom: int
    names: Sequence[str]
    agents: Mapping[int, str]
    """By seat, the title of the agent in it."""
    hands: Mapping[int, list[Card]]
    """Those that lie open."""
    talon: Sequence[Card]
    lingering: bool = False
    """The last trick is still on the table."""
    lifted: Card = UNSEEN
    remarks: Mapping[int, str] = {}


class Felt:
    def __init__(self, box: Box = BOX) -> None:
        self.box = box
        self._places: dict[Card, pygame.Vector2] = {}
        self._drawn: set[Card] = set()
        self._approach = 1.0

    def update(self, seconds: float, animation_seconds: float) -> None:
        self._approach = 1 - math.exp(-3 * seconds / animation_seconds) if animation_seconds else 1

    def draw(self, canvas: Canvas, sight: Sight) -> None:
        """All but the hand at the bottom."""
        self._places = {card: at for card, at in self._places.items() if card in self._drawn}
        self._drawn = set()
        draw_table(canvas, self.box)
        self._draw_terms(canvas, sight.shown)
        for seat in range(len(sight.names)):
            self._draw_label(canvas, sight, seat)
            if seat != sight.bottom:
                self._draw_opponent(canvas, sight, seat)
        if sight.shown.phase in (Phase.TRICKS, Phase.OVER) and not sight.shown.given_up:
            self._draw_trick(canvas, sight)
            self._draw_reminders(canvas, sight)
        else:
            self._draw_talons(canvas, sight)

    def glide(self, card: Card, target: Point, origin: Point) -> Point:
        place = self._places.setdefault(card, pygame.Vector2(origin))
        place += (pygame.Vector2(target) - place) * self._approach
        self._drawn.add(card)
        return place.x, place.y

    def small_boxes(self, sight: Sight, seat: int, count: int) -> list[Box]:
        """Of an opponent's cards."""
        x, room = self._column(sight, seat)
        places = spread(count, (x, _OPPONENT_Y), 34, room - _SMALL_CARD)
        return [card_box(at, _SMALL_CARD) for at in places]

    def _column(self, sight: Sight, seat: int) -> tuple[float, float]:
        """The middle of a seat's place, and its width. The opponents sit along the far side."""
        seats, box = len(sight.names), self.box
        if not (places := (seat - sight.bottom) % seats):
            return box.centerx, box.w - 2 * _MARGIN
        pitch = (box.w - _MARGIN) / (seats - 1)
        return box.x + _MARGIN / 2 + pitch * (places - 0.5), min(pitch - _MARGIN, 370)

    def _draw_terms(self, canvas: Canvas, deal: Shown) -> None:
        trump = f"Trump {SUIT_SIGNS[deal.trump]}" if deal.trump >= 0 else "No trump"
        terms = [trump] if deal.phase in (Phase.TRICKS, Phase.OVER) else []
        if deal.bid:
            promise = f"Contract {deal.contract}" if deal.contract else f"Top bid {deal.bid}"
            terms.append(promise + " ×2" * deal.doubled)
        for row, text in enumerate(terms):
            box = Box(self.box.right - _MARGIN - 140, _OWN_LABEL_Y - 16 + 31 * row, 140, 28)
            canvas.fill(box, theme.FELT_SHADE, 16)
            suited_text(canvas, text, box.center, theme.STRONG, align="centre")

    def _draw_label(self, canvas: Canvas, sight: Sight, seat: int) -> None:
        middle, room = self._column(sight, seat)
        x, y = middle - room / 2, _LABEL_Y
        if seat == sight.bottom:
            y, room = _OWN_LABEL_Y, 196
        agent, about = sight.agents.get(seat), sight.shown.seats[seat]
        moving = sight.shown.turn == seat and not sight.lingering
        colour = (theme.AI if agent else theme.PLAYER) if moving else theme.TEXT
        name = sight.names[seat] + (f" · {agent}" if agent else "")
        width = canvas.text(name, (x, y), theme.STRONG, colour, room=room - 16)
        if moving:
            canvas.dot((x + width + 12, y), 4, colour)
        canvas.text(words(about.doing), (x, y + 21), theme.BODY, theme.FELT_TEXT, room=room)
        facts = " · ".join(map(words, about.facts))
        canvas.text(facts, (x, y + 40), theme.TINY, theme.FELT_TEXT, room=room)
        if remark := sight.remarks.get(seat):
            at = x, y + (56 if seat == sight.bottom else 154)
            canvas.text(remark, at, theme.TINY, theme.AI, room=room)

    def _draw_opponent(self, canvas: Canvas, sight: Sight, seat: int) -> None:
        hand = sight.hands.get(seat) or [UNSEEN] * sight.shown.seats[seat].cards
        for card, box in zip(hand, self.small_boxes(sight, seat, len(hand)), strict=True):
            at = box.centerx, box.centery + LIFT * (card == sight.lifted != UNSEEN)
            draw_card(canvas, face_of(card), at, _SMALL_CARD)

    def talon_boxes(self) -> list[Box]:
        """At a table of two, before one is taken."""
        return [Box(self.box.centerx + x, _MIDDLE_Y - 56, 156, 112) for x in (-176, 20)]

    def _draw_talons(self, canvas: Canvas, sight: Sight) -> None:
        rows = [("The talon", self.box.centerx, list(sight.talon or [UNSEEN] * 3))]
        if len(sight.names) == 2 and not sight.talon:
            boxes = enumerate(self.talon_boxes(), 1)
            rows = [(f"Talon {number}", box.centerx, [UNSEEN] * 2) for number, box in boxes]
        for caption, x, row in rows:
            draw_row(canvas, row, (x, _MIDDLE_Y), 72, 300)
            canvas.text(caption, (x, _MIDDLE_Y - 68), theme.SMALL, theme.FELT_TEXT, "centre")

    def _draw_trick(self, canvas: Canvas, sight: Sight) -> None:
        """Side by side, each towards its player, so that no card hides another."""
        shown = sight.shown
        order = sorted(shown.playing, key=lambda s: (self._column(sight, s), s == sight.bottom))
        spots = spread(len(order), (self.box.centerx, _MIDDLE_Y), _TRICK_CARD + 10, self.box.w)
        plays = shown.trick or shown.last_trick * sight.lingering
        for seat, action in plays:
            (x, y), own = spots[order.index(seat)], seat == sight.bottom
            origin = self._column(sight, seat)[0], HAND_Y if own else _OPPONENT_Y
            at = self.glide(action.value, (x, y + (18 if own else -2)), origin)
            draw_card(canvas, face_of(action.value), at, _TRICK_CARD)
        if plays and plays[0].action.verb is Verb.MARRY:
            seat, action = plays[0]
            text = f"{sight.names[seat]} declared {marriage_text(action.value)}"
            suited_text(canvas, text, (self.box.centerx, 272), theme.STRONG, theme.TEXT, "centre")

    def _draw_reminders(self, canvas: Canvas, sight: Sight) -> None:
        shown, width = sight.shown, 3 * _TINY_CARD + 8
        last = [action.value for _, action in shown.last_trick]
        settled = shown.last_taker != NOBODY and (shown.trick or not sight.lingering)
        taker = f"{sight.names[shown.last_taker]} took it" if settled else ""
        for caption, row, below, x in (
            ("The talon was", list(sight.talon), "", self.box.x + _MARGIN + width / 2),
            ("Last trick", last if settled else [], taker, self.box.right - _MARGIN - width / 2),
        ):
            if row:
                canvas.text(caption, (x, _MIDDLE_Y - 42), theme.TINY, theme.FELT_TEXT, "centre")
                draw_row(canvas, row, (x, _MIDDLE_Y), _TINY_CARD, width)
                at = x, _MIDDLE_Y + 42
                canvas.text(below, at, theme.TINY, theme.FELT_TEXT, "centre", room=width)
