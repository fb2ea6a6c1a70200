"""The screen of a turn-based game: its keys, and what follows from each move."""

from game_arcade.core.label import tr
from game_arcade.kit import sound
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.events import ENTER, Event
from game_arcade.kit.frame.board import BoardView
from game_arcade.kit.frame.controls import Banner, undo_command
from game_arcade.kit.frame.scene import TableScene
from game_arcade.kit.frame.turns_layout import TurnsLayout
from game_arcade.kit.scene import Command
from game_arcade.kit.widgets import Button
from game_arcade.table.session import UNLIMITED, Moved, Refused
from game_arcade.table.turns import TurnSession


class TurnsScene(TableScene[TurnSession]):
    """A game's subclass names its board."""

    session_type = TurnSession
    board_type: type[BoardView]
    layout_type = TurnsLayout

    @property
    def stage(self) -> object:
        """Not each move, since quick swipes start from one place and are all meant."""
        return self.session.id, self.session.finished, self.session.goal_reached

    def begin(self) -> None:
        self._views = [self.board_type() for _ in self.session.boards]
        self._layout = self.layout_type(
            self.session, self._views, self.titles, self.bests, self.adviser
        )

    def handle(self, event: Event) -> bool:
        if (action := self._views[0].action_for(event)) is None:
            return super().handle(event)
        self.session.submit(action)
        return True

    def update(self, seconds: float) -> None:
        session = self.session
        for view in self._views:
            view.update(seconds)
        events = session.update(seconds)
        # When a frame brings many moves, only the last one on each board can be shown.
        last_moves = sorted({event.board for event in events if isinstance(event, Moved)})
        for board in last_moves:
            self._show(board)
        if events and isinstance(refused := events[-1], Refused):
            self._views[0].refuse(refused.action)
            self.refuse(refused.reason)
        if last_moves and (session.goal_reached or session.finished):
            self._end()
        self._layout.raw = self.arcade.preferences.raw_values
        self._layout.update(seconds)
        super().update(seconds)

    def draw_table(self, canvas: Canvas) -> Box:
        return self._layout.draw(canvas, self.controls())

    def tutor_corner(self, canvas: Canvas) -> Box:
        return self._layout.tutor_corner

    def play_commands(self) -> list[Command]:
        session = self.session
        undo = undo_command(self._undo)
        if session.goal_reached:
            return [Command("Enter", tr("Keep going"), (*ENTER, "space"), session.go_on), undo]
        if session.finished:
            return [undo]
        hint = Command("H", tr("Hint"), ("h", "kp_5"), self.ask_hint)
        return [Command(*self._views[0].move_keys), hint, undo]

    def play_buttons(self) -> list[Button]:
        session = self.session
        live = not (session.finished or session.goal_reached)
        return [
            Button(tr("Undo"), self._undo if session.can_undo else None),
            Button(tr("Hint"), self.ask_hint if live else None),
        ]

    def banner(self) -> Banner | None:
        session, goal = self.session, self.setup.goal
        if session.goal_reached and goal:
            keep_going = Button(tr("Keep going"), session.go_on, main=True)
            return Banner(
                goal.title, goal.text, [keep_going, Button(tr("New game"), self.ask_new_game)]
            )
        if not session.finished:
            return None
        buttons = self.result_buttons() + [Button(tr("Undo"), self._undo)] * session.can_undo
        names = [self.plate(seat).name for seat in range(len(self.setup.occupants))]
        return Banner(*self._layout.verdict(names), buttons)

    def _end(self) -> None:
        session = self.session
        if session.finished:
            won = session.setup.mode.has_winner and session.table.lead(0) > 0
            self.celebrate(1 if won else -1, tr("You win!") * (won and not session.watching))
        elif self.board_box:
            self.arcade.speaker.play(sound.WON)
            self.effects.confetti(self.board_box, delay=0.1)

    def _show(self, board: int) -> None:
        session = self.session
        seconds = self.arcade.config.animation_seconds
        audible = board == 0
        if session.watching and not session.paused:
            seconds = min(seconds, 0.5 / session.speed) if session.speed != UNLIMITED else 0.0
            audible = self.watch.audible
        elif board and session.is_over(0):
            seconds = 0.0  # the agent finishes its race at speed
        tune = self._views[board].animate(session.shown(board), seconds)
        if audible:
            self.arcade.speaker.play(tune)
            self._views[board].decorate(self.effects, session.shown(board), seconds)

    def _undo(self) -> None:
        if self.session.undo():
            self.arcade.speaker.play(sound.TICK)
        else:
            self.refuse(tr("There is no move to take back"))
