"""The effects of a piece that has locked: its trail, bursting rows, call-outs and attacks."""

import math

from game_arcade.games.tetris.desktop.blocks import COLOURS, Well
from game_arcade.games.tetris.desktop.board import clear_names
from game_arcade.games.tetris.rules import field
from game_arcade.games.tetris.rules.field import WIDTH
from game_arcade.games.tetris.rules.state import Locked
from game_arcade.kit import theme
from game_arcade.kit.canvas import Box, Canvas, Point
from game_arcade.kit.effects import Effects, between

_QUAD, _TRAIL_ROWS = 4, 7


def flourish(
    effects: Effects, well: Well, locked: Locked, rival: Well | None, *, shakes: bool
) -> None:
    outcome, full = locked.outcome, field.full_rows(locked.outcome.rows)
    for y in full:
        blocks = [(well.at(x, y).center, COLOURS[outcome.rows[y][x]]) for x in range(WIDTH)]
        effects.burst(blocks, 1 + (len(full) < 3), 9 * well.cell)
        effects.flash(well.at(0, y).union(well.at(WIDTH - 1, y)), theme.WHITE)
    if shakes and (len(full) == _QUAD or outcome.clear.perfect):
        effects.shake(well.cell / 4)
    plain = len(full) < _QUAD and outcome.clear.spin == "none"
    names = clear_names(outcome, versus=False)[plain and bool(full) :]
    for line, name in enumerate(names):
        style = theme.FIGURE if line or plain or len(name) > len("T-spin") else theme.SHOUT
        at = well.box.centerx, well.box.y + well.box.h / 4 + 52 * line
        effects.call_out(name, at, style, theme.WHITE if line else theme.GOLD, delay=0.08 * line)
    if rival and outcome.sent:
        start = well.at(WIDTH / 2, full[0] if full else 0).center
        _send(effects, start, rival.frame.move(-6, -well.cell).bottomleft, outcome.sent)


def trail(effects: Effects, well: Well, locked: Locked) -> None:
    """Above each column of a piece that was dropped. It shrinks into the piece."""
    cells = locked.placement.cells
    colour = COLOURS[locked.outcome.rows[cells[0][1]][cells[0][0]]]
    tops = [well.at(x, y + 1) for x, y in dict(sorted(cells)).items()]

    def paint(canvas: Canvas, share: float) -> None:
        for top in tops:
            for step in range(round(_TRAIL_ROWS * (1 - share))):
                if (box := Box(top.move(0, -step * top.h)).inflate(-4, 0)).y >= well.box.y:
                    canvas.veil(box, colour, 0.4 * (1 - share) * (1 - step / _TRAIL_ROWS))

    effects.tween(paint, 0.16)


def _send(effects: Effects, start: Point, meter: Point, lines: int) -> None:
    def paint(canvas: Canvas, share: float) -> None:
        for behind in range(5):
            along = max(0.0, share - 0.035 * behind)
            x, y = between(start, meter, along)
            size = (7 + min(lines, 8)) * (1 - behind / 6)
            canvas.dot((x, y - 160 * math.sin(math.pi * along)), size, theme.TROUBLE)

    effects.tween(paint, 0.4)
    effects.burst([(meter, theme.TROUBLE)], 8, delay=0.4)
