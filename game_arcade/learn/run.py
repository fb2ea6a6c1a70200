"""The run loop that all trainers share: the clock, the exams, the curves and the checkpoints."""

import math
import statistics
import time
from collections import deque
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from typing import Self

import numpy as np

from game_arcade.ai import shipped_kernels
from game_arcade.catalog.params import validate
from game_arcade.catalog.plan import TrainingPlan
from game_arcade.core.curves import RESULT
from game_arcade.core.errors import ArcadeError
from game_arcade.core.game import Json
from game_arcade.core.label import tr
from game_arcade.core.progress import Progress
from game_arcade.core.rng import derive_seed
from game_arcade.core.sights import Sight
from game_arcade.core.trainer import Checkpoint, Exam, Figures, Model, Start
from game_arcade.learn.curves import Curves
from game_arcade.learn.game_log import GameLog
from game_arcade.learn.snapshots import SnapshotKeeper
from game_arcade.storage.cards import Card, Practice, Training
from game_arcade.storage.models import changing_tensors, commit_card, lock_for_writing
from game_arcade.storage.tensors import read_tensors, write_tensors

_LARGE_STATE_BYTES = 100 * 2**20
_SMALL_CHECKPOINT_SECONDS = 8.0
_LARGE_CHECKPOINT_SECONDS = 180.0
_PROGRESS_SECONDS = 0.08
_RECENT_GAMES = 500


