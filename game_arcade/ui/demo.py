"""Demo mode: agents play each game in turn, and nothing of it is kept."""

import copy

from game_arcade.kit import theme
from game_arcade.kit.canvas import WIDTH, Box, Canvas
from game_arcade.kit.events import Event, PointerDown, Press
from game_arcade.kit.scene import MARGIN, Command, Scene
from game_arcade.kit.sound import Speaker
from game_arcade.registry import GAMES
from game_arcade.storage.preferences import Preferences
from game_arcade.table.choices import TableChoice
from game_arcade.table.store import PassingStore
from game_arcade.ui.arcade import Arcade
from game_arcade.ui.opening import table_for

_PAUSE_AT_THE_END = 3.0
_SLOWED_BY_WAITING = 0.1


class DemoScene(Scene):
    _rested: float

    def __init__(self, arcade: Arcade, speed: int | None = None) -> None:
        self._arcade, self._speed, self.turns = arcade, speed, 0
        self._stage = stage = copy.copy(arcade)
        stage.store, stage.keeps_choices = PassingStore(arcade.worker), False
        stage.speaker = Speaker(arcade.config.sound, muted=True)
        self._begin()

    def commands(self) -> list[Command]:
        return [Command("Any key", "Back to the arcade", run=self._arcade.pop)]

    def handle(self, event: Event) -> bool:
        if leaves := isinstance(event, PointerDown) or (
            isinstance(event, Press) and not event.repeat
        ):
            self._arcade.pop()
        return leaves

    def update(self, seconds: float) -> None:
        self.table.update(seconds)
        session = self.table.session
        # Compiling an agent for the first time should not use up its turn.
        started = any(map(session.moves, session.boards))
        self._left -= seconds if started else seconds * _SLOWED_BY_WAITING
        self._rested = self._rested + seconds if session.finished else 0.0
        if self._left <= 0:
            self.close()
            self.turns += 1
            self._begin()
        elif self._rested > _PAUSE_AT_THE_END:
            self.table.new_game()
            self._set_pace()

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas)
        canvas.hotspots.clear()
        entry = self.table.setup.entry
        canvas.fill(Box(0, 16, WIDTH, 58), theme.BACKGROUND)
        x = MARGIN + canvas.text(entry.title, (MARGIN, 44), theme.TITLE) + 24
        canvas.text(entry.show.line, (x, 46), theme.BODY, theme.AI, room=WIDTH - MARGIN - x)

    def close(self) -> None:
        self.table.close()

    def _begin(self) -> None:
        entry = GAMES[self.turns % len(GAMES)]
        self._stage.preferences = Preferences()
        choice = TableChoice("watch", entry.show.rules, entry.show.agents)
        self.table = table_for(self._stage, self._stage.choose(entry, choice))
        self._left, self._rested = float(self._arcade.config.demo.seconds_a_game), 0.0
        self._set_pace()

    def _set_pace(self) -> None:
        usual = self.table.setup.entry.show.speed
        self.table.session.speed = usual if self._speed is None else self._speed
