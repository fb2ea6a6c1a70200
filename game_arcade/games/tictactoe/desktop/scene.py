"""The screen of tic-tac-toe: its keys, and what follows from each move."""

from collections.abc import Mapping
from functools import partial

from game_arcade.catalog.entries import Mode
from game_arcade.core.game import Json
from game_arcade.core.label import tr
from game_arcade.core.message import Phrase, words
from game_arcade.games.tictactoe.desktop import tournament
from game_arcade.games.tictactoe.desktop.board import TicTacToeView
from game_arcade.games.tictactoe.desktop.board_size import pick_board
from game_arcade.games.tictactoe.desktop.layout import TicTacToeLayout, seat_colours
from game_arcade.games.tictactoe.desktop.session import TicTacToeSession
from game_arcade.games.tictactoe.entry.settings import settings_of
from game_arcade.games.tictactoe.present import CHOICE_TITLES, has_stones
from game_arcade.games.tictactoe.rules import Chose, Marked
from game_arcade.games.tictactoe.rules.swap2 import CHOOSE, Swap2
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.dialogs import Option
from game_arcade.kit.events import ENTER, Event, Press, pressed
from game_arcade.kit.frame.controls import Banner, undo_command
from game_arcade.kit.frame.scene import TableScene
from game_arcade.kit.scene import Command
from game_arcade.kit.sound import Note
from game_arcade.kit.synthesis import knock, swish, thud
from game_arcade.kit.tips import Tip
from game_arcade.kit.widgets import Button
from game_arcade.table.choices import TableChoice
from game_arcade.table.session import Moved

_STONE_SOUNDS = tuple(
    (Note(pitch, 0.07, 0.55, voice=knock), Note(-17, 0.1, 0.3, voice=thud)) for pitch in (12, 15)
)
_PEN_SOUNDS = (
    (Note(31, 0.07, 0.22, voice=swish), Note(33, 0.07, 0.22, 0.08, swish), Note(3, 0.3, 0.15)),
    (Note(29, 0.17, 0.22, voice=swish), Note(-2, 0.3, 0.15)),
)
_MOVES_WORTH_KEEPING = 10
_AFTER = Phrase("tictactoe.after_moves", "After {count} move.", "After {count} moves.")


