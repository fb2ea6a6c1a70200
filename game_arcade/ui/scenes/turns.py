"""The screen of a turn-based game: its keys, and what follows from each move."""

from functools import partial

from game_arcade.play.session import SPEEDS, UNLIMITED, Moved, Refused
from game_arcade.ui import sound
from game_arcade.ui.kit.canvas import Canvas
from game_arcade.ui.kit.events import ENTER, Event
from game_arcade.ui.kit.scene import Command
from game_arcade.ui.kit.widgets import Button
from game_arcade.ui.scenes.table import TableScene
from game_arcade.ui.scenes.turns_layout import Banner, Controls, TurnsLayout
from game_arcade.ui.views import LOOKS

_FASTEST_AUDIBLE_SPEED = 8


class TurnsScene(TableScene):
    def begin(self) -> None:
        entry = self.setup.entry
        self._look = LOOKS[entry.name]
        self._views = [self._look.make_view() for _ in self.session.boards]
        self._layout = TurnsLayout(self.session, self._look, self._views, self.titles, self.bests)
        if (speed := self.arcade.preferences.speeds.get(entry.name)) in SPEEDS:
            self.session.speed = speed

    def commands(self) -> list[Command]:
        session = self.session
        values = "Hide values" if session.show_values else "Values"
        return [
            *self._play_commands(),
            Command("Q", values, ("q", "kp_multiply"), self._toggle_values),
            *super().commands(),
        ]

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
        last_moves = {event.board: event for event in events if isinstance(event, Moved)}
        for moved in last_moves.values():
            self._show(moved)
        if events and isinstance(refused := events[-1], Refused):
            self._views[0].refuse(refused.action)
            self.arcade.notices.flash(refused.reason)
            self.arcade.speaker.play(sound.REFUSED)
        if last_moves and (session.goal_reached or session.finished):
            won = session.goal_reached or (session.lead or 0) > 0
            self.arcade.speaker.play(sound.WON if won else sound.LOST)
        self._layout.update(seconds)
        self.arcade.shelf.autosave(session)

    def draw(self, canvas: Canvas) -> None:
        self.draw_header(canvas)
        self._layout.draw(canvas, Controls(self._buttons(), self._toggle_values, self._banner()))

    def _play_commands(self) -> list[Command]:
        session = self.session
        undo = Command("U", "Undo", ("u", "z", "backspace", "kp_0"), self._undo, repeats=True)
        if session.goal_reached:
            return [Command("Enter", "Keep going", (*ENTER, "space"), session.go_on), undo]
        if session.finished:
            again = Command("Enter", "Play again", ENTER, self.new_game)
            return [again, undo] if session.can_undo else [again]
        if session.watching:
            return [
                Command("Space", self._pause_label, ("space", "kp_0"), self._toggle_pause),
                Command(".", "Step", ("period", "kp_period"), session.step, repeats=True),
                Command("+ −", "Speed"),
                Command("", "Faster", ("equals", "kp_plus"), partial(self._change_speed, 1)),
                Command("", "Slower", ("minus", "kp_minus"), partial(self._change_speed, -1)),
                Command("T", "Take over", ("t", "kp_enter"), session.swap_control),
            ]
        commands = [
            Command(*self._look.move_keys),
            Command("H", "Hint", ("h", "kp_5"), session.ask_hint),
            undo,
        ]
        if session.taken_over:
            commands.append(Command("T", "Hand back", ("t", "kp_enter"), session.swap_control))
        return commands

    def _buttons(self) -> list[Button]:
        session = self.session
        live = not (session.finished or session.goal_reached)
        if session.watching:
            buttons = [
                Button(self._pause_label, self._toggle_pause),
                Button("Step", session.step),
                Button("Slower", partial(self._change_speed, -1)),
                Button("Faster", partial(self._change_speed, 1)),
                Button("Take over", session.swap_control),
            ]
            return buttons if live else [Button(each.label, None) for each in buttons]
        buttons = [
            Button("Undo", self._undo if session.can_undo else None),
            Button("Hint", session.ask_hint if live else None),
            Button("New game", self.ask_new_game),
        ]
        if session.taken_over:
            buttons.append(Button("Hand back", session.swap_control if live else None, main=True))
        return buttons

    def _banner(self) -> Banner | None:
        session, goal = self.session, self.setup.entry.goal
        if session.goal_reached and goal:
            keep_going = Button("Keep going", session.go_on, main=True)
            return Banner(
                goal.title, goal.text, [keep_going, Button("New game", self.ask_new_game)]
            )
        if not session.finished:
            return None
        buttons = [Button("Play again", self.new_game, main=True)]
        buttons += [Button("Undo", self._undo)] * session.can_undo
        return Banner(*self._layout.verdict(), buttons)

    @property
    def _pause_label(self) -> str:
        return "Resume" if self.session.paused else "Pause"

    def _show(self, moved: Moved) -> None:
        session = self.session
        seconds = self.arcade.config.play.animation_ms / 1000
        audible = moved.board == 0
        if session.watching and not session.paused:
            seconds = min(seconds, 0.5 / session.speed) if session.speed != UNLIMITED else 0.0
            audible = UNLIMITED < session.speed <= _FASTEST_AUDIBLE_SPEED
        elif moved.board and session.boards[0].turn is None:
            seconds = 0.0  # the agent finishes its race at speed
        tune = self._views[moved.board].animate(moved, seconds)
        if audible:
            self.arcade.speaker.play(tune)

    def _undo(self) -> None:
        if self.session.undo():
            self.arcade.speaker.play(sound.TICK)
        else:
            self.arcade.notices.flash("There is no move to take back")

    def _toggle_values(self) -> None:
        self.session.show_values = not self.session.show_values

    def _toggle_pause(self) -> None:
        self.session.paused = not self.session.paused

    def _change_speed(self, step: int) -> None:
        at = min(max(0, SPEEDS.index(self.session.speed) + step), len(SPEEDS) - 1)
        self.session.speed = self.arcade.preferences.speeds[self.setup.entry.name] = SPEEDS[at]
        self.arcade.save_preferences()
