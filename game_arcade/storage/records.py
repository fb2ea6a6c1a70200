"""A game's record as a file."""

from pathlib import Path

from game_arcade.core.errors import ArcadeError
from game_arcade.core.label import tr
from game_arcade.core.record import GameRecord
from game_arcade.storage.documents import parse_document, read_limited
from game_arcade.storage.saves import SavedGame

SUFFIX = ".json"


def read_bytes(path: Path) -> bytes:
    if not path.is_file():
        raise ArcadeError(tr("there is no file {path}", path=path))
    return read_limited(path, GameRecord.most_bytes)


def parse_record(data: bytes, source: str) -> GameRecord:
    """From a record, or from a saved game, whose first board it takes."""
    if b'"boards"' in data and b'"record"' in data:
        return parse_document(data, SavedGame, source).boards[0].record
    return parse_document(data, GameRecord, source)
