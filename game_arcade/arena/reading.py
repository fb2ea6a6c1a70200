"""Finding out what a file or a pasted text holds, and reading it."""

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game_arcade.catalog.entries import GameEntry
from game_arcade.catalog.formats import Asked, Format, Pages
from game_arcade.core.errors import ArcadeError, DamagedFileError
from game_arcade.core.fields import known_fields
from game_arcade.core.game import AnyGame
from game_arcade.core.label import joined, tr
from game_arcade.core.record import GameRecord
from game_arcade.registry import GAMES, game_entry
from game_arcade.storage import records
from game_arcade.storage.documents import check_nesting

MOST_TEXT_BYTES = 2**20
_BEFORE_JSON = b" \t\r\n\0\xef\xbb\xbf\xfe\xff"  # with the byte order marks that `json` reads


class Positions(NamedTuple):
    entry: GameEntry
    game: AnyGame
    pages: Pages
    warnings: list[str]


def _formats() -> list[tuple[GameEntry, Format]]:
    """Those with a header come first, since their comments may hold any other."""
    found = [(entry, each) for entry in GAMES for each in entry.parts.formats().files]
    return sorted(found, key=lambda pair: not pair[1].names_rules)


def suffixes() -> list[str]:
    return [records.SUFFIX, *(suffix for _, each in _formats() for suffix in each.suffixes)]


def what_is_read() -> str:
    titles = joined(", ", (each.title for _, each in _formats()))
    return tr("{titles} and the arcade's own JSON records", titles=titles)


def read_file(path: Path, asked: Asked) -> GameRecord:
    return read_game(records.read_bytes(path), str(path), asked)


def read_game(data: bytes, source: str, asked: Asked, near: AnyGame | None = None) -> GameRecord:
    """A text that names no rules is read under those of the game `near`, if it fits them."""
    if data[:MOST_TEXT_BYTES].lstrip(_BEFORE_JSON).startswith(b"{"):
        return _own_record(data, source, asked)
    entry, found, text = _recognised(data, source)
    if near and near.name == entry.name and not found.names_rules:
        with suppress(ArcadeError):
            return found.read(text, Asked(near.rules, _standing_rules(near)))
    try:
        return found.read(text, asked)
    except ArcadeError as error:
        raise DamagedFileError(tr("{}: {}", source, error)) from error


def _standing_rules(game: AnyGame) -> dict[str, object]:
    """Its house rules, without those of a mode and those that say where it starts."""
    entry = game_entry(game.name)
    passing = {key for mode in entry.modes for key in mode.options}
    if start := entry.parts.formats().start_rules:
        passing |= start(game.view(game.start(0), 0)).keys()
    return {key: value for key, value in game.options.items() if key not in passing}


def blank(game: AnyGame) -> AnyGame:
    return game_entry(game.name).make(game.rules, _standing_rules(game))


def read_positions(data: bytes, near: AnyGame | None) -> Positions | None:
    """For what `read_game` finds no moves in. Raises ArcadeError if it was meant for `near`."""
    if len(data) > MOST_TEXT_BYTES:
        return None
    try:
        position = json.loads(data)
    except (ValueError, RecursionError):
        with suppress(ArcadeError):
            entry, found, text = _recognised(data, "")
            if found.pages:
                return Positions(entry, entry.make(), found.pages(text), [])
        return None
    if not isinstance(position, dict) or "format" in position:
        return None
    for game in _games(near):
        with suppress(ArcadeError):
            known, warnings = known_fields(game, position)
            return Positions(game_entry(game.name), game, [[game.parse_position(known)]], warnings)
    if near and (known := known_fields(near, position)[0]):
        near.parse_position(known)
    return None


def _games(near: AnyGame | None) -> Iterator[AnyGame]:
    if near:
        yield blank(near)
    for entry in GAMES:
        usual, *others = entry.rules
        yield from map(entry.make, [usual, *reversed(others)])  # the largest board first


def _own_record(data: bytes, source: str, asked: Asked) -> GameRecord:
    try:
        record = records.parse_record(data, source)
    except DamagedFileError as error:
        if b'"format"' in data:
            raise
        raise DamagedFileError(
            tr("{error}; the arcade reads {formats}", error=error, formats=what_is_read())
        ) from error
    if asked.options or (asked.rules or record.rules).lower() != record.rules.lower():
        raise ArcadeError(
            tr(
                "{source} is a record, which has its own rules: {rules}",
                source=source,
                rules=record.rules,
            )
        )
    return record


def _recognised(data: bytes, source: str) -> tuple[GameEntry, Format, str]:
    fault = tr(
        "is no JSON record, and is larger than {most_text_bytes} MB",
        most_text_bytes=MOST_TEXT_BYTES // 2**20,
    )
    if len(data) <= MOST_TEXT_BYTES:
        # Only names and comments can hold other letters than ASCII's.
        text = data.decode("utf-8-sig", "replace")
        for entry, each in _formats():
            if each.recognises(text):
                return entry, each, text
        check_nesting(data, source)
        if b'"rules_version"' in data:
            records.parse_record(data, source)  # which says what is wrong with its JSON
        fault = tr("is not UTF-8 text") if "\0" in text else tr("holds no game that is known here")
        fault = fault if text.strip() else tr("is empty")
    raise DamagedFileError(
        tr(
            "{source} {fault}; the arcade reads {formats}",
            source=source,
            fault=fault,
            formats=what_is_read(),
        )
    )
