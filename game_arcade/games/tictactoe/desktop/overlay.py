"""What the AI thinks in tic-tac-toe: a heat map, with visits, priors and exact results."""

from collections.abc import Callable

from game_arcade.core.agent import Decision
from game_arcade.core.message import Phrase, words
from game_arcade.games.tictactoe.desktop.marks import Grid
from game_arcade.games.tictactoe.rules import Size
from game_arcade.kit import numbers, theme
from game_arcade.kit.theme import Style

_RESULTS = {1.0: "win", 0.0: "draw", -1.0: "loss"}
_ROOMY_CELL = 100
_TINT_STEPS = 12  # each tint is a cached picture
_BAR_ROWS = 4
_VISITS = Phrase("tictactoe.visits", "{count:,} visit", "{count:,} visits")


def value_text(value: float) -> str:
    if abs(value) >= 100:
        return numbers.compact(value)
    return f"{value:z.{1 if abs(value) >= 10 else 2}f}".replace("-", "−")


def notes(decision: Decision[int], cell: int) -> list[str]:
    writers: dict[str, Callable[[float], str]] = {
        "exact": lambda result: f"exact: {_RESULTS.get(result, value_text(result))}",
        "visits": lambda visits: words(_VISITS(count=visits)),
        "prior": lambda prior: f"prior {prior:.0%}",
        "beats_random": lambda chance: f"{chance:.1%} v random",
    }
    return [
        write(decision.details[name][cell])
        for name, write in writers.items()
        if cell in decision.details.get(name, ())
    ]


def value_rows(size: Size, decision: Decision[int]) -> list[tuple[str, float | str]]:
    return [
        (
            " · ".join([size.cell_name(cell), *notes(decision, cell)[:2]]),
            "no value" if value is None else value,
        )
        for cell, value in decision.ranked()[:_BAR_ROWS]
    ]


def misjudged(decision: Decision[int]) -> set[int]:
    """The moves that a learner rates above one whose exact result is better."""
    exact, values = decision.details.get("exact", {}), decision.values
    return {
        cell
        for cell in exact
        for other in exact
        if exact[other] > exact[cell] and (values[cell] or 0) > (values[other] or 0) + 1e-9
    }


def draw_heat(grid: Grid, decision: Decision[int]) -> None:
    canvas, side = grid.canvas, grid.side
    values = {cell: value for cell, value in decision.values.items() if value is not None}
    low, high = min(values.values(), default=0), max(values.values(), default=0)
    wrong = misjudged(decision)
    for cell, value in values.items():
        box = grid.cell(cell).inflate(-side * 0.09, -side * 0.09)
        share = (value - low) / (high - low) if high > low else 0.5
        tint = round(share * _TINT_STEPS) / _TINT_STEPS
        canvas.fill(box, theme.mix(theme.PANEL, theme.AI, 0.42 * tint), side * 0.08)
        ink = theme.TEXT if share > 0.3 else theme.QUIET
        if side < _ROOMY_CELL:
            text = (
                value_text(value).replace("0.", ".")
                if abs(value) < 1
                else f"{value:z.3g}".replace("-", "−")
            )
            text = value_text(value) if abs(value) >= 100 else text
            canvas.text(text, box.center, Style(min(16, side * 0.31), "SemiBold"), ink, "centre")
            continue
        lines = notes(decision, cell)
        top = box.centery - 9 * len(lines)
        canvas.text(
            value_text(value), (box.centerx, top), Style(side * 0.17, "Bold"), ink, "centre"
        )
        for number, line in enumerate(lines):
            colour = theme.TROUBLE if cell in wrong and number == 0 else ink
            line += " (!)" * (cell in wrong and number == 0)
            canvas.text(
                line,
                (box.centerx, top + side * 0.08 + 14 + 18 * number),
                theme.TINY,
                colour,
                "centre",
            )


def draw_choice(grid: Grid, cell: int) -> None:
    box = grid.cell(cell).inflate(-grid.side * 0.09, -grid.side * 0.09)
    grid.canvas.outline(box, theme.AI, grid.side * 0.08, max(2.0, grid.side * 0.022))
