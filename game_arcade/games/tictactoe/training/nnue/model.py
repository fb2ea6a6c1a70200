"""The network of `agents/five/network.py` in torch, with floats, so that it can be trained."""

from typing import Any, TypeAlias

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from game_arcade.ai.jit import kernel
from game_arcade.ai.lanes import clip, load, store
from game_arcade.ai.vectors import LANES
from game_arcade.core.trainer import Tensors
from game_arcade.games.tictactoe.agents.five import lines
from game_arcade.games.tictactoe.agents.five.lines import STEPS
from game_arcade.games.tictactoe.agents.five.network import (
    BRIGHTEST,
    CHANNELS,
    HALVES,
    LARGEST_ROW,
    POOLING,
    REACH,
    SHAPES,
    SIGHTS,
    Floats,
)
from game_arcade.games.tictactoe.training.nnue.self_play import Lessons
from game_arcade.learn.networks import load_weights, weights_of

Codes: TypeAlias = NDArray[np.int32]
"""By position, point and direction. The mover's stones are written as X's."""
Points: TypeAlias = NDArray[np.int64]


def _row_starts() -> NDArray[np.uint32]:
    """By code and side, where its row starts in the flattened `lines`."""
    starts = 2 * CHANNELS * np.arange(3 * SIGHTS**2).reshape(3, SIGHTS, SIGHTS)
    own, other = lines.sights_of_halves(REACH)
    both = starts[np.ix_((0, 1, 2), own, own)], starts[np.ix_((0, 2, 1), other, other)]
    return np.stack(both, axis=-1).reshape(-1, 2).astype(np.uint32)


_ROW_STARTS = _row_starts()


@kernel
def add_stones(lessons: Lessons, rows: NDArray[np.int64], codes: Codes) -> None:
    """To the codes of empty boards."""
    for position, row in enumerate(rows):
        for back in range(1, lessons.earlier[row] + 1):
            centre, digit = lessons.played[row - back], 1 + back % 2
            for direction in range(len(STEPS)):
                codes[position, centre, direction] += digit * HALVES**2
            for distance in range(1, REACH + 1):
                for direction, step in enumerate(STEPS):
                    codes[position, centre + distance * step, direction] += digit * HALVES
                    codes[position, centre - distance * step, direction] += digit
                digit *= 3


@kernel
def _gather(table: Floats, starts: Any, codes: Codes, points: Points, channels: Floats) -> None:
    for position in range(len(codes)):
        for cell, point in enumerate(points):
            own = other = load(table, 0) * 0
            for code in codes[position, point]:
                mine, theirs = starts[code, 0], starts[code, 1]
                own = own + load(table, mine) + load(table, theirs + CHANNELS)
                other = other + load(table, mine + CHANNELS) + load(table, theirs)
            store(channels[position, cell], 0, clip(own, 0, BRIGHTEST))
            store(channels[position, cell], CHANNELS, clip(other, 0, BRIGHTEST))


@kernel
def _scatter(
    table: Floats,
    starts: Any,
    codes: Codes,
    points: Points,
    channels: Floats,
    totals: Floats,
    tastes: Floats,
    preferences: Floats,
) -> None:
    """The backward pass of `_gather`, from the slopes of the `totals` and the `preferences`."""
    for position in range(len(codes)):
        for cell, point in enumerate(points):
            slopes, pull = channels[position, cell], preferences[position, cell]
            for at in range(2 * CHANNELS):
                unclipped = (slopes[at] > 0) & (slopes[at] < BRIGHTEST)
                slopes[at] = (totals[position, at] + pull * tastes[position, at]) * unclipped
            own, other = load(slopes, 0), load(slopes, CHANNELS)
            for code in codes[position, point]:
                for start, first, second in (
                    (starts[code, 0], own, other),
                    (starts[code, 1], other, own),
                ):
                    store(table, start, load(table, start) + first)
                    store(table, start + CHANNELS, load(table, start + CHANNELS) + second)


class PatternNetwork(nn.Module):
    """The first layer is two kernels, since torch's `embedding_bag` is many times slower at it."""

    def __init__(self) -> None:
        super().__init__()
        self.lines = nn.Parameter(0.03 * torch.randn(SHAPES["lines"]))
        self.first, self.second = nn.Linear(2 * CHANNELS, LANES), nn.Linear(LANES, LANES)
        self.value, self.policy = nn.Linear(LANES, 1), nn.Linear(LANES, 2 * CHANNELS)
        self._channels = torch.empty(0)

    def table(self) -> Tensor:
        """A line is the same read from either end."""
        return (self.lines + self.lines.transpose(1, 2)).clamp(-LARGEST_ROW, LARGEST_ROW)

    def forward(self, codes: Codes, points: Points) -> tuple[Tensor, Tensor]:
        """Values, and each cell's preference, for all but the last position: the empty board."""
        table, channels = (
            self.table(),
            self._channels.resize_(len(codes), len(points), 2 * CHANNELS),
        )
        _gather(table.detach().numpy(), _ROW_STARTS, codes, points, channels.numpy())
        totals = channels.sum(dim=1).requires_grad_()
        hidden = self.first(POOLING * (totals - totals[-1])).relu()
        values = self.value(self.second(hidden).relu()).squeeze(1).tanh()
        tastes = self.policy(hidden)
        preferences = torch.bmm(tastes[:, None], channels.mT).squeeze(1)
        self._pass = table, codes, points, totals, tastes, preferences
        return values[:-1], preferences[:-1]

    def backward(self, loss: Tensor) -> None:
        """In place of `loss.backward()`, for a loss from the latest forward pass."""
        table, codes, points, totals, tastes, preferences = self._pass
        preferences.retain_grad()
        torch.autograd.backward(loss)
        assert totals.grad is not None
        assert preferences.grad is not None
        slopes = torch.zeros_like(table)
        later = self._channels, totals.grad, tastes.detach(), preferences.grad
        _scatter(slopes.numpy(), _ROW_STARTS, codes, points, *(each.numpy() for each in later))
        torch.autograd.backward(table, slopes)

    def take(self, tensors: Tensors) -> None:
        """The inverse of `tensors`."""
        load_weights(self, {**tensors, "lines": tensors["lines"] / 2})

    def tensors(self) -> Tensors:
        """As the engine reads them."""
        return {**weights_of(self), "lines": self.table().detach().numpy()}
