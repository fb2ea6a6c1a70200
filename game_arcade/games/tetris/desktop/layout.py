"""Where things go on the screen of Tetris: one board between two columns, or two in a match."""

import math
from collections.abc import Mapping, Sequence

from game_arcade.catalog.robots import Robot
from game_arcade.core.label import tr, trn
from game_arcade.games.tetris.desktop import board as board_parts
from game_arcade.games.tetris.desktop import overlay, side
from game_arcade.games.tetris.desktop.blocks import Well
from game_arcade.games.tetris.desktop.board import TetrisView
from game_arcade.games.tetris.desktop.session import COUNTDOWN_SECONDS, TetrisSession
from game_arcade.games.tetris.referee.races import Series
from game_arcade.games.tetris.rules.field import VISIBLE_ROWS
from game_arcade.kit import numbers, theme
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.frame.controls import Controls, Status
from game_arcade.kit.frame.results import draw_result
from game_arcade.kit.frame.thought_panels import ValuesPanel
from game_arcade.kit.layout import REST, across, down, page

_WELL_SHARE = 0.8
"""Of the window's height."""
_TRAY_WIDTH, _TRAY_GAP, _WIDEST_COLUMN = 100, 20, 400
_GHOSTS, _LARGEST_CLASSIC_CELL = 3, 40


