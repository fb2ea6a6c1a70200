"""What the window and a training process say to each other."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from game_arcade.core.game import Json
from game_arcade.core.label import trc
from game_arcade.core.progress import Progress
from game_arcade.core.sights import Sight


class Order(Enum):
    PAUSE = "pause"
    RESUME = "resume"
    STOP = "stop"
    STEP = "step"
    """Go on to the next sight, and wait there."""
    SKIP = "skip"
    """The same, once the games have doubled."""


class Change(NamedTuple):
    values: dict[str, float]


class Phase(Enum):
    STARTING = trc("a run's state", "Getting ready")
    TRAINING = trc("a run's state", "Training")
    PAUSED = trc("a run's state", "Paused")
    STEPPING = trc("a run's state", "Step by step")
    SAVING = trc("a run's state", "Saving")
    FINISHED = trc("a run's state", "Finished")
    FAILED = trc("a run's state", "Failed")


@dataclass(frozen=True)
class Report:
    phase: Phase
    progress: Progress | None = None
    preview: Json | None = None
    error: str | None = None
    sight: Sight | None = None
    plan_number: int | None = None
    """The run of a sweep that begins now."""
