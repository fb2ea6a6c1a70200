"""2048's board view: keys and drags, slides and merges, and the values on the edges."""

import math
from dataclasses import dataclass

from game_arcade.core.agent import Decision
from game_arcade.core.label import numeral, tr, trc
from game_arcade.games.twenty48.desktop.tiles import Grid, colour_of
from game_arcade.games.twenty48.present import Motion, Shown
from game_arcade.games.twenty48.rules import (
    DIRECTIONS,
    SIDE,
    Action,
    Direction,
    View,
    slide,
)
from game_arcade.kit import events, numbers, theme
from game_arcade.kit.canvas import Box, Canvas, Point
from game_arcade.kit.effects import Effects
from game_arcade.kit.events import Event, PointerDown, PointerMove, PointerUp, Press, Release
from game_arcade.kit.frame.board import Overlay
from game_arcade.kit.playing_cards import draw_chip
from game_arcade.kit.sound import Note, Tune, arpeggio
from game_arcade.kit.synthesis import pluck, swish, thud

_KEYS: dict[Direction, tuple[str, ...]] = {
    "up": (*events.UP, "w"),
    "right": (*events.RIGHT, "d"),
    "down": (*events.DOWN, "s"),
    "left": (*events.LEFT, "a"),
}
BLOCKED = tr("blocked")
_WAYS = {
    "up": trc("slide", "up"),
    "down": trc("slide", "down"),
    "left": trc("slide", "left"),
    "right": trc("slide", "right"),
}
_ARROWS = {"up": "↑", "right": "→", "down": "↓", "left": "←"}
_STEPS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}
_DRAG_DISTANCE = 36
_POP_SHARE = 1.1  # of the slide's time
_NUDGE_SECONDS = 0.16
_FIRST_STEP_SECONDS = 1 / 60  # so that a key shows in the very next frame
_PENTATONIC = (0, 2, 4, 7, 9)
_SLIDE_SOUND: Tune = (Note(14, 0.07, 0.12, voice=swish), Note(-19, 0.06, 0.25, 0.04, thud))
_FIRST_CHEERED_TILE, _FIRST_FLOATED_TILE = 128, 16


@dataclass
class _Animation:
    shown: Shown
    motion: Motion
    seconds: float
    progress: float
    """The slide runs up to 1; then merged tiles pop and the new one grows."""


