"""Tic-tac-toe at a table in the lobby."""

from functools import partial
from typing import cast

from game_arcade.catalog.hosting import Seen
from game_arcade.core.label import tr
from game_arcade.games.tictactoe.desktop.board import TicTacToeView
from game_arcade.games.tictactoe.present import CHOICE_TITLES, Shown
from game_arcade.games.tictactoe.rules import Marked, TicTacToe
from game_arcade.kit import sound, theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.events import Event
from game_arcade.kit.frame.hosted import HostedBoard
from game_arcade.kit.layout import square_in
from game_arcade.kit.scene import Command
from game_arcade.kit.widgets import Button


class HostedTicTacToe(HostedBoard):
    @property
    def _shown(self) -> Shown:
        return cast("Shown", self.seen.shown[0])

    def begin(self) -> None:
        colours = [theme.AI if each.robot else theme.SECOND for each in self.seen.sitters]
        colours[self.seen.seat or 0] = theme.PLAYER
        self._view = TicTacToeView(cast("TicTacToe", self.seen.game), colours)

    def follow(self, before: Seen) -> None:
        shown = self._shown
        if shown.board != before.shown[0].board and isinstance(last := shown.moves[-1], Marked):
            self._view.animate(last.cell, 1.4 * self.arcade.config.animation_seconds)
            self._view.decorate(self.effects, last.cell, shown)
            self.arcade.speaker.play(sound.TICK)

    def handle(self, event: Event) -> bool:
        playing = self.seen.legal and not self._choices()
        if not playing or (cell := self._view.action_for(event)) is None:
            return False
        self.hands.move(cell)
        return True

    def commands(self) -> list[Command]:
        place = Command("1–9" if self._view.has_digits else "Enter", tr("Place"))
        return self._choices() or [place] * bool(self.seen.legal)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._view.update(seconds)

    def draw(self, canvas: Canvas, box: Box) -> None:
        board = square_in(box.inflate(0, -20).move(0, -10), 10)
        self._view.draw(canvas, board, self._shown, None, my_turn=bool(self.seen.legal))

    def draw_side(self, canvas: Canvas, box: Box) -> None:
        widgets.button_grid(canvas, box, [Button(each.label, each.run) for each in self._choices()])

    def _choices(self) -> list[Command]:
        sides = [action for action in CHOICE_TITLES if action in self.seen.legal]
        return [
            Command(key, CHOICE_TITLES[side], (key, f"kp_{key}"), partial(self.hands.move, side))
            for key, side in zip("123", sides, strict=False)
        ]
