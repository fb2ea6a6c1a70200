"""The earlier weights that a run keeps beside its latest: the best so far, and snapshots."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from game_arcade.core.trainer import Model
from game_arcade.storage.cards import (
    MOST_SNAPSHOT_BYTES,
    MOST_SNAPSHOTS,
    Card,
    Snapshot,
    TensorFile,
    Training,
)
from game_arcade.storage.tensors import write_tensors

_EARLY_SNAPSHOTS_A_RUN = 10


class _Held(NamedTuple):
    """Weights that wait in memory for the next checkpoint."""

    seconds: float
    games: int
    score: float | None
    model: Model

    @classmethod
    def of(cls, training: Training, model: Model, score: float | None) -> "_Held":
        copies = {name: array.copy() for name, array in model.tensors.items()}
        return cls(training.seconds, training.games, score, Model(copies, model.layout))


class SnapshotKeeper:
    def __init__(self, folder: Path, earlier: Card | None, lower_is_better: bool) -> None:
        self._folder, self._sign = folder, -1 if lower_is_better else 1
        self._best: Snapshot | _Held | None = earlier.best if earlier else None
        self._snapshots: list[Snapshot | _Held] = [*(earlier.snapshots if earlier else ())]
        self._early_due = math.inf if earlier else 0
        self._has_exams = False

    def wants_early_snapshot(self, training: Training) -> bool:
        """Most is learned before the first checkpoint, and many runs are over by then."""
        return training.games >= self._early_due

    def hold_snapshot(
        self, training: Training, model: Model, score: float | None, last: float
    ) -> None:
        """The next is due at twice the games, or sooner in a run that ends at `last` games."""
        games, stride = training.games, last / _EARLY_SNAPSHOTS_A_RUN
        first = stride / 16 if math.isfinite(stride) else 1
        self._early_due = games + min(max(games, first), stride)
        self._add(_Held.of(training, model, score))

    def examined(self, training: Training, model: Callable[[], Model], score: float | None) -> None:
        self._has_exams = True
        if self._is_best(score):
            self._best = _Held.of(training, model(), score)

    def keep(
        self, training: Training, weights: TensorFile, score: float | None, small: bool
    ) -> tuple[Snapshot | None, list[Snapshot]]:
        """At a checkpoint with these weights. Gives the best and the snapshots, all written."""
        now = Snapshot(seconds=training.seconds, games=training.games, score=score, weights=weights)
        self._early_due = math.inf
        if not self._has_exams and self._is_best(score):
            self._best = now
        if small:
            self._add(now)
        best = self._best = self._written(self._best) if self._best else None
        snapshots = [self._written(each) for each in self._snapshots]
        floor = 1 + training.games / 1000
        while len(snapshots) > 2 and (
            len(snapshots) > MOST_SNAPSHOTS or self._bytes(snapshots) > MOST_SNAPSHOT_BYTES
        ):
            # The one whose neighbours are closest goes, so the rest spread out on a log scale.
            gaps = [
                (b.games + floor) / (a.games + floor)
                for a, b in zip(snapshots, snapshots[2:], strict=False)
            ]
            del snapshots[1 + gaps.index(min(gaps))]
        self._snapshots = [*snapshots] if self._bytes(snapshots) <= MOST_SNAPSHOT_BYTES else []
        return best, snapshots[: len(self._snapshots)]

    def _add(self, snapshot: Snapshot | _Held) -> None:
        """A snapshot is named by its games, so there is one for each count."""
        if not self._snapshots or self._snapshots[-1].games != snapshot.games:
            self._snapshots.append(snapshot)

    def _is_best(self, score: float | None) -> bool:
        record = self._best.score if self._best else None
        return score is not None and (record is None or self._sign * (score - record) >= 0)

    def _written(self, kept: Snapshot | _Held) -> Snapshot:
        if isinstance(kept, Snapshot):
            return kept
        weights = write_tensors(self._folder, "weights", kept.model.tensors)
        return Snapshot(seconds=kept.seconds, games=kept.games, score=kept.score, weights=weights)

    def _bytes(self, snapshots: list[Snapshot]) -> int:
        paths = {self._folder / each.weights.name for each in snapshots}
        return sum(path.stat().st_size for path in paths if path.exists())
