"""The Trainer protocol: a generator of progress. Pausing is not iterating."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol, SupportsFloat, TypeAlias

from numpy.typing import NDArray

from game_arcade.core.game import Json
from game_arcade.core.sights import Sight

Tensors: TypeAlias = Mapping[str, NDArray[Any]]
Figures: TypeAlias = Mapping[str, float]
"""`Game.figures` of one game."""

_FIRST_EXAMS = 50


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
class Exam:
    """A test of the weights as they are, without exploring. It must not change what is learned."""

    play: Callable[[int, int], Iterable[Sequence[Figures]]]
    """Takes a seed and a number of games. Gives their figures a few at a time, or none yet."""
    games: int
    """0 where the training games are a fair measure themselves, so that only the end is tested."""
    final_games: int
    """At the end of a run, for the curve's last point."""
    every: int = 10**9
    """The most training games between two exams."""
    fineness: int = 8
    """Up to then they are at most this many times closer together than the games so far."""
    pooled: bool = False
    """One is too short to judge by, so the latest few count together."""

    def next_after(self, games: int) -> int:
        """Each of the first games has one, so that the shortest run has a curve."""
        most = 1 if games < _FIRST_EXAMS else max(1, games // self.fineness)
        power = 10 ** int(math.log10(most))
        gap = min(self.every, max(power * each for each in (1, 2, 5) if power * each <= most))
        return (games // gap + 1) * gap


@dataclass(frozen=True)
class Start:
    """Where a trainer begins: from nothing, a checkpoint's state, or another agent's model."""

    seed: int
    games: int = 0
    state: Tensors | None = None
    model: Model | None = None
    last: float = math.inf
    """The count of games at which the run will end."""
    watched: Callable[[], bool] = lambda: False
    """Whether somebody is following it now, and wants `Step.sights`."""

    def batches(self, exam: Exam) -> Iterator[range]:
        """The games' numbers, step by step, for a trainer whose games take microseconds."""
        done = self.games
        while done < self.last:
            end = done + 1 if self.watched() else int(min(exam.next_after(done), self.last))
            yield range(done, end)
            done = end


@dataclass(frozen=True)
class Step:
    """A small piece of training. Its size depends on the work alone, never on the clock."""

    checkpoint: Callable[[], Checkpoint]
    """Called only when the run loop wants to save, and before the trainer goes on."""
    games: int = 0
    moves: int = 0
    results: Sequence[Figures] = ()
    """Of the step's games, if they are a fair measure of strength."""
    preview: Callable[[], Json] | None = None
    """The first step's. It plays one move of a show game, and gives the position."""
    rewards: NDArray[Any] | None = None
    """The final reward of each of the step's games, for a trainer that charts them."""
    rates: Mapping[str, float] = field(default_factory=dict)
    """Shares of the step's games, by their label on a chart."""
    traces: Mapping[str, SupportsFloat] = field(default_factory=dict)
    """By their names in `curves.KINDS`."""
    exam: Exam | None = None
    """The first step's."""
    sights: Iterable[Sight] = ()
    """They are read before the trainer goes on."""


class Trainer(Protocol):
    def __call__(self, game: Any, params: Any, start: Start) -> Iterator[Step]:
        """The first step is empty and comes once set-up is done, so set-up is not timed.

        The run loop ends it. It may change the method's `live` parameters between two steps.
        """


class Practice(Protocol):
    def __call__(
        self, game: Any, params: Any, start: Start, played: Any, seats: Sequence[int], /
    ) -> tuple[Checkpoint, list[float]]:
        """Learn from what the seats have just finished playing. Also gives their results."""
