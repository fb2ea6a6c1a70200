"""Plain forward passes over a trained network's tensors, so that playing needs no torch."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from game_arcade.catalog.params import ParamsT, validate
from game_arcade.core.errors import ArcadeError, DamagedFileError
from game_arcade.core.label import tr
from game_arcade.core.trainer import Model, Tensors

Floats: TypeAlias = NDArray[np.float32]

_MISFIT = tr("the model's weights do not fit the network on its card")


def _checked(tensors: Tensors, layer: str, outputs: int, *inputs: int) -> tuple[Floats, Floats]:
    weight, bias = tensors.get(f"{layer}.weight"), tensors.get(f"{layer}.bias")
    if (
        weight is None
        or bias is None
        or (weight.shape, bias.shape) != ((outputs, *inputs), (outputs,))
    ):
        raise DamagedFileError(_MISFIT)
    return np.asarray(weight, np.float32), np.asarray(bias, np.float32)


def shape_on_card(kind: type[ParamsT], model: Model) -> ParamsT:
    try:
        return validate(kind, model.layout)
    except ArcadeError as error:
        raise DamagedFileError(_MISFIT) from error


def relu(values: Floats, leak: float = 0.0) -> Floats:
    bent: Floats = np.maximum(values, np.float32(leak) * values if leak else np.float32(0))
    return bent


def softmax(logits: Floats) -> Floats:
    powers: Floats = np.exp(logits - logits.max(axis=-1, keepdims=True))
    powers /= powers.sum(axis=-1, keepdims=True)
    return powers


class Dense(NamedTuple):
    weights: Floats
    bias: Floats

    @classmethod
    def of(cls, tensors: Tensors, layer: str, inputs: int, outputs: int) -> "Dense":
        weight, bias = _checked(tensors, layer, outputs, inputs)
        return cls(weight.T.copy(), bias)

    def __call__(self, inputs: Floats) -> Floats:
        return inputs @ self.weights + self.bias


class Convolution(NamedTuple):
    """Pictures go by number, row, column and channel."""

    dense: Dense
    side: int
    padding: int

    @classmethod
    def of(
        cls, tensors: Tensors, layer: str, inputs: int, outputs: int, side: int, padding: int = 0
    ) -> "Convolution":
        weight, bias = _checked(tensors, layer, outputs, inputs, side, side)
        return cls(Dense(weight.transpose(2, 3, 1, 0).reshape(-1, outputs), bias), side, padding)

    def __call__(self, pictures: Floats) -> Floats:
        (count, rows, columns, channels), rim = pictures.shape, self.padding
        padded = np.zeros((count, rows + 2 * rim, columns + 2 * rim, channels), np.float32)
        padded[:, rim : rim + rows, rim : rim + columns] = pictures
        patches = sliding_window_view(padded, (self.side, self.side, channels), (1, 2, 3))
        return self.dense(patches.reshape(-1, len(self.dense.weights))).reshape(
            *patches.shape[:3], -1
        )


class Perceptron:
    """Hidden layers with a ReLU after each, as `networks.layers` numbers them, and a last layer."""

    def __init__(self, tensors: Tensors, hidden: str, last: str, widths: Sequence[int]) -> None:
        pairs = enumerate(pairwise(widths[:-1]))
        self._hidden = [Dense.of(tensors, f"{hidden}.{2 * at}", *pair) for at, pair in pairs]
        self._last = Dense.of(tensors, last, *widths[-2:])

    def __call__(self, values: Floats) -> Floats:
        for layer in self._hidden:
            values = relu(layer(values))
        return self._last(values)


class Tower:
    """What `tower.Tower` computes."""

    def __init__(
        self, tensors: Tensors, grid: tuple[int, int], free: int, channels: int, blocks: int
    ) -> None:
        self._grid, self._free = grid, free
        self._stem = Convolution.of(tensors, "stem", 3, channels, 5, 2)
        self._blocks = [
            [
                Convolution.of(tensors, f"blocks.{block}.{at}", channels, channels, 3, 1)
                for at in (0, 2)
            ]
            for block in range(blocks)
        ]
        self._policy = Convolution.of(tensors, "policy", channels, 1, 1).dense
        self._value = Perceptron(tensors, "value", "value.2", (2 * channels, 64, 1))

    def judge(
        self, boards: NDArray[np.int8], movers: NDArray[np.int64], image: NDArray[np.int64]
    ) -> tuple[Floats, Floats]:
        """Priors and values. It is shown one `image` of the boards, so its quirks average out."""
        own, free = boards[:, image] == movers[:, None], boards[:, image] == self._free
        planes = np.stack((own, ~(own | free), free), axis=-1).astype(np.float32)
        features = relu(self._stem(planes.reshape(-1, *self._grid, 3)))
        for first, second in self._blocks:
            features = relu(features + second(relu(first(features))))
        cells = features.reshape(*boards.shape, -1)
        priors = np.empty(boards.shape, np.float32)
        priors[:, image] = softmax(np.where(free, self._policy(cells)[..., 0], np.float32(-1e4)))
        return priors, np.tanh(self._value(np.hstack((cells.mean(axis=1), cells.max(axis=1)))))[
            :, 0
        ]
