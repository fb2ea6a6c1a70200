"""The languages on offer: gettext catalogues, shipped or the user's own, with their numbers."""

import gettext
import hashlib
import logging
import string
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache, partial
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from game_arcade.core.errors import ArcadeError
from game_arcade.core.label import tr
from game_arcade.core.language import ENGLISH, Language
from game_arcade.storage import paths
from game_arcade.storage.files import cache_folder, replacing

if TYPE_CHECKING:
    from babel.messages import Catalog, Message

AUTO = "auto"
MOST_BYTES = 8 * 2**20
_log = logging.getLogger(__name__)


class Catalogue(gettext.GNUTranslations):
    plural: Callable[[int], int]
    _catalog: dict[str | tuple[str, int], str]

    def in_context(self, context: str) -> dict[str, list[str]]:
        """By their English, the forms of all its messages."""
        found: dict[str, list[str]] = {}
        for key, form in self._catalog.items():
            its_context, _, english = (key if isinstance(key, str) else key[0]).partition("\x04")
            if english and its_context == context:
                found.setdefault(english, []).append(form)
        return found


def catalogue_files() -> dict[str, Path]:
    """By language. The user's own take the place of those that are shipped."""
    folders = paths.shipped("assets", "languages"), paths.user_data("languages")
    return {file.stem.lower(): file for folder in folders for file in sorted(folder.glob("*.po"))}


def codes() -> list[str]:
    return list(dict.fromkeys([ENGLISH.code, *catalogue_files()]))


def first_known(wishes: Iterable[str]) -> Language:
    """A catalogue that cannot be used is passed over, with a warning."""
    files = catalogue_files()
    for code in wishes:
        if code in files:
            try:
                return _open(code, files[code])
            except ArcadeError as error:
                _log.warning(tr("{path} cannot be used: {error}.", path=files[code], error=error))
        elif code == ENGLISH.code:
            break
    return ENGLISH


def own_name(code: str) -> str:
    """What its speakers call it."""
    from babel import Locale, UnknownLocaleError

    with suppress(UnknownLocaleError, ValueError):
        return (Locale.parse(code).display_name or code).capitalize()
    return code


def read_catalogue(content: bytes, code: str) -> "Catalog":
    from babel import Locale, UnknownLocaleError
    from babel.messages.pofile import PoFileError, read_po

    try:
        lines = content.decode("utf-8-sig").splitlines()
        return read_po(lines, Locale.parse(code), abort_invalid=True)
    except PoFileError as error:
        raise ArcadeError(f"line {error.lineno + 1} is not as in a gettext catalogue") from error
    except (UnknownLocaleError, ValueError) as error:
        raise ArcadeError(str(error)) from error


def fits(message: "Message") -> bool:
    """Whether each of its forms has the placeholders of the English, and no others."""
    english, forms = (
        [each] if isinstance(each, str) else list(each or ())
        for each in (message.id, message.string)
    )
    # Only a phrase can capitalise, and a form for one thing may leave its number out.
    conversions = ("r", "c") if "." in (message.context or "") else ("r",)
    optional = {each for each in _placeholders(english[-1], conversions) if each[0] == "count"}
    optional = optional if message.pluralizable else set()
    try:
        wanted = _placeholders(english[-1], conversions)
        return all(_placeholders(form, conversions) | optional == wanted for form in forms)
    except ValueError:  # a brace without its partner
        return False


def _placeholders(text: str, free: tuple[str, ...]) -> set[tuple[str, str, str]]:
    fields = (field for _, *field in string.Formatter().parse(text) if field[0] is not None)
    return {
        (name or str(at), form or "", "" if conversion in free and not form else conversion or "")
        for at, (name, form, conversion) in enumerate(fields)
    }


@cache
def _open(code: str, file: Path) -> Language:
    # Babel takes a tenth of a start, which English does not need.
    from babel import dates, numbers

    catalogue = Catalogue(BytesIO(_compiled(code, file)))
    separators = {",": numbers.get_group_symbol(code), ".": numbers.get_decimal_symbol(code)}
    return Language(
        code, catalogue, str.maketrans(separators), partial(dates.format_date, locale=code)
    )


def _compiled(code: str, file: Path) -> bytes:
    """Reading a catalogue is slow, so its compiled form is kept."""
    try:
        if file.stat().st_size > MOST_BYTES:
            raise ArcadeError(f"it is larger than {MOST_BYTES // 2**20} MB")
        content = file.read_bytes()
    except OSError as error:
        raise ArcadeError(error.strerror) from error
    kept = cache_folder("languages") / f"{code}.mo"
    source = hashlib.sha256(content)
    with suppress(OSError):
        stored, checksum = kept.read_bytes(), source.copy()
        checksum.update(compiled := stored[: -source.digest_size])
        if stored.endswith(checksum.digest()):
            return compiled
    source.update(compiled := _compile(read_catalogue(content, code), file))
    with suppress(OSError), replacing(kept) as scratch:
        scratch.write_bytes(compiled + source.digest())
    return compiled


def _compile(catalogue: "Catalog", file: Path) -> bytes:
    from babel.messages.mofile import write_mo

    for message in list(catalogue):
        if message.id and any(message.string or ()) and not fits(message):
            _log.warning(
                "%s, line %s: the {placeholders} differ from the English, which is shown instead.",
                file,
                message.lineno,
            )
            catalogue.delete(message.id, message.context)
    write_mo(compiled := BytesIO(), catalogue)
    return compiled.getvalue()
