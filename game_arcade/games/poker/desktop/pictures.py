"""Poker's cards, and a still picture of a position."""

from game_arcade.core.label import joined, tr
from game_arcade.games.poker.present import PUBLIC, SUITS, action_name, rounds_of
from game_arcade.games.poker.rules import Poker, View
from game_arcade.kit import theme
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.deck import Face
from game_arcade.kit.playing_cards import draw_card
from game_arcade.kit.surfaces import draw_felt


def face_of(rank: str, place: int = 0) -> Face | None:
    return Face(rank, SUITS[place]) if rank else None


def draw_position(canvas: Canvas, box: Box, game: Poker, view: View) -> None:
    draw_felt(canvas, box, 12)
    width, style = box.w * 0.24, theme.HEADING if box.w > 300 else theme.TINY
    shown = [(tr("Your card"), view.card), *[(tr("Shared"), view.public)] * bool(view.public)]
    for at, (caption, rank) in enumerate(shown):
        x = box.centerx + box.w * 0.36 * (at - (len(shown) - 1) / 2)
        draw_card(canvas, face_of(rank, PUBLIC * at), (x, box.y + box.h * 0.36), width)
        canvas.text(caption, (x, box.y + box.h * 0.12), style, theme.FELT_TEXT, "centre")
    lines = [
        tr("Pot {stakes}", stakes=sum(game.betting(view.history).stakes)),
        *(joined(", ", map(action_name, each)).lower() for each in rounds_of(game, view.history)),
    ]
    for row, text in enumerate(lines):
        canvas.text(text, (box.centerx, box.y + box.h * (0.66 + 0.11 * row)), style, align="centre")


def draw_poster(canvas: Canvas, box: Box) -> None:
    for rank, side in (("", -1), ("K", 1)):
        draw_card(
            canvas,
            face_of(rank),
            (box.centerx + side * box.w * 0.13, box.centery - 14),
            box.w * 0.39,
            -9 * side,
        )
    for at, colour in enumerate((theme.SECOND, theme.AI, theme.PLAYER)):
        centre = box.centerx + box.w * 0.16 * (at - 1), box.y + box.h * 0.86
        for radius, ink in ((0.1, colour), (0.075, theme.WELL), (0.06, colour)):
            canvas.dot(centre, box.w * radius, ink)
