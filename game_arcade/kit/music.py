"""The arcade's music: slow chords under a melody that wanders over the pentatonic scale."""

from collections.abc import Iterator
from functools import cache
from random import Random

import numpy as np

from game_arcade.kit.synthesis import RATE, Note, Wave, bell, pad, pluck, samples, wave_of

_BEAT_SECONDS, _BEATS_A_BAR, _BARS = 0.42, 8, 32
# In C major, as the sounds of the games are. Each chord starts with its bass note.
_CHORDS = {
    "C": (-21, -14, -5, 2),
    "Am": (-24, -12, -5, -2),
    "F": (-28, -12, -9, -5),
    "G": (-26, -14, -7, 0),
    "Em": (-29, -14, -10, -5),
}
_VERSE, _BRIDGE = ("C", "Am", "F", "G"), ("F", "Em", "Am", "G")
_SCALE = (-2, 0, 3, 5, 7, 10, 12, 15)


def _phrase(dice: Random) -> list[tuple[int, int]]:
    """Three bars of beats and pitches. The fourth is left to breathe."""
    degree, notes = dice.randrange(2, 6), []
    for beat in range(3 * _BEATS_A_BAR):
        if dice.random() < (0.7 if beat % 4 == 0 else 0.25):
            degree = min(max(0, degree + dice.choice((-2, -1, -1, 1, 1, 2))), len(_SCALE) - 1)
            notes.append((beat, _SCALE[degree]))
    return notes


def _score() -> Iterator[tuple[int, Note]]:
    """Each note with its beat. Phrases come back, so that it sounds composed."""
    dice, bar_seconds = Random(7), _BEATS_A_BAR * _BEAT_SECONDS
    first, second, third = (_phrase(dice) for _ in range(3))
    for line, phrase in enumerate(([], first, second, first, [], third, second, first)):
        start = 4 * _BEATS_A_BAR * line
        for bar, chord in enumerate(_BRIDGE if line in (4, 5) else _VERSE):
            beat, (bass, *others) = start + _BEATS_A_BAR * bar, _CHORDS[chord]
            yield beat, Note(bass, bar_seconds, 0.3, voice=pluck)
            for place, pitch in enumerate(others, 1):
                yield beat - 2, Note(pitch, 1.5 * bar_seconds, 0.09, voice=pad)
                yield beat + 2 * place, Note(pitch, 1.4, 0.1, voice=pluck)
        for beat, pitch in phrase:
            yield start + beat, Note(pitch, 1.8, 0.2, voice=bell)


@cache
def loop() -> bytes:
    """What rings on past its end is heard at its start, so that it has no seam."""
    whole = np.zeros(int(RATE * _BEAT_SECONDS * _BEATS_A_BAR * _BARS), np.float32)
    waves: dict[Note, Wave] = {}
    for beat, note in _score():
        if note not in waves:
            waves[note] = wave_of((note,)).astype(np.float32)
        first = int(RATE * _BEAT_SECONDS * beat) % len(whole)
        head, tail = np.split(waves[note], [len(whole) - first])
        whole[first : first + len(head)] += head
        whole[: len(tail)] += tail
    return samples(whole)
