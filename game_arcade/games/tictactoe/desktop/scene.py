"""The screen of tic-tac-toe: its keys, and what follows from each move."""

from functools import partial

from game_arcade.games.tictactoe.desktop.board import TicTacToeView
from game_arcade.games.tictactoe.desktop.board_size import pick_board
from game_arcade.games.tictactoe.desktop.layout import TicTacToeLayout, seat_colours
from game_arcade.games.tictactoe.desktop.session import TicTacToeSession
from game_arcade.games.tictactoe.rules import Marked
from game_arcade.kit import sound
from game_arcade.kit.canvas import Canvas
from game_arcade.kit.events import ENTER, Event, Press, pressed
from game_arcade.kit.frame.controls import undo_command
from game_arcade.kit.frame.scene import TableScene
from game_arcade.kit.scene import Command
from game_arcade.kit.sound import Note
from game_arcade.kit.widgets import Button
from game_arcade.table.choices import TableChoice
from game_arcade.table.session import Moved

_MARK_SOUNDS = ((Note(3, 0.12, 0.35),), (Note(-2, 0.12, 0.35),))
_DRAWN = sound.arpeggio(0, 0, pace=0.12)
_MOVES_WORTH_KEEPING = 10


class TicTacToeScene(TableScene[TicTacToeSession]):
    session_type = TicTacToeSession

    def begin(self) -> None:
        session = self.session
        self._view = TicTacToeView(session.game, seat_colours(session))
        self._layout = TicTacToeLayout(session, self._view, self.titles, self._pick_board)

    def handle(self, event: Event) -> bool:
        session = self.session
        playing = not (session.watching or session.finished)
        taken = isinstance(event, Press) and any(event.key in c.keys for c in self.commands())
        taken &= not (playing and pressed(event, *ENTER))
        if taken or (cell := self._view.action_for(event)) is None:
            return super().handle(event)
        if playing or not isinstance(event, Press):
            session.submit(cell)
        return True

    def update(self, seconds: float) -> None:
        self._view.update(seconds)
        for event in self.session.update(seconds):
            if isinstance(event, Moved):
                self._show(*event.events)
            else:
                self._view.refuse(event.action)
                self.refuse(event.reason)
        self._layout.update(seconds)
        super().update(seconds)

    def draw(self, canvas: Canvas) -> None:
        self.draw_header(canvas)
        controls = self.controls()
        if self.session.finished:
            undo = [Button("Undo", self._undo)] * self.session.can_undo
            again = Button("Play again", self.new_game, main=True)
            controls = controls._replace(buttons=[*undo, Button("Review", self.review), again])
        self._layout.draw(canvas, controls)

    def play_commands(self) -> list[Command]:
        undo = undo_command(self._undo)
        if self.session.finished:
            return [undo]
        hint = Command(
            "H" * (not self.setup.mode.guided), "Hint", ("h", "kp_period"), self.session.ask_hint
        )
        return [Command("1–9" if self._view.has_digits else "Enter", "Mark"), hint, undo]

    def commands(self) -> list[Command]:
        session = self.session
        back, on = (partial(session.look_at, session.on_screen.moves() + step) for step in (-1, 1))
        # At the present, the full stop is Watch's key for one more move.
        stepping = [
            Command("", "Later move", ("period", "pagedown"), on, repeats=True)
        ] * session.looking_back
        return [
            *stepping,
            Command("", "Earlier move", ("comma", "pageup"), back, repeats=True),
            *super().commands(),
        ]

    def table_commands(self) -> list[Command]:
        return [Command("B", "Board", ("b",), self._pick_board), *super().table_commands()]

    def play_buttons(self) -> list[Button]:
        session = self.session
        buttons = [Button("Undo", self._undo if session.can_undo else None)]
        if not self.setup.mode.guided:
            buttons.append(Button("Hint", None if session.finished else session.ask_hint))
        return buttons

    def banner(self) -> None:
        """It would hide the winning line, so the result is written above the board."""

    def worth_keeping(self) -> bool:
        return self.session.moves() >= _MOVES_WORTH_KEEPING

    def _pick_board(self) -> None:
        def choose(rules: str) -> None:
            self.change(TableChoice(self.setup.mode.name, rules))

        pick_board(self.arcade, self.setup.entry, self.setup.rules, choose)

    def _undo(self) -> None:
        if not self.session.undo():
            self.refuse("There is no move to take back")

    def _show(self, marked: Marked) -> None:
        session = self.session
        self._view.animate(marked.cell, 1.4 * self.arcade.config.animation_seconds)
        if not session.finished:
            if self.watch.audible:
                self.arcade.speaker.play(_MARK_SOUNDS[marked.seat])
            return
        self.count_result()
        winner = session.shown().winner
        beaten = winner is not None and self.setup.occupants[winner].is_agent
        ending = sound.LOST if beaten and self.setup.mode.people else sound.WON
        self.arcade.speaker.play(_DRAWN if winner is None else ending)
