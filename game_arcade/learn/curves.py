"""A run's curves over training time, thinned so that they stay small however long it is."""

import statistics
from collections import defaultdict

from game_arcade.core.trainer import Step
from game_arcade.storage.cards import Training

_POINTS = 300
_SHORTEST_POINT_SECONDS = 0.25
_RESULTS = ""


class Curves:
    def __init__(self, training: Training, seconds_at_end: float) -> None:
        """It draws on `training`, and follows its clock."""
        self._training = training
        self._spacing = max(_SHORTEST_POINT_SECONDS, seconds_at_end / _POINTS)
        self._unplotted: defaultdict[str, list[float]] = defaultdict(list)

    def add(self, step: Step) -> None:
        self._unplotted[_RESULTS] += [figures["mean"] for figures in step.results]
        for name, value in step.traces.items():
            self._unplotted[name].append(float(value))
        for name in self._unplotted:
            points = self._points(name)
            # A run may end long before its time, so its first points come closer together.
            spacing = min(self._spacing, max(_SHORTEST_POINT_SECONDS, self._training.seconds / 20))
            due = self._training.seconds - (points[-1][0] if points else 0) >= spacing
            if due or (step.exam and name == _RESULTS):
                self._plot(name)

    def flush_first_points(self) -> None:
        for name in self._unplotted:
            if not self._points(name):
                self._plot(name)

    def _points(self, name: str) -> list[tuple[float, float]]:
        training = self._training
        return training.curve if name == _RESULTS else training.traces.setdefault(name, [])

    def _plot(self, name: str) -> None:
        if values := self._unplotted[name]:
            points = self._points(name)
            mean = float(f"{statistics.fmean(values):.6g}")
            points.append((round(self._training.seconds, 2), mean))
            values.clear()
            if len(points) > 2 * _POINTS:
                del points[-2::-2]
