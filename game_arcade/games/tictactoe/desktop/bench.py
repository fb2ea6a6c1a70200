"""One position of tic-tac-toe to mark."""

from collections.abc import Callable
from functools import partial

from game_arcade.core.label import tr
from game_arcade.games.tictactoe.desktop.board import TicTacToeView
from game_arcade.games.tictactoe.present import present
from game_arcade.games.tictactoe.rules import Marked, State, TicTacToe
from game_arcade.games.tictactoe.rules.swap2 import CHOICES, CHOOSE
from game_arcade.kit import theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.events import Event
from game_arcade.kit.frame.bench import Bench
from game_arcade.kit.scene import Command
from game_arcade.kit.widgets import Button
from game_arcade.storage.config import Config


class TicTacToeBench(Bench):
    game: TicTacToe

    def __init__(self, game: TicTacToe, config: Config, chosen: Callable[[int], None]) -> None:
        super().__init__(game, config, chosen)
        self._board = TicTacToeView(game, (theme.PLAYER, theme.AI))

    def show(self, view: State) -> None:
        self._view, self._marked = view._replace(waiting=False), list[Marked]()

    def play(self, action: int, after: State | None) -> None:
        self._marked = [Marked(self._view.mover, action)] * (action not in CHOICES)
        self._view = self.game.apply(self._view, action)
        self._board.animate(action, 2 * self.config.animation_seconds)

    def keys(self) -> list[Command]:
        choices = enumerate(self._choices(), 1)
        own = [
            Command(str(key), each.label, (str(key), f"kp_{key}"), each.click)
            for key, each in choices
        ]
        return own or [Command("1–9" if self._board.has_digits else "Enter", tr("Mark"))]

    def handle(self, event: Event) -> bool:
        if not self.live or self._choices() or (cell := self._board.action_for(event)) is None:
            return False
        self.chosen(cell)
        return True

    def update(self, seconds: float) -> None:
        self._board.update(seconds)

    def draw(self, canvas: Canvas, box: Box) -> None:
        shown = present(self.game, self._view, self._marked)
        self._board.draw(canvas, box.inflate(-40, -40).move(0, -8), shown, None, my_turn=self.live)
        if self.live and (choices := self._choices()):
            widgets.button_row(canvas, Box(box.x, box.bottom + 8, box.w, 40), choices)

    def _choices(self) -> list[Button]:
        actions = self.game.legal_actions(self._view) if self._view.opening == CHOOSE else ()
        return [Button(self.game.name_action(each), partial(self.chosen, each)) for each in actions]
