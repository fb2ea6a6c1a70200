"""What the window and its children say to each other."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Any, NamedTuple, TypeAlias

from game_arcade.catalog.entries import GameEntry
from game_arcade.core.agent import Decision
from game_arcade.core.game import AnyGame, Json
from game_arcade.core.progress import Progress
from game_arcade.core.verdict import Verdict
from game_arcade.storage.cards import Practice


@dataclass(frozen=True)
class Question:
    """Asks for the decision in `state`. The agent itself is shown only the mover's view."""

    entry: GameEntry
    game: AnyGame
    state: Any
    agent: str
    params: Mapping[str, Json]
    seed: int = 0
    moves: int = 1
    """Above 1, the agent plays on for a moment, so that fast play needs few messages."""


@dataclass(frozen=True)
class Exercise:
    """Asks an agent to learn from what it has just finished playing in these seats."""

    entry: GameEntry
    game: AnyGame
    state: Any
    agent: str
    seats: tuple[int, ...]


@dataclass(frozen=True)
class Attempt:
    """Asks for a verdict on a move that has not been made yet."""

    entry: GameEntry
    game: AnyGame
    state: Any
    agent: str
    params: Mapping[str, Json]
    action: Any


Request: TypeAlias = Question | Exercise | Attempt


class Thought(NamedTuple):
    decision: Decision[Any]
    seconds: float


@dataclass(frozen=True)
class Answer:
    id: int
    thoughts: list[Thought]
    error: str | None = None
    practice: Practice | None = None
    verdict: Verdict | None = None


class Order(Enum):
    PAUSE = "pause"
    RESUME = "resume"
    STOP = "stop"


class Phase(Enum):
    STARTING = "Getting ready"
    TRAINING = "Training"
    PAUSED = "Paused"
    SAVING = "Saving"
    FINISHED = "Finished"
    FAILED = "Failed"


@dataclass(frozen=True)
class Report:
    phase: Phase
    progress: Progress | None = None
    preview: Json | None = None
    error: str | None = None
