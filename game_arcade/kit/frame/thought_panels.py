"""The overlay's panels: the values as ranked bars, and the expected final score."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from game_arcade.catalog.roster import figure_text
from game_arcade.core.agent import Decision, Unit, unit_name
from game_arcade.core.label import capitalised, joined, tr
from game_arcade.core.message import words
from game_arcade.kit import theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.chart import BY_MOVE, Series, chart
from game_arcade.kit.widgets import BarRow
from game_arcade.table.session import Session
from game_arcade.workers.messages import Thought

Rows: TypeAlias = Sequence[tuple[str, float | str]]
"""Moves, best first: a label, and a value or why there is none."""

# Values usually come within a frame or two. The old bars stay that long, so nothing flickers.
_LINGER_SECONDS = 0.12
_SHORTEST_BAR = 0.12
_ROOM_FOR_ONE_LINE = 340
_LEAST_SPAN_SHARE = 0.02
_USUAL_UNITS = Unit.POINTS, Unit.EVALUATION_POINTS, Unit.NONE


def any_figure(value: float) -> str:
    """For a unit whose scale is not known."""
    return figure_text(value).replace("-", "−")


def ranked_bars(rows: Rows, figure: Callable[[float], str]) -> list[BarRow]:
    """Good moves differ by little, so the bars span the values instead of starting at zero."""
    values = [value for _, value in rows if not isinstance(value, str)]
    best = max(values, default=0.0)
    span = max(best - min(values, default=0.0), abs(best) * _LEAST_SPAN_SHARE) or 1
    return [
        BarRow(label, 0, value, rank == 0)
        if isinstance(value, str)
        else BarRow(
            label, 1 - (1 - _SHORTEST_BAR) * (best - value) / span, figure(value), rank == 0
        )
        for rank, (label, value) in enumerate(rows)
    ]


class ValuesPanel:
    def __init__(self, caption: str, figure: Callable[[float], str]) -> None:
        """The caption is that of the game's usual values, and may name the agent's `{unit}`."""
        self._caption, self._figure = caption, figure
        self._thought: Thought | None = None
        self._bars: list[BarRow] = []
        self._how = self._details = self._absence = self._unit = ""
        self.detailed = False
        """Whether to say who thought, and for how long."""
        self._stale, self._usual = 0.0, True

    def update(
        self,
        seconds: float,
        session: Session,
        board: int,
        rows: Callable[[Decision[Any]], Rows],
        thinker: str,
    ) -> None:
        thought, error = session.thought(board), session.thinking[board].error
        self._stale = 0.0 if thought else self._stale + seconds
        if thought and thought is not self._thought:
            self._thought = thought
            unit = thought.decision.unit
            figure = self._figure if unit in tuple(Unit) else any_figure
            self._bars = ranked_bars(rows(thought.decision), figure)
            self._unit, self._usual = words(unit_name(unit)), unit in _USUAL_UNITS
            self._how = capitalised(words(thought.decision.how))
            self._details = tr(
                "{thinker}, in {seconds:.1f} ms", thinker=thinker, seconds=thought.seconds * 1000
            )
        elif self._stale > _LINGER_SECONDS:
            self._thought = None
            self._absence = tr("The game is over.") if session.is_over(board) else tr("Thinking…")
            if error:
                self._absence = tr("{thinker} has no values: {error}", thinker=thinker, error=error)

    @property
    def decision(self) -> Decision[Any] | None:
        return self._thought.decision if self._thought else None

    def draw(
        self, canvas: Canvas, box: Box, caption: str = "", bars: Sequence[BarRow] = ()
    ) -> None:
        """A game may have a caption and bars of its own for the decision."""
        caption = caption or (self._caption if self._usual else tr("Each move's value · {unit}"))
        inside = widgets.panel(canvas, box, caption.format(unit=self._unit).strip(" ·"))
        if self._thought is None:
            canvas.paragraph(self._absence, inside.topleft, inside.w, theme.SMALL)
            return
        text = joined(" · ", filter(None, (self._how, self._details * self.detailed)))
        # Room for two lines is kept, so that the bars stand still whatever the text.
        top = inside.bottom - (26 if inside.w < _ROOM_FOR_ONE_LINE else 10)
        widgets.bar_rows(canvas, inside, bars or self._bars, (top - inside.y - 4) / 4)
        canvas.paragraph(text, (inside.x, top), inside.w, theme.TINY)


def draw_outlook(canvas: Canvas, box: Box, series: Sequence[Series], moves: int) -> None:
    inside = widgets.panel(canvas, box, tr("The final score that it expects"))
    if any(each.points for each in series):
        chart(canvas, inside, series, max(20, moves), BY_MOVE)
    else:
        canvas.paragraph(
            tr("The curve starts with the AI's first values."),
            inside.topleft,
            inside.w,
            theme.SMALL,
        )
