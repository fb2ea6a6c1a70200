"""Writing so that a crash loses nothing, and reading versioned JSON documents."""

import atexit
import itertools
import json
import os
import shutil
import tempfile
import uuid
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from pathlib import Path
from typing import TypeVar

import filelock
import numpy as np
from pydantic import BaseModel, ValidationError

from game_arcade.core.errors import ArcadeError, DamagedFileError, NewerFormatError
from game_arcade.storage import paths

DocumentT = TypeVar("DocumentT", bound=BaseModel)
MAX_DOCUMENT_BYTES = 32 * 2**20
MAX_NESTING = 32
_NOT_MARKS = bytes(set(range(256)) - set(b'[]{}"'))
_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
SCRATCH_SUFFIX = ".tmp"


@contextmanager
def scratch_file(folder: Path) -> Iterator[Path]:
    """A new path in `folder`. Whatever is still there afterwards is removed."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{uuid.uuid4().hex}{SCRATCH_SUFFIX}"
    try:
        yield path
    finally:
        path.unlink(missing_ok=True)


def move_into_place(scratch: Path, path: Path) -> None:
    with scratch.open("rb+") as written:
        os.fsync(written.fileno())
    scratch.replace(path)


def write_document(path: Path, document: BaseModel, *, indent: int | None = None) -> None:
    """Readers see the old document or the new one, never a part of either."""
    with scratch_file(path.parent) as scratch:
        scratch.write_text(document.model_dump_json(indent=indent) + "\n", encoding="utf-8")
        move_into_place(scratch, path)


def read_document(path: Path, kind: type[DocumentT]) -> DocumentT:
    """Read JSON into `kind`, whose `format` field defaults to the newest version known."""
    return parse_document(read_limited(path), kind, str(path))


def read_limited(path: Path) -> bytes:
    if path.stat().st_size > MAX_DOCUMENT_BYTES:
        raise DamagedFileError(f"{path} is larger than {MAX_DOCUMENT_BYTES // 2**20} MB")
    return path.read_bytes()


def check_nesting(data: bytes, source: str) -> None:
    """Of JSON, from its brackets outside strings, before any parser has to recurse."""
    unescaped = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    outside = b"".join(unescaped.translate(None, _NOT_MARKS).split(b'"')[::2])
    steps = np.frombuffer(outside.translate(_STEPS), np.int8)
    if steps.cumsum(dtype=np.int32).max(initial=0) > MAX_NESTING:
        raise DamagedFileError(f"{source} is nested more than {MAX_NESTING} deep")


def parse_document(data: bytes, kind: type[DocumentT], path: str) -> DocumentT:
    """`path` says where the data is from."""
    check_nesting(data, path)
    try:
        content = json.loads(data)
    except (ValueError, RecursionError) as error:
        cut = data.lstrip().startswith(b"{") and not data.rstrip().endswith(b"}")
        fault = "is cut short, and so not" if cut else "is not"
        raise DamagedFileError(f"{path} {fault} valid JSON ({error})") from error
    version = content.get("format") if isinstance(content, dict) else None
    if not isinstance(version, int):
        raise DamagedFileError(f"{path} has no format version")
    if version > kind.model_fields["format"].default:
        raise NewerFormatError(f"{path} has the newer format {version}; update Game Arcade")
    try:
        return kind.model_validate(content)
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"]))
        raise DamagedFileError(f"{path} is damaged ({field}: {first['msg']})") from error


def exclusive(lock: Path, busy: str) -> AbstractContextManager[object]:
    """Holds the lock file, or raises an error that says `busy` if another process has it."""
    lock.parent.mkdir(parents=True, exist_ok=True)
    try:
        return filelock.FileLock(lock).acquire(timeout=0.3)
    except filelock.Timeout:
        raise ArcadeError(busy) from None


def free_path(folder: Path, stem: str, suffix: str) -> Path:
    """A name that overwrites nothing."""
    names = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    return next(path for name in names if not (path := folder / f"{name}{suffix}").exists())


def set_aside(path: Path) -> Path:
    """Rename a file that cannot be used, so that nothing overwrites it."""
    names = (path.with_name(f"{path.name}.set-aside-{number}") for number in itertools.count(1))
    return path.rename(next(name for name in names if not name.exists()))


def read_or_set_aside(
    path: Path, kind: type[DocumentT], notify: Callable[[str], None]
) -> DocumentT | None:
    """None if there is no usable document. An unusable one is moved out of harm's way."""
    try:
        try:
            return read_document(path, kind)
        except (DamagedFileError, NewerFormatError) as error:
            notify(f"{error}. It is kept as {set_aside(path).name}.")
    except (FileNotFoundError, NotADirectoryError):
        pass
    except OSError as error:
        notify(f"{path} cannot be read: {error.strerror}.")
    return None


def cache_folder(*parts: str) -> Path:
    """A folder in the user's cache, or a temporary one if that cannot be written."""
    try:
        with scratch_file(paths.user_cache(*parts)) as probe:
            probe.touch()
    except OSError:
        folder = _temporary_cache().joinpath(*parts)
        folder.mkdir(parents=True, exist_ok=True)
        return folder
    return probe.parent


@cache
def _temporary_cache() -> Path:
    folder = tempfile.mkdtemp(prefix="game-arcade-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)
