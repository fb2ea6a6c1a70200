"""The screen of Tetris: its keys, its sounds and its banners."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game_arcade.catalog.entries import Mode
from game_arcade.core.label import tr
from game_arcade.games.tetris.desktop import flourishes, verdicts
from game_arcade.games.tetris.desktop.board import TetrisView
from game_arcade.games.tetris.desktop.controls import PAD_KEYS, PRESS_SOUNDS, key_line, lock_sound
from game_arcade.games.tetris.desktop.handling import HandlingPage
from game_arcade.games.tetris.desktop.layout import TetrisLayout
from game_arcade.games.tetris.desktop.session import TetrisSession
from game_arcade.games.tetris.entry.controls import KEYS, Handling
from game_arcade.games.tetris.entry.modes import MARATHONS
from game_arcade.games.tetris.referee import races
from game_arcade.games.tetris.referee.controller import CONTROLS, Control
from game_arcade.games.tetris.referee.keyboard import Keyboard
from game_arcade.games.tetris.rules.scoring import FASTEST_LEVEL
from game_arcade.games.tetris.rules.state import Locked
from game_arcade.kit import gamepad, widgets
from game_arcade.kit.bindings import SPACE
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.dialogs import Option, Picker
from game_arcade.kit.events import ENTER, OTHER_KEY, Event, FocusLost, Press, Release, pressed
from game_arcade.kit.frame.controls import Banner
from game_arcade.kit.frame.header import Choosable, draw_choosables
from game_arcade.kit.frame.scene import TableScene
from game_arcade.kit.layout import page
from game_arcade.kit.scene import Command
from game_arcade.kit.shell import Shell
from game_arcade.kit.tips import Tip
from game_arcade.kit.widgets import Button
from game_arcade.storage.saves import SavedGame
from game_arcade.table.choices import TableChoice
from game_arcade.table.session import Moved
from game_arcade.table.setup import Setup

LATE_KEY_SECONDS = 0.5
"""After a game has ended, the keys that were meant for its last piece are still arriving."""
_CLEAR_ANIMATION_SHARE = 1.8  # of the configured slide time
_SERIES_LENGTHS = (1, 2, 3, 5, 7)


class TetrisScene(TableScene[TetrisSession]):
    session_type, review_keys = TetrisSession, tuple(KEYS["review"].split())

    def __init__(self, arcade: Shell, setup: Setup, start: int | SavedGame | None = None) -> None:
        self._keyboard = Keyboard()
        super().__init__(arcade, setup, start)

    def begin(self) -> None:
        session, setup = self.session, self.setup
        session.table.set_handling(self._handling, untimed=session.untimed)
        self._views = [TetrisView(versus=len(session.boards) > 1) for _ in session.boards]
        self._layout = TetrisLayout(session, self._views, self.titles, self.bests, self.adviser)
        self._pressed: set[Control] = set()
        self._dropped = False
        if setup.mode.measure == "time":
            self._layout.best_splits = races.best_splits(self.arcade.store, setup)
        if (series := self._series) and series.decided:
            series.reset()
        self._ended_for: float | None = None

    @property
    def pad_keys(self) -> Mapping[str, str]:
        stick = {} if self._handling.stick_drops else {gamepad.STICK + "up": OTHER_KEY}
        return PAD_KEYS | stick if self._playing else {}

    def handle(self, event: Event) -> bool:
        session, controller = self.session, self.session.table.controller
        late = self._ended_for is not None and self._ended_for < LATE_KEY_SECONDS
        if isinstance(event, FocusLost):
            session.pause()
            self._keyboard.forget(controller)
        elif isinstance(event, Release) and event.key in CONTROLS:
            self._keyboard.up(event.key, controller)
        elif (
            isinstance(event, Press)
            and event.control
            and (event.printed or event.key) == "z"
            and session.untimed
        ):
            self._undo()
        elif isinstance(event, Press) and event.key in CONTROLS:
            control = self._keyboard.down(event.key, repeat=event.repeat)
            if control and self._playing and session.press(control):
                self._pressed.add(control)
                self._dropped = control is Control.HARD_DROP
                self.arcade.speaker.play(PRESS_SOUNDS.get(control, ()))
            return self._playing or late
        elif pressed(event, "escape") and self._playing and not session.untimed:
            session.pause()
        else:
            return (late and pressed(event, *ENTER) and not session.untimed) or super().handle(
                event
            )
        return True

    def uncover(self) -> None:
        controller = self.session.table.controller
        self._keyboard.forget(controller)  # the scene above has had the keys' releases
        controller.handling = self._handling
        if self.session.clock:
            self.session.pause()

    def update(self, seconds: float) -> None:
        session = self.session
        self._keyboard.tell(session.table.controller)
        for view in self._views:
            view.update(seconds)
        for moved in session.update(seconds):
            if isinstance(moved, Moved) and isinstance(moved.events[0], Locked):
                self._show(moved.board, moved.events[0])
        if session.finished and self._ended_for is None:
            self._end()
        self._ended_for = (self._ended_for or 0) + seconds if session.finished else None
        self._layout.raw, self._layout.series = self.arcade.preferences.raw_values, self._series
        self._layout.update(seconds)
        super().update(seconds)

    def update_covered(self, seconds: float) -> None:
        """A person who cannot see the board has paused the game."""
        if self.session.watching:
            self.update(seconds)

    def draw_table(self, canvas: Canvas) -> Box:
        return self._layout.draw(canvas, self.controls())

    def draw_choices(self, canvas: Canvas, left: float) -> None:
        """New pieces appear at this height, so the choices keep clear of the wells."""
        mode = Choosable(tr("Mode"), self.setup.mode.title, self._pick_mode)
        wells, agents = self._layout.spans(canvas), self.choosables()
        if len(wells) == 1:
            draw_choosables(canvas, left, wells[0].left - 20, agents)
            left = page(canvas).right - widgets.drop_down_width(canvas, *mode[:2])
            draw_choosables(canvas, left, left + page(canvas).w, [mode])
        else:
            draw_choosables(canvas, wells[0].right - 60, wells[1].left + 70, [mode, agents[-1]])
            fighters = self._layout.fighters(canvas)
            for box, (role, _, pick) in zip(fighters[::-1], agents[::-1], strict=False):
                canvas.hotspot(box, role, pick)

    def tips(self) -> list[Tip]:
        session, pressed = self.session, self._pressed
        moved = pressed & {Control.LEFT, Control.RIGHT}
        turned = pressed & {Control.CLOCKWISE, Control.ANTICLOCKWISE, Control.AROUND}
        return [
            Tip(
                "←→", tr("Move the falling piece. Its outline shows where it will land."), not moved
            ),
            Tip("↑", tr("Turn it."), not turned),
            Tip(SPACE, tr("Drop it."), Control.HARD_DROP not in pressed),
            Tip(
                "",
                tr("Fill a row from wall to wall, and it clears."),
                not session.shown().totals.lines,
            ),
            Tip(
                "C",
                tr("Put a piece aside for later."),
                session.game.modern and Control.HOLD not in pressed,
            ),
            Tip(
                "H", tr("A hint marks where the AI would put the piece. F1 has all the other keys.")
            ),
        ]

    def commands(self) -> list[Command]:
        # The help pauses the game, and must still list the keys that move a piece.
        resting = self.session.paused and not self.session.watching
        moving = key_line(modern=self.session.game.modern) * resting
        return [*super().commands(), self.raw_values_command(), *moving]

    def play_commands(self) -> list[Command]:
        session = self.session
        undo = Command("U", tr("Undo"), ("u", "backspace"), self._undo, repeats=True)
        always = [
            Command(
                "R" * (session.is_puzzle or not session.finished),
                tr("Restart"),
                ("r",),
                self._restart,
            ),
            *[undo] * session.untimed,
        ]
        if session.finished:
            return always
        if session.paused:
            return [
                Command("Enter", tr("Resume"), (*ENTER, "p", "kp_minus"), self._resume),
                *always,
            ]
        tutor = Command("", tr("Tutor"), ("g",), self._toggle_tutor)
        return [
            *key_line(modern=session.game.modern),
            Command("P" * (not session.untimed), tr("Pause"), ("p", "kp_minus"), session.pause),
            *always,
            Command("H" * (not self.setup.mode.guided), tr("Hint"), ("h",), self._toggle_hint),
            *[tutor] * (len(session.boards) == 1),
        ]

    def table_commands(self) -> list[Command]:
        own = [Command("B", each.label, ("b",), each.click) for each in self._setting_buttons()]
        return own + super().table_commands()

    def play_buttons(self) -> list[Button]:
        session, live = self.session, not self.session.finished
        pause = (
            Button(tr("Resume"), self._resume)
            if session.paused
            else Button(tr("Pause"), session.pause if live else None)
        )
        hint = Button(
            tr("No hint") if session.show_hint else tr("Hint"), self._toggle_hint if live else None
        )
        if session.untimed:
            tutor = Button(tr("No tutor") if session.tutored else tr("Tutor"), self._toggle_tutor)
            return [Button(tr("Undo"), self._undo if session.moves() else None), hint, tutor]
        return [pause, *[hint] * (not self.setup.mode.guided), *self._setting_buttons()]

    @property
    def again_label(self) -> str:
        return tr("Next puzzle") if self.session.is_puzzle else super().again_label

    def banner(self) -> Banner | None:
        session = self.session
        if session.finished:
            buttons = self.result_buttons()
            if len(session.boards) > 1:
                names = [self.plate(board).name for board in session.boards]
                return Banner(*verdicts.match_verdict(session, names, self._series), buttons)
            buttons += [Button(tr("Undo"), self._undo)] * session.untimed
            return Banner(*verdicts.solo_verdict(session), buttons)
        if session.paused and not session.watching:
            buttons = [
                Button(tr("Resume"), self._resume, main=True),
                Button(tr("Key timing"), self._open_handling),
            ]
            return Banner(tr("Paused"), tr("Your game is saved."), buttons)
        return None

    def worth_keeping(self) -> bool:
        return super().worth_keeping() and not self.session.is_puzzle

    @property
    def _handling(self) -> Handling:
        handling: Handling = getattr(self.arcade.config, self.setup.entry.name)
        return handling

    @property
    def _playing(self) -> bool:
        return not (self.session.watching or self.session.paused or self.session.finished)

    @property
    def _series(self) -> races.Series | None:
        if self.setup.mode.name != "versus" or self._handling.wins_needed == 1:
            return None
        return races.Series(
            self.arcade.preferences.counts, self.setup.agents[0], self._handling.wins_needed
        )

    def _setting_buttons(self) -> list[Button]:
        handling, mode = self._handling, self.setup.mode.name
        if mode in MARATHONS and not self.setup.day:
            pick = partial(
                self._pick,
                "start_level",
                tr("Start at level"),
                range(1, FASTEST_LEVEL + 1),
                self.ask_new_game,
            )
            return [Button(tr("From level {start_level}", start_level=handling.start_level), pick)]
        pick = partial(
            self._pick, "wins_needed", tr("First to"), _SERIES_LENGTHS, self._reset_series
        )
        return [Button(tr("First to {wins_needed}", wins_needed=handling.wins_needed), pick)] * (
            mode == "versus"
        )

    def _pick(self, key: str, title: str, values: Sequence[int], then: Callable[[], None]) -> None:
        def choose(value: int) -> None:
            self.arcade.set(self.setup.entry.name, key, value)
            then()

        now = getattr(self._handling, key)
        options = [
            Option(tr("{} {}", title, each), "", partial(choose, each), each == now)
            for each in values
        ]
        self.arcade.push(Picker(self.arcade.pop, tr("{}…", title), options))

    def _pick_mode(self) -> None:
        def option(mode: Mode) -> Option:
            choose = partial(self.change, TableChoice(mode.name))
            return Option(mode.full_title, mode.summary, choose, mode is self.setup.mode)

        self.arcade.push(
            Picker(self.arcade.pop, tr("Choose a mode"), [*map(option, self.setup.entry.modes)])
        )

    def _reset_series(self) -> None:
        if series := self._series:
            series.reset()
            self.arcade.save_preferences()

    def _open_handling(self) -> None:
        self.arcade.push(HandlingPage(self.arcade))

    def _restart(self) -> None:
        """Short games are restarted often, so they do not ask. A puzzle stays the same."""
        session = self.session
        if session.is_puzzle:
            while session.undo():
                pass
        elif self.setup.mode.measure == "time" or session.game.max_ticks:
            self.new_game()
        else:
            self.ask_new_game()

    def _resume(self) -> None:
        self.session.resume(counting_down=self._handling.resume_countdown)

    def _undo(self) -> None:
        if not self.session.undo():
            self.refuse(tr("There is no piece to take back"))

    def _toggle_hint(self) -> None:
        if self.session.show_hint:
            self.session.show_hint = False
        else:
            self.ask_hint()

    def _toggle_tutor(self) -> None:
        def toggle() -> None:
            self.session.tutored ^= True
            self.arcade.notices.flash(
                tr("The tutor comments on each mistake")
                if self.session.tutored
                else tr("The tutor is off")
            )

        self.help_gate.give(toggle)

    def _show(self, board: int, locked: Locked) -> None:
        seconds = _CLEAR_ANIMATION_SHARE * self.arcade.config.animation_seconds
        self._views[board].animate(locked, seconds if self.watch.audible else 0)
        if board == 0 and self.watch.audible:
            self.arcade.speaker.play(lock_sound(locked.outcome))
        if (wells := self._layout.wells) and self.watch.audible:
            rival = wells[1 - board] if len(wells) > 1 else None
            flourishes.flourish(self.effects, wells[board], locked, rival, shakes=board == 0)
            if board or self._dropped or self.session.watching:
                flourishes.trail(self.effects, wells[board], locked)
        self._dropped &= board != 0

    def _end(self) -> None:
        session, shown = self.session, self.session.shown()
        won = not (shown.topped_out or shown.to_go)
        self.celebrate(session.table.lead(0) if len(session.boards) > 1 else 1 if won else -1)
        if session.is_puzzle and not (shown.to_go or "hints" in session.helped_by):
            self.arcade.count(self.setup.entry, {"puzzles": True})
        if (series := self._series) and (lead := session.table.lead(0)):
            series.add(int(lead < 0))
            self.arcade.save_preferences()
