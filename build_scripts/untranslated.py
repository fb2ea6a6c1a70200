"""Finds the words on a screen that no catalogue could translate."""

import gettext
import re
import string
from collections.abc import Iterable, Iterator

from babel.messages import Catalog

from game_arcade.core.label import said
from game_arcade.core.language import Language

_WORD = re.compile(r"(?<![\w./\\-])[A-Za-z]{3,}(?![\w/\\])|\d[,.]\d")
_SAME_EVERYWHERE = re.compile(
    r"\b(Enter|Esc|Tab|Del|Backspace|Shift|Ctrl|Alt|Num|Home|End|PgUp|PgDn)\b"  # as on the keys
    r"|\b(Game|Arcade|AlphaZero|ReBeL|MCTS|TensorBoard|SGF|Swap2|swap2)\b|game-arcade .*"
    r"|\S*[/\\]\S*|\d+(\.\d+){3}\S*|\S+=\S+"  # paths, addresses and a sweep's runs
)


class _Blanking(gettext.NullTranslations):
    """Leaves only the placeholders of each message that is in the template."""

    def __init__(self, template: Catalog) -> None:
        super().__init__()
        self._template = template

    def _blank(self, english: str, key: str, context: str | None = None) -> str:
        if not self._template.get(key, context):
            return english
        fields = (each for _, *each in string.Formatter().parse(english) if each[0] is not None)
        return " ".join(f"{{{name}{f'!{how}' * bool(how)}:{form}}}" for name, form, how in fields)

    def gettext(self, message: str) -> str:
        return self._blank(message, message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self._blank(msgid2, msgid1)

    def pgettext(self, context: str, message: str) -> str:
        return self._blank(message, message, context)

    def npgettext(self, context: str, msgid1: str, msgid2: str, n: int) -> str:
        return self._blank(msgid2, msgid1, context)


def blank_language(template: Catalog) -> Language:
    return Language("blank", _Blanking(template), str.maketrans({",": " ", ".": " "}))


def left_in_english(texts: Iterable[str], blank: Language) -> Iterator[str]:
    """Words, and numbers with English separators. Names that people have typed are among them."""
    for text in texts:
        yield from _WORD.findall(_SAME_EVERYWHERE.sub("", said(text, blank)))
