"""A learning curve: an array with a row for each point, which is its axes and then its value."""

from typing import Literal, TypeAlias, get_args

import numpy as np
from numpy.typing import NDArray

Curve: TypeAlias = NDArray[np.float64]
Axis: TypeAlias = Literal["seconds", "games", "moves"]
AXES: tuple[Axis, ...] = get_args(Axis)
SECONDS, GAMES, MOVES, VALUE = range(4)
NO_POINTS: Curve = np.zeros((0, 4))

RESULT = "result"
KINDS = (
    RESULT,
    "play",
    "loss",
    "td_error",
    "mean_q",
    "exploration",
    "entropy",
    "length",
    "agreement",
)
"""All but the first are a trainer's `Step.traces`."""


def pairs(curve: Curve, axis: Axis) -> list[tuple[float, float]]:
    kind = float if axis == "seconds" else int
    return [(kind(x), y) for x, y in curve[:, [AXES.index(axis), VALUE]].tolist()]
