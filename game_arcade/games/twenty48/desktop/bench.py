"""One position of 2048 to slide."""

from collections.abc import Callable
from functools import partial

from game_arcade.core.label import tr
from game_arcade.games.twenty48.desktop.board import Twenty48View
from game_arcade.games.twenty48.desktop.tiles import Grid
from game_arcade.games.twenty48.present import present
from game_arcade.games.twenty48.rules import Action, Stepped, Twenty48, View, empty_cells, slide
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.events import Event
from game_arcade.kit.frame.bench import Bench
from game_arcade.kit.scene import Command
from game_arcade.storage.config import Config

_SLOWER = 2


class Twenty48Bench(Bench):
    def __init__(self, game: Twenty48, config: Config, chosen: Callable[[Action], None]) -> None:
        super().__init__(game, config, chosen)
        self._board = Twenty48View()

    def show(self, view: View) -> None:
        self._shown = present(self.game, view, ())

    def play(self, action: Action, after: View | None) -> None:
        """A slide is shown without the new tile, which is luck."""
        before = self._shown.board
        board = (
            slide(before, action)[0]
            if isinstance(action, str)
            else after.board
            if after
            else before
        )
        self._shown = present(self.game, View(board), [Stepped(before, action, board)])
        self._board.animate(self._shown, _SLOWER * self.config.animation_seconds)

    def keys(self) -> list[Command]:
        return [Command(*self._board.move_keys)]

    def handle(self, event: Event) -> bool:
        if (action := self._board.action_for(event)) is not None and self.live:
            self.chosen(action)
        return action is not None

    def update(self, seconds: float) -> None:
        self._board.update(seconds)

    def draw(self, canvas: Canvas, box: Box) -> None:
        self._board.draw(canvas, box, self._shown, None)
        for cell in empty_cells(self._shown.board) * (self.live and self._shown.placing):
            canvas.hotspot(
                Grid(canvas, box).cell(cell),
                tr("Cell {cell}", cell=cell + 1),
                partial(self.chosen, cell),
            )
