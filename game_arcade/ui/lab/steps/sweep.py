"""One sweep of a planner: every position as a speck of colour, and one game in full."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import pygame

from game_arcade.catalog.entries import GameEntry
from game_arcade.core.game import AnyGame
from game_arcade.core.label import joined, tr
from game_arcade.core.message import words
from game_arcade.core.sights import Sweep
from game_arcade.kit import numbers, theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.layout import REST, across, down, square_in

_KEY = (
    (tr("the mover wins (1)"), theme.AI),
    (tr("0: a draw, or not reached yet"), theme.MUTED),
    (tr("the mover loses (−1)"), theme.TROUBLE),
)


def draw_sweep(canvas: Canvas, box: Box, entry: GameEntry, game: AnyGame, sweep: Sweep) -> None:
    top, bottom = down(box, REST, 216, gap=16)
    inside = widgets.panel(
        canvas,
        top,
        tr("Pass {number} · a speck for every position, after so many moves", number=sweep.number),
    )
    rule, columns, key = down(inside, 24, REST, 14, gap=8)
    canvas.text(tr("{}.", words(sweep.rule)), rule.midleft, theme.BODY, room=rule.w)
    x = key.x
    for label, colour in _KEY:
        canvas.fill(Box(x, key.centery - 6, 12, 12), colour, 3)
        x += canvas.text(label, (x + 18, key.centery), theme.SMALL, theme.QUIET) + 44
    parts = across(columns, *[REST] * len(sweep.values), gap=10)
    for made, (part, values, changed) in enumerate(
        zip(parts, sweep.values, sweep.changed, strict=True)
    ):
        title, specks, note = down(part, 20, REST, 20, gap=2)
        canvas.text(
            tr("After {made}", made=made), title.center, theme.CAPTION, theme.QUIET, "centre"
        )
        _draw_specks(canvas, specks, values)
        text = tr("{changed} changed", changed=numbers.compact(changed)) if changed else tr("same")
        canvas.text(
            text,
            note.center,
            theme.CAPTION,
            theme.PLAYER if changed else theme.QUIET,
            "centre",
            note.w + 8,
        )

    inside = widgets.panel(
        canvas, bottom, tr("One game · each position's value for the player to move")
    )
    for part, (view, before, after) in zip(
        across(inside, *[REST] * len(sweep.line)), sweep.line, strict=True
    ):
        board, figure = down(part, REST, 24, gap=4)
        entry.parts.desktop().draw_position(canvas, square_in(board), game, view)
        shown = dict.fromkeys(numbers.compact(round(each, 3)) for each in (before, after))
        canvas.text(
            joined(" → ", shown),
            figure.center,
            theme.STRONG,
            theme.PLAYER if len(shown) > 1 else theme.TEXT,
            "centre",
        )


def _draw_specks(canvas: Canvas, box: Box, values: Sequence[float]) -> None:
    if values:
        colours = tuple(tuple(theme.shown(colour)) for _, colour in _KEY)
        picture = _specks(tuple(values), canvas.area(box).size, colours)
        canvas.picture(picture, box.center)


@lru_cache(maxsize=32)
def _specks(
    values: tuple[float, ...], room: tuple[int, int], colours: tuple[tuple[int, ...], ...]
) -> pygame.Surface:
    """Sorted, so that the wins gather at the top and the losses at the bottom."""
    columns = math.ceil(math.sqrt(len(values) * room[0] / room[1]))
    rows = math.ceil(len(values) / columns)
    heights, (won, even, lost) = np.sort(values)[::-1, None], np.array(colours)[:, :3]
    pixels = np.zeros((rows * columns, 4), np.uint8)
    pixels[: len(values), :3] = (
        even + heights.clip(0, 1) * (won - even) + (-heights).clip(0, 1) * (lost - even)
    )
    pixels[: len(values), 3] = 255
    side = min(room[0] / columns, room[1] / rows, room[0] / 5)
    small = pygame.image.frombytes(pixels.tobytes(), (columns, rows), "RGBA")
    return pygame.transform.scale(small, (round(side * columns), round(side * rows)))
