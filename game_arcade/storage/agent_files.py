"""An agent as one file: a zip archive of its card and its tensor files.

No name in an archive is ever used as a path. The card says which members to read, its names fit a
narrow pattern, and each is copied only up to a limit.
"""

import zipfile
import zlib
from pathlib import Path

from game_arcade.core.errors import ArcadeError, DamagedFileError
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
        raise ArcadeError(f"there is no file {path}")
    if path.stat().st_size > MOST_FILE_BYTES:
        raise ArcadeError(f"{path} is larger than {MOST_FILE_BYTES // 10**6} MB")
    try:
        with zipfile.ZipFile(path) as archive:
            if len(archive.filelist) > _MOST_MEMBERS:
                raise DamagedFileError(f"{path} holds more files than an agent has")
            content = _member(archive, cards.CARD_FILE, _MOST_CARD_BYTES)
            card = parse_document(content, cards.Card, f"the card in {path}")
            card.best, card.snapshots = None, []
            if sum(file.unpacked_bytes for file in card.files) > MOST_UNPACKED_BYTES:
                raise ArcadeError(f"{path} unpacks to over {MOST_UNPACKED_BYTES // 10**6} MB")
            for file in card.files:
                content = _member(archive, file.name, MOST_FILE_BYTES)
                with naming(paths.user_data("agents")):
                    (folder / file.name).write_bytes(content)
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError) as error:
        raise DamagedFileError(f"{path} is not a whole agent file ({error})") from error
    return card


def _member(archive: zipfile.ZipFile, name: str, most_bytes: int) -> bytes:
    if name not in archive.namelist():
        raise DamagedFileError(f"{archive.filename} lacks {name}")
    about = archive.getinfo(name)
    if about.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise DamagedFileError(f"{name} in {archive.filename} has an unknown compression")
    if about.file_size > most_bytes:
        raise ArcadeError(f"{name} in {archive.filename} is larger than {most_bytes // 10**6} MB")
    with archive.open(about) as member:
        return member.read(about.file_size)
