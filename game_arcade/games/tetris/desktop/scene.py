"""The screen of Tetris: its keys, its sounds and its banners."""

from collections.abc import Mapping
from dataclasses import replace

from game_arcade.core.message import Phrase, words
from game_arcade.games.tetris.desktop.board import TetrisView
from game_arcade.games.tetris.desktop.layout import TetrisLayout
from game_arcade.games.tetris.desktop.session import TetrisSession
from game_arcade.games.tetris.entry.controls import KEYS
from game_arcade.games.tetris.referee.controller import Control
from game_arcade.games.tetris.rules.state import Locked, Outcome
from game_arcade.kit import numbers, sound
from game_arcade.kit.canvas import Canvas
from game_arcade.kit.events import ENTER, Event, FocusLost, Press, Release, pressed
from game_arcade.kit.frame.controls import Banner, score_text
from game_arcade.kit.frame.scene import TableScene
from game_arcade.kit.scene import Command
from game_arcade.kit.sound import Note, Tune
from game_arcade.kit.widgets import Button
from game_arcade.table.session import Moved

_CONTROLS = {key: control for control in Control for key in KEYS[control.value].split()}
_PAD_KEYS = {
    "up": "space",
    "a": "x",
    "b": "z",
    "x": "c",
    "l": "c",
    "r": "c",
    "y": "h",
    "start": "p",
}
_TURN: Tune = (Note(5, 0.035, 0.14),)
_SHIFT: Tune = (Note(-2, 0.025, 0.1),)
_PRESS_SOUNDS = {
    Control.LEFT: _SHIFT,
    Control.RIGHT: _SHIFT,
    Control.CLOCKWISE: _TURN,
    Control.ANTICLOCKWISE: _TURN,
    Control.HOLD: (Note(0, 0.05, 0.2), Note(7, 0.06, 0.2, 0.04)),
}
_LINES = Phrase("tetris.lines", "{count} line.", "{count} lines.")
_CLEAR_ANIMATION_SHARE = 1.8  # of the configured slide time


def _lock_sound(outcome: Outcome) -> Tune:
    clear = outcome.clear
    if not clear.lines:
        return (Note(-27, 0.2, 0.6),) if outcome.risen else (Note(-19, 0.07, 0.4),)
    chord = (0, 4, 7, 12, 16)[: clear.lines + clear.difficult]
    return sound.arpeggio(*(pitch + min(clear.combo, 12) for pitch in chord), pace=0.045)


