"""Whether a table gives the tips of a first game, and the key that turns them on and off."""

from collections.abc import Callable, Sequence

from game_arcade.core.label import tr
from game_arcade.kit.scene import Command, Ribbon
from game_arcade.kit.shell import Shell
from game_arcade.kit.tips import Guide, Tip
from game_arcade.table.session import Session


class Teaching:
    def __init__(self, arcade: Shell, session: Session, tips: Callable[[], Sequence[Tip]]) -> None:
        self._arcade, self._session, self._tips, self._guide = arcade, session, tips, Guide()

    @property
    def _due(self) -> bool:
        return self._session.setup.entry.name in self._arcade.preferences.tips_due

    @property
    def _going_on(self) -> bool:
        session = self._session
        return self._due and not (session.watching or session.finished or session.paused)

    def update(self, seconds: float) -> None:
        if self._going_on and self._guide.update(seconds, self._tips()):
            self._toggle()

    def ribbon(self) -> Ribbon | None:
        tip = self._guide.tip if self._going_on else None
        return tip and Ribbon(tip.cap, tip.text, *self.commands())

    def commands(self) -> list[Command]:
        toggle = Command(
            "F2", tr("Skip the tips") if self._due else tr("Show tips"), ("f2",), self._toggle
        )
        return [toggle] * bool(not self._session.watching and self._tips())

    def _toggle(self) -> None:
        preferences, self._guide = self._arcade.preferences, Guide()
        preferences.tips_due = sorted({*preferences.tips_due} ^ {self._session.setup.entry.name})
        self._arcade.save_preferences()
