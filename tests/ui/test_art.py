"""The drawings, and the cards that are put together from them."""

from itertools import product
from xml.etree import ElementTree

import pygame
import pytest

from game_arcade.kit import theme
from game_arcade.kit.art import drawing
from game_arcade.kit.deck import Face, card_picture
from game_arcade.storage import paths

ASSETS = paths.shipped("assets")
SHAPES = {"svg", "path", "rect", "circle", "ellipse"}
GRADIENTS = {"defs", "linearGradient", "radialGradient", "stop"}


def pixels(face, *, plain=False):
    return pygame.image.tobytes(card_picture(face, 100, 0, dimmed=False, plain=plain), "RGBA")


def test_every_drawing_uses_only_what_pygame_reads():
    files = list(ASSETS.rglob("*.svg"))
    assert files
    for file in files:
        used = {each.tag.rpartition("}")[2] for each in ElementTree.parse(file).iter()}
        assert used <= SHAPES | GRADIENTS, file.name


@pytest.mark.parametrize("size", [(31, 31), (200, 77)])
def test_a_drawing_has_the_size_and_the_colour_asked_for(size):
    heart = drawing("cards/hearts", size, (200, 30, 60))
    assert heart.size == size
    assert tuple(heart.get_at(heart.get_rect().center)) == pytest.approx((200, 30, 60, 255), abs=3)
    assert heart.get_at((0, size[1] - 1)).a == 0


@pytest.mark.usefixtures("user")
@pytest.mark.parametrize("plain", [False, True])
def test_no_two_cards_look_alike(plain):
    faces = [None, *(Face(*each) for each in product(["9", "10", *"JQKA"], range(4)))]
    assert len({pixels(face, plain=plain) for face in faces}) == 25


@pytest.mark.usefixtures("user")
@pytest.mark.parametrize(("rank", "pips"), [("9", 9), ("10", 10)])
def test_a_card_has_as_many_pips_as_it_says(rank, pips):
    card = card_picture(Face(rank, 2), 300, 0, dimmed=False, plain=False)
    between_indices = card.subsurface(
        pygame.Rect(0, 0, 140, 400).move_to(center=card.get_rect().center)
    )
    red = pygame.mask.from_threshold(between_indices, (0xC9, 0x2A, 0x3A), (20, 20, 20))
    assert len(red.connected_components(50)) == pips


def test_four_colour_cards_change_the_clubs_and_the_diamonds(user):
    before = [pixels(Face("Q", suit)) for suit in range(4)]
    user.arcade.set("look", "four_colour_cards", True)
    user.advance(0.1)
    assert theme.appearance.four_colour_cards
    same = [pixels(Face("Q", suit)) == before[suit] for suit in range(4)]
    assert same == [True, False, False, True]
