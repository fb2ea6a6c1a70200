"""What every game's screen has: mode tabs, the agent picker, new game, help and autosave."""

from dataclasses import replace
from functools import partial

from game_arcade.catalog.roster import find_player, roster
from game_arcade.play.choices import choose_setup, remember_mode
from game_arcade.play.session import Session, Setup
from game_arcade.ui import sound
from game_arcade.ui.arcade import Arcade
from game_arcade.ui.kit import widgets
from game_arcade.ui.kit.canvas import WIDTH, Box, Canvas
from game_arcade.ui.kit.dialogs import Option, Picker
from game_arcade.ui.kit.events import Event, Press
from game_arcade.ui.kit.scene import MARGIN, Command, Scene
from game_arcade.ui.kit.widgets import Button
from game_arcade.ui.scenes.help import game_help


class TableScene(Scene):
    session: Session

    def __init__(self, arcade: Arcade, setup: Setup, seed: int | None = None) -> None:
        """Continues the game in progress, unless a seed is given."""
        self.arcade = arcade
        self._sit_down(setup, seed)

    @property
    def setup(self) -> Setup:
        return self.session.setup

    def begin(self) -> None:
        """Another session has become the current one."""

    def commands(self) -> list[Command]:
        return [
            Command("N", "New game", ("n",), self.ask_new_game),
            Command("Tab", "Mode", ("tab", "kp_divide"), partial(self._turn_mode, 1)),
            Command("I", "Choose AI", ("i",), self.pick_agent),
            Command("F1", "Help", ("f1",), self._show_help),
            Command("Esc", "Back", ("escape",), self.arcade.pop),
        ]

    def handle(self, event: Event) -> bool:
        if isinstance(event, Press) and event.key == "tab" and event.shift:
            self._turn_mode(-1)
            return True
        return False

    def close(self) -> None:
        self.arcade.shelf.save(self.session)
        self.session.close()

    def draw_header(self, canvas: Canvas) -> None:
        entry, mode = self.setup.entry, self.setup.mode
        left = widgets.header(canvas, entry.title, self.arcade.pop) + 24
        titles = [each.title for each in entry.modes]
        right = widgets.tabs(
            canvas, WIDTH - MARGIN, titles, entry.modes.index(mode), self._set_mode
        )
        box = Box(left, widgets.HEADER_Y - 20, min(250, right - left - 16), widgets.BUTTON_HEIGHT)
        name = self.setup.agent or self.setup.adviser
        widgets.drop_down(canvas, box, mode.agent_role, self.titles[name], self.pick_agent)

    def ask_new_game(self) -> None:
        session = self.session
        if session.finished or session.watching or not session.boards[0].score:
            self.new_game()
        else:
            text = "The game in progress ends here. Its score still counts towards your best."
            self.arcade.ask("Start again?", text, "Keep playing", Button("New game", self.new_game))

    def new_game(self) -> None:
        self.close()
        self._take(self.arcade.shelf.start(self.setup))

    def pick_agent(self) -> None:
        found = roster(self.setup.entry)
        for problem in found.problems:
            self.arcade.notices.tell(problem)
        current = self.setup.agent or self.setup.adviser
        options = [
            Option(
                each.title, each.summary, partial(self._set_agent, each.name), each.name == current
            )
            for each in found.players
        ]
        self.arcade.push(Picker(self.arcade.pop, "Choose the AI", options))

    def _show_help(self) -> None:
        self.arcade.push(game_help(self.arcade.pop, self.setup.entry))

    def _turn_mode(self, step: int) -> None:
        modes = self.setup.entry.modes
        self._set_mode((modes.index(self.setup.mode) + step) % len(modes))

    def _set_mode(self, number: int) -> None:
        mode = self.setup.entry.modes[number]
        if mode is not self.setup.mode:
            self._change(self._choose(mode.name, None))

    def _set_agent(self, name: str) -> None:
        setup = self._choose(self.setup.mode.name, name)
        same_agent = (setup.agent, setup.adviser) == (self.setup.agent, self.setup.adviser)
        self._change(replace(setup, params=self.setup.params) if same_agent else setup)

    def _choose(self, mode: str, agent: str | None) -> Setup:
        arcade = self.arcade
        entry = self.setup.entry
        return choose_setup(
            entry, arcade.preferences, arcade.config, arcade.notices.tell, mode, agent
        )

    def _change(self, setup: Setup) -> None:
        self.close()
        self.arcade.speaker.play(sound.TICK)
        self._sit_down(setup, None)

    def _sit_down(self, setup: Setup, seed: int | None) -> None:
        names = {setup.agent, setup.adviser} - {""}
        self.titles = {name: find_player(setup.entry, name).title for name in names}
        remember_mode(setup, self.arcade.preferences)
        self.arcade.save_preferences()
        shelf = self.arcade.shelf
        self._take(shelf.open(setup) if seed is None else shelf.start(setup, seed))

    def _take(self, session: Session) -> None:
        self.session = session
        self.bests = self.arcade.shelf.bests(session.setup)
        self.begin()