class Twenty48View:
    move_keys, game_over = ("←↑↓→", tr("Slide")), tr("No moves left")

    def __init__(self) -> None:
        self._animation: _Animation | None = None
        self._grid: Grid | None = None
        self._drag_start: Point | None = None
        self._previewed: Direction | None = None
        self._nudge: tuple[Action, float] = ("up", 0.0)

    def action_for(self, event: Event) -> Action | None:
        match event:
            case Press(key, shift=True, control=False):
                self._previewed = next((way for way in DIRECTIONS if key in _KEYS[way]), None)
            case Release():
                self._previewed = None
            case Press(key, control=False):
                return next((way for way in DIRECTIONS if key in _KEYS[way]), None)
            case PointerDown(at):
                self._drag_start = at
            case PointerMove(at) | PointerUp(at) if self._drag_start:
                across, down = at[0] - self._drag_start[0], at[1] - self._drag_start[1]
                far_enough = math.hypot(across, down) >= _DRAG_DISTANCE
                if far_enough or isinstance(event, PointerUp):
                    self._drag_start = None
                if far_enough and abs(across) > abs(down):
                    return "right" if across > 0 else "left"
                if far_enough:
                    return "down" if down > 0 else "up"
        return None

    def animate(self, shown: Shown, seconds: float) -> Tune:
        motion = shown.motion or Motion([], [], [])
        begun = min(1.0, _FIRST_STEP_SECONDS / seconds) if seconds and motion.sliding else 1.0
        self._animation = _Animation(shown, motion, seconds, begun) if seconds else None
        if not motion.merged:
            return _SLIDE_SOUND
        octave, degree = divmod(
            max(shown.board[cell] for cell in motion.merged).bit_length() - 3, 5
        )
        pitch = 12 * octave + _PENTATONIC[degree] - 9
        if _new_top_cell(shown) is not None:
            return _SLIDE_SOUND + arpeggio(pitch - 12, pitch - 5, pitch, pace=0.06)
        return (*_SLIDE_SOUND, Note(pitch, 0.3, 0.35, 0.04, pluck))

    def decorate(self, effects: Effects, shown: Shown, delay: float) -> None:
        if not (self._grid and shown.motion):
            return
        top = _new_top_cell(shown)
        for cell in shown.motion.merged:
            tile, box = shown.board[cell], self._grid.cell(cell)
            if cell == top:
                effects.ripple(box.center, box.w, colour_of(tile), delay)
                sparks = [(box.center, colour_of(tile)), (box.center, theme.GOLD)]
                effects.burst(sparks, 2 * tile.bit_length(), 3.5 * box.w, delay)
            if tile >= _FIRST_FLOATED_TILE:
                style = theme.FIGURE if cell == top else theme.HEADING
                at = box.centerx, box.y + box.h / 8
                effects.call_out(tr("+{}", tile), at, style, seconds=0.7, delay=delay)

    def refuse(self, action: Action) -> None:
        self._nudge = action, _NUDGE_SECONDS

    def update(self, seconds: float) -> None:
        self._nudge = self._nudge[0], max(0.0, self._nudge[1] - seconds)
        if self._animation:
            self._animation.progress += seconds / self._animation.seconds
            if self._animation.progress >= 1 + _POP_SHARE:
                self._animation = None

    def draw(self, canvas: Canvas, box: Box, shown: Shown, overlay: Overlay | None) -> None:
        self._grid = grid = Grid(canvas, box)
        grid.draw_empty()
        # After an undo, the animation belongs to another position.
        animation = self._animation if self._animation and self._animation.shown is shown else None
        pointed = (
            way
            for way in DIRECTIONS
            if overlay and canvas.pointer and _chip(box, way).collidepoint(canvas.pointer)
        )
        if not shown.placing and (way := self._previewed or next(pointed, None)):
            self._draw_at_rest(grid, shown._replace(board=slide(shown.board, way)[0]), None)
            canvas.outline(box, theme.AI, 14, 3)
            draw_chip(
                canvas,
                tr("If you slide {way}", way=_WAYS[way]),
                (box.centerx, box.y + 34),
                best=True,
            )
        elif animation and animation.progress < 1:
            _draw_slide(grid, animation)
        else:
            self._draw_at_rest(grid, shown, animation)
        if overlay and shown.placing:
            _draw_cell_values(canvas, grid, overlay)
        elif overlay:
            for direction in DIRECTIONS:
                _draw_edge_value(canvas, box, direction, overlay)

    def value_rows(self, decision: Decision[Action]) -> list[tuple[str, float | str]]:
        rows: list[tuple[str, float | str]] = [
            (label(action), tr("no value") if value is None else value)
            for action, value in decision.ranked()[: len(DIRECTIONS)]
        ]
        if decision.action in DIRECTIONS:
            rows += [(label(way), BLOCKED) for way in DIRECTIONS if way not in decision.values]
        return rows

    def _draw_at_rest(self, grid: Grid, shown: Shown, animation: _Animation | None) -> None:
        action, left = self._nudge
        reach = (
            7 * math.sin(math.pi * left / _NUDGE_SECONDS) * (not theme.appearance.reduced_motion)
        )
        across, down = _STEPS.get(str(action), (0, 0))
        for cell, tile in enumerate(shown.board):
            zoom = 1.0
            if animation and cell in animation.motion.merged:
                zoom += 0.14 * math.sin(math.pi * (animation.progress - 1) / _POP_SHARE)
            elif animation and cell in animation.motion.new:
                zoom = 0.2 + 0.8 * theme.ease_out((animation.progress - 1) / _POP_SHARE)
            if tile:
                grid.draw_tile(
                    tile, grid.cell(cell).move(across * reach, down * reach).center, zoom
                )


