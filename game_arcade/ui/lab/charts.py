"""Learning curves: smoothing one, and several runs on one chart."""

from collections.abc import Sequence

from game_arcade.catalog.entries import GameEntry, Method
from game_arcade.kit import theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.chart import CLOCK, Series, chart
from game_arcade.storage.cards import Card
from game_arcade.storage.curve_files import RESULT, curves_of

CURVES = {
    RESULT: "Evaluation",
    "play": "Exploring play",
    "loss": "Loss",
    "exploration": "Exploration",
}
COLOURS = (theme.AI, theme.PLAYER, theme.SECOND, theme.TROUBLE, theme.rgb(0xC792EA), theme.TEXT)
_SMOOTHING_REACH = 5


def smoothed(points: Sequence[tuple[float, float]]) -> list[tuple[float, float]]:
    """Each point is averaged with as many neighbours on both sides, so the curve does not lag."""
    values, most = [y for _, y in points], min(_SMOOTHING_REACH, len(points) // 12)
    reaches = (min(most, at, len(points) - 1 - at) for at in range(len(points)))
    return [
        (points[at][0], sum(values[at - reach : at + reach + 1]) / (2 * reach + 1))
        for at, reach in enumerate(reaches)
    ]


def result_caption(method: Method) -> str:
    return method.measure if method.lower_is_better else f"Mean {method.measure}"


def draw_comparison(
    canvas: Canvas, box: Box, entry: GameEntry, agents: Sequence[Card], curve: str
) -> None:
    methods = [entry.method(card.method) for card in agents]
    measures = " or ".join(dict.fromkeys(map(result_caption, methods)))
    what = measures if curve == RESULT and agents else CURVES[curve]
    inside = widgets.panel(canvas, box, f"{what}, by training time")
    series = []
    for at, card in enumerate(agents):
        points, colour = curves_of(card).get(curve, []), COLOURS[at % len(COLOURS)]
        series.append(Series(smoothed(points), colour, label=str(at + 1)))
        x, y = inside.x + inside.w / 3 * (at % 3), inside.y + 12 + 24 * (at // 3)
        name = f"{at + 1} · {card.name}" + " (has none)" * (not points)
        canvas.text(name, (x, y), theme.STRONG, colour, room=inside.w / 3 - 12)
    if any(each.points for each in series):
        legend = 24 * ((len(agents) + 2) // 3) + 8
        plot = Box(inside.x, inside.y + legend, inside.w, inside.h - legend)
        log = curve == RESULT and all(method.lower_is_better for method in methods)
        chart(
            canvas, plot, series, max(card.training.seconds for card in agents) or 1, CLOCK, log=log
        )
    else:
        text = "These runs have no such curve." if agents else "Tick the runs to compare."
        canvas.text(text, inside.center, theme.BODY, theme.QUIET, "centre")
