"""The green table: the three seats, the cards in the middle, and the person's choices."""

import math
from collections.abc import Callable, Mapping
from functools import partial

import pygame

from game_arcade.core.agent import Decision
from game_arcade.core.message import words
from game_arcade.games.thousand.desktop.chooser import Chooser
from game_arcade.games.thousand.desktop.pictures import (
    action_text,
    draw_row,
    face_of,
    marriage_text,
    spread,
)
from game_arcade.games.thousand.desktop.seating import seat_names
from game_arcade.games.thousand.desktop.session import ThousandSession
from game_arcade.games.thousand.rules.cards import UNSEEN, Card
from game_arcade.games.thousand.rules.deal import TALON_SIZE, Action, Phase, Verb, left_of
from game_arcade.games.thousand.rules.options import SEATS
from game_arcade.kit import numbers, theme, widgets
from game_arcade.kit import playing_cards as cards
from game_arcade.kit.canvas import Box, Canvas, Point
from game_arcade.kit.playing_cards import draw_card, draw_chip, suited_text
from game_arcade.kit.widgets import Button

BOX = Box(40, 84, 880, 654)
_CARD, _SMALL_CARD = 100, 62
_HAND_Y, _LIFT, _PROMPT_Y, _CALLS_Y = 654, 14, 456, 498
# By places to the left of the seat at the bottom.
_HANDS = ((480, _HAND_Y), (212, 214), (748, 214))
_TRICK = (((480, 358), 0), ((392, 328), 7), ((568, 328), -7))
_LABELS = ((64, 498), (64, 114), (600, 114))


def value_text(decision: Decision[Action], action: Action) -> str:
    """The best is named, and the others say by how much they are worse."""
    value, best = decision.values.get(action), decision.value
    if action == decision.action:
        return "best"
    if value is None or best is None:
        return ""
    return (
        numbers.whole(value - best) if best - value >= 9.95 else numbers.tenths(value - best or 0)
    )


