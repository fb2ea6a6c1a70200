import numpy as np
import pygame
import pytest

from game_arcade.kit import music, sound
from game_arcade.kit.synthesis import RATE, Note, samples, wave_of


def playing():
    """Whether the music and a sound can be heard."""
    channels = [pygame.mixer.Channel(at) for at in range(pygame.mixer.get_num_channels())]
    heard = [each.get_busy() and each.get_volume() > 0 for each in channels]
    return heard[0], any(heard[1:])


def test_mute_silences_and_is_remembered(user):
    user.advance()
    user.arcade.speaker.play((Note(0, 20),))
    user.wait_for(lambda: playing() == (True, True), "the music and the sound")
    user.press("m")
    user.advance()
    assert not playing()[0]
    user.restart()
    user.advance()
    user.arcade.speaker.play((Note(0, 20),))
    user.advance(1)
    assert playing() == (False, False)
    user.press("f1", "left")
    assert user.shows("Unmute")


def test_the_music_has_a_volume_of_its_own(user):
    user.arcade.set("sound", "music", 0)
    user.advance()
    user.arcade.speaker.play((Note(0, 20),))
    user.wait_for(lambda: playing()[1], "the sound")
    assert not playing()[0]


def test_no_audio_device_means_silence(user, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    user.restart()
    user.press("return", "left", "down", "right")
    assert pygame.mixer.get_init() is None
    assert user.board.moves


def test_a_note_has_its_pitch():
    assert np.abs(np.fft.rfft(wave_of((Note(12, 1.0),))[:RATE])).argmax() == 880


@pytest.mark.parametrize("name", ["TICK", "REFUSED", "WON", "RECORD", "LOST", "CARD", "DEAL"])
def test_a_sound_varies_and_neither_clicks_nor_clips(name):
    first, second = (samples(wave_of(getattr(sound, name), take)) for take in range(2))
    wave = np.abs(np.frombuffer(first, np.int16) / 32768)
    assert first != second
    assert max(wave[0], wave[-1]) < 0.001
    assert 0.05 < wave.max() < 0.95


def test_the_music_is_quiet_and_has_no_seam():
    wave = np.frombuffer(music.loop(), np.int16) / 32768
    assert 0.02 < wave.std() < 0.15
    assert abs(wave[0] - wave[-1]) <= np.abs(np.diff(wave[:RATE])).max()
