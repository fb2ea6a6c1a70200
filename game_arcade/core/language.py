"""What is needed to say something in a language. `storage.languages` opens them."""

import gettext
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    catalogue: gettext.NullTranslations = field(default_factory=gettext.NullTranslations)
    separators: Mapping[int, str] = field(default_factory=dict)
    """For `str.translate`: its own in place of the English comma and point."""
    write_day: Callable[[date], str] = date.isoformat

    def numeral(self, english: str) -> str:
        return english.translate(self.separators)


ENGLISH = Language("en")
