"""Writing so that a crash loses nothing, and clearing up after one."""

import atexit
import itertools
import os
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import TypeVar

import filelock
import psutil

from game_arcade.core.errors import ArcadeError
from game_arcade.core.label import tr
from game_arcade.storage import paths

_ResultT = TypeVar("_ResultT")
_SCRATCH_PREFIX = ".scratch-"
_OLDER_SCRATCH = ("[0-9a-f]" * 32 + ".tmp", ".tmp??????")
"""What release 0.2.0 could leave behind. It names no owner, so it goes once it is old."""
_OLD_SECONDS = 24 * 3600
_PAUSES = (0.01, 0.03, 0.1, 0.3, 1.0)


@contextmanager
def scratch_folder(folder: Path) -> Iterator[Path]:
    """A hidden folder in `folder`, which is removed afterwards, or by `sweep` after a kill."""
    folder.mkdir(parents=True, exist_ok=True)
    scratch = Path(tempfile.mkdtemp(prefix=f"{_SCRATCH_PREFIX}{os.getpid()}-", dir=folder))
    try:
        yield scratch
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


class _WriteError(OSError):
    def __str__(self) -> str:
        # Python's own wording has "[Errno 28]", and doubles each backslash of a Windows path.
        return tr("{}: {}", self.filename, self.strerror)


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """A failed write names no file, or a scratch file that means nothing to the user."""
    try:
        yield
    except OSError as error:
        raise _WriteError(error.errno, error.strerror or str(error), str(path)) from error


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a path to write to. Readers of `path` see the old file or the new, never a part."""
    with naming(path), scratch_folder(path.parent) as scratch:
        yield scratch / path.name
        move_into_place(scratch / path.name, path)


def move_into_place(scratch: Path, path: Path) -> None:
    with scratch.open("rb+") as written:
        os.fsync(written.fileno())
    patiently(lambda: scratch.replace(path))


def patiently(action: Callable[[], _ResultT]) -> _ResultT:
    """Windows refuses to replace a file while it is read, and to read it while it is replaced."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()


def sweep(folder: Path) -> bool:
    """Remove the scratch files of processes that were killed. Gives whether there were any."""
    found = False
    with suppress(OSError):
        for scratch in folder.glob(f"{_SCRATCH_PREFIX}*"):
            owner = scratch.name.split("-")[1]
            if not (owner.isdecimal() and psutil.pid_exists(int(owner))) or _is_old(scratch):
                shutil.rmtree(scratch, ignore_errors=True)
                found = True
        for scratch in itertools.chain(*map(folder.glob, _OLDER_SCRATCH)):
            if _is_old(scratch):
                scratch.unlink()
    return found


def _is_old(path: Path) -> bool:
    return time.time() - path.stat().st_mtime > _OLD_SECONDS


def exclusive(lock: Path, busy: str, seconds: float = 0.3) -> AbstractContextManager[object]:
    """Holds the lock file, or raises an error that says `busy` if another process keeps it."""
    lock.parent.mkdir(parents=True, exist_ok=True)
    try:
        return filelock.FileLock(lock).acquire(timeout=seconds, poll_interval=0.005)
    except filelock.Timeout:
        raise ArcadeError(busy) from None


def taking_turns(what: str) -> AbstractContextManager[object]:
    """For reading, changing and writing something that a second window may change too."""
    lock = paths.user_data(f".{what}.lock")
    return exclusive(lock, tr("another copy of the arcade is holding {lock}", lock=lock), seconds=5)


def free_path(folder: Path, stem: str, suffix: str) -> Path:
    """A name that overwrites nothing."""
    names = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    return next(path for name in names if not (path := folder / f"{name}{suffix}").exists())


def aside_path(path: Path) -> Path:
    """Where to keep a file that cannot be used, so that nothing overwrites it."""
    names = (path.with_name(f"{path.name}.set-aside-{number}") for number in itertools.count(1))
    return next(name for name in names if not name.exists())


def set_aside(path: Path) -> Path:
    return patiently(lambda: path.rename(aside_path(path)))


def cache_folder(*parts: str) -> Path:
    """A folder in the user's cache, or a temporary one if that cannot be written."""
    try:
        with scratch_folder(paths.user_cache(*parts)) as probe:
            return probe.parent
    except OSError:
        folder = _temporary_cache().joinpath(*parts)
        folder.mkdir(parents=True, exist_ok=True)
        return folder


@cache
def _temporary_cache() -> Path:
    folder = tempfile.mkdtemp(prefix="game-arcade-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)
