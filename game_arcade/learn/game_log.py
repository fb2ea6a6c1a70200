"""A run's rewards and rates game by game, thinned so that they stay small however long it is."""

from collections import defaultdict

import numpy as np

from game_arcade.core.trainer import Step

_MOST_REWARDS = 10_000
_MOST_POINTS, _LEAST_SPACING = 200, 100


class GameLog:
    def __init__(self) -> None:
        self.rewards = np.zeros(0, np.float32)
        self._games = 0
        self._stride = 1
        self._spacing: float = _LEAST_SPACING
        self._unplotted: defaultdict[str, float] = defaultdict(float)
        self._points: list[tuple[int, dict[str, float]]] = []

    def add(self, step: Step) -> None:
        if step.rewards is not None:
            kept = step.rewards[-self._games % self._stride :: self._stride]
            self.rewards = np.concatenate((self.rewards, kept), dtype=np.float32)
            while len(self.rewards) > _MOST_REWARDS:
                self.rewards, self._stride = self.rewards[::2], 2 * self._stride
        self._games += step.games
        for label, share in step.rates.items():
            self._unplotted[label] += share * step.games
        games = self._games - (self._points[-1][0] if self._points else 0)
        if step.rates and games >= self._spacing:
            self._points.append((self._games, {k: v / games for k, v in self._unplotted.items()}))
            self._unplotted.clear()
            if len(self._points) > _MOST_POINTS:
                del self._points[1::2]
                self._spacing = 2 * self._games / _MOST_POINTS

    def rates(self) -> dict[str, tuple[tuple[float, float], ...]]:
        labels = self._points[0][1] if self._points else ()
        return {label: tuple((at, rates[label]) for at, rates in self._points) for label in labels}