class TetrisScene(TableScene[TetrisSession]):
    session_type = TetrisSession

    def begin(self) -> None:
        session = self.session
        session.table.set_handling(getattr(self.arcade.config, self.setup.entry.name))
        self._views = [TetrisView(versus=len(session.boards) > 1) for _ in session.boards]
        self._layout = TetrisLayout(session, self._views, self.titles, self.bests)
        self._was_finished = False

    @property
    def pad_keys(self) -> Mapping[str, str]:
        return _PAD_KEYS if self._playing else {}

    def handle(self, event: Event) -> bool:
        session = self.session
        if isinstance(event, FocusLost):
            session.pause()
        elif isinstance(event, Release) and event.key in _CONTROLS:
            session.table.controller.release(_CONTROLS[event.key])
        elif not self._playing:
            if isinstance(event, Press) and event.key in _CONTROLS and not event.repeat:
                session.table.controller.note_held(_CONTROLS[event.key])
            return super().handle(event)
        elif pressed(event, "escape"):
            session.pause()
        elif isinstance(event, Press) and (control := _CONTROLS.get(event.key)):
            if not event.repeat and session.press(control) and control in _PRESS_SOUNDS:
                self.arcade.speaker.play(_PRESS_SOUNDS[control])
        else:
            return super().handle(event)
        return True

    def uncover(self) -> None:
        self.session.table.controller.release_all()  # the scene above has had the keys' releases
        if self.session.clock:
            self.session.pause()

    def update(self, seconds: float) -> None:
        session = self.session
        for view in self._views:
            view.update(seconds)
        for moved in session.update(seconds):
            if isinstance(moved, Moved) and isinstance(moved.events[0], Locked):
                self._show(moved.board, moved.events[0])
        if session.finished and not self._was_finished:
            self._was_finished = True
            self.count_result()
            self.arcade.speaker.play(sound.LOST if session.shown().topped_out else sound.WON)
        self._layout.update(seconds)
        super().update(seconds)

    def update_covered(self, seconds: float) -> None:
        """A person who cannot see the board has paused the game."""
        if self.session.watching:
            self.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        self.draw_header(canvas)
        self._layout.draw(canvas, self.controls())

    def play_commands(self) -> list[Command]:
        session = self.session
        if session.finished:
            return []
        # Short games are restarted often, so they do not ask.
        short = self.setup.mode.measure == "time" or session.game.max_ticks > 0
        retry = [Command("R", "Retry", ("r",), self.new_game)] * short
        if session.paused:
            return [Command("Enter", "Resume", (*ENTER, "p", "kp_minus"), self._resume), *retry]
        modern = session.game.modern
        return [
            Command("←→", "Move"),
            Command("↑ Z", "Turn"),
            Command("↓" * modern, "Down"),
            Command("Space", "Drop"),
            Command("C" * modern, "Hold"),
            Command("P", "Pause", ("p", "kp_minus"), session.pause),
            *retry,
            Command("H" * (not self.setup.mode.guided), "Hint", ("h",), self._toggle_hint),
        ]

    def table_commands(self) -> list[Command]:
        """They all work in play, but the bottom line has room for few of them."""
        commands = super().table_commands()
        if self._playing:
            return [replace(each, cap="") if "f1" not in each.keys else each for each in commands]
        return commands

    def play_buttons(self) -> list[Button]:
        session = self.session
        pause = Button("Resume", self._resume) if session.paused else Button("Pause", session.pause)
        buttons = [pause]
        if not self.setup.mode.guided:
            buttons.append(Button("No hint" if session.show_hint else "Hint", self._toggle_hint))
        return [Button(each.label, None) for each in buttons] if session.finished else buttons

    def banner(self) -> Banner | None:
        session = self.session
        if session.finished:
            return Banner(
                *self._verdict(),
                [Button("Play again", self.new_game, main=True), Button("Review", self.review)],
            )
        if session.paused and not session.watching:
            buttons = [Button("Resume", self._resume, main=True), Button("Leave", self.arcade.pop)]
            return Banner("Paused", "Your game is saved.", buttons, delay=0)
        return None

    @property
    def _playing(self) -> bool:
        return not (self.session.watching or self.session.paused or self.session.finished)

    def _resume(self) -> None:
        self.session.paused = False

    def _toggle_hint(self) -> None:
        self.session.show_hint = not self.session.show_hint

    def _show(self, board: int, locked: Locked) -> None:
        seconds = _CLEAR_ANIMATION_SHARE * self.arcade.config.animation_seconds
        self._views[board].animate(locked, seconds if self.watch.audible else 0)
        if board == 0 and self.watch.audible:
            self.arcade.speaker.play(_lock_sound(locked.outcome))

    def _match_verdict(self) -> tuple[str, str]:
        session = self.session
        result = session.table.lead(0)
        winner, loser = session.boards[:: -1 if result < 0 else 1]
        time = numbers.clock(session.clock / 1000)
        sent, received = (session.shown(board).totals.attack for board in (winner, loser))
        text = f"Lines of attack: {sent} to {received}."
        if not result:
            return "A draw", f"Both are still standing. {text}"
        if result > 0 and not session.watching:
            return "You win!", f"In {time}. {text}"
        title = "Topped out" if result < 0 else "Victory"
        return title, f"{self.titles[self.setup.occupants[winner].name]} wins in {time}. {text}"

    def _verdict(self) -> tuple[str, str]:
        session, mode = self.session, self.setup.mode
        shown = session.shown()
        if len(session.boards) > 1:
            return self._match_verdict()
        title = (
            "Topped out" if shown.topped_out else "Time is up" if shown.out_of_time else "Complete!"
        )
        if not session.score:
            return title, words(_LINES(count=shown.totals.lines))
        unit = "" if mode.measure == "time" else f" {mode.measure}"
        text = score_text(mode, session.score) + unit + ", with help" * bool(session.helped_by)
        if not session.watching:
            text += f", at {session.pace():.2f} pieces a second"
        record = session.score > self.bests.get(bool(session.helped_by), session.score)
        return title, f"{text}. A new best!" if record else f"{text}."
