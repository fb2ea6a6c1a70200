"""The Trainer protocol: a generator of progress. Pausing is not iterating."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol, SupportsFloat, TypeAlias

from numpy.typing import NDArray

from game_arcade.core.game import Json

Tensors: TypeAlias = Mapping[str, NDArray[Any]]


@dataclass(frozen=True)
class Model:
    """All that an agent needs to play."""

    tensors: Tensors
    layout: Mapping[str, Json]
    """How to read the tensors."""


@dataclass(frozen=True)
class Checkpoint:
    model: Model
    state: Tensors
    """All that the trainer needs to go on."""


@dataclass(frozen=True)
class Start:
    """Where a trainer begins: from nothing, a checkpoint's state, or another agent's model."""

    seed: int
    games: int = 0
    state: Tensors | None = None
    model: Model | None = None


@dataclass(frozen=True)
class Step:
    """A fraction of a second of training."""

    checkpoint: Callable[[], Checkpoint]
    """Called only when the run loop wants to save, and before the trainer goes on."""
    games: int = 0
    moves: int = 0
    results: Sequence[Mapping[str, float]] = ()
    """`Game.figures` of the step's games that are a fair measure of strength."""
    preview: Callable[[], Json] | None = None
    """Plays one move of a show game with the weights as they are, and gives the position."""
    rewards: NDArray[Any] | None = None
    """The final reward of each of the step's games, for a trainer that charts them."""
    rates: Mapping[str, float] = field(default_factory=dict)
    """Shares of the step's games, by their label on a chart."""
    traces: Mapping[str, SupportsFloat] = field(default_factory=dict)
    """Any of `loss`, `exploration`, and `play`: the mean result of the exploring games."""
    exam: bool = False
    """`results` are a whole evaluation of the weights as they are now."""


class Trainer(Protocol):
    def __call__(self, game: Any, params: Any, start: Start) -> Iterator[Step]:
        """The first step is empty and comes once set-up is done, so set-up is not timed."""


class Practice(Protocol):
    def __call__(
        self, game: Any, params: Any, start: Start, played: Any, seats: Sequence[int], /
    ) -> tuple[Checkpoint, list[float]]:
        """Learn from what the seats have just finished playing. Also gives their results."""
