"""The run loop that all trainers share: the clock, the curves and the checkpoints."""

import math
import statistics
import time
from collections import deque
from collections.abc import Generator, Iterator, Mapping
from contextlib import ExitStack
from typing import Self

import numpy as np

from game_arcade.catalog.plan import TrainingPlan
from game_arcade.core.errors import ArcadeError
from game_arcade.core.game import Json
from game_arcade.core.progress import Progress
from game_arcade.core.trainer import Checkpoint, Model, Start, Step
from game_arcade.learn.curves import Curves
from game_arcade.learn.game_log import GameLog
from game_arcade.learn.snapshots import SnapshotKeeper
from game_arcade.storage.cards import Card, Practice, Training
from game_arcade.storage.models import changing_tensors, commit_card, lock_for_writing
from game_arcade.storage.tensors import read_tensors, write_tensors

_LARGE_STATE_BYTES = 100 * 2**20
_SMALL_CHECKPOINT_SECONDS = 8.0
_LARGE_CHECKPOINT_SECONDS = 180.0
_RECENT_GAMES = 500


class Run:
    """One spell of training. Use it in a `with` block, iterate it, then call `save`."""

    def __init__(self, plan: TrainingPlan) -> None:
        self._plan = plan
        self._resources = ExitStack()
        self._recent: deque[Mapping[str, float]] = deque(maxlen=_RECENT_GAMES)
        self._log = GameLog()

    def __enter__(self) -> Self:
        self._plan.check()  # before its folder is made
        with ExitStack() as resources:
            resources.enter_context(lock_for_writing(self._plan.folder, self._plan.name))
            self._checked = checked = self._plan.check()
            earlier = checked.earlier
            self._at_start = earlier.training if earlier else Training()
            self._training = self._at_start.model_copy(deep=True)
            self._curves = Curves(self._training, self._seconds_at_end)
            self._snapshots = SnapshotKeeper(
                self._plan.folder, earlier, checked.method.lower_is_better
            )
            self._saved_seconds = self._at_start.seconds if self._plan.resume else None
            start = self._start(checked.seed, earlier)
            trainer = checked.entry.parts.training().trainers[checked.method.name]
            self._steps = trainer(checked.entry.make(checked.rules), checked.params, start)
            if isinstance(self._steps, Generator):
                resources.callback(self._steps.close)
            self._step: Step = next(self._steps)
            self._note_size(self._step.checkpoint())
            self._resources = resources.pop_all()
        return self

    def _start(self, seed: int, earlier: Card | None) -> Start:
        if earlier is None:
            return Start(seed)
        games = earlier.training.games
        if parent := self._plan.parent_folder:
            model = Model(read_tensors(parent, earlier.weights), earlier.layout)
            return Start(seed, games, model=model)
        state = read_tensors(self._plan.folder, earlier.state) if earlier.state else None
        return Start(seed, games, state)

    def __exit__(self, *_: object) -> None:
        self._resources.close()

    def __iter__(self) -> Iterator[Progress]:
        """Train until the time is up. The clock runs only while the trainer works."""
        while self._training.seconds < self._seconds_at_end:
            if self._small and self._snapshots.wants_early_snapshot(self._training):
                self._snapshots.hold_snapshot(self._training, self._checkpoint().model, self._score)
            began = time.perf_counter()
            if (step := next(self._steps, None)) is None:
                return
            self._count(step, time.perf_counter() - began)
            every = _SMALL_CHECKPOINT_SECONDS if self._small else _LARGE_CHECKPOINT_SECONDS
            if self._training.seconds - (self._saved_seconds or 0.0) >= every:
                self.save()
            yield self.progress()

    def progress(self) -> Progress:
        now, start = self._training, self._at_start
        names = self._recent[-1] if self._recent else ()
        return Progress(
            seconds=now.seconds,
            seconds_at_start=start.seconds,
            seconds_at_end=self._seconds_at_end,
            games=now.games,
            games_at_start=start.games,
            moves_per_second=(now.moves - start.moves) / (now.seconds - start.seconds or 1),
            curve=tuple(now.curve),
            traces={name: tuple(points) for name, points in now.traces.items()},
            figures={name: statistics.fmean([f[name] for f in self._recent]) for name in names},
            saved_seconds=self._saved_seconds,
            rewards=self._log.rewards,
            rates=self._log.rates(),
        )

    def preview(self) -> Json | None:
        return self._step.preview() if self._step.preview else None

    def save(self) -> None:
        """Write a checkpoint, unless there is nothing new to keep."""
        if self._training.seconds == (self._saved_seconds or 0.0):
            return
        self._curves.flush_first_points()
        checked, folder, earlier = self._checked, self._plan.folder, self._checked.earlier
        checkpoint = self._checkpoint()
        self._note_size(checkpoint)
        try:
            with changing_tensors(folder):
                weights = write_tensors(folder, "weights", checkpoint.model.tensors)
                best, snapshots = self._snapshots.keep(
                    self._training, weights, self._score, self._small
                )
                card = Card(
                    name=earlier.name if earlier else self._plan.name.strip(),
                    game=checked.entry.name,
                    rules=checked.rules,
                    method=checked.method.name,
                    parameters=checked.params.model_dump(),
                    seed=checked.seed,
                    commands=[*(earlier.commands if earlier else []), self._plan.command()],
                    training=self._training,
                    practice=earlier.practice if earlier else Practice(),
                    layout=dict(checkpoint.model.layout),
                    weights=weights,
                    state=write_tensors(folder, "state", checkpoint.state),
                    best=best,
                    snapshots=snapshots,
                )
                commit_card(folder, card)
        except OSError as error:
            raise ArcadeError(
                f"cannot write a checkpoint to {folder}: {error.strerror}{self._kept}"
            ) from error
        self._saved_seconds = self._training.seconds

    @property
    def _seconds_at_end(self) -> float:
        return self._at_start.seconds + 60 * self._plan.minutes

    @property
    def _score(self) -> float | None:
        return statistics.fmean(each["mean"] for each in self._recent) if self._recent else None

    @property
    def _kept(self) -> str:
        return "" if self._saved_seconds is None else "; the checkpoint before it is kept"

    def _checkpoint(self) -> Checkpoint:
        checkpoint = self._step.checkpoint()
        weights = [*checkpoint.model.tensors.values(), checkpoint.state.get("weights", np.zeros(1))]
        self._check_finite(*(float(array.sum(dtype=float)) for array in weights))
        return checkpoint

    def _check_finite(self, *numbers: float) -> None:
        if not all(map(math.isfinite, numbers)):
            raise ArcadeError(
                f"the run has diverged, and its numbers are no longer finite{self._kept}. "
                "Try a lower learning rate"
            )

    def _note_size(self, checkpoint: Checkpoint) -> None:
        self._small = sum(a.nbytes for a in checkpoint.state.values()) <= _LARGE_STATE_BYTES

    def _count(self, step: Step, seconds: float) -> None:
        self._check_finite(*map(float, step.traces.values()))
        self._step, training = step, self._training
        training.seconds += seconds
        training.games += step.games
        training.moves += step.moves
        self._log.add(step)
        self._curves.add(step)
        if step.exam and step.results:
            self._recent.clear()  # they were played with other weights
        self._recent.extend(step.results)
        if step.exam and step.results:
            self._snapshots.examined(training, self._checkpoint().model, self._score)
