"""The sounds that every game shares, and the speaker, which is silent with no audio device."""

import logging
import time
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import count

import pygame

from game_arcade.kit import music
from game_arcade.kit.synthesis import RATE, bell, knock, pad, pluck, samples, swish, thud, wave_of
from game_arcade.kit.synthesis import Note as Note
from game_arcade.kit.synthesis import Tune as Tune
from game_arcade.storage import config

_SHORTEST_GAP_SECONDS = 0.04
_TAKES, _CHANNELS = 3, 16


def arpeggio(*semitones: float, pace: float = 0.09, loudness: float = 0.3) -> Tune:
    """Each note is a bell over a string."""
    return tuple(
        Note(pitch + shift, max(0.35, 6 * pace), loudness * share, at * pace, voice)
        for at, pitch in enumerate(semitones)
        for voice, shift, share in ((bell, 0, 1.0), (pluck, -12, 0.5))
    )


def _chord(*semitones: float, start: float) -> Tune:
    return tuple(Note(pitch, 1.3, 0.14, start, pad) for pitch in semitones)


TICK: Tune = (Note(12, 0.04, 0.2, voice=knock),)
REFUSED: Tune = (Note(-21, 0.09, 0.45, voice=thud), Note(-23, 0.12, 0.4, 0.07, thud))
WON = arpeggio(3, 7, 10, 15, 19) + _chord(-9, -2, 7, start=0.2)
RECORD = arpeggio(3, 7, 10, 15, 10, 15, 19, 22, 27, pace=0.08) + _chord(-9, -2, 3, 7, start=0.4)
LOST = arpeggio(7, 3, 0, -5, pace=0.16, loudness=0.25) + _chord(-12, -9, -5, start=0.3)
DRAWN = arpeggio(3, 5, 3, pace=0.14, loudness=0.25)
READY = arpeggio(10, 15)
CARD: Tune = (Note(30, 0.07, 0.3, voice=swish), Note(-12, 0.05, 0.25, 0.04, thud))
DEAL: Tune = tuple(Note(29 + at % 3, 0.06, 0.2, 0.055 * at, swish) for at in range(7))
SWEEP: Tune = (Note(22, 0.25, 0.22, voice=swish),)

# Making a sound takes longer than a frame can spare.
_STUDIO = ThreadPoolExecutor(2, "sound")


class Speaker:
    def __init__(self, settings: config.Sound, *, muted: bool) -> None:
        self.muted = muted
        self._settings = settings
        self._sounds: dict[tuple[Tune, int], pygame.mixer.Sound] = {}
        self._in_the_making: dict[tuple[Tune, int], Future[bytes]] = {}
        self._played: dict[Tune, float] = {}
        self._takes = count()
        self._music: Future[bytes] | None = None

    def open(self) -> None:
        if self._settings.enabled:
            try:
                pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
            except (pygame.error, NotImplementedError) as error:
                logging.getLogger(__name__).info("Running without sound: %s", error)
            else:
                pygame.mixer.set_num_channels(_CHANNELS)
                pygame.mixer.set_reserved(1)  # for the music

    def follow(self, settings: config.Sound) -> None:
        self._settings = settings

    def play(self, tune: Tune) -> None:
        now = time.monotonic()
        if self.muted or not (tune and pygame.mixer.get_init()):
            return
        if now - self._played.get(tune, 0) < _SHORTEST_GAP_SECONDS:
            return
        self._played[tune], take = now, (tune, next(self._takes) % _TAKES)
        if take in self._sounds:
            self._sound(take)
        elif take not in self._in_the_making:
            self._in_the_making[take] = _STUDIO.submit(lambda: samples(wave_of(*take)))

    def update(self) -> None:
        """Call it once a frame."""
        if not pygame.mixer.get_init():
            return
        for take in [take for take, making in self._in_the_making.items() if making.done()]:
            self._sounds[take] = pygame.mixer.Sound(buffer=self._in_the_making.pop(take).result())
            self._sound(take)
        channel, volume = pygame.mixer.Channel(0), self._settings.music * (not self.muted)
        if volume and not channel.get_busy():
            self._music = self._music or _STUDIO.submit(music.loop)
            if self._music.done():
                channel.play(pygame.mixer.Sound(buffer=self._music.result()), loops=-1)
        channel.set_volume(volume)

    def _sound(self, take: tuple[Tune, int]) -> None:
        self._sounds[take].set_volume(self._settings.volume)
        self._sounds[take].play()
