"""The controls for watching an agent: pause, step, speed and taking over."""

from functools import partial

from game_arcade.core.label import tr
from game_arcade.core.message import Phrase
from game_arcade.kit.bindings import SPACE
from game_arcade.kit.scene import Command
from game_arcade.kit.shell import Shell
from game_arcade.kit.widgets import Button
from game_arcade.table.session import SPEEDS, UNLIMITED, Session

PACE = Phrase("watch.pace", "{count} move a second", "{count} moves a second")
_FASTEST_AUDIBLE_SPEED = 8


class WatchControls:
    def __init__(self, arcade: Shell, session: Session) -> None:
        self._arcade, self._session = arcade, session
        self._key = session.setup.entry.name + "/playing" * bool(session.setup.mode.people)
        if (speed := arcade.preferences.speeds.get(self._key)) in SPEEDS:
            session.speed = speed

    @property
    def audible(self) -> bool:
        session = self._session
        slow = UNLIMITED < session.speed <= _FASTEST_AUDIBLE_SPEED
        return slow or session.paused or not session.watching

    @property
    def status(self) -> str:
        session, speed = self._session, self._session.speed
        if session.paused:
            return tr("Paused")
        if speed == UNLIMITED:
            return tr("Playing as fast as it can")
        if len(session.boards) > 1:
            return tr("Speed ×{speed:g}", speed=speed / session.default_speed)
        return tr("Playing {pace}", pace=PACE(count=speed))

    def commands(self) -> list[Command]:
        pause, step, slower, faster, take_over = self.buttons()
        return [
            Command(SPACE, pause.label, ("space", "p", "kp_0"), pause.click),
            Command(".", step.label, ("period", "kp_period"), step.click, repeats=True),
            Command("T", take_over.label, ("t", "kp_enter"), take_over.click),
            Command("+ −", tr("Speed")),
            Command("", faster.label, ("equals", "kp_plus"), faster.click),
            Command("", slower.label, ("minus", "kp_minus"), slower.click),
        ]

    def buttons(self) -> list[Button]:
        session = self._session
        buttons = [
            Button(tr("Resume") if session.paused else tr("Pause"), self._toggle_pause),
            Button(tr("Step"), session.step),
            Button(tr("Slower"), partial(self.change_speed, -1)),
            Button(tr("Faster"), partial(self.change_speed, 1)),
            Button(tr("Take over"), session.swap_control),
        ]
        return [Button(each.label, None) for each in buttons] if session.finished else buttons

    def _toggle_pause(self) -> None:
        self._session.paused = not self._session.paused

    def change_speed(self, step: int) -> None:
        session = self._session
        session.speed = SPEEDS[min(max(0, SPEEDS.index(session.speed) + step), len(SPEEDS) - 1)]
        self._arcade.preferences.speeds[self._key] = session.speed
        self._arcade.save_preferences()