class TicTacToeScene(TableScene[TicTacToeSession]):
    session_type = TicTacToeSession

    def begin(self) -> None:
        session = self.session
        settings = settings_of(self.arcade.config)
        session.set_clock(settings.clock_minutes, settings.increment_seconds)
        self._ended = session.finished
        self._view = TicTacToeView(
            session.game, seat_colours(session), numbered=settings.move_numbers
        )
        self._layout = TicTacToeLayout(
            session, self._view, self.titles, self.robots, self._pick_board
        )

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
        if self.session.finished and not self._ended and not any(self.session.faults()):
            self._show_result()
        self._ended = self.session.finished
        self._layout.update(seconds)
        super().update(seconds)

    def draw_table(self, canvas: Canvas) -> Box:
        controls = self.controls()
        if controls.banner:
            controls = controls._replace(buttons=controls.banner.buttons)
        elif choices := self._choices():
            thought = self.session.thought()
            advised = thought and CHOICE_TITLES.get(thought.decision.action)
            buttons = [
                Button(each.label, each.run, chosen=each.label == advised) for each in choices
            ]
            controls = controls._replace(buttons=buttons)
        return self._layout.draw(canvas, controls)

    def tutor_corner(self, canvas: Canvas) -> Box:
        return self._layout.tutor_corner

    def tips(self) -> list[Tip]:
        session, line = self.session, self.session.game.size.line
        cap = "1–9" if self._view.has_digits else "Enter"
        text = tr("Choose a cell, or click it. The first with {line} in a row wins.", line=line)
        return [
            Tip(cap, text, session.my_turn and session.moves() < 2),
            Tip(
                "Q",
                tr("See what the AI thinks of each cell. Brighter is better."),
                not session.show_values,
            ),
            Tip("B", tr("Larger boards are under Board, up to five in a row (gomoku).")),
        ]

    def play_commands(self) -> list[Command]:
        undo = undo_command(self._undo)
        if self.session.finished:
            return [undo]
        hint = Command(
            "H" * (not self.setup.mode.guided), tr("Hint"), ("h", "kp_period"), self.ask_hint
        )
        if choices := self._choices():
            return [*choices, hint, undo]
        return [Command("1–9" if self._view.has_digits else "Enter", tr("Place")), hint, undo]

    def commands(self) -> list[Command]:
        session = self.session
        back, on = (partial(session.look_at, session.on_screen.moves() + step) for step in (-1, 1))
        # At the present, the full stop is Watch's key for one more move.
        stepping = [
            Command("", tr("Later move"), ("period", "pagedown"), on, repeats=True)
        ] * session.looking_back
        return [
            *stepping,
            Command("", tr("Earlier move"), ("comma", "pageup"), back, repeats=True),
            *super().commands(),
        ]

    def table_commands(self) -> list[Command]:
        return [
            Command("B", tr("Choose the board"), ("b",), self._pick_board),
            *super().table_commands(),
        ]

    def variant_title(self, mode: Mode) -> str:
        """Under swap2 a seat has no side until one is picked."""
        if isinstance(self.session.game, Swap2):
            return tr("I open") if 0 in mode.people else tr("AI opens")
        return mode.variant

    def play_buttons(self) -> list[Button]:
        session = self.session
        buttons = [Button(tr("Undo"), self._undo if session.can_undo else None)]
        if not self.setup.mode.guided:
            buttons.append(Button(tr("Hint"), None if session.finished else self.ask_hint))
        return buttons

    def banner(self) -> Banner | None:
        session = self.session
        if not session.finished:
            return None
        buttons = self.result_buttons() + [Button(tr("Undo"), self._undo)] * session.can_undo
        return Banner(self._layout.headline()[0], words(_AFTER(count=session.moves())), buttons)

    def worth_keeping(self) -> bool:
        return self.session.moves() >= _MOVES_WORTH_KEEPING

    def _pick_board(self) -> None:
        def choose(rules: str) -> None:
            self.change(TableChoice(self.setup.mode.name, rules))

        dialog = tournament.TournamentDialog(self.arcade, self.session.game, self._change_rules)
        about = tr("An exact line, the swap2 opening, a clock, thinking time and move numbers")
        more = Option(tournament.TITLE, about, partial(self.arcade.push, dialog))
        pick_board(self.arcade, self.setup.entry, self.setup.rules, choose, more)

    def _change_rules(self, options: Mapping[str, Json]) -> None:
        """A game in progress keeps its rules and its clock."""
        self.change(TableChoice(self.setup.mode.name, self.setup.rules, options=options))
        timed = bool(settings_of(self.arcade.config).clock_minutes)
        other_rules = self.session.game.options != self.setup.options
        if other_rules or bool(self.session.clock) != timed:
            self.ask_new_game()

    def _choices(self) -> list[Command]:
        session = self.session
        if not session.my_turn or session.shown().opening != CHOOSE:
            return []
        actions = session.game.legal_actions(session.table.view(session.mover()))
        return [
            Command(key, CHOICE_TITLES[action], (key, f"kp_{key}"), partial(session.submit, action))
            for key, action in zip("123", actions, strict=False)
        ]

    def _undo(self) -> None:
        if not self.session.undo():
            self.refuse(tr("There is no move to take back"))

    def _show(self, event: Marked | Chose) -> None:
        if isinstance(event, Marked):
            self._view.animate(event.cell, 1.4 * self.arcade.config.animation_seconds)
            if self.watch.audible:
                sounds = _STONE_SOUNDS if has_stones(self.session.game.size) else _PEN_SOUNDS
                self.arcade.speaker.play(sounds[event.side])
                self._view.decorate(self.effects, event.cell, self.session.shown())

    def _show_result(self) -> None:
        winner = next((seat for seat in (0, 1) if self.session.table.result(seat) == 1), None)
        beaten = winner is not None and self.setup.occupants[winner].is_agent
        self.celebrate(0 if winner is None else -1 if beaten and self.setup.mode.people else 1)
