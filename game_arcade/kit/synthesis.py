"""Making the samples of a sound: a few voices, played in a small room."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

RATE = 44100
Wave: TypeAlias = NDArray[np.floating]
Voice: TypeAlias = Callable[[Wave, float, np.random.Generator], Wave]
"""From the time of each sample, a frequency, and dice for its noise."""

_ROOM_SECONDS, _ECHO = 0.22, 0.22


def _partials(time: Wave, hertz: float, *partials: tuple[float, float, float]) -> Wave:
    """Each is a multiple of the frequency, a loudness, and how often it halves during the note."""
    wave, age = np.zeros_like(time), time / time[-1]
    for multiple, loudness, halvings in partials:
        if hertz * multiple < RATE / 2:
            wave += (
                loudness * np.exp2(-halvings * age) * np.sin(2 * np.pi * hertz * multiple * time)
            )
    return wave


def _noise(time: Wave, hertz: float, dice: np.random.Generator) -> Wave:
    """About an octave to either side of the frequency."""
    octaves = np.log2(np.fft.rfftfreq(len(time), 1 / RATE).clip(1) / hertz)
    spectrum = np.fft.rfft(dice.standard_normal(len(time))) * np.exp(-(octaves**2))
    wave: Wave = np.fft.irfft(spectrum, len(time))
    return wave / float(np.abs(wave).max())


def bell(time: Wave, hertz: float, dice: np.random.Generator) -> Wave:
    return _partials(time, hertz, (1, 0.7, 4), (2, 0.2, 6), (3.01, 0.08, 9), (5.4, 0.05, 16))


def pluck(time: Wave, hertz: float, dice: np.random.Generator) -> Wave:
    return _partials(time, hertz, *((k, 0.6 / k**1.4, 2 + 2.5 * k) for k in range(1, 7)))


def knock(time: Wave, hertz: float, dice: np.random.Generator) -> Wave:
    """Of something hard and small, such as a stone or a chip."""
    body = _partials(time, hertz, (1, 0.55, 7), (2.3, 0.3, 11), (3.9, 0.15, 16))
    click: Wave = _noise(time, 5 * hertz, dice) * np.exp2(-time / 0.003)
    return body + 0.35 * click


def thud(time: Wave, hertz: float, dice: np.random.Generator) -> Wave:
    """Its pitch starts high and drops, as a drum's does."""
    bent = time + 0.015 * (1 - np.exp(-time / 0.015))
    return _partials(bent, hertz, (1, 0.8, 4), (2, 0.2, 8))


def swish(time: Wave, hertz: float, dice: np.random.Generator) -> Wave:
    swell: Wave = np.sin(np.pi * np.sqrt(time / time[-1])) ** 2
    return _noise(time, hertz, dice) * swell


def pad(time: Wave, hertz: float, dice: np.random.Generator) -> Wave:
    swell: Wave = np.sin(np.pi * time / time[-1]) ** 2
    return _partials(time, hertz, (1, 0.5, 0), (1.004, 0.3, 0), (2.002, 0.12, 1)) * swell


class Note(NamedTuple):
    semitones: float
    """Above the A of 440 Hz."""
    seconds: float
    loudness: float = 0.5
    start: float = 0.0
    voice: Voice = bell


Tune: TypeAlias = tuple[Note, ...]


def wave_of(tune: Tune, take: int = 0) -> Wave:
    """No two takes are quite alike. Only what has no clear pitch is put out of tune."""
    dice = np.random.default_rng(take)
    dry = np.zeros(int(RATE * (max(n.start + n.seconds for n in tune) + _ROOM_SECONDS)))
    for note in tune:
        time, first = np.arange(int(RATE * note.seconds)) / RATE, int(RATE * note.start)
        stray = dice.uniform(-0.8, 0.8) * (note.voice in (knock, thud, swish))
        wave = note.voice(time, 440 * 2 ** ((note.semitones + stray) / 12), dice)
        # Both ends are faded, since a wave that is cut off clicks.
        fades = np.minimum(1, time / 0.002) * np.minimum(1, 3 * (1 - time / note.seconds))
        dry[first : first + len(time)] += note.loudness * dice.uniform(0.85, 1) * fades * wave
    time = np.arange(int(RATE * _ROOM_SECONDS)) / RATE
    room = _noise(time, 1500, dice) * np.exp2(-10 * time / _ROOM_SECONDS) * (time > 0.008)
    room *= _ECHO / np.abs(np.fft.rfft(room)).max()
    length = 1 << len(dry).bit_length()
    echo = np.fft.irfft(np.fft.rfft(dry, length) * np.fft.rfft(room, length))
    return dry + echo[: len(dry)]


def samples(wave: Wave) -> bytes:
    """Mono, of 16 bits. Loud layers are rounded off and not clipped."""
    return bytes((np.tanh(wave) * 32767).astype(np.int16))
