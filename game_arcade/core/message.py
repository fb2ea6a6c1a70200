"""Text for people. It travels and is stored as an id with arguments, and is put into words last.

A module declares each `Phrase` once, and calls it to get a `Message`. Declare it where the window
imports it too, which rules out a game's agents and coach: theirs belong in its entry.
"""

import gettext
import string
from dataclasses import dataclass, field
from typing import Any, TypeAlias

ENGLISH = gettext.NullTranslations()
_PHRASES: dict[str, "Phrase"] = {}


@dataclass(frozen=True, slots=True)
class Message:
    id: str
    args: "dict[str, int | float | str | Message]" = field(default_factory=dict)

    def __str__(self) -> str:
        return words(self)


Text: TypeAlias = Message | str
"""A plain string is shown as it is: a name, or what a user's own code has said."""


class Phrase:
    """The English of a message, in the syntax of `str.format`; `!c` capitalises an argument.

    With a `plural`, the argument `count` chooses the form. Ids are stored, so they never change.
    """

    def __init__(self, id: str, english: str, plural: str | None = None) -> None:
        self.id, self.english, self.plural = id, english, plural
        if _PHRASES.setdefault(id, self) is not self:
            raise ValueError(f"two phrases have the id {id!r}")

    def __call__(self, **args: "int | float | Text") -> Message:
        return Message(self.id, args)


VERBATIM = Phrase("verbatim", "{text}")


class _Formatter(string.Formatter):
    def convert_field(self, value: Any, conversion: str | None) -> Any:
        return capitalised(value) if conversion == "c" else super().convert_field(value, conversion)

    def format_field(self, value: Any, format_spec: str) -> str:
        text = format(value, format_spec)
        return text if isinstance(value, str) else text.replace("-", "−")


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def words(text: Text | None, language: gettext.NullTranslations = ENGLISH) -> str:
    """A phrase's id is its context in the language's catalogue."""
    if not isinstance(text, Message):
        return text or ""
    args: dict[str, Any] = {
        name: words(value, language) if isinstance(value, Message) else value
        for name, value in text.args.items()
    }
    try:
        phrase = _PHRASES[text.id]
        if phrase.plural is None:
            template = language.pgettext(phrase.id, phrase.english)
        else:
            template = language.npgettext(phrase.id, phrase.english, phrase.plural, args["count"])
        return _Formatter().vformat(template, (), args)
    except (KeyError, ValueError):  # a stored message that this release does not know
        return text.id
