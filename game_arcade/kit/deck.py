"""The pictures of the cards, put together from the drawings in `assets/cards`."""

from typing import NamedTuple

import pygame

from game_arcade.core.playing_cards import rank_letter
from game_arcade.kit import fonts, theme
from game_arcade.kit.art import drawing
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.speech import shown
from game_arcade.kit.theme import Rgb

SUIT_SIGNS = "♠♣♦♥"
ASPECT = 148 / 104
_SUIT_NAMES = "spades", "clubs", "diamonds", "hearts"
_CUT_OUTS = {"J": "jack-{suit}", "Q": "queen-{suit}", "K": "king-{suit}", "A": "ace"}
_PAPER, _EDGE, _DIMMED = map(theme.rgb, (0xFAF7F0, 0x8D8A80, 0x939E9A))
_INKS = tuple(map(theme.rgb, (0x1A1D2B, 0x137A3F, 0x1F5FD0, 0xC92A3A)))
_INKS_ON_DARK = tuple(map(theme.rgb, (0xE9ECF5, 0x6FDC9A, 0x86B6FF, 0xFF8A8B)))
_ROUNDING, _SHADOW = 0.08, 0.07


class Face(NamedTuple):
    rank: str
    suit: int

    def __str__(self) -> str:
        return rank_letter(self.rank) + SUIT_SIGNS[self.suit]


class _Pip(NamedTuple):
    """In card widths, from the middle of the card."""

    x: float
    y: float
    size: float


_COLUMNS = [_Pip(x, y, 0.17) for x in (-0.135, 0.135) for y in (-0.48, -0.16)]
_UPPER_PIPS = {"9": _COLUMNS, "10": [*_COLUMNS, _Pip(0, -0.32, 0.17)]} | {
    court: [_Pip(0, -0.12, 0.1)] for court in "JQK"
}
_MIDDLE_PIPS = {"9": _Pip(0, 0, 0.17), "A": _Pip(0, 0, 0.34)}


def ink_of(suit: int, *, on_dark: bool = False) -> Rgb:
    kind = suit if theme.appearance.four_colour_cards else 3 * (suit >= 2)
    return (_INKS_ON_DARK if on_dark else _INKS)[kind]


@theme.cached_picture
def suit_picture(suit: int, colour: Rgb, pixels: int) -> pygame.Surface:
    return drawing(f"cards/{_SUIT_NAMES[suit]}", (max(1, pixels),) * 2, colour)


@theme.cached_picture
def card_picture(
    face: Face | None, width: int, angle: int, *, dimmed: bool, plain: bool
) -> pygame.Surface:
    """With its shadow around it. A `plain` face has only a large index and one pip."""
    picture = _upright(face, width, plain=plain)
    if dimmed:
        picture = picture.copy()
        picture.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.rotozoom(picture, angle, 1) if angle else picture


@theme.cached_picture
def _upright(face: Face | None, width: int, *, plain: bool) -> pygame.Surface:
    size = width // 2 * 2, round(width * ASPECT / 2) * 2  # even, so that it folds between pixels
    picture = _blank(size).copy()
    card = picture.subsurface(pygame.Rect((0, 0), size).move_to(center=picture.get_rect().center))
    if face and plain:
        _print_index(card, face, 0.4)
        _print_pip(card, face, _Pip(0.25, 0.42, 0.38))
    else:
        half = _upper_half(face, size)
        card.blits([(half, (0, 0)), (pygame.transform.rotate(half, 180), (0, 0))])
        if face and face.rank in _MIDDLE_PIPS:
            _print_pip(card, face, _MIDDLE_PIPS[face.rank])
    return picture


@theme.cached_picture
def _blank(size: tuple[int, int]) -> pygame.Surface:
    blur, radius = max(1, round(size[0] * _SHADOW / 2)), size[0] * _ROUNDING
    box = Box((3 * blur, 3 * blur), size)
    shadow = pygame.Surface(box.inflate(6 * blur, 6 * blur).size, pygame.SRCALPHA)
    pygame.draw.rect(shadow, (0, 0, 0, 130), box.move(0, blur / 2), border_radius=round(radius))
    canvas = Canvas(pygame.transform.box_blur(shadow, blur))
    canvas.fill(box.inflate(2, 2), _EDGE, radius + 1)
    canvas.fill(box, _PAPER, radius)
    return canvas.surface


def _upper_half(face: Face | None, size: tuple[int, int]) -> pygame.Surface:
    half, middle = pygame.Surface(size, pygame.SRCALPHA), size[0] // 2
    if name := _CUT_OUTS.get(face.rank) if face else "back":
        suit = face.suit if face else 0
        name = f"cards/{name.format(suit=_SUIT_NAMES[suit])}"
        quarter = drawing(name, (middle, size[1] // 2), ink_of(suit))
        mirrored = pygame.transform.flip(quarter, flip_x=True, flip_y=False)
        half.blits([(quarter, (middle, 0)), (mirrored, (0, 0))])
    if face:
        _print_index(half, face, 0.26)
        for pip in _UPPER_PIPS.get(face.rank, ()):
            _print_pip(half, face, pip)
    return half


def _print_pip(card: pygame.Surface, face: Face, pip: _Pip) -> None:
    picture = suit_picture(face.suit, ink_of(face.suit), round(card.width * pip.size))
    centre = card.width * (0.5 + pip.x), card.height / 2 + card.width * pip.y
    Canvas(card).picture(picture, centre)


def _print_index(card: pygame.Surface, face: Face, size: float) -> None:
    letter = shown(rank_letter(face.rank))
    rank = fonts.render(letter, round(card.width * size), "Bold", ink_of(face.suit))
    widest, x = round(card.width * size * 0.84), 0.02 + size * 0.44
    if rank.width > widest:  # as on a printed card, 10 is as narrow as a letter
        rank = pygame.transform.smoothscale(rank, (widest, rank.height))
    card.blit(rank, rank.get_rect(midtop=(round(card.width * x), round(card.width * 0.02))))
    _print_pip(card, face, _Pip(x - 0.5, size * 1.56 - ASPECT / 2, size * 0.6))
