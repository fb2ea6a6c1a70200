"""What the AI thinks in tic-tac-toe: a heat map, its figures, and the line that it expects."""

from collections.abc import Callable, KeysView, Sequence
from functools import partial

from game_arcade.core.agent import Decision, Unit
from game_arcade.core.label import joined, numeral, tr, trn
from game_arcade.core.message import Phrase, words
from game_arcade.games.tictactoe.desktop.marks import Grid
from game_arcade.games.tictactoe.rules import MARKS, TicTacToe
from game_arcade.games.tictactoe.rules.swap2 import CHOICES
from game_arcade.kit import numbers, theme
from game_arcade.kit.frame.thought_panels import ranked_bars
from game_arcade.kit.theme import Colour, Style
from game_arcade.kit.widgets import BarRow

_RESULTS = {1.0: tr("win"), 0.0: tr("draw"), -1.0: tr("loss")}
_ROOMY_CELL = 100
_TINT_STEPS = 12  # each tint is a cached picture
_BAR_ROWS = 4
_VISITS = Phrase("tictactoe.visits", "tried {count:,} time", "tried {count:,} times")


def value_text(value: float) -> str:
    if abs(value) >= 100:
        return numbers.compact(value)
    return numeral(f"{value:z.{(1 if abs(value) >= 10 else 2)}f}")


def worth(decision: Decision[int], value: float) -> str:
    """A result that is known for certain is a word."""
    exact = decision.unit == Unit.EXACT_RESULT and value in _RESULTS
    return _RESULTS[value].capitalize() if exact else value_text(value)


def plain_bars(game: TicTacToe, decision: Decision[int]) -> list[BarRow]:
    """Empty unless the results are known for certain."""
    rows = value_rows(game, decision) * (decision.unit == Unit.EXACT_RESULT)
    return ranked_bars(rows, partial(worth, decision))


def _fate(decision: Decision[int], cell: int) -> list[str]:
    """If the move's result is proved. Only the winner's moves are counted."""
    return [
        form.format(moves=decision.details[key][cell])
        for key, form in (
            ("wins_in", tr("wins in {moves:g}")),
            ("loses_in", tr("loses in {moves:g}")),
        )
        if cell in decision.details.get(key, ())
    ]


def notes(decision: Decision[int], cell: int) -> list[str]:
    writers: dict[str, Callable[[float], str]] = {
        "exact": lambda result: tr(
            "perfect play: {results}", results=_RESULTS.get(result, value_text(result))
        ),
        "visits": lambda visits: words(_VISITS(count=visits)),
        "depth": lambda depth: trn("{count:g} move ahead", "{count:g} moves ahead", count=depth),
        "prior": lambda prior: tr("first guess {prior:.0%}", prior=prior),
        "beats_random": lambda chance: tr("beats random play {chance:.1%}", chance=chance),
    }
    return _fate(decision, cell) or [
        write(decision.details[name][cell])
        for name, write in writers.items()
        if cell in decision.details.get(name, ())
    ]


def _looked_at(decision: Decision[int]) -> KeysView[int]:
    """Where one answer is forced, two hundred losing cells would only hide it."""
    tried = {cell: count for cell, count in decision.details.get("visits", {}).items() if count}
    return decision.details.get("depth", tried or decision.values).keys()


def value_rows(game: TicTacToe, decision: Decision[int]) -> list[tuple[str, float | str]]:
    ranked = [pair for pair in decision.ranked() if pair[0] in _looked_at(decision)]
    return [
        (
            joined(" · ", [game.name_action(cell), *notes(decision, cell)[:2]]),
            tr("no value") if value is None else value,
        )
        for cell, value in ranked[:_BAR_ROWS]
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
    cells = _looked_at(decision) - CHOICES.keys()
    values = {cell: value for cell in cells if (value := decision.values[cell]) is not None}
    low, high = min(values.values(), default=0), max(values.values(), default=0)
    wrong = misjudged(decision)
    for cell, value in values.items():
        if cell in decision.line:
            continue
        box = grid.cell(cell).inflate(-side * 0.09, -side * 0.09)
        share = (value - low) / (high - low) if high > low else 0.5
        tint = round(share * _TINT_STEPS) / _TINT_STEPS
        canvas.fill(box, grid.heat(tint), side * 0.08)
        ink = grid.ink
        if side < _ROOMY_CELL:
            text = (
                value_text(value).replace("0.", ".") if abs(value) < 1 else numeral(f"{value:z.3g}")
            )
            text = value_text(value) if abs(value) >= 100 else text
            canvas.text(
                text,
                box.center,
                Style(min(16, side * 1.05 / max(3.4, len(text))), "SemiBold"),
                ink,
                "centre",
            )
            continue
        lines = notes(decision, cell)
        top = box.centery - 9 * len(lines)
        canvas.text(
            worth(decision, value), (box.centerx, top), Style(side * 0.17, "Bold"), ink, "centre"
        )
        for number, line in enumerate(lines):
            line += " (!)" * (cell in wrong and number == 0)
            canvas.text(
                line,
                (box.centerx, top + side * 0.08 + 14 + 18 * number),
                theme.TINY,
                ink,
                "centre",
                room=side - 12,
            )


def draw_line(grid: Grid, line: Sequence[int], side: int, colours: Sequence[Colour]) -> None:
    for number, cell in enumerate(line):
        mover = (side + number) % 2
        grid.draw_expected(cell, MARKS[mover], colours[mover], number + 1)
