"""What the AI thinks in Tetris: ranked ghosts, a value for each column, and its plan."""

import statistics
from functools import lru_cache
from typing import NamedTuple

from game_arcade.core.agent import Decision, Unit
from game_arcade.core.label import joined, tr
from game_arcade.core.verdict import NEAR_BEST
from game_arcade.games.tetris.desktop.blocks import COLOURS, Well
from game_arcade.games.tetris.entry import phrases
from game_arcade.games.tetris.rules import field
from game_arcade.games.tetris.rules.field import FILLED, WIDTH, Rows
from game_arcade.games.tetris.rules.pieces import OUTLINES, PIECES, at_origin
from game_arcade.games.tetris.rules.state import Placement
from game_arcade.kit import numbers, theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.widgets import BarRow

_RANK_COLOURS = (theme.AI, theme.SECOND, theme.QUIET)
_BAR_ROWS = 4
_STRIP_HEIGHT = 15
_PLAN_ROWS, _PLAN_COLUMNS = 8, 2


class Ghost(NamedTuple):
    placement: Placement
    value: float | None


@lru_cache(maxsize=256)
def piece_of(placement: Placement) -> str:
    return next(piece for piece in PIECES if at_origin(placement.cells) in OUTLINES[piece])


def best_ghosts(decision: Decision[Placement], count: int, *, held: bool = False) -> list[Ghost]:
    """Best first, each on other cells. Once hold is `held`, only moves that use it are left."""
    ghosts: dict[object, Ghost] = {}
    for placement, value in decision.ranked():
        if len(ghosts) == count:
            break
        if placement.hold or not held:
            ghosts.setdefault(placement.cells, Ghost(placement, value))
    return list(ghosts.values())


def misdrop_of(decision: Decision[Placement]) -> Ghost | None:
    slipped = decision.how in (phrases.COLUMN_OFF(), phrases.WRONG_TURN())
    return Ghost(decision.action, decision.value) if slipped else None


def value_rows(decision: Decision[Placement]) -> list[tuple[str, float | str]]:
    ghosts = [
        (tr("#{}", rank), ghost) for rank, ghost in enumerate(best_ghosts(decision, _BAR_ROWS), 1)
    ]
    if misdrop := misdrop_of(decision):
        ghosts[-1] = tr("Misdrop"), misdrop
    rows: list[tuple[str, float | str]] = []
    for rank, (placement, value) in ghosts:
        first, last = placement.cells[0][0] + 1, placement.cells[-1][0] + 1
        name = piece_of(placement) + tr("-spin") * (placement.spin != "none")
        columns = tr("{}–{}", first, last) if last > first else first
        label = tr(
            "{rank}  {note}{name} at {columns}",
            rank=rank,
            note=tr("Hold, ") * placement.hold,
            name=name,
            columns=columns,
        )
        rows.append((label, tr("no value") if value is None else value))
    return rows


def plain_bars(decision: Decision[Placement]) -> list[BarRow]:
    """Each bar runs from the middling placement to the best, and says what its line leads to."""
    values = [value for value in decision.values.values() if value is not None]
    if not values or misdrop_of(decision) or decision.unit not in tuple(Unit):  # a user's own
        return []
    span, details = (max(values) - statistics.median(values)) or 1, decision.details
    bars: list[BarRow] = []
    for (label, _), (placement, value) in zip(
        value_rows(decision), best_ghosts(decision, _BAR_ROWS), strict=True
    ):
        share = 0.0 if value is None else max(0.0, 1 - (max(values) - value) / span)
        outcome = (
            tr("no hope")
            if value is None
            else tr("its pick")
            if not bars
            else tr("as good")
            if share > 1 - NEAR_BEST
            else tr("worse")
        )
        if details.get("reaches_goal", {}).get(placement):
            outcome = tr("done in {piece}", piece=details["pieces"][placement])
        elif placement in details.get("attack", {}):
            attack, lines = details["attack"][placement], details["lines"][placement]
            sends = attack and "reaches_goal" not in details
            outcome = (
                tr("{attack} garbage", attack=attack)
                if sends
                else tr("clears {lines}", lines=lines)
            )
        bars.append(BarRow(label, share, outcome, not bars))
    return bars