class TetrisLayout:
    def __init__(
        self,
        session: TetrisSession,
        views: Sequence[TetrisView],
        titles: Mapping[str, str],
        bests: Mapping[bool, float],
        adviser: Robot,
    ) -> None:
        self._session, self._views, self._titles, self._bests = session, views, titles, bests
        self._panel = ValuesPanel(tr("Each move's value"), numbers.tenths)
        self._adviser, self.raw = adviser, False
        self.wells: list[Well] = []
        """As they were last drawn."""
        self.best_splits: Sequence[float] = ()
        self.series: Series | None = None

    @property
    def _hidden(self) -> bool:
        """A pause gives no time to think."""
        return self._session.paused and not self._session.watching

    @property
    def _has_strip(self) -> bool:
        return self._session.show_values and not self._session.finished

    def update(self, seconds: float) -> None:
        session = self._session
        self._panel.detailed = self.raw
        if session.show_values:
            self._panel.update(
                seconds, session, 0, overlay.value_rows, self._titles[session.thinker().name]
            )

    def draw(self, canvas: Canvas, controls: Controls) -> Box:
        """Gives the first board."""
        (self._draw_single if len(self._views) == 1 else self._draw_match)(canvas, controls)
        return self.wells[0].box

    def spans(self, canvas: Canvas) -> list[Box]:
        """Where the wells stand."""
        whole = page(canvas)
        box = self._well(canvas, whole.centerx).box
        if len(self._views) == 1:
            return [box]
        between = min(440, whole.w + 40 - 2 * (box.w + _TRAY_WIDTH + _TRAY_GAP))
        return [box.move(way * (box.w + between) / 2, 0) for way in (-1, 1)]

    def _well(self, canvas: Canvas, centre: float, jolt: float = 0.0) -> Well:
        session, whole = self._session, page(canvas)
        pixels = math.ceil(_WELL_SHARE * canvas.size[1] * canvas.scale / VISIBLE_ROWS - 1e-6)
        cell, rows = pixels / canvas.scale, session.game.height
        if not session.game.modern:  # its pieces wait wholly above the board
            cell = min(max(cell, _LARGEST_CLASSIC_CELL), (whole.bottom - 26) / (rows + 4))
        return Well(canvas, (centre, whole.bottom - 18 + jolt), cell, rows)

    def _draw_single(self, canvas: Canvas, controls: Controls) -> None:
        session, whole = self._session, page(canvas)
        self.wells = [well := self._well(canvas, whole.centerx, controls.jolt)]
        middle = well.box.w + 2 * (_TRAY_WIDTH + _TRAY_GAP)
        whole.inflate_ip(min(0, middle + 2 * _WIDEST_COLUMN - whole.w), 0)
        left, _, right = across(whole, REST, middle, REST, gap=14)
        self._draw_board(well, 0, _TRAY_WIDTH)
        side.draw_left_column(canvas, left, session, self._bests, controls, self.best_splits)

        text, colour = controls.status or self._status()
        if controls.banner:
            box = well.box.inflate(-20, 0) if self._hidden else right
            draw_result(canvas, box, controls.banner, centred=self._hidden)
            return
        status, right = down(right, canvas.paragraph_height(text, theme.BODY, right.w), REST)
        canvas.paragraph(text, status.topleft, status.w, theme.BODY, colour)
        if lesson := session.lesson:
            side.draw_lesson(canvas, right, session, lesson)
        elif session.show_values:
            values, plan = down(right, 232, REST)
            self._draw_values(canvas, values)
            decision = thought.decision if (thought := session.thought()) else None
            overlay.draw_plan(canvas, plan, session.shown().rows, decision)
        else:
            side.draw_about(canvas, right, session, self._adviser, controls)

    def _draw_values(self, canvas: Canvas, box: Box) -> None:
        decision = self._panel.decision
        bars = overlay.plain_bars(decision) if decision and not self.raw else []
        pieces = decision and max(decision.details.get("pieces", {}).values(), default=0)
        caption = (
            trn("Its picks, {count} piece ahead", "Its picks, {count} pieces ahead", count=pieces)
            if pieces
            else tr("Its picks")
        )
        self._panel.draw(canvas, box, caption * bool(bars), bars)

    def fighters(self, canvas: Canvas) -> list[Box]:
        """In a match, where each side's portrait and figures stand."""
        first, second = self.spans(canvas)
        tray = min(_TRAY_WIDTH, (second.left - first.right) / 2 - _TRAY_GAP - 2)
        lefts = first.left - _TRAY_GAP - tray, second.right + _TRAY_GAP
        return [Box(left, first.bottom - 300, tray, 300) for left in lefts]

    def _draw_match(self, canvas: Canvas, controls: Controls) -> None:
        session, whole = self._session, page(canvas)
        (first, second), fighters = self.spans(canvas), self.fighters(canvas)
        middle = Box(first.right, whole.y, second.left - first.right, whole.h).inflate(-36, 0)
        self.wells = [
            self._well(canvas, first.centerx, controls.jolt),
            self._well(canvas, second.centerx),
        ]
        result = controls.banner if session.finished else None
        for number, (well, plate) in enumerate(zip(self.wells, controls.plates, strict=True)):
            side.draw_fighter(canvas, fighters[number], session, number, plate)
            self._draw_board(well, number, fighters[number].w * (not result))
            board_parts.draw_meter(well, session.shown(number).garbage)
        if controls.banner:
            box = middle if result else self.wells[0].box.inflate(-20, 0)
            draw_result(canvas, box, controls.banner, centred=True)
        if not result:
            side.draw_match_column(canvas, middle, session, self.series, controls)

    def _draw_board(self, well: Well, number: int, tray: float) -> None:
        session, canvas = self._session, well.canvas
        piece, view = session.table.piece(number), self._views[number]
        shared = len(session.table.seats_at(number)) > 1
        well.draw_background(guides=True)
        left = Box(well.box.x - _TRAY_GAP - tray, page(canvas).y, tray, 104)
        if session.game.modern and tray:
            board_parts.draw_hold(canvas, left, None if self._hidden else piece)
            board_parts.draw_previews(
                canvas,
                Box(well.box.right + _TRAY_GAP, left.y, tray, 330),
                "" if self._hidden else piece.previews,
                session.agent_moves() if shared else None,
            )
            view.draw_names(canvas, (left.centerx, left.bottom + 12), left.w + 10)
        if self._hidden:
            return
        view.draw_stack(well, session.shown(number))
        if shared and session.my_turn and (last := session.shown().last):
            board_parts.draw_left_of(well, last, theme.AI)
        if shared and not session.finished:
            colour = theme.AI if session.agent_moves() else theme.PLAYER
            canvas.outline(well.frame, colour, well.cell / 2.5)
        if not session.finished:
            mine = piece.resting is not None
            board_parts.draw_danger(well, session.shown(number))
            board_parts.draw_falling(well, piece, ghost=mine or not session.show_values)
            self._draw_thought(well, number, held=mine and piece.used_hold)
        if (session.finished or session.lesson) and not self._has_strip:
            well.number_columns()
        if session.countdown > 0:
            count = math.ceil(3 * session.countdown / COUNTDOWN_SECONDS)
            canvas.dot(well.box.center, 46, theme.PANEL)
            canvas.text(str(count), well.box.center, theme.SHOUT, theme.PLAYER, "centre")

    def _draw_thought(self, well: Well, number: int, *, held: bool) -> None:
        session = self._session
        if not (thought := session.thought(number)):
            return
        decision = thought.decision
        ghosts = overlay.best_ghosts(decision, _GHOSTS if session.show_values else 1, held=held)
        misdrop = overlay.misdrop_of(decision) if session.show_values else None
        overlay.draw_ghosts(
            well, ghosts, misdrop, held=held, values=session.show_values, raw=self.raw
        )
        if session.show_values:
            overlay.draw_strip(well, overlay.column_values(decision, held=held))

    def _status(self) -> Status:
        session = self._session
        if len(session.table.seats_at(0)) == 1:
            return "", theme.QUIET
        if session.agent_moves():
            return tr("The AI's piece"), theme.AI
        return tr("Your piece") + tr(". The AI's last one is ringed") * bool(
            session.moves()
        ), theme.PLAYER
