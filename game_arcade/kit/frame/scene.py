"""What every game's screen has: modes, the agent picker, watching, new game, help and autosave."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Generic, TypeVar

from game_arcade.catalog.entries import Lesson, Mode
from game_arcade.catalog.outside import SUFFIX
from game_arcade.catalog.robots import robot_of, robots_at
from game_arcade.catalog.roster import find_player
from game_arcade.core.label import dated, tr
from game_arcade.core.message import Text
from game_arcade.core.verdict import Verdict
from game_arcade.kit import sound, theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.effects import Effects
from game_arcade.kit.events import ENTER, Dropped, Event, Press
from game_arcade.kit.frame import own_agents, results
from game_arcade.kit.frame.controls import Banner, Controls, Status
from game_arcade.kit.frame.faults import FaultDialog
from game_arcade.kit.frame.header import Choosable, draw_choosables
from game_arcade.kit.frame.helping import HelpGate
from game_arcade.kit.frame.plates import Plate, mood_of
from game_arcade.kit.frame.seats import SeatChooser, agent_roles
from game_arcade.kit.frame.takeaway import TakeawaySearch
from game_arcade.kit.frame.teaching import Teaching
from game_arcade.kit.frame.tutor import TutorCard
from game_arcade.kit.frame.verdicts import describe, explanation
from game_arcade.kit.frame.watch import WatchControls
from game_arcade.kit.help import game_help
from game_arcade.kit.layout import MARGIN, REST, across, down, page
from game_arcade.kit.scene import Command, Ribbon, Scene
from game_arcade.kit.shell import Shell
from game_arcade.kit.tips import Tip
from game_arcade.kit.widgets import Button
from game_arcade.storage.history import Tally
from game_arcade.storage.saves import SavedGame
from game_arcade.table import rewards
from game_arcade.table.choices import TableChoice, remember_mode
from game_arcade.table.session import Session
from game_arcade.table.setup import Setup
from game_arcade.table.turns import TurnSession

SessionT = TypeVar("SessionT", bound=Session)
_PATIENCE_SECONDS = 0.4
_CHANGING_THE_TABLE = {"tab", "v", "i", "o", "b", "e"}


class TableScene(Scene, Generic[SessionT]):
    session_type: type[SessionT]
    session: SessionT
    review_keys: tuple[str, ...] = ("r", "kp_1")
    fixed_title = ""
    """It stands in place of the header's choices, where the table cannot be changed."""
    in_demo = False
    effects: Effects
    _takeaway: TakeawaySearch
    _teaching: Teaching
    _settled: bool
    _waited: float
    _tally: Tally
    _error: str | None
    _faults_told: set[str]

    def __init__(self, arcade: Shell, setup: Setup, start: int | SavedGame | None = None) -> None:
        """Continues the game in progress, unless a seed or a game is given."""
        self.arcade = arcade
        self.board_box: Box | None = None
        self._sit_down(setup, start)

    @property
    def setup(self) -> Setup:
        return self.session.setup

    @property
    def places(self) -> tuple[str, ...]:
        return "game", self.setup.entry.name, *["watching"] * self.session.watching

    @property
    def stage(self) -> object:
        session = self.session
        turns = isinstance(session, TurnSession) and not session.watching
        return (
            session.id,
            session.finished,
            turns and (session.moves(), session.viewer, session.resting),
        )

    @property
    def again_label(self) -> str:
        return tr("Play again")

    @abstractmethod
    def begin(self) -> None:
        """Another session has become the current one."""

    @abstractmethod
    def play_commands(self) -> list[Command]:
        """The person's own, as are `play_buttons`."""

    @abstractmethod
    def play_buttons(self) -> list[Button]: ...

    @abstractmethod
    def banner(self) -> Banner | None: ...

    @abstractmethod
    def draw_table(self, canvas: Canvas) -> Box:
        """All below the header. Gives the board on which a win is celebrated."""

    def tutor_corner(self, canvas: Canvas) -> Box:
        """Beside the board."""
        return down(across(page(canvas), REST, 400)[1], REST, REST)[1]

    def tips(self) -> Sequence[Tip]:
        """For a first game, in their order."""
        return ()

    def draw(self, canvas: Canvas) -> None:
        self.draw_header(canvas)
        self.board_box = self.draw_table(canvas)
        self.effects.draw(canvas)

    def help_pages(self) -> list[Lesson]:
        return game_help(self.setup.entry, self.session.game)

    def ribbon(self) -> Ribbon | None:
        return self._teaching.ribbon()

    def commands(self) -> list[Command]:
        session = self.session
        own = [] if session.watching else self.play_commands()
        if session.finished:
            own.insert(0, Command("Enter", self.again_label, ENTER, self.new_game))
        elif session.watching:
            own = self.watch.commands()
        elif session.table.taken_over:
            own.append(Command("T", tr("Hand back"), ("t", "kp_enter"), session.swap_control))
        if session.reviewable_from is not None:
            own.append(
                Command(self.review_keys[0].upper(), tr("Review"), self.review_keys, self.review)
            )
        label = tr("Hide the AI's thoughts") if session.show_values else tr("The AI's thoughts")
        own.append(
            Command("Q" * (not session.finished), label, ("q", "kp_multiply"), self._toggle_values)
        )
        if isinstance(session, TurnSession) and not session.watching:
            label = tr("Tutor off") if session.tutored else tr("Tutor")
            own += [Command("", label, ("g",), self._toggle_tutor)] * (
                session.reviewable_from is None
            )
        reload = [Command("F5", tr("Reload"), ("f5",), self._reload)] * self._has_outsiders
        shared = self.table_commands()
        if self.fixed_title:
            shared = [each for each in shared if not _CHANGING_THE_TABLE & set(each.keys)]
        return reload + own + shared

    def table_commands(self) -> list[Command]:
        entry, mode = self.setup.entry, self.setup.mode
        variants = entry.variants(mode)
        other = variants[(variants.index(mode) + 1) % len(variants)]
        return [
            *[Command("", tr("Set up a position"), ("e",), self._edit)] * entry.editable,
            Command("N" * (not self.session.finished), tr("New game"), ("n",), self.ask_new_game),
            Command("Tab", tr("Next mode"), ("tab", "kp_divide"), partial(self._turn_tab, 1)),
            Command(
                "V" * bool(mode.variant),
                self.variant_title(other),
                ("v",),
                partial(self._set_mode, other),
            ),
            *self.picker_commands(),
            *self._teaching.commands(),
            Command("Esc", tr("Back"), ("escape",), self.arcade.pop),
        ]

    def variant_title(self, mode: Mode) -> str:
        return mode.variant

    def picker_commands(self) -> list[Command]:
        second = Command("O", tr("Choose the second AI"), ("o",), partial(self._pick_agent, 1))
        first = Command("I", tr("Choose the AI"), ("i",), partial(self._pick_agent, 0))
        return [first, second][: len(self._pickers)]

    def controls(self) -> Controls:
        session, mode = self.session, self.setup.mode
        if session.watching:
            buttons = self.watch.buttons()
        else:
            buttons = self.play_buttons() + [Button(tr("New game"), self.ask_new_game)] * (
                not self.in_demo
            )
        if session.table.taken_over and not session.finished:
            buttons.append(Button(tr("Hand back"), session.swap_control))
        variants = [
            Button(self.variant_title(each), partial(self._set_mode, each), chosen=each is mode)
            for each in self.setup.entry.variants(mode)
            if each.variant and not self.fixed_title
        ]
        plates = [self.plate(seat) for seat in range(len(self.setup.occupants))]
        told = self._status(), self._whole_banner(), self._tally
        jolt, fixed = self.effects.jolt, bool(self.fixed_title)
        return Controls(buttons, variants, self._toggle_values, *told, plates, jolt, fixed)

    def plate(self, seat: int) -> Plate:
        session = self.session
        if session.table.is_person(seat) or not (robot := self.robots.get(seat)):
            return Plate(tr("You"), tr("With help") * bool(session.helped_by), None)
        return Plate(robot.name, robot.level, robot, mood_of(session, seat))

    def result_buttons(self) -> list[Button]:
        again = Button(self.again_label, self.new_game, main=True)
        return [] if self.in_demo else [again, Button(tr("Review"), self.review)]

    def celebrate(self, result: float, words: str = "") -> None:
        """The game has just ended: above 0 for a win, and 0 for a draw."""
        self.count_result()
        is_record = results.standing(self.session, self.bests, self._tally).is_record
        tune = sound.WON if result > 0 else sound.LOST if result else sound.DRAWN
        self.arcade.speaker.play(sound.RECORD if is_record else tune)
        if (box := self.board_box) and (is_record or result > 0):
            self.effects.confetti(box, delay=0.15)
            if words := tr("New record!") if is_record else words:
                self.effects.call_out(words, (box.centerx, box.y + box.h / 4), seconds=1.8)

    def handle(self, event: Event) -> bool:
        if isinstance(event, Press) and event.key == "tab" and event.shift:
            self._turn_tab(-1)
        elif isinstance(event, Dropped) and event.path.suffix.lower() == SUFFIX:
            chooser = SeatChooser(self.arcade, self.setup, self.change)
            chooser.take_file(event.path, self.seat_choices())
        else:
            return False
        return True

    def seat_choices(self) -> list[str]:
        """What a dropped agent may replace, in the order of `agent_roles`."""
        return [tr("{} {}", role, self.titles[name]) for role, name in agent_roles(self.setup)]

    def forfeit_text(self) -> str | None:
        return next(
            (tr("{name} forfeits", name=self.robots[seat].name) for seat in self.session.forfeits),
            None,
        )

    def update(self, seconds: float) -> None:
        self.effects.update(seconds)
        self._takeaway.update(seconds, in_sight=self.arcade.scenes[-1] is self)
        self._teaching.update(seconds)
        self._waited = self._waited + seconds if self.session.waiting else 0.0
        self._tell_of_trouble()
        if self.session.finished and not self._settled and self.setup.mode.people:
            self.arcade.store.save(self.session)
            self._reward(
                rewards.settle(self.session, self.arcade.preferences, self.arcade.store.archive())
            )
        self._settled = self.session.finished
        self.arcade.store.autosave(self.session)
        if isinstance(self.session, TurnSession) and (verdict := self.session.objection):
            self._object(self.session, verdict)

    def update_covered(self, seconds: float) -> None:
        """The table does not wait for a dialog."""
        self.update(seconds)

    def ask_hint(self) -> None:
        self.help_gate.give(partial(setattr, self.session, "show_hint", True))

    def toggle_raw_values(self) -> None:
        self.arcade.preferences.raw_values ^= True
        self.arcade.save_preferences()

    def raw_values_command(self) -> Command:
        label = tr("Plain words") if self.arcade.preferences.raw_values else tr("Raw values")
        return Command("F3" * self.session.show_values, label, ("f3",), self.toggle_raw_values)

    def review(self) -> None:
        first = self._takeaway.move or self.session.reviewable_from or 0
        self._takeaway.stop()
        self.arcade.store.save(self.session)
        self.arcade.open_review(self.session.saved(), first)

    def close(self) -> None:
        self._takeaway.stop()
        self.session.close()
        self.arcade.worker.send_outsiders_away()
        self.arcade.store.save(self.session)
        self._reward(rewards.earn_marks(self.session, self.arcade.preferences))

    def draw_header(self, canvas: Canvas) -> None:
        entry = self.setup.entry
        left = widgets.header(canvas, entry.title, self.arcade.pop) + 24
        if self.fixed_title:
            at = canvas.size[0] - MARGIN, widgets.HEADER_Y
            canvas.text(self.fixed_title, at, theme.HEADING, theme.PLAYER, "right")
        else:
            self.draw_choices(canvas, left)

    def draw_choices(self, canvas: Canvas, left: float) -> None:
        titles = [each.title for each in self.setup.entry.tabs]
        right = widgets.tabs(canvas, titles, self._tab, self._set_tab)
        draw_choosables(canvas, left, right, self.choosables())

    def choosables(self) -> list[Choosable]:
        seated = [self.robots[seat] for seat in sorted(self.robots)]
        return [
            Choosable(role, robot.title, partial(self._pick_agent, number))
            for number, ((role, _), robot) in enumerate(
                zip(self._pickers, [*seated, self.adviser], strict=False)
            )
        ]

    def ask_new_game(self) -> None:
        session = self.session
        if session.finished or session.watching or not self.worth_keeping():
            self.new_game()
        else:
            text = tr("The game in progress ends here, and cannot be continued.")
            self.arcade.ask(
                tr("Start again?"), text, tr("Keep playing"), Button(tr("New game"), self.new_game)
            )

    def refuse(self, reason: Text) -> None:
        self.arcade.notices.flash(reason)
        self.arcade.speaker.play(sound.REFUSED)

    def count_result(self) -> None:
        """The game has just ended."""
        if self.setup.mode.measure == "result":
            self.arcade.store.save(self.session)
            self._tally = self.arcade.store.tally(self.setup)

    def worth_keeping(self) -> bool:
        return bool(self.session.board_score())

    def new_game(self) -> None:
        self.close()
        showed_values, mode = self.session.show_values, self.setup.mode
        self._take(
            self.arcade.store.start(self.session_type, self.setup.with_settings(self.arcade.config))
        )
        # Where values would mark the new score as helped, they have to be asked for again.
        if mode.measure in ("result", "none") or mode.guided or not mode.people:
            self.session.show_values = showed_values

    def change(self, choice: TableChoice) -> None:
        """Go to another mode, rules or agent. The game in progress stays saved."""
        before, setup = self.setup, self.arcade.choose(self.setup.entry, choice)
        self.close()
        self.arcade.speaker.play(sound.TICK)
        # `--set` belongs to the agent that it was given for.
        before_names, names = (
            (s.mode, s.rules, [each.name for each in s.occupants], s.adviser.name)
            for s in (before, setup)
        )
        same = before_names == names and choice.options is None
        self._sit_down(
            before if same else setup if choice.options is not None else setup.after(before), None
        )

    def _status(self) -> Status | None:
        session = self.session
        if forfeit := self.forfeit_text():
            return tr("{forfeit}. F5 reloads it", forfeit=forfeit), theme.TROUBLE
        if session.finished:
            return tr("The game is over"), theme.QUIET
        if session.waiting and any(thinking.error for thinking in session.thinking):
            return tr("This AI cannot play. Choose another"), theme.TROUBLE
        if self._waited > _PATIENCE_SECONDS:
            first = tr("Waiting for the AI. Its first start takes several seconds")
            return tr("The AI is thinking") if any(
                each.has_answered for each in session.thinking
            ) else first, theme.AI
        return (self.watch.status, theme.AI) if session.watching else None

    def _whole_banner(self) -> Banner | None:
        banner, session = self.banner(), self.session
        if not (banner and session.finished):
            return banner
        if forfeit := self.forfeit_text():
            return banner._replace(title=forfeit, text=tr("F5 reloads it, and goes on from here."))
        standing = results.standing(session, self.bests, self._tally).text
        return banner._replace(standing=standing, lesson=self._takeaway.text)

    def _object(self, session: TurnSession, verdict: Verdict) -> None:
        session.take_back()
        text = tr(
            "{}. {}", describe(self.setup.entry, session.game, verdict.action), explanation(verdict)
        )
        self.arcade.speaker.play(sound.REFUSED)
        self.arcade.push(
            TutorCard(self.arcade.pop, self.tutor_corner, text, partial(session.insist, verdict))
        )

    def _reward(self, news: Iterable[Text]) -> None:
        for each in list(news):
            self.arcade.notices.tell(each)
            self.arcade.save_preferences()

    def _toggle_tutor(self) -> None:
        preferences = self.arcade.preferences
        preferences.tutor = not preferences.tutor
        self.arcade.save_preferences()
        self._set_tutor()
        self.arcade.notices.flash(
            tr("The tutor stops you at a blunder") if preferences.tutor else tr("The tutor is off")
        )

    def _set_tutor(self) -> None:
        if isinstance(self.session, TurnSession):
            self.session.take_back()
            self.session.tutored = self.arcade.preferences.tutor

    def _edit(self) -> None:
        view = self.session.table.view(0)
        self.arcade.open_editor(self.setup, view)

    def _toggle_values(self) -> None:
        if self.session.show_values:
            self.session.show_values = False
        else:
            self.help_gate.give(partial(setattr, self.session, "show_values", True))

    @property
    def _pickers(self) -> list[tuple[str, str]]:
        """The header has room for two."""
        return agent_roles(self.setup)[:2]

    @property
    def _tab(self) -> int:
        return [mode.name for mode in self.setup.entry.tabs].index(self.setup.mode.tab)

    def _pick_agent(self, number: int) -> None:
        SeatChooser(self.arcade, self.setup, self.change).pick(number)

    def _reload(self) -> None:
        self.session.reload_agents()
        self._faults_told.clear()
        self.arcade.notices.flash(tr("Reloaded"))

    def _tell_of_trouble(self) -> None:
        session = self.session
        for fault in session.faults():
            if fault not in self._faults_told and self.arcade.scenes[-1] is self:
                self._faults_told.add(fault)
                if session.finished:
                    self.count_result()
                self.arcade.push(FaultDialog(self.arcade.pop, fault, self._reload))
        error = next((t.error for t in session.thinking if t.error and not t.fault), None)
        if error and error != self._error:
            self.arcade.notices.tell(tr("The AI cannot play: {error}.", error=error))
        self._error = error

    def _turn_tab(self, step: int) -> None:
        self._set_tab((self._tab + step) % len(self.setup.entry.tabs))

    def _set_tab(self, number: int) -> None:
        if number != self._tab:
            self.change(TableChoice(self.setup.entry.tabs[number].name))

    def _set_mode(self, mode: Mode) -> None:
        if mode is not self.setup.mode:
            self.change(TableChoice(mode.name))

    def _sit_down(self, setup: Setup, start: int | SavedGame | None) -> None:
        names = {*setup.agents, setup.adviser.name}
        players = {name: find_player(setup.entry, name) for name in names}
        self.titles = {name: player.title for name, player in players.items()}
        self.robots = robots_at(setup.entry, setup.occupants, setup.rules)
        self.adviser = robot_of(
            setup.entry, find_player(setup.entry, setup.adviser.name, setup.rules)
        )
        if setup.day:
            self.fixed_title = tr("Today's game · {day}", day=dated(setup.day))
        self.arcade.preferences.last_game = setup.entry.name
        self._has_outsiders = any(player.source for player in players.values())
        for player in players.values():
            if own_agents.is_new(self.arcade, setup.entry, player):  # named on the command line
                self.arcade.notices.tell(own_agents.warning(player))
                own_agents.remember(self.arcade, setup.entry, player)
        remember_mode(setup, self.arcade.preferences)
        self.arcade.save_preferences()
        store, kind = self.arcade.store, self.session_type
        self._take(store.open(kind, setup) if start is None else store.start(kind, setup, start))

    def _take(self, session: SessionT) -> None:
        self.session = session
        self.bests = self.arcade.store.bests(session.setup)
        self._tally = self.arcade.store.tally(session.setup)
        self.watch = WatchControls(self.arcade, session)
        self.help_gate, self._settled = HelpGate(session, self.arcade.notices), session.finished
        self.effects, self._waited = Effects(), 0.0
        self._takeaway = TakeawaySearch(self.arcade, session)
        self._teaching = Teaching(self.arcade, session, self.tips)
        self._error, self._faults_told = None, set()
        self._set_tutor()
        self.begin()
