"""A replay buffer with n-step returns, and priorities (Schaul et al., 2016)."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game_arcade.core.trainer import Tensors
from game_arcade.learn.deep.games import Moves
from game_arcade.learn.deep.task import Flags, Floats, States

_PRIORITY_POWER, _CORRECTION_POWER, _LEAST_ERROR = 0.6, 0.6, 1e-3
_PREFIX = "replay "


class Batch(NamedTuple):
    rows: States
    states: States
    actions: States
    returns: Floats
    """The discounted rewards of up to n moves."""
    later_states: States
    later_shares: Floats
    """What the value of `later_states` counts for: 0 if the game has ended."""
    weights: Floats
    """They undo the bias of drawing by priority."""


class Replay:
    """Games are stored side by side, so the move after a row is `games` rows further on."""

    def __init__(self, capacity: int, games: int, state_size: int) -> None:
        self._games, self._added = games, 0
        self._capacity = size = max(2, capacity // games) * games
        states, next_states = np.zeros((2, size, state_size), np.int64)
        ended, stopped = np.zeros((2, size), bool)
        actions, rewards = np.zeros(size, np.int64), np.zeros(size, np.float32)
        self._moves = Moves(states, actions, rewards, next_states, ended, stopped)
        self._priorities, self._explored = np.zeros(size), np.zeros(size, np.int8)
        self._top_priority = 1.0

    def __len__(self) -> int:
        return min(self._added, self._capacity)

    def explored(self, row: int) -> bool | None:
        """Whether that move was a random one. A checkpoint does not keep this."""
        return None if self._explored[row] < 0 else bool(self._explored[row])

    def add(self, moves: Moves, explored: Flags | None = None) -> None:
        rows = (self._added + np.arange(len(moves.actions))) % self._capacity
        for name, store in self._moves._asdict().items():
            store[rows] = getattr(moves, name)
        self._priorities[rows] = self._top_priority
        self._explored[rows] = -1 if explored is None else explored
        self._added += len(rows)

    def sample(
        self,
        count: int,
        steps: int,
        discount: float,
        random: np.random.Generator,
        *,
        by_priority: bool,
    ) -> Batch:
        moves, weights = self._moves, np.ones(count, np.float32)
        if by_priority:
            ladder = self._priorities[: len(self)].cumsum()
            rows = np.searchsorted(ladder, random.random(count) * ladder[-1])
            weights[:] = self._priorities[rows] ** -_CORRECTION_POWER
            weights /= weights.max()
        else:
            rows = random.integers(len(self), size=count)
        last, returns, shares = rows, moves.rewards[rows], np.full(count, discount, np.float32)
        for _ in range(steps - 1):
            newest = (self._added - 1 - last) % self._capacity < self._games
            goes_on = ~(moves.stopped[last] | newest)
            last = (last + self._games * goes_on) % self._capacity
            returns += goes_on * shares * moves.rewards[last]
            shares[goes_on] *= discount
        later = moves.next_states[last], shares * ~moves.ended[last]
        return Batch(rows, moves.states[rows], moves.actions[rows], returns, *later, weights)

    def note_errors(self, rows: States, errors: Floats) -> None:
        self._priorities[rows] = (np.abs(errors) + _LEAST_ERROR) ** _PRIORITY_POWER
        self._top_priority = max(self._top_priority, self._priorities[rows].max())

    def state(self) -> Tensors:
        rows = np.arange(self._added - len(self), self._added) % self._capacity
        columns: dict[str, NDArray[Any]] = {
            _PREFIX + name: store[rows].view(np.uint8) if store.dtype == bool else store[rows]
            for name, store in self._moves._asdict().items()
        }
        return columns | {f"{_PREFIX}games": np.array([self._games])}

    def restore(self, state: Tensors) -> None:
        """Priorities start afresh. Games were under way, and do not go on."""
        count = min(len(state[f"{_PREFIX}actions"]), self._capacity) // self._games * self._games
        if count:
            self.add(Moves(*(state[_PREFIX + name][-count:] for name in Moves._fields)))
            side_by_side = state[f"{_PREFIX}games"][0] == self._games
            self._moves.stopped[count - self._games if side_by_side else 0 : count] = True
