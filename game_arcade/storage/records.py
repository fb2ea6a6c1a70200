"""A game's record as a file."""

from pathlib import Path

from game_arcade.core.errors import ArcadeError
from game_arcade.core.record import GameRecord
from game_arcade.storage.documents import parse_document, read_limited
from game_arcade.storage.saves import SavedGame

SUFFIX = ".json"


def read_record(path: Path) -> GameRecord:
    """From a record, or from a saved game, whose first board it takes."""
    if not path.is_file():
        raise ArcadeError(f"there is no file {path}")
    data = read_limited(path, GameRecord.most_bytes)
    if b'"boards"' in data and b'"record"' in data:
        return parse_document(data, SavedGame, str(path)).boards[0].record
    return parse_document(data, GameRecord, str(path))
