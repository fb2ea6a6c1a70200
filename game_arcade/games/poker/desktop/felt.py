"""Poker's table: the two seats with their cards and stakes, and the pot between them."""

from collections.abc import Sequence
from typing import Any

import pygame

from game_arcade.core.label import joined, tr
from game_arcade.games.poker.desktop.pictures import face_of
from game_arcade.games.poker.present import PUBLIC, Seat, Shown, action_name, round_text
from game_arcade.games.poker.rules import Poker
from game_arcade.kit import theme, widgets
from game_arcade.kit.art import drawing
from game_arcade.kit.canvas import Box, Canvas, Point
from game_arcade.kit.effects import Effects, between
from game_arcade.kit.frame.plates import Plate
from game_arcade.kit.gliding import Glider
from game_arcade.kit.playing_cards import draw_card, draw_chip
from game_arcade.kit.portraits import draw_portrait
from game_arcade.kit.surfaces import draw_felt, draw_table
from game_arcade.kit.widgets import Button

_CARD, _CHIP = 112, 46
_CHIP_COLOURS = theme.rgb(0xD98A1F), theme.rgb(0x1F9C8B)
_ROOM_FOR_CHOICES = 170


def draw_miniature(canvas: Canvas, box: Box, game: Poker, state: Any) -> None:
    """For the home screen: the cards as the first seat sees them, and both stakes."""
    view = game.view(state, 0)
    draw_felt(canvas, box, 12)
    faces = [None, *[face_of(view.public, PUBLIC)] * bool(view.public), face_of(view.card)]
    for at, face in enumerate(faces):
        offset = at - (len(faces) - 1) / 2
        centre = box.centerx + 0.25 * box.w * offset, box.y + 0.36 * box.h
        draw_card(canvas, face, centre, 0.34 * box.w, round(-8 * offset))
    for seat, stake in enumerate(game.betting(view.history).stakes):
        _draw_stack(canvas, seat, [(box.centerx + 26 - 52 * seat, box.y + 0.85 * box.h)] * stake)


@theme.cached_picture
def _chip(seat: int, pixels: int) -> pygame.Surface:
    return drawing("table/chip", (pixels, pixels * 2 // 3), _CHIP_COLOURS[seat])


def _draw_stack(canvas: Canvas, seat: int, places: Sequence[Point]) -> None:
    for height, (x, y) in enumerate(places):
        canvas.picture(_chip(seat, canvas.length(_CHIP)), (x, y - 4.6 * height))


def first_focus(shown: Shown) -> int:
    """A hurried Enter should call a bet, not fold to it."""
    return int("fold" in dict(shown.choices))


def draw_choices(canvas: Canvas, felt: Box, buttons: Sequence[Button], focus: int) -> list[Box]:
    left, top = felt.centerx - 88 * len(buttons) + 8, felt.bottom - 110
    boxes = [Box(left + 176 * at, top, 160, 46) for at in range(len(buttons))]
    for at, (box, button) in enumerate(zip(boxes, buttons, strict=True)):
        focused = at == focus % len(buttons)
        widgets.button(canvas, box, button._replace(main=focused), focused=focused)
    return boxes


class Felt:
    def __init__(self) -> None:
        self.glider, self._box, self._number = Glider(), Box(), -1

    def draw(
        self, canvas: Canvas, box: Box, shown: Shown, seats: Sequence[Seat], plates: Sequence[Plate]
    ) -> None:
        self._box = box
        if shown.number != self._number:
            self._number = shown.number
            self.glider.deal()
        self.glider.begin_frame(box)
        draw_table(canvas, box)
        x, y = deck = box.x + 130, self._middle[1]
        draw_card(canvas, None, deck, 90)
        if shown.public:
            at = self.glider.glide("public", (x + 104, y), deck)
            draw_card(canvas, face_of(shown.public, PUBLIC), at, 90)
            canvas.text(
                tr("Shared card"), (x + 104, y + 80), theme.SMALL, theme.FELT_TEXT, "centre"
            )
        for number, (seat, plate) in enumerate(zip(seats, plates, strict=True)):
            self._draw_seat(canvas, number, seat, plate)
            at = self.glider.glide(number, self._place(number), deck, 0.12 * number)
            draw_card(canvas, face_of(seat.card, number), at, _CARD, dimmed=seat.folded)
            if shown.won is None:
                chips = range(seat.stake)
                target, origin = self._stake(number), self._place(number)
                places = [self.glider.glide((number, at), target, origin) for at in chips]
                _draw_stack(canvas, number, places)
        x, y = self._middle
        pot = tr("Pot {seats}", seats=sum(each.stake for each in seats))
        canvas.text(pot, (x + 76, y - 22), theme.HEADING)
        for row, actions in enumerate(shown.rounds):
            text = round_text(row + 1, actions)
            canvas.text(text, (x + 76, y + 4 + 20 * row), theme.SMALL, theme.FELT_TEXT)

    def push_pot(self, effects: Effects, shown: Shown) -> None:
        """To whoever has won the hand."""
        won = shown.won or 0
        if not (won and self._box):
            return
        end = self._place(int(won < 0))
        stakes = [(self._stake(number), seat.stake) for number, seat in enumerate(shown.seats)]

        def paint(canvas: Canvas, share: float) -> None:
            for number, (start, chips) in enumerate(stakes):
                at = between(start, (end[0] - 100, end[1] + 50), theme.ease_out(2 * share - 0.6))
                _draw_stack(canvas, number, [at] * chips)

        effects.tween(paint, 0.9)
        effects.call_out(tr("+{}", abs(won)), (end[0] + 110, end[1] - 50), theme.LOGO, delay=0.5)

    @property
    def _middle(self) -> Point:
        return self._box.centerx, self._box.y + (self._box.h - _ROOM_FOR_CHOICES + 24) / 2

    def _place(self, seat: int) -> Point:
        x, y = self._middle
        return x, y + (1 - 2 * seat) * min(190, y - self._box.y - 104)

    def _stake(self, seat: int) -> Point:
        return self._middle[0] + 25 * (2 * seat - 1), self._middle[1] + 26

    def _draw_seat(self, canvas: Canvas, number: int, seat: Seat, plate: Plate) -> None:
        x, y = self._place(number)
        right = x - 80
        if plate.robot:
            draw_portrait(canvas, plate.robot, (x - 120, y - 14), 84, plate.mood)
            right -= 92
        colour = (theme.AI if plate.robot else theme.PLAYER) if seat.to_move else theme.TEXT
        canvas.text(
            plate.name, (right, y - 28), theme.HEADING, colour, "right", right - self._box.x - 20
        )
        about = joined(" · ", filter(None, (plate.note, tr("first to act") * seat.acts_first)))
        canvas.text(about, (right, y - 2), theme.SMALL, theme.FELT_TEXT, "right")
        if seat.last_action:
            draw_chip(canvas, action_name(seat.last_action), (x + 116, y))