class Felt:
    def __init__(
        self, session: ThousandSession, titles: Mapping[str, str], choose: Callable[[Action], None]
    ) -> None:
        self._session, self._titles, self._choose = session, titles, choose
        self._places: dict[Card, pygame.Vector2] = {}
        self._drawn: set[Card] = set()
        self._approach = 1.0

    def update(self, seconds: float, animation_seconds: float) -> None:
        self._approach = 1 - math.exp(-3 * seconds / animation_seconds) if animation_seconds else 1

    def draw(self, canvas: Canvas, chooser: Chooser, status: tuple[str, theme.Colour]) -> None:
        session, thought = self._session, self._session.thought()
        decision = thought.decision if thought else None
        self._drawn = set()
        canvas.fill(BOX, theme.FELT, 24)
        self._draw_terms(canvas)
        for places in range(SEATS):
            self._draw_label(canvas, places)
        for places in (1, 2):
            self._draw_opponent(canvas, places, decision)
        self._draw_middle(canvas)
        own = decision if session.mover() == session.bottom else None
        self._draw_hand(canvas, chooser, own)
        self._draw_calls(canvas, chooser, own)
        suited_text(canvas, status[0], (BOX.centerx, _PROMPT_Y), theme.STRONG, status[1], "centre")
        if session.my_turn:
            canvas.outline(BOX, theme.PLAYER, 24, 2)
        self._places = {card: at for card, at in self._places.items() if card in self._drawn}

    def _glide(self, card: Card, target: Point, origin: Point) -> Point:
        place = self._places.setdefault(card, pygame.Vector2(origin))
        place += (pygame.Vector2(target) - place) * self._approach
        self._drawn.add(card)
        return place.x, place.y

    def _draw_terms(self, canvas: Canvas) -> None:
        deal = self._session.shown()
        trump = f"Trump {cards.SUIT_SIGNS[deal.trump]}" if deal.trump >= 0 else "No trump"
        terms = [trump] if deal.phase in (Phase.TRICKS, Phase.OVER) else []
        if deal.bid:
            terms.append(f"Contract {deal.contract}" if deal.contract else f"Bid {deal.bid}")
        for row, text in enumerate(terms):
            box = Box(BOX.centerx - 70, 104 + 42 * row, 140, 36)
            canvas.fill(box, theme.FELT_SHADE, 18)
            suited_text(canvas, text, box.center, theme.STRONG, align="centre")

    def _draw_label(self, canvas: Canvas, places: int) -> None:
        session = self._session
        seat, (x, y) = left_of(session.bottom, places), _LABELS[places]
        agent = "" if session.table.is_person(seat) else session.setup.occupants[seat].name
        name = seat_names(session)[seat] + (f" · {self._titles[agent]}" if agent else "")
        moving = session.shown().turn == seat and not session.lingering
        colour = (theme.AI if agent else theme.PLAYER) if moving else theme.TEXT
        width = canvas.text(name, (x, y), theme.STRONG, colour, room=200 if places == 0 else 280)
        if moving:
            canvas.dot((x + width + 12, y), 4, colour)
        canvas.text(
            words(session.shown().seats[seat].doing), (x, y + 21), theme.BODY, theme.FELT_TEXT
        )
        if (practice := session.learners.get(agent)) is not None:
            at = x, y + (42 if places == 0 else 162)
            canvas.text(f"Learning: {practice.summary}", at, theme.TINY, theme.AI)

    def _draw_opponent(
        self, canvas: Canvas, places: int, decision: Decision[Action] | None
    ) -> None:
        session = self._session
        seat = left_of(session.bottom, places)
        own = session.shown_to_agent(seat)
        hand = own.hand if own else [UNSEEN] * session.shown().seats[seat].cards
        for card, at in zip(hand, spread(len(hand), _HANDS[places], 34, 236), strict=True):
            chosen = decision and session.mover() == seat and decision.action
            moves = chosen and chosen.verb in (Verb.GIVE, Verb.PLAY, Verb.MARRY)
            if chosen and moves and chosen.value == card:
                at = at[0], at[1] + _LIFT
            draw_card(canvas, face_of(card), at, _SMALL_CARD)

    def _draw_middle(self, canvas: Canvas) -> None:
        session, shown = self._session, self._session.shown()
        if shown.phase in (Phase.AUCTION, Phase.GIVING, Phase.CONTRACT):
            talon = (session.shown_to_agent(shown.declarer) or shown).talon
            draw_row(canvas, list(talon or [UNSEEN] * TALON_SIZE), (480, 312), 72, 300)
            canvas.text("The talon", (480, 246), theme.SMALL, theme.FELT_TEXT, "centre")
            return
        plays = shown.trick or shown.last_trick * session.lingering
        for seat, action in plays:
            places = (seat - session.bottom) % SEATS
            target, angle = _TRICK[places]
            at = self._glide(action.value, target, _HANDS[places])
            draw_card(canvas, face_of(action.value), at, _CARD, angle)
        if plays and plays[0].action.verb is Verb.MARRY:
            seat, action = plays[0]
            text = f"{seat_names(session)[seat]} declared {marriage_text(action.value)}"
            suited_text(canvas, text, (480, 212), theme.STRONG, theme.TEXT, "centre")

    def _draw_hand(
        self, canvas: Canvas, chooser: Chooser, decision: Decision[Action] | None
    ) -> None:
        session = self._session
        if session.viewer is None:
            backs = [UNSEEN] * chooser.shown.seats[session.bottom].cards
            draw_row(canvas, backs, _HANDS[0], _CARD, BOX.w - 40)
        places = spread(len(chooser.hand), _HANDS[0], _CARD + 6, BOX.w - 40 - _CARD)
        for card, (x, y) in zip(chooser.hand, places, strict=True):
            action, playable = chooser.action_of(card), card in chooser.playable
            at = self._glide(card, (x, y - _LIFT * playable), (480, 312))
            box = cards.card_box(at, _CARD)
            dimmed = bool(chooser.playable) and not playable
            draw_card(canvas, face_of(card), at, _CARD, dimmed=dimmed)
            if card in chooser.shown.new_cards:
                canvas.text("new", (box.x + 10, box.bottom - 16), theme.CAPTION, theme.MUTED)
            hovered = canvas.hotspot(box, str(face_of(card)), partial(self._choose, action))
            if chooser.call is None and card == chooser.card:
                widgets.focus_ring(canvas, box)
            elif hovered and playable:
                canvas.outline(box.inflate(6, 6), theme.FELT_TEXT, 13)
            if decision:
                self._draw_card_value(canvas, decision, card, (x, y - 106))

    def _draw_card_value(
        self, canvas: Canvas, decision: Decision[Action], card: Card, at: Point
    ) -> None:
        """A card that can be declared shows the better of its two values."""

        ways = [
            action
            for action, _ in decision.ranked()
            if action.value == card and action.verb in (Verb.GIVE, Verb.PLAY, Verb.MARRY)
        ]
        if ways and ways[0].verb is Verb.GIVE:
            to = self._session.shown().choice.legal[0].to
            ways = [action for action in ways if action.to == to]
        if ways:
            self._draw_value(canvas, decision, ways[0], at)

    def _draw_value(
        self, canvas: Canvas, decision: Decision[Action], action: Action, at: Point
    ) -> None:
        best = action == decision.action
        wanted = best or self._session.show_values or self._session.setup.mode.guided
        if wanted and (text := value_text(decision, action)):
            draw_chip(canvas, text, at, best=best)

    def _draw_calls(
        self, canvas: Canvas, chooser: Chooser, decision: Decision[Action] | None
    ) -> None:
        calls, stepped = chooser.calls, len(chooser.numbers) > 1
        x = BOX.centerx - (len(calls) * 176 - 16 + 104 * stepped) / 2
        for at, call in enumerate(calls):
            if stepped and call in chooser.numbers:
                for sign, step, left in (("−", -1, x), ("+", 1, x + 220)):
                    nudge = Button(sign, partial(chooser.nudge, step))
                    widgets.button(canvas, Box(left, _CALLS_Y - 20, 44, 40), nudge)
                x += 52
            box = Box(x, _CALLS_Y - 20, 160, 40)
            declares = call.verb is Verb.MARRY
            choose = partial(self._choose, call)
            if declares:
                canvas.fill(box, theme.PLAYER, widgets.CONTROL_RADIUS)
                canvas.hotspot(box, "Declare", choose)
                text = f"Declare {marriage_text(call.value)}"
                suited_text(canvas, text, box.center, theme.STRONG, theme.INK, "centre")
            else:
                widgets.button(
                    canvas, box, Button(action_text(call), choose, call in chooser.numbers)
                )
            if chooser.call == at:
                widgets.focus_ring(canvas, box)
            if decision and not declares:
                chip = (
                    (box.right + 40, _CALLS_Y) if chooser.playable else (box.centerx, _CALLS_Y + 44)
                )
                self._draw_value(canvas, decision, call, chip)
            x += 176
