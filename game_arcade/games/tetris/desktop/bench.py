"""One position of Tetris to place a piece in, with no clock."""

from collections.abc import Callable

from game_arcade.games.tetris.desktop import board as board_parts
from game_arcade.games.tetris.desktop.blocks import draw_trays, well_in
from game_arcade.games.tetris.desktop.board import TetrisView
from game_arcade.games.tetris.desktop.controls import PAD_KEYS, key_line
from game_arcade.games.tetris.present import present
from game_arcade.games.tetris.referee.controller import CONTROLS, Control, Controller
from game_arcade.games.tetris.referee.falling import Falling
from game_arcade.games.tetris.referee.keyboard import Keyboard
from game_arcade.games.tetris.rules.base import Tetris
from game_arcade.games.tetris.rules.modern import Modern
from game_arcade.games.tetris.rules.state import Locked, Placement, State, View
from game_arcade.kit import theme
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.events import Event, FocusLost, Press, Release
from game_arcade.kit.frame.bench import Bench
from game_arcade.kit.scene import Command
from game_arcade.storage.config import Config

_SLOWER = 4


class TetrisBench(Bench):
    pad_keys = PAD_KEYS

    def __init__(self, game: Tetris, config: Config, chosen: Callable[[Placement], None]) -> None:
        super().__init__(game, config, chosen)
        self.controller = Controller(getattr(config, game.name), untimed=True)
        self._keyboard, self._board = Keyboard(), TetrisView(versus=False)

    def show(self, view: View) -> None:
        # The stand-in knows only the pieces in sight.
        self._rules = (
            Modern("modern", queue=view.piece + view.previews) if self.game.modern else self.game
        )
        self._view, self._state = (
            view,
            State(
                view.rows,
                view.piece,
                0,
                held=view.held,
                combo=view.combo,
                back_to_back=view.back_to_back,
            ),
        )
        self._locked: Locked | None = None
        self._board = TetrisView(versus=False)
        self.controller.take(Falling(self._rules, self._state), 1 if self.game.modern else None)

    def play(self, action: Placement, after: View | None) -> None:
        state = self._rules.apply(self._state, action)
        locked = self._rules.events(self._state, action, state, 0)[0]
        assert isinstance(locked, Locked)
        self._locked, self._view = (
            locked,
            after or self._view._replace(previews="", held=state.held),
        )
        self._board.animate(locked, _SLOWER * self.config.animation_seconds)
        self.controller.take(None)

    def keys(self) -> list[Command]:
        return key_line(modern=self.game.modern)

    def handle(self, event: Event) -> bool:
        if isinstance(event, FocusLost):
            self._keyboard.forget(self.controller)
        if not (isinstance(event, Press | Release) and event.key in CONTROLS):
            return False
        if isinstance(event, Release):
            self._keyboard.up(event.key, self.controller)
        elif (control := self._keyboard.down(event.key, repeat=event.repeat)) and self.live:
            self._press(control)
        return True

    def update(self, seconds: float) -> None:
        self._board.update(seconds)
        for _ in range(round(1000 * seconds) * self.live):
            self.controller.tick()

    def draw(self, canvas: Canvas, box: Box) -> None:
        well, view, piece = (
            well_in(canvas, box, self.game.height + 2),
            self._view,
            self.controller.piece,
        )
        canvas.fill(box, theme.WELL, 12)
        canvas.outline(well.box.inflate(6, 6), theme.CONTROL, 4, 1)
        self._board.draw_stack(
            well, present(self._rules, view, [self._locked] if self._locked else [])
        )
        if piece:
            board_parts.draw_falling(well, shown := piece.shown(None), ghost=self.live)
            drawn = shown.used_hold and not view.held
            view = view._replace(held=shown.held, previews=view.previews[drawn:])
        elif self._locked:
            board_parts.draw_left_of(well, self._locked, theme.TEXT)
        draw_trays(canvas, box, well, view)
        well.number_columns()
        self._board.draw_names(
            canvas, ((box.x + well.box.x) / 2, box.y + 110), well.box.x - box.x - 12
        )

    def _press(self, control: Control) -> None:
        self.controller.press(control)
        if (piece := self.controller.piece) and (self.controller.wants_lock or piece.blocked):
            self.show(self._view)  # the move may be refused
            self.chosen(piece.lock(0).placement)
