"""What all charts of learning curves share: their names, their axes and smoothing."""

import numpy as np

from game_arcade.catalog.entries import Method
from game_arcade.core.curves import AXES, RESULT, VALUE, Axis, Curve
from game_arcade.kit import chart

TITLES = {
    RESULT: "Evaluation",
    "play": "Exploring play",
    "loss": "Loss",
    "td_error": "TD error",
    "mean_q": "Mean Q",
    "exploration": "Exploration",
    "entropy": "Entropy",
    "length": "Episode length",
    "agreement": "Same move as the records",
}
MEANINGS = {
    RESULT: "How well it plays when it does not explore.",
    "play": "How its training games end, random moves and all.",
    "loss": "What the network's updates try to make smaller.",
    "td_error": "How far its values are from their targets, on average.",
    "mean_q": "What it expects from the moves that it learns from.",
    "exploration": "The share of its moves that are not its first choice.",
    "entropy": "How evenly it spreads its choice over the moves, in nats.",
    "length": "How long its training games last.",
    "agreement": "How often it picks the recorded move, among those that it never studied.",
}
CHOSEN_AXES: tuple[Axis, ...] = ("games", "moves", "seconds")
_SMOOTHED_SHARE = 0.015
_SHORT_SECONDS = 10


def points_of(curve: Curve, axis: Axis) -> Curve:
    return curve[:, [AXES.index(axis), VALUE]]


def smoothed(points: Curve) -> Curve:
    """Each point is averaged over as far a stretch on both sides, so the curve does not lag."""
    if not len(points):
        return points
    xs, sums = points[:, 0], np.r_[0, points[:, 1].cumsum()]
    reach = np.minimum(_SMOOTHED_SHARE * xs[-1], np.minimum((xs - xs[0]) / 4, xs[-1] - xs))
    first, end = xs.searchsorted(xs - reach), xs.searchsorted(xs + reach, "right")
    values = (sums[end] - sums[first]) / (end - first)
    return np.column_stack([xs, np.r_[values[:-1], points[-1, 1]]])


def as_series(points: Curve) -> list[tuple[float, float]]:
    return [(x, y) for x, y in points.tolist()]


def result_caption(method: Method) -> str:
    return method.measure if method.lower_is_better else f"Mean {method.measure}"


def axis_name(axis: Axis, counts: str) -> str:
    return {"games": counts, "seconds": "time"}.get(axis, axis)


def ruler(axis: Axis, end: float, counts: str) -> chart.Axis:
    if axis == "seconds":
        return chart.BY_SECOND if end < _SHORT_SECONDS else chart.CLOCK
    if axis == "moves":
        return chart.BY_MOVE
    return chart.BY_GAME if counts == "games" else chart.BY_GAME._replace(unit="no.")
