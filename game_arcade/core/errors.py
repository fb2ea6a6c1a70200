"""Errors whose message is meant for the user."""

import difflib
from collections.abc import Iterable

from game_arcade.core.label import capitalised, tr
from game_arcade.core.message import Text

_MOST_LISTED = 60


class ArcadeError(Exception):
    """Something the user can put right. Shown without a traceback."""


class IllegalActionError(ArcadeError):
    """The rules or the table refuse an action."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason


class AgentError(ArcadeError):
    """A user's agent or an outside engine has failed. Lines after the first give the details."""


class ForfeitError(AgentError):
    """It has failed while it was to move, which ends its game."""


class DamagedFileError(ArcadeError):
    """A stored file cannot be understood."""


class NewerFormatError(ArcadeError):
    """A stored file comes from a later release, so it must be left as it is."""


def unknown(what: str, name: str, known: Iterable[str]) -> ArcadeError:
    """An error for a name that is none of `known`, with the likeliest fix."""
    names = list(known)
    message = tr("unknown {what} {name!r:.80}", what=what, name=name)
    if close := difflib.get_close_matches(name, names, n=1):
        message += tr(" (did you mean {close!r}?)", close=close[0])
    if len(names) > _MOST_LISTED:
        return ArcadeError(message)
    choices = tr("choose from: {names}", names=", ".join(names)) if names else tr("there are none")
    return ArcadeError(message + "; " + choices)


def sentence(error: Exception) -> str:
    return capitalised(str(error)) + "."
