"""What the window and a training process say to each other."""

from dataclasses import dataclass
from enum import Enum

from game_arcade.core.game import Json
from game_arcade.core.progress import Progress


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
