"""An agent as one file: a zip archive of its card and its tensor files.

No name in an archive is ever used as a path. The card says which members to read, its names fit a
narrow pattern, and each is copied only up to a limit.
"""

import zipfile
import zlib
from pathlib import Path

from game_arcade.core.errors import ArcadeError, DamagedFileError
from game_arcade.core.label import tr
from game_arcade.storage import cards, paths
from game_arcade.storage.documents import parse_document
from game_arcade.storage.files import naming, replacing
from game_arcade.storage.tensors import check_packed

SUFFIX = ".agent"
MOST_FILE_BYTES, MOST_UNPACKED_BYTES = 200 * 10**6, 600 * 10**6
_MOST_CARD_BYTES, _MOST_MEMBERS = 2**20, 8
_MOST_STATE_BYTES = 50 * 10**6


def write_agent(folder: Path, path: Path) -> None:
    """Without its snapshots, and with the trainer's state only if that is small."""
    card = cards.read_card(folder).model_copy(update={"best": None, "snapshots": []})
    if card.state and card.state.unpacked_bytes > _MOST_STATE_BYTES:
        card.state = None
    with replacing(path) as scratch, zipfile.ZipFile(scratch, "w") as archive:
        archive.writestr(cards.CARD_FILE, card.model_dump_json(indent=1))
        for file in card.files:
            archive.write(check_packed(folder, file), file.name)


def unpack_agent(path: Path, folder: Path) -> cards.Card:
    """Writes the tensor files into `folder`, and gives the card."""
    if not path.is_file():
        raise ArcadeError(tr("there is no file {path}", path=path))
    if path.stat().st_size > MOST_FILE_BYTES:
        raise ArcadeError(
            tr(
                "{path} is larger than {most_file_bytes} MB",
                path=path,
                most_file_bytes=MOST_FILE_BYTES // 10**6,
            )
        )
    try:
        with zipfile.ZipFile(path) as archive:
            if len(archive.filelist) > _MOST_MEMBERS:
                raise DamagedFileError(tr("{path} holds more files than an agent has", path=path))
            content = _member(archive, cards.CARD_FILE, _MOST_CARD_BYTES)
            card = parse_document(content, cards.Card, tr("the card in {path}", path=path))
            card.best, card.snapshots = None, []
            if sum(file.unpacked_bytes for file in card.files) > MOST_UNPACKED_BYTES:
                raise ArcadeError(
                    tr(
                        "{path} unpacks to over {most_unpacked_bytes} MB",
                        path=path,
                        most_unpacked_bytes=MOST_UNPACKED_BYTES // 10**6,
                    )
                )
            for file in card.files:
                content = _member(archive, file.name, MOST_FILE_BYTES)
                with naming(paths.user_data("agents")):
                    (folder / file.name).write_bytes(content)
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError) as error:
        raise DamagedFileError(
            tr("{path} is not a whole agent file ({error})", path=path, error=error)
        ) from error
    return card


def _member(archive: zipfile.ZipFile, name: str, most_bytes: int) -> bytes:
    if name not in archive.namelist():
        raise DamagedFileError(tr("{filename} lacks {name}", filename=archive.filename, name=name))
    about = archive.getinfo(name)
    if about.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise DamagedFileError(
            tr(
                "{name} in {filename} has an unknown compression",
                name=name,
                filename=archive.filename,
            )
        )
    if about.file_size > most_bytes:
        raise ArcadeError(
            tr(
                "{name} in {filename} is larger than {most_bytes} MB",
                name=name,
                filename=archive.filename,
                most_bytes=most_bytes // 10**6,
            )
        )
    with archive.open(about) as member:
        return member.read(about.file_size)
