"""Effects, and the painter that puts only what has changed on the window."""

import random

import pygame
import pytest

from game_arcade.kit import painting, theme
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.chart import CLOCK, Series, chart
from game_arcade.kit.effects import Effects
from game_arcade.registry import GAMES


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize("game", [entry.name for entry in GAMES] + ["lab"])
def test_patches_leave_the_picture_that_a_whole_painting_gives(user, game):
    if game == "lab":
        user.press("t", "f2")
    else:
        mode = {"2048": "solo", "tetris": "marathon"}.get(game, "versus")
        user.sit_down(game, mode, agent="random" if mode == "versus" else None)
    dice, whole, pictures = random.Random(1), user.app.canvas.surface.copy(), set()
    for frame in range(150):
        if frame % 5 == 0:
            user.tap(dice.choice(["left", "down", "right", "space", "return"]))
        place = dice.randrange(whole.width), dice.randrange(whole.height)
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=place))
        user.app.frame(0.04)
        painting.paint_all(whole, user.app.canvas.strokes)
        assert pixels(whole) == pixels(user.app.canvas.surface), frame
        pictures.add(hash(pixels(whole)))
    assert len(pictures) > 5


@pytest.mark.usefixtures("user")
def test_only_what_has_changed_is_painted():
    surface, painter = pygame.Surface((1280, 800)), painting.Painter()

    def patches(left):
        canvas = Canvas.for_window(surface)
        canvas.fill(Box(left, 10, 20, 20), theme.PLAYER)
        return painter.show(surface, canvas.strokes)

    assert patches(10) == [surface.get_rect()]
    assert patches(10) == []
    assert patches(15) == [pygame.Rect(10, 10, 25, 20)]


@pytest.mark.parametrize(
    ("game", "mode", "key"),
    [("2048", "solo", "left"), ("tetris", "practice", "left"), ("tictactoe", "two-players", "7")],
)
def test_a_key_shows_in_the_next_frame(user, game, mode, key):
    user.sit_down(game, mode)
    user.advance(1)
    canvas = user.app.canvas
    board = canvas.surface.subsurface(canvas.area(user.arcade.scenes[-1].board_box))
    before = pixels(board)
    user.press(key)
    assert pixels(board) != before


@pytest.mark.parametrize("reduced", [False, True])
def test_reduced_motion_keeps_the_words_and_drops_the_rest(user, reduced):
    user.arcade.set("look", "reduced_motion", reduced)
    effects, box = Effects(), Box(100, 100, 300, 300)
    effects.shake(6)
    effects.flash(box, theme.WHITE)
    effects.confetti(box)
    effects.call_out("Quad", box.center)
    effects.update(0.01)
    effects.draw(canvas := Canvas.for_window(pygame.Surface((1280, 800))))
    assert canvas.texts == ["Quad"]
    assert (effects.jolt == 0, len(canvas.strokes) == 2) == (reduced, reduced)
    effects.update(3)
    assert not effects.busy


def test_making_2048_is_celebrated_with_the_board_in_sight(user):
    user.sit_down("2048", "solo")
    user.arrange(user.board.state._replace(board=(1024, 1024, *[0] * 14)))
    user.press("left")
    table = user.arcade.scenes[-1]
    assert table.effects.busy
    user.advance(3)
    assert user.shows("You made 2048!")
    board = user.app.canvas.area(table.board_box)
    assert not any(board.colliderect(line.area) for line in user.app.canvas.lines_written)


def test_a_chart_gives_the_value_under_the_pointer(user):
    canvas = Canvas(pygame.Surface((600, 300)))
    series = [Series([(0, 0), (60, 1500), (120, 4000)], theme.AI)]
    canvas.pointer = chart(canvas, Box(0, 0, 600, 300), series, 120, CLOCK).place(65, 900)
    assert "1.5k at time 1:00" not in canvas.texts
    chart(canvas, Box(0, 0, 600, 300), series, 120, CLOCK)
    assert "1.5k at time 1:00" in canvas.texts
