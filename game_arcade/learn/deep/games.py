"""A task's games, played side by side."""

from typing import NamedTuple

import numpy as np

from game_arcade.core.trainer import Figures
from game_arcade.learn.deep.task import Flags, Floats, Options, States, Task


class Moves(NamedTuple):
    """One move in each game."""

    states: States
    actions: States
    rewards: Floats
    next_states: States
    ended: Flags
    stopped: Flags
    """Ended or cut short: the game's next state is not `next_states`."""


class Games:
    """One that stops is started again."""

    def __init__(self, task: Task, count: int, longest: int, random: np.random.Generator) -> None:
        self._task, self._longest, self._random = task, longest, random
        self.states, self._lengths = task.start(count, random), np.zeros(count, np.int64)
        self._finished: list[Figures] = []
        self._finished_lengths: list[int] = []

    def play(self, options: Options, actions: States) -> Moves:
        at = np.arange(len(actions)), actions
        after, rewards, ended = options.afterstates[at], options.rewards[at], options.ends[at]
        going_on = ~ended
        later = after[going_on]
        further, ended[going_on] = self._task.go_on(later, self._random)
        after[going_on] = later
        rewards[going_on] += further
        self._lengths += 1
        stopped = ended | (self._lengths >= self._longest)
        moves = Moves(self.states, actions, rewards, after, ended, stopped)
        self.states = after.copy()
        if stopped.any():
            self._finished += map(self._task.figures, after[stopped])
            self._finished_lengths += self._lengths[stopped].tolist()
            self.states[stopped] = self._task.start(int(stopped.sum()), self._random)
            self._lengths[stopped] = 0
        return moves

    def take_finished(self) -> tuple[list[Figures], list[int]]:
        """The figures and the lengths of those that have stopped since the last call."""
        taken = self._finished, self._finished_lengths
        self._finished, self._finished_lengths = [], []
        return taken

    def drop(self, which: Flags) -> None:
        self.states, self._lengths = self.states[~which], self._lengths[~which]
