"""The run loop that all trainers share: the clock, the curve and the checkpoints."""

import statistics
import time
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, closing
from typing import Self

import filelock

from game_arcade.catalog.entries import load
from game_arcade.catalog.plan import TrainingPlan
from game_arcade.core.errors import ArcadeError
from game_arcade.core.game import Json
from game_arcade.core.progress import Progress
from game_arcade.core.trainer import Checkpoint, Start, Step
from game_arcade.storage.cards import Card, Training
from game_arcade.storage.models import commit_card
from game_arcade.storage.tensors import read_tensors, write_tensors
from game_arcade.training.game_log import GameLog

_LARGE_STATE_BYTES = 100 * 2**20
_SMALL_CHECKPOINT_SECONDS = 8.0
_LARGE_CHECKPOINT_SECONDS = 180.0
_CURVE_POINTS = 300
_SHORTEST_POINT_SECONDS = 0.25
_RECENT_GAMES = 500


class Run:
    """One spell of training. Use it in a `with` block, iterate it, then call `save`."""

    def __init__(self, plan: TrainingPlan) -> None:
        self._plan = plan
        self._resources = ExitStack()
        self._recent: deque[Mapping[str, float]] = deque(maxlen=_RECENT_GAMES)
        self._unplotted: list[float] = []
        self._log = GameLog()

    def __enter__(self) -> Self:
        self._plan.check()  # before its folder is made
        with ExitStack() as resources:
            resources.enter_context(self._lock())
            self._checked = checked = self._plan.check()
            earlier = checked.earlier
            self._at_start = earlier.training if earlier else Training()
            self._training = self._at_start.model_copy(deep=True)
            self._saved_seconds = self._at_start.seconds if earlier else None
            stored = earlier.state if earlier else None
            state = read_tensors(self._plan.folder, stored) if stored else None
            start = Start(checked.seed, self._training.games, state)
            trainer = load(checked.method.trainer)
            self._steps = trainer(checked.entry.make(checked.rules), checked.params, start)
            resources.enter_context(closing(self._steps))
            self._step: Step = next(self._steps)
            self._note_size(self._step.checkpoint())
            self._resources = resources.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._resources.close()

    def __iter__(self) -> Iterator[Progress]:
        """Train until the time is up. The clock runs only while the trainer works."""
        while self._training.seconds < self._seconds_at_end:
            began = time.perf_counter()
            if (step := next(self._steps, None)) is None:
                return
            self._count(step, time.perf_counter() - began)
            if self._training.seconds - (self._saved_seconds or 0.0) >= self._save_every:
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
        if not self._training.curve:
            self._plot()
        checked, folder = self._checked, self._plan.folder
        checkpoint = self._step.checkpoint()
        self._note_size(checkpoint)
        earlier = checked.earlier
        try:
            card = Card(
                name=earlier.name if earlier else self._plan.name.strip(),
                game=checked.entry.name,
                rules=checked.rules,
                method=checked.method.name,
                parameters=checked.params.model_dump(),
                seed=checked.seed,
                commands=[*(earlier.commands if earlier else []), self._plan.command()],
                training=self._training,
                layout=dict(checkpoint.model.layout),
                weights=write_tensors(folder, "weights", checkpoint.model.tensors),
                state=write_tensors(folder, "state", checkpoint.state),
            )
            commit_card(folder, card)
        except OSError as error:
            kept = "" if self._saved_seconds is None else "; the checkpoint before it is kept"
            raise ArcadeError(f"cannot write a checkpoint to {folder}: {error}{kept}") from error
        self._saved_seconds = self._training.seconds

    @property
    def _seconds_at_end(self) -> float:
        return self._at_start.seconds + 60 * self._plan.minutes

    def _note_size(self, checkpoint: Checkpoint) -> None:
        large = sum(array.nbytes for array in checkpoint.state.values()) > _LARGE_STATE_BYTES
        self._save_every = _LARGE_CHECKPOINT_SECONDS if large else _SMALL_CHECKPOINT_SECONDS

    def _lock(self) -> AbstractContextManager[object]:
        self._plan.folder.mkdir(parents=True, exist_ok=True)
        try:
            return filelock.FileLock(self._plan.folder / "training.lock").acquire(blocking=False)
        except filelock.Timeout:
            raise ArcadeError(f"{self._plan.name!r} is being trained already") from None

    def _count(self, step: Step, seconds: float) -> None:
        self._step = step
        training = self._training
        training.seconds += seconds
        training.games += step.games
        training.moves += step.moves
        self._log.add(step)
        self._recent.extend(step.results)
        self._unplotted += [figures["mean"] for figures in step.results]
        spacing = max(_SHORTEST_POINT_SECONDS, self._seconds_at_end / _CURVE_POINTS)
        if training.seconds - (training.curve[-1][0] if training.curve else 0) >= spacing:
            self._plot()

    def _plot(self) -> None:
        if not self._unplotted:
            return
        curve = self._training.curve
        curve.append(
            (round(self._training.seconds, 2), round(statistics.fmean(self._unplotted), 3))
        )
        self._unplotted.clear()
        if len(curve) > 2 * _CURVE_POINTS:
            del curve[-2::-2]
