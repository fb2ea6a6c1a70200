"""The robots' portraits, in a few moods."""

from typing import Literal, TypeAlias

import pygame

from game_arcade.catalog.robots import Robot
from game_arcade.kit import theme
from game_arcade.kit.art import drawing
from game_arcade.kit.canvas import Canvas, Point

Mood: TypeAlias = Literal["calm", "thinking", "happy", "sad"]


def draw_portrait(
    canvas: Canvas, robot: Robot, centre: Point, size: float, mood: Mood = "calm"
) -> None:
    canvas.picture(_portrait(robot.head, robot.colour, mood, canvas.length(size)), centre)


@theme.cached_picture
def _portrait(head: str, colour: int, mood: Mood, pixels: int) -> pygame.Surface:
    portrait = drawing(f"robots/{head}", (pixels, pixels), theme.rgb(colour))
    portrait.blit(drawing(f"robots/face-{mood}", (pixels, pixels)))
    return portrait
