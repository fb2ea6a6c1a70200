"""What all charts of learning curves share: their names, their axes and smoothing."""

import numpy as np

from game_arcade.catalog.counts import name_of
from game_arcade.catalog.entries import Method
from game_arcade.core.curves import AXES, RESULT, VALUE, Axis, Curve
from game_arcade.core.label import tr
from game_arcade.kit import chart

TITLES = {
    RESULT: tr("Evaluation"),
    "play": tr("Exploring play"),
    "loss": tr("Loss"),
    "td_error": tr("TD error"),
    "mean_q": tr("Mean Q"),
    "exploration": tr("Exploration"),
    "entropy": tr("Entropy"),
    "length": tr("Episode length"),
    "agreement": tr("Same move as the records"),
}
MEANINGS = {
    RESULT: tr("How well it plays when it does not explore."),
    "play": tr("How its training games end, random moves and all."),
    "loss": tr("What the network's updates try to make smaller."),
    "td_error": tr("How far its values are from their targets, on average."),
    "mean_q": tr("What it expects from the moves that it learns from."),
    "exploration": tr("The share of its moves that are not its first choice."),
    "entropy": tr("How evenly it spreads its choice over the moves, in nats."),
    "length": tr("How long its training games last."),
    "agreement": tr("How often it picks the recorded move, among those that it never studied."),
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
    return (
        method.measure if method.lower_is_better else tr("Mean {measure}", measure=method.measure)
    )


def axis_name(axis: Axis, counts: str) -> str:
    return name_of(counts if axis == "games" else axis)


def ruler(axis: Axis, end: float, counts: str) -> chart.Axis:
    if axis == "seconds":
        return chart.BY_SECOND if end < _SHORT_SECONDS else chart.CLOCK
    if axis == "moves":
        return chart.BY_MOVE
    return chart.BY_GAME if counts == "games" else chart.BY_GAME._replace(unit=tr("no."))