class Run:
    """One spell of training. Use it in a `with` block, iterate it, then call `finish`."""

    def __init__(self, plan: TrainingPlan) -> None:
        self.plan = plan
        self.watch_from = math.inf
        """The count of games from which its steps are wanted as `sights`."""
        self.sights: Iterable[Sight] = ()
        """Those of the latest step."""
        self._resources = ExitStack()
        self._recent: deque[Figures] = deque(maxlen=_RECENT_GAMES)
        self._log, self._finished = GameLog(), False
        self._changes: dict[int, dict[str, float]] = {}

    def __enter__(self) -> Self:
        self.plan.check()  # before its folder is made
        with ExitStack() as resources:
            resources.enter_context(lock_for_writing(self.plan.folder, self.plan.name))
            self._checked = checked = self.plan.check()
            self.params, earlier = checked.params, checked.earlier
            self._live = self.params.model_dump(include=set(checked.method.live))
            self._at_start = earlier.training if earlier else Training()
            self._training = self._at_start.model_copy(deep=True, update={"error": None})
            self._last_game = self._at_start.games + checked.games
            self._last_second = self._at_start.seconds + 60 * (self.plan.minutes or math.inf)
            self._curves = Curves(self._training)
            self._snapshots = SnapshotKeeper(
                self.plan.folder, earlier, checked.method.lower_is_better
            )
            self._saved_seconds = self._at_start.seconds if self.plan.resume else None
            shipped_kernels.do_without()
            trainer = checked.entry.parts.training().trainers[checked.method.name]
            self._steps = trainer(checked.entry.make(checked.rules), self.params, self._start())
            if isinstance(self._steps, Generator):
                resources.callback(self._steps.close)
            self._first = self._step = next(self._steps)
            self._note_size(self._step.checkpoint())
            self._resources = resources.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._resources.close()

    def __iter__(self) -> Iterator[Progress]:
        """Train until the games or the time are up. The clock runs only while the trainer works."""
        training, pieces, reported = self._training, self._pieces(), -math.inf
        while training.seconds < self._last_second:
            if self._small and self._snapshots.wants_early_snapshot(training):
                model = self._checkpoint().model
                self._snapshots.hold_snapshot(training, model, self._score, self._last_game)
            began = time.perf_counter()
            if (sights := next(pieces, None)) is None:
                break
            training.seconds += time.perf_counter() - began
            every = _SMALL_CHECKPOINT_SECONDS if self._small else _LARGE_CHECKPOINT_SECONDS
            if training.seconds - (self._saved_seconds or 0.0) >= every:
                self.save()
            self.sights = sights
            if self.sights or training.seconds - reported >= _PROGRESS_SECONDS:
                reported = training.seconds
                yield self.progress()
        self.sights = ()
        yield self.progress()

    def change(self, values: Mapping[str, float]) -> None:
        """Of the method's `live` parameters. The trainer reads them anew at each step."""
        if "exploration" in values:
            values = {**values, **self.params.exploring(values["exploration"])}
        checked = validate(type(self.params), {**self.params.model_dump(), **values})
        for key in values:
            setattr(self.params, key, getattr(checked, key))
        self._live |= values
        self._changes.setdefault(self._training.games, {}).update(values)

    def progress(self) -> Progress:
        now, start = self._training, self._at_start
        names = self._recent[-1] if self._recent else ()
        return Progress(
            seconds=now.seconds,
            seconds_at_start=start.seconds,
            seconds_at_end=self._last_second,
            games=now.games,
            games_at_start=start.games,
            games_at_end=self._last_game,
            moves_per_second=(now.moves - start.moves) / (now.seconds - start.seconds or 1),
            curves=dict(self._curves.drawn),
            figures={name: statistics.fmean([f[name] for f in self._recent]) for name in names},
            live={key: self._live[key] for key in self._checked.method.live if not self.plan.group},
            saved_seconds=self._saved_seconds,
            rewards=self._log.rewards,
            rates=self._log.rates(),
        )

    def preview(self) -> Json | None:
        return self._first.preview() if self._first.preview else None

    def finish(self) -> None:
        """End the curves with a longer exam of the final weights, and save."""
        if self._training.seconds == self._at_start.seconds or self._finished:
            return
        self._finished = True
        self._curves.flush()
        if exam := self._first.exam:
            self._checkpoint()  # weights that have diverged cannot play
            results = [each for some in self._sit(exam, exam.final_games) for each in some]
            self._recent = deque(results)
            self._plot_exam(results, judges=exam.games > 0 and not exam.pooled)
            means = [each["mean"] for each in results]
            self._training.error = float(np.std(means) / math.sqrt(max(1, len(means) - 1)))
        self.save()

    def save(self) -> None:
        """Write a checkpoint, unless nothing has been learned."""
        if self._training.seconds == self._at_start.seconds:
            return
        self._training.keep_curves(self._curves.for_saving())
        checked, folder, earlier = self._checked, self.plan.folder, self._checked.earlier
        checkpoint = self._checkpoint()
        self._note_size(checkpoint)
        try:
            with changing_tensors(folder):
                weights = write_tensors(folder, "weights", checkpoint.model.tensors)
                best, snapshots = self._snapshots.keep(
                    self._training, weights, self._score, self._small
                )
                card = Card(
                    name=earlier.name if earlier else self.plan.name.strip(),
                    game=checked.entry.name,
                    rules=checked.rules,
                    method=checked.method.name,
                    parameters=self.params.model_dump(),
                    seed=checked.seed,
                    group=self.plan.group,
                    commands=[*(earlier.commands if earlier else []), self._command()],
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
                tr(
                    "cannot write a checkpoint to {folder}: {error}{kept}",
                    folder=folder,
                    error=error.strerror,
                    kept=self._kept,
                )
            ) from error
        self._saved_seconds = self._training.seconds

    def _start(self) -> Start:
        earlier, games = self._checked.earlier, self._at_start.games
        start = Start(self._checked.seed, games, last=self._last_game, watched=self._watched)
        if earlier and (parent := self.plan.parent_folder):
            return replace(
                start, model=Model(read_tensors(parent, earlier.weights), earlier.layout)
            )
        if earlier and earlier.state:
            return replace(start, state=read_tensors(self.plan.folder, earlier.state))
        return start

    def _watched(self) -> bool:
        return self._training.games >= self.watch_from

    def _pieces(self) -> Iterator[Iterable[Sight]]:
        """Works a little for each item. Games that end together are counted up to each exam."""
        training, exam = self._training, self._first.exam
        exam = exam if exam and exam.games else None
        due = math.inf
        if exam:
            due = exam.next_after(training.games)
            if not self._checked.earlier:
                yield from self._examine(exam)
        for step in self._steps:
            self._check_finite(*map(float, step.traces.values()))
            self._step, uncounted = step, step.games
            training.moves += step.moves
            if "exploration" in step.traces:
                self._live["exploration"] = float(step.traces["exploration"])
            self._log.add(step)
            while True:
                counted = int(min(uncounted, min(due, self._last_game) - training.games))
                training.games, uncounted = training.games + counted, uncounted - counted
                self._curves.add(step)
                self._recent.extend(step.results)
                yield step.sights
                if training.games >= self._last_game:
                    return
                if exam and training.games == due:
                    yield from self._examine(exam)
                    due = exam.next_after(training.games)
                if not uncounted:
                    break
                step = replace(step, results=(), sights=())

    def _sit(self, exam: Exam, games: int) -> Iterable[Sequence[Figures]]:
        return exam.play(derive_seed(self._checked.seed, "exam", self._training.games), games)

    def _examine(self, exam: Exam) -> Iterator[Iterable[Sight]]:
        results: list[Figures] = []
        for some in self._sit(exam, exam.games):
            results += some
            if len(results) < exam.games:
                yield ()
        if not exam.pooled:
            self._recent.clear()  # they were played with other weights
        self._recent.extend(results)
        self._plot_exam(results, judges=not exam.pooled)
        yield ()

    def _plot_exam(self, results: Sequence[Figures], *, judges: bool) -> None:
        score = statistics.fmean(each["mean"] for each in results)
        self._curves.plot(RESULT, score)
        if judges:
            self._snapshots.examined(self._training, lambda: self._checkpoint().model, score)

    def _command(self) -> str:
        changes = (
            f"{' '.join(f'{key}={value:g}' for key, value in values.items())} after {games} games"
            for games, values in self._changes.items()
        )
        return " # ".join([self.plan.command(), *changes])

    @property
    def _score(self) -> float | None:
        return statistics.fmean(each["mean"] for each in self._recent) if self._recent else None

    @property
    def _kept(self) -> str:
        return "" if self._saved_seconds is None else tr("; the checkpoint before it is kept")

    def _checkpoint(self) -> Checkpoint:
        checkpoint = self._step.checkpoint()
        weights = [*checkpoint.model.tensors.values(), checkpoint.state.get("weights", np.zeros(1))]
        self._check_finite(*(float(array.sum(dtype=float)) for array in weights))
        return checkpoint

    def _check_finite(self, *numbers: float) -> None:
        if not all(map(math.isfinite, numbers)):
            raise ArcadeError(
                tr(
                    "the run has diverged, and its numbers are no longer finite{kept}. Try a "
                    "lower learning rate",
                    kept=self._kept,
                )
            )

    def _note_size(self, checkpoint: Checkpoint) -> None:
        self._small = sum(a.nbytes for a in checkpoint.state.values()) <= _LARGE_STATE_BYTES
