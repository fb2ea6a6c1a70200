"""The one thing to learn from a finished game, which a review looks for in the background."""

from typing import TYPE_CHECKING, Protocol

from game_arcade.core.label import tr
from game_arcade.table.session import Session

if TYPE_CHECKING:
    from game_arcade.kit.shell import Shell

# Somebody who plays again at once has no use for it.
_SECONDS_BEFORE_LOOKING = 1.5


class Takeaway(Protocol):
    @property
    def text(self) -> str: ...

    @property
    def move(self) -> int: ...

    def update(self) -> None: ...

    def close(self) -> None: ...


class TakeawaySearch:
    def __init__(self, arcade: "Shell", session: Session) -> None:
        self._arcade, self._session, self._waited = arcade, session, 0.0
        self._takeaway: Takeaway | None = None

    @property
    def text(self) -> str:
        found = self._takeaway and self._takeaway.text
        return found or tr("Looking through your moves…") * self._due

    @property
    def move(self) -> int:
        """The one that the text is about, or the first."""
        return self._takeaway.move if self._takeaway else 0

    @property
    def _due(self) -> bool:
        mode = self._session.setup.mode
        return len(mode.people) == 1 and mode.measure != "none" and self._session.finished

    def update(self, seconds: float, *, in_sight: bool) -> None:
        self._waited = self._waited + seconds if self._due and in_sight else 0.0
        if not self._due:
            self.stop()
        elif self._takeaway:
            self._takeaway.update()
        elif self._waited > _SECONDS_BEFORE_LOOKING:
            self._takeaway = self._arcade.find_takeaway(self._session.saved())

    def stop(self) -> None:
        if self._takeaway:
            self._takeaway.close()
        self._takeaway, self._waited = None, 0.0
