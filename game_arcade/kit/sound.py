"""Synthesised sounds. With no audio device, the arcade is silent."""

import logging
import time
from typing import NamedTuple, TypeAlias

import numpy as np
import pygame

from game_arcade.storage import config

_RATE = 44100
_SHORTEST_GAP_SECONDS = 0.04


class Note(NamedTuple):
    semitones: float
    """Above the A of 440 Hz."""
    seconds: float
    loudness: float = 0.5
    start: float = 0.0


Tune: TypeAlias = tuple[Note, ...]


def arpeggio(*semitones: float, pace: float = 0.09, loudness: float = 0.35) -> Tune:
    return tuple(Note(pitch, 4 * pace, loudness, at * pace) for at, pitch in enumerate(semitones))


TICK: Tune = (Note(7, 0.04, 0.18),)
REFUSED: Tune = (Note(-22, 0.1, 0.45), Note(-21, 0.1, 0.25))
WON = arpeggio(3, 7, 10, 15, 19)
LOST = arpeggio(0, -4, -9, -12, pace=0.14)
READY = arpeggio(10, 15)


def synthesise(tune: Tune) -> bytes:
    """Soft bell tones, as 16-bit mono samples."""
    wave = np.zeros(int(_RATE * max(note.start + note.seconds for note in tune)) + 2, np.float32)
    for note in tune:
        seconds = np.arange(int(_RATE * note.seconds), dtype=np.float32) / _RATE
        phase = 2 * np.pi * 440 * 2 ** (note.semitones / 12) * seconds
        # Both ends are faded, since a wave that is cut off clicks.
        envelope = np.minimum(1, seconds / 0.004) * (1 - seconds / note.seconds) ** 3
        first = int(_RATE * note.start)
        tone = np.sin(phase) + 0.25 * np.sin(2 * phase)
        wave[first : first + len(seconds)] += note.loudness * envelope * tone
    return bytes((wave.clip(-1, 1) * 32767).astype(np.int16))


class Speaker:
    def __init__(self, settings: config.Sound, *, muted: bool) -> None:
        self.muted = muted
        self._settings = settings
        self._sounds: dict[Tune, pygame.mixer.Sound] = {}
        self._played: dict[Tune, float] = {}

    def open(self) -> None:
        if self._settings.enabled:
            try:
                pygame.mixer.init(_RATE, -16, 1, 512, allowedchanges=0)
            except (pygame.error, NotImplementedError) as error:
                logging.getLogger(__name__).info("Running without sound: %s", error)

    def follow(self, settings: config.Sound) -> None:
        self._settings = settings
        self._sounds.clear()

    def play(self, tune: Tune) -> None:
        now = time.monotonic()
        if self.muted or not pygame.mixer.get_init():
            return
        if now - self._played.get(tune, 0) < _SHORTEST_GAP_SECONDS:
            return
        if tune not in self._sounds:
            self._sounds[tune] = pygame.mixer.Sound(buffer=synthesise(tune))
            self._sounds[tune].set_volume(self._settings.volume)
        self._played[tune] = now
        self._sounds[tune].play()
