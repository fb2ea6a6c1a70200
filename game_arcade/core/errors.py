"""Errors whose message is meant for the user."""

import difflib
from collections.abc import Iterable

_MOST_LISTED = 60


class ArcadeError(Exception):
    """Something the user can put right. Shown without a traceback."""


class IllegalActionError(ArcadeError):
    """The rules refuse an action. The message says why."""


class DamagedFileError(ArcadeError):
    """A stored file cannot be understood."""


class NewerFormatError(ArcadeError):
    """A stored file comes from a later release, so it must be left as it is."""


def unknown(what: str, name: str, known: Iterable[str]) -> ArcadeError:
    """An error for a name that is none of `known`, with the likeliest fix."""
    names = list(known)
    message = f"unknown {what} {name!r:.80}"
    if close := difflib.get_close_matches(name, names, n=1):
        message += f" (did you mean {close[0]!r}?)"
    if len(names) > _MOST_LISTED:
        return ArcadeError(message)
    choices = f"choose from: {', '.join(names)}" if names else "there are none"
    return ArcadeError(f"{message}; {choices}")


def sentence(error: Exception) -> str:
    text = str(error)
    return f"{text[:1].upper()}{text[1:]}."
