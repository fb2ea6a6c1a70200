"""Pointing at a move on any game's still picture."""

from typing import Any

from game_arcade.catalog.entries import GameEntry
from game_arcade.core.game import AnyGame
from game_arcade.kit import theme
from game_arcade.kit.canvas import Box, Canvas

_SMALL_CELL = 60


def draw_mark(
    canvas: Canvas,
    box: Box,
    entry: GameEntry,
    game: AnyGame,
    view: Any,
    action: Any,
    colour: theme.Colour,
    label: str,
    *,
    below: bool = False,
) -> None:
    spots = entry.parts.desktop().spots(canvas, box, game, view, action)
    mark_spots(canvas, box, spots, colour, label, below=below)


def mark_spots(
    canvas: Canvas, box: Box, spots: list[Box], colour: theme.Colour, label: str, *, below: bool
) -> None:
    """Of two marks that may overlap, one goes `below`: its outline and its label give way."""
    for spot in spots:
        is_card = 1.2 * spot.w < spot.h < 2 * spot.w  # inset, it would hide the card's index
        grown = below * (5 if is_card else -7)
        canvas.edged_outline(spot.inflate(grown, grown), colour, min(10, spot.w / 5), 3)
    if spots and label:
        whole = spots[0].unionall(spots)
        tag = Box(0, 0, canvas.text_width(label, theme.CAPTION) + 14, 20)
        tag.center = whole.centerx, whole.bottom + 8 if below else whole.y - 8
        if whole.h > 4 * whole.w:  # along a wall, it would hide what stands beside the bar
            tag.centery = box.bottom + 7 if below else box.y - 7
        tag.clamp_ip(box.inflate(44, 36))
        if len(spots) == 1 and max(whole.size) < _SMALL_CELL:  # it would hide the neighbours
            corner = box.inflate(-8, 20)
            tag = (
                tag.move_to(topright=corner.topright)
                if below
                else tag.move_to(topleft=corner.topleft)
            )
            canvas.line([tag.midbottom, whole.midtop], colour, 1.5)
        canvas.fill(tag, colour, 6)
        canvas.text(label, tag.center, theme.CAPTION, theme.INK, "centre")
