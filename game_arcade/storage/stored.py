"""The arcade's own JSON files. Each has a checksum, and a spare copy to be mended from."""

import logging
import shutil
from contextlib import suppress
from pathlib import Path

from game_arcade.core.document import Document
from game_arcade.core.errors import ArcadeError, DamagedFileError, NewerFormatError
from game_arcade.core.label import tr
from game_arcade.storage.documents import DocumentT, read_document, with_checksum
from game_arcade.storage.files import aside_path, replacing, set_aside

_log = logging.getLogger(__name__)


def spare_of(path: Path) -> Path:
    return path.with_name(f".{path.name}.spare")


def store(path: Path, document: Document) -> None:
    content = with_checksum(document)
    with replacing(path) as scratch:
        scratch.write_bytes(content)
    try:
        with replacing(spare_of(path)) as scratch:
            scratch.write_bytes(content)
    except OSError:
        spare_of(path).unlink(missing_ok=True)  # the file is safe, and an old spare would mislead


def remove(path: Path) -> None:
    path.unlink()
    spare_of(path).unlink(missing_ok=True)


def load(path: Path, kind: type[DocumentT]) -> DocumentT:
    try:
        return read_document(path, kind)
    except DamagedFileError as damage:
        try:
            document = read_document(spare_of(path), kind)
        except (ArcadeError, OSError):
            raise damage from None
        kept = ""
        with suppress(OSError):  # on a full disk it is read from the spare again next time
            kept = tr(
                ", and the damaged one is kept as {name}",
                name=Path(shutil.copy(path, aside_path(path))).name,
            )
            store(path, document)
        _log.warning(tr("{error}. Its spare copy is used{kept}.", error=damage, kept=kept))
        return document


def load_or_set_aside(path: Path, kind: type[DocumentT]) -> DocumentT | None:
    """None if there is no usable document. An unusable one is moved out of harm's way."""
    try:
        try:
            return load(path, kind)
        except (DamagedFileError, NewerFormatError) as error:
            _log.warning(
                tr("{error}. It is kept as {name}.", error=error, name=set_aside(path).name)
            )
    except (FileNotFoundError, NotADirectoryError):
        pass
    except OSError as error:
        _log.warning(tr("{path} cannot be read: {error}.", path=path, error=error.strerror))
    return None