def draw_ghosts(
    well: Well, ghosts: list[Ghost], misdrop: Ghost | None, *, held: bool, values: bool, raw: bool
) -> None:
    canvas = well.canvas
    for rank, (placement, _) in reversed(list(enumerate(ghosts))):
        colour = _RANK_COLOURS[rank]
        if rank == 0:
            well.draw_cells(well.settling(placement.cells), theme.mix(theme.WELL, colour, 0.3))
            well.draw_cells(well.settling(placement.cells), colour, ring=9)
        for x, y in well.settling(placement.cells) if rank else ():
            inset = -well.cell * (0.2 + 0.22 * rank)
            canvas.outline(well.at(x, y).inflate(inset, inset), colour, 4, 2)
    taken = [well.at(x, y) for ghost in ghosts for x, y in ghost.placement.cells]
    if misdrop and misdrop.value is not None:
        well.draw_cells(misdrop.placement.cells, theme.TROUBLE, ring=9)
        taken += [well.at(x, y) for x, y in misdrop.placement.cells]
        text = tr("Misdrop") + tr("  {}", numbers.tenths(misdrop.value)) * raw
        taken.append(_draw_tag(well, misdrop.placement, text, theme.TROUBLE, taken))
    for rank, (placement, value) in enumerate(ghosts):
        parts = [tr("#{}", rank + 1)] * values + [tr("Hold")] * (placement.hold and not held)
        parts += [numbers.tenths(value)] if values and raw and value is not None else []
        parts += [tr("Spin")] * (placement.spin != "none" and not values)
        if parts:
            taken.append(
                _draw_tag(well, placement, joined("  ", parts), _RANK_COLOURS[rank], taken)
            )


def _draw_tag(
    well: Well, placement: Placement, text: str, colour: theme.Colour, taken: list[Box]
) -> Box:
    """Above its ghost, and clear of all the others."""
    top = well.at(*max(placement.cells, key=lambda cell: cell[1]))
    tag = Box(0, 0, well.canvas.text_width(text, theme.CAPTION) + 12, 19)
    tag.midbottom = top.centerx, top.y - 3
    tag.x = min(max(tag.x, well.box.x), well.box.right - tag.w)
    while tag.inflate(2, 2).collidelist(taken) >= 0:
        tag.y -= 4
    well.canvas.fill(tag, colour, 6)
    well.canvas.text(text, tag.center, theme.CAPTION, theme.INK, "centre")
    return tag


def column_values(decision: Decision[Placement], *, held: bool) -> list[float | None]:
    """For each column, the value of the best placement that has a cell in it."""
    best: list[float | None] = [None] * WIDTH
    for placement, value in decision.ranked()[::-1]:
        if value is not None and (placement.hold or not held):
            for x, _ in placement.cells:
                best[x] = value
    return best


def draw_strip(well: Well, values: list[float | None]) -> None:
    """The columns' numbers, brighter where the piece does more good."""
    known = [value for value in values if value is not None]
    for x, value in enumerate(values):
        chip = Box(well.at(x, 0).x + 2, well.frame.bottom + 1, well.cell - 4, _STRIP_HEIGHT)
        top = value is not None and value == max(known)
        share = 0 if value is None else 1 - (max(known) - value) / (max(known) - min(known) or 1)
        tint = theme.mix(theme.PANEL, theme.AI, 0.3 * round(share, 1))
        well.canvas.fill(chip, theme.AI if top else tint, 4)
        well.canvas.text(
            str(x + 1), chip.center, theme.TINY, theme.INK if top else theme.TEXT, "centre"
        )


def draw_plan(canvas: Canvas, box: Box, rows: Rows, decision: Decision[Placement] | None) -> None:
    inside = widgets.panel(canvas, box, tr("Its plan after that"))
    if decision and not decision.plan:
        text = tr("This AI judges the current piece alone, and makes no plan.")
        if misdrop_of(decision):
            text = tr("It aimed for #1 and missed. It will think again from where the piece lands.")
        canvas.paragraph(text, inside.topleft, inside.w, theme.SMALL)
    if not (decision and decision.plan):
        return
    rows = field.without_full_rows(
        field.with_cells(field.plain(rows), decision.action.cells, FILLED)
    )
    for number, placement in enumerate(decision.plan):
        row, column = divmod(number, _PLAN_COLUMNS)
        centre, floor_y = (
            inside.x + inside.w * (column + 0.5) / _PLAN_COLUMNS,
            inside.y + inside.h * (row + 1) / 3 - 16,
        )
        well = Well(
            canvas,
            (centre, floor_y),
            min(inside.w / 24, (inside.h / 3 - 30) / _PLAN_ROWS),
            _PLAN_ROWS,
        )
        well.draw_background()
        # A tall stack is shown from just below the piece.
        floor = max(0, max(y for _, y in placement.cells) + 2 - _PLAN_ROWS)
        well.draw_stack(rows[floor:])
        piece = piece_of(placement)
        well.draw_cells(((x, y - floor) for x, y in placement.cells), COLOURS[piece])
        locked = field.with_cells(rows, placement.cells, FILLED)
        lines = len(field.full_rows(locked))
        label = (
            tr("{}.  {}", number + 2, piece)
            + tr("-spin") * (placement.spin != "none")
            + tr(", clears {lines}", lines=lines) * (lines > 0)
        )
        colour = theme.AI if lines else theme.QUIET
        canvas.text(label, (centre, floor_y + 13), theme.CAPTION, colour, "centre")
        rows = field.without_full_rows(locked)
