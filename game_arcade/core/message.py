"""Text that is stored, as an id with arguments. Text that is only shown is a `Label`.

A module declares each `Phrase` once, and calls it to get a `Message`. Declare it where the window
imports it too, which rules out a game's agents and coach: theirs belong in its entry.
"""

import string
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from game_arcade.core.label import Label, capitalised, said
from game_arcade.core.language import Language

PHRASES: dict[str, "Phrase"] = {}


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
        if PHRASES.setdefault(id, self) is not self:
            raise ValueError(f"two phrases have the id {id!r}")

    def __call__(self, **args: "int | float | Text") -> Message:
        return Message(self.id, args)


VERBATIM = Phrase("verbatim", "{text}")


class _Formatter(string.Formatter):
    def __init__(self, language: Language) -> None:
        self._language = language

    def convert_field(self, value: Any, conversion: str | None) -> Any:
        return capitalised(value) if conversion == "c" else super().convert_field(value, conversion)

    def format_field(self, value: Any, format_spec: str) -> str:
        text = format(value, format_spec)
        return text if isinstance(value, str) else self._language.numeral(text.replace("-", "−"))


def words(text: Text | None) -> str:
    return Label.made_by(_say, text) if isinstance(text, Message) else text or ""


def _say(message: Message, language: Language) -> str:
    """A phrase's id is its context in the language's catalogue."""
    args: dict[str, Any] = {
        name: said(words(value), language) if isinstance(value, Message | str) else value
        for name, value in message.args.items()
    }
    catalogue = language.catalogue
    try:
        phrase = PHRASES[message.id]
        if phrase.plural is None:
            template = catalogue.pgettext(phrase.id, phrase.english)
        else:
            count = round(abs(args["count"]))
            template = catalogue.npgettext(phrase.id, phrase.english, phrase.plural, count)
        return _Formatter(language).vformat(template, (), args)
    except (KeyError, ValueError):  # a stored message that this release does not know
        return message.id
