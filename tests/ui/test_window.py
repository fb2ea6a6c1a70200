from itertools import combinations

import numpy as np
import pygame
import pytest

from game_arcade.kit import fonts, numbers, sound, theme
from game_arcade.kit.canvas import HEIGHT, WIDTH, Box, Canvas
from game_arcade.kit.frame.own_agents import YOUR_OWN
from game_arcade.kit.scene import draw_key_line
from game_arcade.kit.widgets import Button
from game_arcade.registry import GAMES


def overlaps(canvas):
    """Pairs of texts whose letters meet, and of hotspots that meet without being nested."""
    texts = [
        (text, area.inflate(-2, -0.4 * area.h))
        for text, area in canvas.lines_written
        if text.strip()
    ]
    spots = [(each.label, each.box.inflate(-1, -1)) for each in canvas.hotspots]
    return [
        (name, other_name)
        for things in (texts, spots)
        for (name, box), (other_name, other) in combinations(things, 2)
        if box.colliderect(other) and not (things is spots and box.contains(other))
    ]


def test_an_overlap_is_noticed(user):
    canvas = Canvas(pygame.Surface((300, 100)))
    for text, x in (("Score", 10), ("Best", 40), ("Apart", 200)):
        canvas.text(text, (x, 50))
    assert overlaps(canvas) == [("Score", "Best")]


@pytest.mark.parametrize("size", [(960, 600), (1280, 1000), (3840, 2160)])
def test_every_screen_fits_and_can_be_clicked_at_any_size(user, size):
    user.arcade.set("play", "animation_ms", 0)  # moving cards do pass over each other
    user.app.window.size = size
    user.advance()
    assert user.app.canvas.surface.get_size() == size

    def check():
        canvas = user.app.canvas
        cut = [text for text in canvas.texts if text.endswith("…") and "ing…" not in text]
        assert [text for text in cut if text != YOUR_OWN] == []
        assert all(Box(0, 0, WIDTH, HEIGHT).contains(each.box) for each in canvas.hotspots)
        assert all(canvas.surface.get_rect().contains(area) for _, area in canvas.lines_written)
        # A dialog is meant to cover what is below it, so each scene is judged alone.
        alone = Canvas.centred_on(canvas.surface)
        user.arcade.scenes[-1].draw(alone)
        draw_key_line(alone, [each for each in user.app.commands() if each.cap])
        assert overlaps(alone) == []

    for door in ("Train", "Climb", "Your games", "Settings", "Help"):
        check()
        user.click(door)
        check()
        user.press("escape")
    for entry in GAMES:
        for mode in entry.modes:
            user.sit_down(entry.name, mode.name)
            for key in ("q", "f1", "escape", "p", "i", "escape", "escape"):
                check()
                user.press(key)
    assert len(user.arcade.scenes) == 1


def test_the_keypad_alone_reaches_a_door_and_comes_back(user):
    user.press("kp_2", "kp_6", "kp_6", "kp_6", "kp_enter")
    assert user.shows("games are kept")
    user.press("kp_period")
    assert user.shows("Watch it think")


def test_a_held_key_repeats_only_what_is_safe_to_repeat(user):
    for _ in range(4):
        user.key_down("m")
    user.advance()
    assert user.arcade.speaker.muted


def test_mute_silences_and_is_remembered(user):
    def sounds():
        user.advance()
        user.arcade.speaker.play((sound.Note(0, 20),))
        return pygame.mixer.get_busy()

    assert sounds()
    user.press("m")
    user.restart()
    assert not sounds()
    assert user.shows("Unmute")


def test_no_audio_device_means_silence(user, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    user.restart()
    user.press("return", "left", "down", "right")
    assert pygame.mixer.get_init() is None
    assert user.board.moves


def test_a_chosen_agent_that_has_gone_is_replaced_and_said_so(user):
    user.arcade.preferences.agents["2048/watch"] = "deleted"
    user.press("v")
    assert user.session.setup.agents[0] == "best"
    assert user.shows("instead of 'deleted'")


def test_a_note_has_its_pitch_and_no_click():
    samples = np.frombuffer(sound.synthesise((sound.Note(12, 1.0),)), np.int16)
    assert np.abs(np.fft.rfft(samples)).argmax() == 880
    assert samples[0] == samples[-1] == 0


@pytest.mark.usefixtures("user")
def test_wrapping_keeps_every_letter_within_the_width():
    text = "It is kept as /a/very/long/path/without/any/space/in/it/at/all.json for you"
    lines = fonts.wrap(text, 16, "Regular", 150)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert max(fonts.width(line, 16, "Regular") for line in lines) <= 150


def test_numbers():
    assert [numbers.compact(n) for n in (0, 950, 999_800, 1500)] == ["0", "950", "1M", "1.5k"]
    assert [numbers.signed(n) for n in (-1840.2, -0.2, 3)] == ["−1,840", "0", "+3"]
    assert [numbers.clock(n) for n in (5, 186, 3725)] == ["0:05", "3:06", "1:02:05"]


def test_a_value_that_rounds_to_nothing_has_no_minus():
    assert [numbers.tenths(each) for each in (-0.04, -0.06)] == ["0.0", "−0.1"]
    assert numbers.compact(-0.0) == numbers.whole(-0.2) == "0"


def test_the_filled_answer_is_the_one_that_enter_gives(user):
    def filled():
        canvas, amber = user.app.canvas, theme.shown(theme.PLAYER)
        ends = [(s.label, canvas.to_pixels((s.box.x + 12, s.box.centery))) for s in canvas.hotspots]
        return [label for label, at in ends if canvas.surface.get_at(at)[:3] == amber]

    user.arcade.ask("Quit?", "It is lost.", "Stay", Button("Go", user.arcade.quit))
    user.advance()
    assert filled() == ["Stay"]
    user.press("right")
    assert filled() == ["Go"]
    user.press("return")
    assert user.arcade.done
