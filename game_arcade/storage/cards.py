"""A model's card: the JSON file that says what a model is and how it came to be."""

import hashlib
import itertools
import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Literal

import numpy as np
from pydantic import Field

from game_arcade.core.curves import GAMES, MOVES, RESULT, SECONDS, VALUE, Curve
from game_arcade.core.document import Document
from game_arcade.core.errors import ArcadeError
from game_arcade.core.game import Json
from game_arcade.core.message import Message, Phrase
from game_arcade.storage import paths
from game_arcade.storage.stored import load

CARD_FILE = "card.json"
MOST_SNAPSHOTS, MOST_SNAPSHOT_BYTES = 24, 50 * 10**6
_UNPRACTISED = Phrase("practice.none", "0 deals")
_PRACTISED = Phrase(
    "practice.some", "{count:,} deal, {mean:.0f} points", "{count:,} deals, {mean:.0f} points each"
)


class TensorFile(Document):
    name: str = Field(pattern=r"^[\w-]+\.safetensors\.zst$")
    sha256: str = Field(pattern=r"^[0-9a-f]{64}$")
    unpacked_bytes: int = Field(ge=0)


class Training(Document):
    seconds: float = 0.0
    games: int = 0
    moves: int = 0
    curve: list[tuple[float, float]] = Field(default_factory=list)
    """Seconds of training, and the mean result around then."""
    traces: dict[str, list[tuple[float, float]]] = Field(default_factory=dict)
    """Likewise for the other kinds of curve."""
    counts: dict[str, list[tuple[int, int]]] = Field(default_factory=dict)
    """By kind, the games and the moves at each point."""
    error: float | None = None
    """The standard error of the last point of `curve`, if that is a final exam."""

    def curves(self) -> dict[str, Curve]:
        """Release 0.2.0 kept no counts, so there they are taken to have grown evenly with time."""
        curves = {}
        for name, points in {RESULT: self.curve, **self.traces}.items():
            curve = curves[name] = np.zeros((len(points), 4))
            curve[:, [SECONDS, VALUE]] = np.reshape(points, (-1, 2))
            counts = np.reshape(self.counts.get(name, []), (-1, 2))
            if len(counts) != len(points):
                shares = np.minimum(1, curve[:, SECONDS] / (self.seconds or 1))
                counts = np.outer(shares, (self.games, self.moves)).round()
            curve[:, [GAMES, MOVES]] = counts
        return curves

    def keep_curves(self, curves: Mapping[str, Curve]) -> None:
        rows = {name: curve.tolist() for name, curve in curves.items()}
        self.counts = {n: [(int(p[GAMES]), int(p[MOVES])) for p in rows[n]] for n in rows}
        self.traces = {n: [(p[SECONDS], float(f"{p[VALUE]:.6g}")) for p in rows[n]] for n in rows}
        self.curve = self.traces.pop(RESULT, [])


class Snapshot(Document):
    """The weights as they were earlier."""

    seconds: float
    games: int
    score: float | None
    weights: TensorFile


class Practice(Document):
    """The real games that an agent has gone on learning from."""

    games: int = 0
    points: float = 0.0

    @property
    def summary(self) -> Message:
        return (
            _PRACTISED(count=self.games, mean=self.points / self.games)
            if self.games
            else _UNPRACTISED()
        )


class Card(Document):
    format: Literal[1] = 1
    name: str
    game: str
    rules: str
    method: str
    parameters: dict[str, Json]
    seed: int
    group: str | None = None
    """The name that it shares with the runs of a sweep that differ from it in their seed alone."""
    commands: list[str]
    training: Training
    practice: Practice = Field(default_factory=Practice)
    results: dict[str, Json] = Field(default_factory=dict)
    """What `eval` measured, by its command."""
    layout: dict[str, Json]
    weights: TensorFile
    state: TensorFile | None = None
    """The trainer's state. Bundled models come without it."""
    best: Snapshot | None = None
    snapshots: list[Snapshot] = Field(default_factory=list)

    @property
    def files(self) -> list[TensorFile]:
        kept = [each.weights for each in (self.best, *self.snapshots) if each]
        return list({f.name: f for f in (self.weights, self.state, *kept) if f}.values())


def read_card(folder: Path) -> Card:
    return load(folder / CARD_FILE, Card)


def bundled_folder(game: str, model: str) -> Path:
    return paths.shipped("models", game, model)


def name_key(name: str) -> str:
    """Names that differ only in letter case or Unicode form mean the same agent."""
    return unicodedata.normalize("NFC", name).strip().casefold()


def file_name(name: str, longest: int = 24) -> str:
    """An agent's name is any text, so paths get a safe likeness of it plus a hash."""
    key = name_key(name)
    likeness = re.sub(r"[^a-z0-9]+", "-", key).strip("-")[:longest] or "agent"
    digest = hashlib.sha256(key.encode(errors="replace")).hexdigest()
    return f"{likeness}-{digest[:8]}"


def user_folder(game: str, name: str) -> Path:
    """Where the agent is, or would be put. Its card says who it is, whatever the folder's name."""
    usual = paths.user_data("agents", game, file_name(name))
    if _owner(usual) == name_key(name):
        return usual
    found = (folder for folder in user_folders(game) if _owner(folder) == name_key(name))
    return next(found, next(each for each in _alternatives(usual) if not _owner(each)))


def _alternatives(usual: Path) -> Iterator[Path]:
    yield usual
    yield from (usual.with_name(f"{usual.name}-{number}") for number in itertools.count(2))


def _owner(folder: Path) -> str | None:
    with suppress(OSError, ArcadeError):
        about = (folder / CARD_FILE).stat()
        return _name_on_card(folder, (about.st_ino, about.st_mtime_ns, about.st_size))
    return None


@lru_cache(maxsize=1024)
def _name_on_card(folder: Path, stamp: tuple[int, ...]) -> str:
    return name_key(read_card(folder).name)


def user_folders(game: str) -> list[Path]:
    return sorted(card.parent for card in paths.user_data("agents", game).glob(f"*/{CARD_FILE}"))
