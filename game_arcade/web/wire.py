"""News as a page is sent it: JSON, with every message put into words."""

import json
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from game_arcade.catalog.hosting import Seen
from game_arcade.core.game import Json
from game_arcade.core.label import said
from game_arcade.core.language import ENGLISH, Language
from game_arcade.core.message import Message, words
from game_arcade.web.offers import pages

PACKAGE = Path(__file__).parents[1]
_FOR_THE_WINDOW = ("game", "shown", "legal")


def address_of(file: Path) -> str:
    """The page's files are served as they lie in the package, so their imports work in both."""
    return f"/{file.relative_to(PACKAGE).as_posix()}"


def plain(data: Any, language: Language = ENGLISH) -> Json:
    """Anything unknown, such as a game or a state, is left for `json` to refuse."""
    match data:
        case int() | float() | None:
            return data
        case str() | Message():
            return said(words(data), language)
        case Seen():
            return plain(_for_the_page(data), language)
        case dict():
            return {key: plain(value, language) for key, value in data.items()}
        case tuple() if fields := getattr(data, "_fields", None):
            return plain(dict(zip(fields, data, strict=True)), language)
        case list() | tuple():
            return [plain(each, language) for each in data]
        case BaseModel():
            return data.model_dump()
    return data


def encode(news: list[tuple[str, Any]], language: Language = ENGLISH) -> str:
    return json.dumps(plain(dict(news), language), separators=(",", ":"))


def _for_the_page(seen: Seen) -> dict[str, Any]:
    page = pages()[seen.game.name].page
    return {key: value for key, value in seen._asdict().items() if key not in _FOR_THE_WINDOW} | {
        "folder": address_of(page.folder),
        "moves": list(map(seen.game.format_action, seen.legal)),
        "position": page.describe(seen),
    }
