"""One layer of tweens and particles over any game. They only decorate, and never hold up play."""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, TypeAlias

import pygame

from game_arcade.kit import fonts, theme
from game_arcade.kit.canvas import Box, Canvas, Point
from game_arcade.kit.speech import shown
from game_arcade.kit.theme import Colour, Style

Paint: TypeAlias = Callable[[Canvas, float], None]
"""Draws one moment of a tween. Its second argument runs from 0 to 1."""

_MOST_TWEENS = 24
_GRAVITY = 900
_SHAKE_SECONDS = 0.22
_FESTIVE = (theme.PLAYER, theme.AI, *theme.PIECES)


@dataclass
class _Tween:
    paint: Paint
    seconds: float
    age: float


class _Particle(NamedTuple):
    start: Point
    speed: Point
    size: float
    colour: Colour


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


class Effects:
    def __init__(self) -> None:
        self._tweens: list[_Tween] = []
        self._shake = self._shake_left = 0.0
        self._dice = random.Random(0)

    @property
    def busy(self) -> bool:
        return bool(self._tweens) or self._shake_left > 0

    @property
    def jolt(self) -> float:
        """How far down a shaken board is to be drawn."""
        share = self._shake_left / _SHAKE_SECONDS
        return self._shake * share * math.cos(4 * math.pi * share)

    def update(self, seconds: float) -> None:
        self._shake_left = max(0.0, self._shake_left - seconds)
        for tween in self._tweens:
            tween.age += seconds
        self._tweens = [tween for tween in self._tweens if tween.age < tween.seconds]

    def draw(self, canvas: Canvas) -> None:
        for tween in self._tweens:
            if tween.age >= 0:
                tween.paint(canvas, tween.age / tween.seconds)

    def tween(self, paint: Paint, seconds: float, delay: float = 0.0) -> None:
        if not theme.appearance.reduced_motion:
            self._add(paint, seconds, delay)

    def shake(self, reach: float) -> None:
        if not theme.appearance.reduced_motion:
            self._shake, self._shake_left = reach, _SHAKE_SECONDS

    def flash(self, box: Box, colour: Colour, radius: float = 0, delay: float = 0.0) -> None:
        def paint(canvas: Canvas, share: float) -> None:
            canvas.veil(box, colour, 0.55 * (1 - share) ** 2, radius)

        self.tween(paint, 0.25, delay)

    def ripple(self, centre: Point, radius: float, colour: Colour, delay: float = 0.0) -> None:
        def paint(canvas: Canvas, share: float) -> None:
            ring = _ring(canvas.length(radius), theme.shown(colour))
            canvas.picture(ring, centre, 0.4 + 0.6 * theme.ease_out(share), 1 - share)

        self.tween(paint, 0.4, delay)

    def burst(
        self,
        origins: Sequence[tuple[Point, Colour]],
        each: int,
        speed: float = 260,
        delay: float = 0.0,
    ) -> None:
        """Sparks fly from each of the points, and fall."""
        particles = []
        for start, colour in list(origins) * each:
            flight = pygame.Vector2(speed * self._dice.uniform(0.3, 1), 0)
            flight.rotate_ip(self._dice.uniform(0, 360))
            size = self._dice.uniform(5, 10)
            particles.append(_Particle(start, (flight.x, flight.y - speed / 3), size, colour))
        self.tween(partial(_paint_particles, particles, 0.6, _GRAVITY), 0.6, delay)

    def confetti(self, box: Box, delay: float = 0.0) -> None:
        """From the box's lower corners."""
        uniform, rise = self._dice.uniform, math.sqrt(_GRAVITY * box.h)
        particles = [
            _Particle(
                corner,
                (side * box.w * uniform(0.08, 0.42), -rise * uniform(0.55, 1)),
                uniform(9, 15),
                self._dice.choice(_FESTIVE),
            )
            for corner, side in ((box.bottomleft, 1), (box.bottomright, -1)) * 32
        ]
        self.tween(partial(_paint_particles, particles, 1.9, _GRAVITY / 2), 1.9, delay)

    def call_out(
        self,
        text: str,
        at: Point,
        style: Style = theme.SHOUT,
        colour: Colour = theme.GOLD,
        seconds: float = 1.2,
        delay: float = 0.0,
    ) -> None:
        """It pops up, rises and fades. With reduced motion it stands still for as long."""

        def paint(canvas: Canvas, share: float) -> None:
            picture = _lettering(shown(text), canvas.length(style.size), theme.shown(colour))
            canvas.texts.append(text)
            if theme.appearance.reduced_motion:
                canvas.picture(picture, at)
            else:
                zoom = 0.6 + 0.4 * theme.ease_out(share * seconds / 0.12)
                place = at[0], at[1] - style.size * share**2
                canvas.picture(picture, place, zoom, min(1.0, 4 * (1 - share)))

        self._add(paint, seconds, delay)

    def _add(self, paint: Paint, seconds: float, delay: float) -> None:
        self._tweens = [*self._tweens[1 - _MOST_TWEENS :], _Tween(paint, seconds, -delay)]


def _paint_particles(
    particles: Sequence[_Particle], seconds: float, gravity: float, canvas: Canvas, share: float
) -> None:
    age = share * seconds
    for (x, y), (across, down), size, colour in particles:
        side = size * min(1.0, 2.5 * (1 - share))
        top = y + down * age + gravity * age**2 / 2
        canvas.fill(Box(x + across * age - side / 2, top - side / 2, side, side), colour, 2)


@theme.cached_picture
def _ring(radius: int, colour: theme.Rgb) -> pygame.Surface:
    ring = pygame.Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    pygame.draw.aacircle(ring, colour, (radius, radius), radius - 1, max(2, radius // 12))
    return ring


@partial(theme.cached_picture, most=64)
def _lettering(text: str, size: int, colour: theme.Rgb) -> pygame.Surface:
    """With a dark rim, so that it can be read on any board."""
    rim, face = max(2, size // 12), fonts.render(text, size, "Bold", colour)
    shade = fonts.render(text, size, "Bold", theme.rgb(0x14110A))
    picture = pygame.Surface(face.get_rect().inflate(2 * rim, 2 * rim).size, pygame.SRCALPHA)
    offsets = (pygame.Vector2(rim, 0).rotate(angle) for angle in range(0, 360, 30))
    picture.fblits((shade, (round(rim + x), round(rim + y))) for x, y in map(tuple, offsets))
    picture.blit(face, (rim, rim))
    return picture
