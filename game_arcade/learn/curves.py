"""Recording a run's curves. Points fall by games, never by time, so a seed repeats its curves."""

from collections.abc import Mapping

import numpy as np

from game_arcade.core.curves import GAMES, NO_POINTS, RESULT, VALUE, Curve
from game_arcade.core.trainer import Step
from game_arcade.storage.cards import Training

_FINENESS = 200
"""A point sums up about this share of the games so far."""
_MOST_POINTS = 600


class Curves:
    def __init__(self, training: Training) -> None:
        """It goes on from the curves of `training`, and follows its counts."""
        self._training, self.drawn = training, training.curves()
        self._unplotted: dict[str, tuple[float, int]] = {}
        self._due = 0

    def add(self, step: Step) -> None:
        for name, value in step.traces.items():
            self._note(name, float(value))
        for figures in step.results:
            self._note(RESULT, figures["mean"])
        if step.games and self._training.games >= self._due:
            self.flush()

    def flush(self) -> None:
        for name, (total, count) in self._unplotted.items():
            self.plot(name, total / count)
        self._unplotted.clear()
        self._due = self._training.games + self._training.games // _FINENESS

    def plot(self, name: str, value: float) -> None:
        """It takes the place of a point at the same number of games."""
        now, curve = self._training, self.drawn.get(name, NO_POINTS)
        earlier = curve[curve[:, GAMES] < now.games]
        curve = np.vstack([earlier, (round(now.seconds, 4), now.games, now.moves, value)])
        self.drawn[name] = _thinned(curve) if len(curve) > _MOST_POINTS else curve

    def for_saving(self) -> Mapping[str, Curve]:
        """A run that is saved before its first game has ended still shows where it stands."""
        now = self._training
        return {
            name: np.array([(round(now.seconds, 4), now.games, now.moves, total / count)])
            for name, (total, count) in self._unplotted.items()
        } | self.drawn

    def _note(self, name: str, value: float) -> None:
        total, count = self._unplotted.get(name, (0.0, 0))
        self._unplotted[name] = total + value, count + 1


def _thinned(curve: Curve) -> Curve:
    """Points that lie close together are averaged. The first and the last stay as they are."""
    bins = np.ceil(curve[:, GAMES] / max(1, curve[-1, GAMES]) * _MOST_POINTS / 2)
    bins[0], bins[-1] = -1, _MOST_POINTS
    _, firsts, counts = np.unique(bins, return_index=True, return_counts=True)
    thinned: Curve = curve[firsts + counts - 1]
    thinned[:, VALUE] = np.add.reduceat(curve[:, VALUE], firsts) / counts
    return thinned
