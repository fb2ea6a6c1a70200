"""Brings the catalogues in `assets/languages` into line with the source, or starts a new one.

python -m build_scripts.catalogues [--new CODE]
"""

import argparse
import ast
import gettext
import importlib
import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog, extract, pofile

from game_arcade.catalog.params import Params, choice_label, choices_of, title_of
from game_arcade.core.label import caption_of, said
from game_arcade.core.language import Language
from game_arcade.core.message import PHRASES
from game_arcade.registry import GAMES, KEY_ACTIONS
from game_arcade.storage import languages, paths
from game_arcade.ui.settings.general import SETTINGS
from game_arcade.web.offers import offers
from game_arcade.web.page_words import CONTEXT

PACKAGE, FOLDER = paths.shipped("game_arcade"), paths.shipped("assets", "languages")
_HEADER = "# Game Arcade's text. docs/languages.md says how to correct it."


class Wanted(NamedTuple):
    english: str | tuple[str, str]
    context: str | None = None
    place: str = ""


def has_words(form: str) -> bool:
    return any(letter.isalpha() for letter in re.sub(r"\{[^}]*\}", "", form))


def _in_python(file: Path, place: str) -> Iterator[Wanted]:
    calls = (node for node in ast.walk(ast.parse(file.read_bytes())) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
        texts = [getattr(each, "value", None) for each in call.args]
        match getattr(call.func, "id", None), texts:
            case "tr", [str(english), *_]:
                yield Wanted(english, None, place)
            case "trn", [str(singular), str(plural)]:
                yield Wanted((singular, plural), None, place)
            case "trc", [str(context), str(english)]:
                yield Wanted(english, context, place)


def _in_script(file: Path, place: str) -> Iterator[Wanted]:
    keywords = {"tr": None, "trn": (1, 2)}
    for _, english, *_ in extract.extract("javascript", BytesIO(file.read_bytes()), keywords):
        yield Wanted(
            english if isinstance(english, str) else (english[0], english[1]), CONTEXT, place
        )


def _phrases() -> Iterator[Wanted]:
    for file in PACKAGE.rglob("*.py"):
        if b"Phrase(" in file.read_bytes():
            name = ".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts)
            importlib.import_module(name.removesuffix(".__init__"))
    for name, phrase in sorted(PHRASES.items()):
        yield Wanted((phrase.english, phrase.plural) if phrase.plural else phrase.english, name)


def form_models() -> list[type[Params]]:
    models = [each.offer.switches for each in offers()]
    models += [each.page.learning.params for each in offers() if each.page.learning]
    return models + [method.params for entry in GAMES for method in entry.methods]


def _captions() -> Iterator[str]:
    """Those that are made from ids, and so stand nowhere in the source."""
    yield from (action.label for action in KEY_ACTIONS)
    yield from (row.label(value) for row in SETTINGS for value in row.values)
    for model in form_models():
        for key, about in model.model_fields.items():
            yield from (title_of(key, about), *map(choice_label, choices_of(about)))
    for entry in GAMES:
        yield from [each.title for each in entry.agents] + [each.title for each in entry.modes]
        yield from map(entry.rules_title, entry.rules)
        yield from map(caption_of, entry.rules * entry.hidden_cards)


class _Listener(gettext.NullTranslations):
    def __init__(self) -> None:
        super().__init__()
        self.heard: list[Wanted] = []

    def gettext(self, message: str) -> str:
        self.heard.append(Wanted(message))
        return message

    def pgettext(self, context: str, message: str) -> str:
        self.heard.append(Wanted(message, context))
        return message


def wanted() -> Iterator[Wanted]:
    for file in sorted([*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.js")]):
        read = _in_python if file.suffix == ".py" else _in_script
        yield from read(file, file.relative_to(PACKAGE).as_posix())
    yield from _phrases()
    language = Language("", listener := _Listener())
    for label in _captions():
        said(label, language)
    yield from listener.heard


def template() -> Catalog:
    """Every message that the window or the page can show."""
    catalogue = Catalog()
    for english, context, place in wanted():
        if has_words(english if isinstance(english, str) else english[1]):
            catalogue.add(english, context=context, locations=[(place, 0)] * bool(place))
    return catalogue


def write(file: Path, messages: Catalog) -> int:
    """Gives the number of messages that have yet to be translated."""
    old = languages.read_catalogue(file.read_bytes() if file.exists() else b"", file.stem)
    new = Catalog(old.locale, header_comment=_HEADER, fuzzy=False)
    for message in (each for each in messages if each.id):
        known = old.get(message.id, message.context)
        same = known and known.id == message.id
        blank = ("",) * new.num_plurals if message.pluralizable else ""
        forms = known.string if known and same else blank
        new.add(message.id, forms, message.locations, context=message.context).flags.clear()
    pofile.write_po(written := BytesIO(), new, width=0, omit_header=True, include_lineno=False)
    fields = (
        "Content-Type: text/plain; charset=utf-8",
        f"Language: {file.stem}",
        f"Plural-Forms: {new.plural_forms}",
    )
    header = "".join(f'"{field}\\n"\n' for field in fields)
    file.write_bytes(
        f'{_HEADER}\nmsgid ""\nmsgstr ""\n{header}\n'.encode() + written.getvalue().rstrip() + b"\n"
    )
    return sum(not is_translated(each.string) for each in new if each.id)


def is_translated(forms: str | tuple[str, ...] | list[str] | None) -> bool:
    return bool(forms) and all(forms or ())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--new", metavar="CODE", help="such as de")
    new, messages = parser.parse_args().new, template()
    for file in [FOLDER / f"{new}.po"] if new else sorted(FOLDER.glob("*.po")):
        print(f"{file}: {len(messages)} messages, {write(file, messages)} to translate")


if __name__ == "__main__":
    main()
