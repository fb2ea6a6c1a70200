"""Demo mode: agents play an act of each game in turn, and nothing of it is kept."""

import copy
from dataclasses import replace

from game_arcade.core.label import tr
from game_arcade.kit.canvas import Canvas
from game_arcade.kit.events import Event, PointerDown, Press
from game_arcade.kit.scene import Command, Ribbon, Scene
from game_arcade.kit.sound import Speaker
from game_arcade.registry import GAMES
from game_arcade.storage.preferences import Preferences
from game_arcade.table.choices import TableChoice
from game_arcade.table.session import UNLIMITED
from game_arcade.table.store import PassingStore
from game_arcade.ui.arcade import Arcade
from game_arcade.ui.opening import table_for

_PAUSE_AT_THE_END = 3.5


class DemoScene(Scene):
    _rested: float
    _leading_in: bool
    _pace: int

    def __init__(
        self, arcade: Arcade, speed: int | None = None, first: int = 0, seed: int | None = None
    ) -> None:
        self._arcade, self._speed, self.turns, self._seed = arcade, speed, first, seed
        self._stage = stage = copy.copy(arcade)
        stage.store, stage.keeps_choices = PassingStore(arcade.worker), False
        stage.speaker = Speaker(arcade.config.sound, muted=True)
        self._shown = 0.0
        self._begin()

    @property
    def places(self) -> tuple[str, ...]:
        return self.table.places

    @property
    def stage(self) -> object:
        return self.table.stage

    @property
    def act_is_over(self) -> bool:
        session = self.table.session
        return session.finished or self.table.setup.entry.show.ends(session.shown())

    def commands(self) -> list[Command]:
        table = self.table
        if table.session.watching:
            return table.watch.commands()
        hand_back = Command("T", tr("Hand back"), ("t", "kp_enter"), table.session.swap_control)
        leave = Command("Esc", tr("Leave the demo"), ("escape",), self._arcade.pop)
        return [hand_back, leave, *table.play_commands()]

    def ribbon(self) -> Ribbon | None:
        way_out = Command("Esc", tr("Leave"), run=self._arcade.pop)
        watching = self.table.session.watching
        return Ribbon("", self.table.setup.entry.show.line, way_out) if watching else None

    def handle(self, event: Event) -> bool:
        """While it is watched, whatever does not steer it leaves it."""
        if not self.table.session.watching:
            return self.table.handle(event)
        steering = {key for command in self.commands() for key in command.keys}
        stray_key = isinstance(event, Press) and not event.repeat and event.key not in steering
        if leaves := stray_key or isinstance(event, PointerDown):
            self._arcade.pop()
        return leaves

    def update(self, seconds: float) -> None:
        session = self.table.session
        if self._leading_in and session.moves() >= self.table.setup.entry.show.lead_in:
            self._leading_in, session.speed = False, self._pace
        self.table.update(seconds)
        self._shown += seconds
        held = session.paused or not (session.watching or session.finished)
        self._rested = self._rested + seconds if self.act_is_over and not held else 0.0
        if self._rested > _PAUSE_AT_THE_END:
            self.close()
            if self._shown >= self._arcade.config.demo.seconds_a_game / 2:
                self.turns, self._shown = self.turns + 1, 0.0
            self._begin()

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas)

    def close(self) -> None:
        self.table.close()

    def _begin(self) -> None:
        entry = GAMES[self.turns % len(GAMES)]
        self._stage.preferences, show = Preferences(), entry.show
        setup = self._stage.choose(entry, TableChoice(show.mode, show.rules, show.agents))
        setup = replace(setup, options={**setup.options, **show.options})
        self.table, self._rested = table_for(self._stage, setup, self._seed), 0.0
        self.table.fixed_title, self.table.in_demo = tr("Demo"), True
        self._pace = show.speed if self._speed is None else self._speed
        self._leading_in = show.lead_in > 0
        self.table.session.speed = UNLIMITED if show.lead_in else self._pace
