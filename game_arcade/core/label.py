"""Text that reads as English, and remembers how to be said in another language.

A label is a `str`, so commands, files and comparisons see only the English. The canvas and the
page's wire put it into their viewer's language. An f-string or `str.join` gives a plain string,
which is shown as it is, so labels are put together with `tr`, `joined` and `+`.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from functools import partial
from operator import getitem
from typing import Any, NamedTuple, SupportsIndex

from game_arcade.core.language import ENGLISH, Language


class Label(str):
    say: Callable[[Language], str]

    @staticmethod
    def made_by(say: Callable[..., str], *arguments: object) -> "Label":
        """`say` takes the arguments and a language. It is pickled, so it cannot be a lambda."""
        label = Label(say(*arguments, ENGLISH))
        label.say = partial(say, *arguments)
        return label

    def __str__(self) -> str:
        """So that `str(error)` is still the label that the error was raised with."""
        return self

    def __add__(self, other: str) -> str:
        return joined("", (self, other))

    def __radd__(self, other: str) -> str:
        return joined("", (other, self))

    def __mul__(self, times: SupportsIndex) -> str:
        return joined("", [self] * times)

    def upper(self) -> str:
        return altered(self, str.upper)

    def lower(self) -> str:
        return altered(self, str.lower)

    def capitalize(self) -> str:
        """The other letters stay as they are, since a translation may hold a name."""
        return capitalised(self)

    def strip(self, characters: str | None = None, /) -> str:
        return altered(self, str.strip, characters)

    def rstrip(self, characters: str | None = None, /) -> str:
        return altered(self, str.rstrip, characters)

    def replace(self, old: str, new: str, count: SupportsIndex = -1, /) -> str:
        return altered(self, str.replace, old, new, count)

    def format(self, *values: object, **named: object) -> str:
        return Label.made_by(_say_filled, self, values, named)


def tr(english: str, /, *values: object, **named: object) -> str:
    """Marks text for translation. Any arguments fill it in, as with `str.format`."""
    if values or named:
        return Label.made_by(_say_filled, Label.made_by(_say, english), values, _settled(named))
    return Label.made_by(_say, english)


def trn(singular: str, plural: str, /, *, count: float, **named: object) -> str:
    """As `tr`, in the form that suits `count`."""
    form = Label.made_by(_say_counted, singular, plural, count)
    return form.format(count=count, **_settled(named))


def trc(context: str, english: str, /) -> str:
    """For English that means something else elsewhere."""
    return Label.made_by(_say_in_context, context, english)


def caption_of(identifier: str, context: str = "") -> str:
    """Such as "Learning rate" for a parameter's key. The catalogues list every key and choice."""
    english = identifier.replace("_", " ").capitalize()
    return trc(context, english) if context else tr(english)


def numeral(digits: str) -> str:
    """A number as English writes it, such as 1,234.5."""
    return Label.made_by(_say_numeral, digits.replace("-", "−"))


def dated(day: str) -> str:
    """From such as 2027-01-31. Text that is no date stays as it is."""
    try:
        return Label.made_by(_say_day, date.fromisoformat(day))
    except ValueError:
        return day


def joined(separator: str, parts: Iterable[str]) -> str:
    return Label.made_by(_say_joined, separator, tuple(parts))


def altered(text: str, change: Callable[..., str], *arguments: object) -> str:
    return Label.made_by(_say_altered, text, change, arguments)


def capitalised(text: str) -> str:
    return altered(text, _capitalised)


def cut(text: str, letters: int) -> str:
    return altered(text, getitem, slice(letters))


def said(text: str, language: Language) -> str:
    """A plain string is the same in every language."""
    if not isinstance(text, Label):
        return text
    return str.__str__(text) if language is ENGLISH else text.say(language)


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _settled(named: Mapping[str, object]) -> Mapping[str, object]:
    """An error need not survive pickling, but its text does."""
    return {key: str(each) if isinstance(each, Exception) else each for key, each in named.items()}


class _Local(NamedTuple):
    """A number, which is formatted as in a language."""

    value: float
    language: Language

    def __format__(self, form: str) -> str:
        return self.language.numeral(format(self.value, form).replace("-", "−"))

    def __repr__(self) -> str:
        return repr(self.value)


def _argument(value: Any, language: Language) -> object:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return _Local(value, language)
    return said(text, language) if isinstance(text := str(value), Label) else value


def _say(english: str, language: Language) -> str:
    return language.catalogue.gettext(english) if english else ""


def _say_counted(singular: str, plural: str, count: float, language: Language) -> str:
    return language.catalogue.ngettext(singular, plural, round(abs(count)))


def _say_in_context(context: str, english: str, language: Language) -> str:
    return language.catalogue.pgettext(context, english)


def _say_filled(
    form: Label, values: Sequence[object], named: Mapping[str, object], language: Language
) -> str:
    if language is ENGLISH:
        return str.format(form, *values, **named)
    return form.say(language).format(
        *(_argument(each, language) for each in values),
        **{key: _argument(each, language) for key, each in named.items()},
    )


def _say_numeral(digits: str, language: Language) -> str:
    return language.numeral(digits)


def _say_day(day: date, language: Language) -> str:
    return language.write_day(day)


def _say_joined(separator: str, parts: Sequence[str], language: Language) -> str:
    if language is ENGLISH:
        return separator.join(parts)
    return said(separator, language).join(said(part, language) for part in parts)


def _say_altered(
    text: str, change: Callable[..., str], arguments: Sequence[object], language: Language
) -> str:
    return change(said(text, language), *arguments)
