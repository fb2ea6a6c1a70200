"""The system's clipboard, and copying what is on screen to it."""

from typing import Any, Protocol, runtime_checkable

import pygame

from game_arcade.catalog.formats import Copy
from game_arcade.core.errors import ArcadeError, sentence
from game_arcade.core.label import tr
from game_arcade.kit.frame.scene import TableScene
from game_arcade.kit.shell import Shell


@runtime_checkable
class Copying(Protocol):
    def copied(self, *, position: bool) -> Copy:
        """With `position`, only that, where otherwise it may be a whole game."""


def pasted_text() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""


def copy(arcade: Shell, *, position: bool = False) -> None:
    scene = next(scene for scene in reversed(arcade.scenes) if not scene.floats)
    try:
        if isinstance(scene, TableScene):
            text, what = _from_table(scene)
        elif isinstance(scene, Copying):
            text, what = scene.copied(position=position)
        else:
            raise ArcadeError(tr("open a game or a replay to copy it"))
        pygame.scrap.put_text(text)
    except (ArcadeError, pygame.error, ValueError) as error:
        arcade.notices.tell(sentence(error))
    else:
        arcade.notices.flash(tr("Copied {what}", what=what))


def _from_table(scene: TableScene[Any]) -> Copy:
    """From what the viewer has been given, and never from the record."""
    session = getattr(scene.session, "on_screen", scene.session)  # it may be looking back
    if session.resting and not session.finished:
        raise ArcadeError(tr("this round is over; review it to copy a position"))
    table, viewer = session.table, session.viewer
    events = [each for move in range(session.moves()) for each in table.events(viewer, 0, move)]
    formats = scene.setup.entry.parts.formats()
    return formats.copy_position(session.game, table.view(viewer), events)
