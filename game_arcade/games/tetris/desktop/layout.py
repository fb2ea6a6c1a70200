"""Where things go on the screen of Tetris: one board with a side column, or two in a match."""

import math
from collections.abc import Mapping, Sequence

from game_arcade.games.tetris.desktop import board as board_parts
from game_arcade.games.tetris.desktop import overlay, side
from game_arcade.games.tetris.desktop.blocks import Well
from game_arcade.games.tetris.desktop.board import TetrisView
from game_arcade.games.tetris.desktop.session import COUNTDOWN_SECONDS, TetrisSession
from game_arcade.games.tetris.referee.races import Series
from game_arcade.games.tetris.rules.field import VISIBLE_ROWS
from game_arcade.kit import numbers, theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.frame.controls import Controls, Status, draw_banner
from game_arcade.kit.frame.thought_panels import ValuesPanel
from game_arcade.kit.widgets import Button

_TRAY_WIDTH = 108
_GHOSTS = 3


class TetrisLayout:
    def __init__(
        self,
        session: TetrisSession,
        views: Sequence[TetrisView],
        titles: Mapping[str, str],
        bests: Mapping[bool, float],
    ) -> None:
        self._session, self._views, self._titles, self._bests = session, views, titles, bests
        self._panel = ValuesPanel("Values · how good the stack will be", numbers.tenths)
        self.raw = False
        self.best_splits: Sequence[float] = ()
        self.series: Series | None = None

    @property
    def _hidden(self) -> bool:
        """A pause gives no time to think."""
        return self._session.paused and not self._session.watching

    def update(self, seconds: float) -> None:
        session = self._session
        if session.show_values:
            self._panel.update(
                seconds, session, 0, overlay.value_rows, self._titles[session.thinker().name]
            )

    def draw(self, canvas: Canvas, controls: Controls) -> None:
        if len(self._views) == 1:
            self._draw_single(canvas, controls)
        else:
            self._draw_match(canvas, controls)

    def _draw_single(self, canvas: Canvas, controls: Controls) -> None:
        session = self._session
        rows = session.game.height
        # Classic pieces wait wholly above the board, which takes more headroom.
        cell = 28 if session.game.modern else 26 if rows == VISIBLE_ROWS else 36
        well = Well(canvas, (376, 704), cell, rows)
        self._draw_board(well, 0, side.solo_figures(session))
        draw_banner(canvas, well.box.inflate(14, 14), controls.banner)
        side.draw_splits(canvas, Box(well.box.right + 22, 490, 180, 200), session, self.best_splits)

        thinking = session.show_values and not self._hidden
        side.draw_scores(canvas, Box(770, 84, 470, 76), session, self._bests)
        widgets.button_row(canvas, Box(770, 168, 470, 40), controls.buttons)
        text, colour = controls.status or self._status()
        canvas.text(text, (772, 226), theme.BODY, colour, room=466)
        column = Box(770, 244, 470, 494)
        if controls.variants:
            widgets.button_row(canvas, Box(770, 702, 470, 36), controls.variants)
            column.h -= 44
        if lesson := session.lesson:
            side.draw_lesson(canvas, column, session, lesson)
        elif thinking:
            self._draw_values(canvas, Box(770, column.y, 470, 176))
            decision = thought.decision if (thought := session.thought()) else None
            plan = Box(770, column.y + 184, 470, column.h - 184)
            overlay.draw_plan(canvas, plan, session.shown().rows, decision)
        else:
            side.draw_about(canvas, column, session.setup, controls.toggle_values)

    def _draw_values(self, canvas: Canvas, box: Box) -> None:
        decision = self._panel.decision
        bars = overlay.plain_bars(decision) if decision and not self.raw else []
        pieces = decision and max(decision.details.get("pieces", {}).values(), default=0)
        caption = f"Its best moves, over the next {pieces} pieces" if pieces else "Its best moves"
        self._panel.draw(canvas, box, caption * bool(bars), bars)

    def _draw_match(self, canvas: Canvas, controls: Controls) -> None:
        session = self._session
        for number, centre in enumerate((316, 964)):
            well = Well(canvas, (centre, 636), 25, VISIBLE_ROWS)
            figures = [
                ("Attack", str(session.shown(number).totals.attack)),
                ("Attack/min", f"{session.attack_rate(number):.1f}"),
                ("Pieces/s", f"{session.pace(number):.2f}"),
            ]
            self._draw_board(well, number, figures)
            board_parts.draw_meter(well, session.shown(number).garbage)
            mine = number == 0 and not session.watching
            name = "You" if mine else self._titles[session.setup.occupants[number].name]
            name += " · helped" * (mine and bool(session.helped_by))
            at = well.box.x - 30 - _TRAY_WIDTH / 2, 108
            canvas.text(name, at, theme.STRONG, theme.PLAYER if mine else theme.AI, "centre", 140)
            if number == 0:
                draw_banner(canvas, well.box.inflate(50, 14), controls.banner)
        canvas.text(numbers.clock(session.clock / 1000), (640, 108), theme.HEADING, align="centre")
        caption = f"FIRST TO {self.series.needed}" if self.series else "MATCHES"
        canvas.text(caption, (640, 540), theme.CAPTION, theme.QUIET, "centre")
        won, lost = self.series.wins if self.series else (controls.tally.won, controls.tally.lost)
        canvas.text(f"{won} – {lost}", (640, 568), theme.TITLE, align="centre")
        text, colour = controls.status or self._status()
        canvas.text(text, (640, 688), theme.SMALL, colour, "centre")
        if controls.variants:
            widgets.button_row(canvas, Box(40, 704, 470, 36), controls.buttons)
            widgets.button_row(canvas, Box(770, 704, 470, 36), controls.variants)
        else:
            label = "Hide its values" if session.show_values else "Show what the AI thinks"
            buttons = [*controls.buttons, Button(label, controls.toggle_values)]
            widgets.button_row(canvas, Box(290, 704, 700, 36), buttons)

    def _draw_board(self, well: Well, number: int, figures: Sequence[tuple[str, str]]) -> None:
        session, canvas = self._session, well.canvas
        piece, view = session.table.piece(number), self._views[number]
        shared = len(session.table.seats_at(number)) > 1
        well.draw_background(guides=True)
        left = Box(well.box.x - 30 - _TRAY_WIDTH, well.box.y - 7, _TRAY_WIDTH, 104)
        if session.game.modern:
            board_parts.draw_hold(canvas, left, None if self._hidden else piece)
            previews = "" if self._hidden else piece.previews
            board_parts.draw_previews(
                canvas,
                Box(well.box.right + 22, left.y, left.w, 336),
                previews,
                session.agent_moves() if shared else None,
            )
        view.draw_names(canvas, (left.centerx, left.bottom + 16), left.w + 10)
        for at, (caption, figure) in enumerate(figures[::-1]):
            y = well.box.bottom - 12 - 62 * at
            canvas.text(caption.upper(), (left.right, y - 24), theme.CAPTION, theme.QUIET, "right")
            canvas.text(figure, (left.right, y), theme.HEADING, align="right")
        if self._hidden:
            return
        view.draw_stack(well, session.shown(number))
        if shared and session.my_turn and (last := session.shown().last):
            board_parts.draw_left_of(well, last, theme.AI)
        if shared and not session.finished:
            canvas.outline(
                well.box.inflate(14, 14), theme.AI if session.agent_moves() else theme.PLAYER, 11
            )
        if not session.finished:
            mine = piece.resting is not None
            self._draw_thought(well, number, held=mine and piece.used_hold)
            board_parts.draw_falling(well, piece, ghost=mine or not session.show_values)
        if session.countdown > 0:
            count = math.ceil(3 * session.countdown / COUNTDOWN_SECONDS)
            canvas.text(str(count), well.box.center, theme.LOGO, theme.PLAYER, "centre")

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
            return session.setup.mode.summary * (len(session.boards) > 1), theme.QUIET
        if session.agent_moves():
            return "The AI's piece", theme.AI
        return "Your piece" + ". The AI's last one is ringed" * bool(session.moves()), theme.PLAYER