def _new_top_cell(shown: Shown) -> int | None:
    """Where the last slide has made a tile that is larger than any before it."""
    if not (shown.motion and shown.motion.merged) or max(shown.board) < _FIRST_CHEERED_TILE:
        return None
    before = max(tile for tile, _, _ in shown.motion.sliding)
    return shown.board.index(max(shown.board)) if max(shown.board) > before else None


def label(action: Action) -> str:
    if isinstance(action, int):
        return tr("Row {row}, column {column}", row=action // SIDE + 1, column=action % SIDE + 1)
    return tr("{} {}", _ARROWS[action], _WAYS[action].capitalize())


def _draw_slide(grid: Grid, animation: _Animation) -> None:
    share = theme.ease_out(animation.progress)
    for tile, start, end in animation.motion.sliding:
        (x, y), (end_x, end_y) = grid.cell(start).center, grid.cell(end).center
        grid.draw_tile(tile, (x + (end_x - x) * share, y + (end_y - y) * share))


def percent(chance: float) -> str:
    """Only a certainty is written as one."""
    return numeral(f"{(chance if chance == 1 else min(chance, 0.99)):.0%}")


def _verdict(overlay: Overlay, action: Action) -> str:
    """A move's chance, or how it compares with the chosen one."""
    decision = overlay.decision
    if action not in decision.values:
        return BLOCKED
    if (chances := decision.details.get("next_tile")) and not (overlay.raw or overlay.hint_only):
        return percent(chances[action])
    value, best = decision.values[action], decision.value
    if value is None or best is None:
        return "chosen" if action == decision.action else "open"
    return tr("its pick") if action == decision.action else numbers.gap(value - best)


def _chip(board: Box, direction: Direction) -> Box:
    across, down = _STEPS[direction]
    chip = Box(0, 0, 62, 52) if across else Box(0, 0, 120, 30)
    chip.center = (
        board.centerx + across * (board.w / 2 + 10),
        board.centery + down * board.h / 2,
    )
    return chip


def _draw_edge_value(canvas: Canvas, board: Box, direction: Direction, overlay: Overlay) -> None:
    chosen = direction == overlay.decision.action
    if overlay.hint_only and not chosen:
        return
    chip, across = _chip(board, direction), _STEPS[direction][0]
    canvas.fill(chip, theme.AI if chosen else theme.CONTROL, 10)
    ink = theme.INK if chosen else theme.TEXT
    arrow, verdict = _ARROWS[direction], _verdict(overlay, direction)
    if across:
        style = theme.STRONG if canvas.text_width(verdict, theme.STRONG) < 54 else theme.CAPTION
        canvas.text(arrow, (chip.centerx, chip.y + 16), theme.STRONG, ink, "centre")
        canvas.text(verdict, (chip.centerx, chip.y + 36), style, ink, "centre")
    else:
        canvas.text(tr("{} {}", arrow, verdict), chip.center, theme.STRONG, ink, "centre")


def _draw_cell_values(canvas: Canvas, grid: Grid, overlay: Overlay) -> None:
    for cell in overlay.decision.values:
        box, chosen = grid.cell(int(cell)), cell == overlay.decision.action
        if chosen:
            canvas.outline(box, theme.AI, grid.side * 0.09)
        ink = theme.AI if chosen else theme.QUIET
        canvas.text(_verdict(overlay, cell), box.center, theme.STRONG, ink, "centre")


def spots(canvas: Canvas, box: Box, game: object, view: View, action: Action) -> list[Box]:
    """A slide is a bar along the wall that the tiles go to."""
    if isinstance(action, int):
        return [Grid(canvas, box).cell(action)]
    across, down = _STEPS[action]
    bar = Box(0, 0, 18, 0.7 * box.h) if across else Box(0, 0, 0.7 * box.w, 18)
    bar.center = box.centerx + across * box.w / 2, box.centery + down * box.h / 2
    return [bar]
