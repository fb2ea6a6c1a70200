"""Where compiled kernels are kept: by the version of their sources, and then by processor."""

import hashlib
import os
import pickle
import re
import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import zstandard
from numba.core import caching, serialize

from game_arcade.ai import shipped_kernels
from game_arcade.storage.files import cache_folder, replacing

NAME_LENGTH = 16
FOLDERS_KEPT = 4
"""Enough for several versions of the arcade to take turns without compiling again."""
_CHECKSUM_BYTES = 32
_SHARED = ("core", "ai", "learn")
_IN_EVERY_GAME = ("rules", "entry", "agents")
_IN_SOME_GAMES = ("training",)


def kernel_sources(package: Path) -> list[Path]:
    """The files that can hold a kernel, or a constant that gets compiled into one."""
    games = [each.parent for each in package.glob("games/*/__init__.py")]
    if not games:
        raise FileNotFoundError(f"Kernel sources are missing: no game is in {package / 'games'}")
    expected = [package / name for name in _SHARED]
    expected += [game / name for game in games for name in _IN_EVERY_GAME]
    # Hashing a part that has moved as nothing would let its kernels go stale.
    if missing := [str(part) for part in expected if not _files_of(part)]:
        raise FileNotFoundError(f"Kernel sources are missing: {', '.join(missing)}")
    parts = expected + [game / name for game in games for name in _IN_SOME_GAMES]
    return sorted(source for part in parts for source in _files_of(part))


def _files_of(part: Path) -> list[Path]:
    return [path for path in (part.with_suffix(".py"), *part.rglob("*.py")) if path.is_file()]


def open_folder(name: str) -> Path:
    """Marks the folder as used, and removes the others but for those used most recently.

    A process that loses its folder while it runs only has to compile again.
    """
    folder = cache_folder("kernels", name)
    with suppress(OSError):  # another process may be pruning too
        os.utime(folder)
        others = [each for each in folder.parent.iterdir() if each != folder and _is_ours(each)]
        others.sort(key=lambda each: each.lstat().st_mtime, reverse=True)
        for old in others[FOLDERS_KEPT - 1 :]:
            shutil.rmtree(old, ignore_errors=True)
    return folder


def _is_ours(path: Path) -> bool:
    named_so = re.fullmatch(f"[0-9a-f]{{{NAME_LENGTH}}}", path.name) is not None
    return named_so and not path.is_symlink() and path.is_dir()


class _Locator(caching._SourceFileBackedLocatorMixin, caching._CacheLocator):  # type: ignore[misc]
    def __init__(self, function: Callable[..., Any], folder: Path) -> None:
        self._py_file = function.__code__.co_filename
        self._lineno = function.__code__.co_firstlineno
        self._folder = folder

    def get_cache_path(self) -> str:
        return str(self._folder)


class _Files(caching.CompileResultCacheImpl):  # type: ignore[misc]
    def __init__(self, function: Callable[..., Any], folder: Path) -> None:
        # numba's own would pick a locator by its settings, which belong to whoever imports us.
        self._locator = _Locator(function, folder)
        self._lineno = function.__code__.co_firstlineno
        abiflags = getattr(sys, "abiflags", "")
        self._filename_base = self.get_filename_base(function.__qualname__, abiflags)


def processor_name(target: object) -> str:
    """From numba's description of what it compiles for."""
    return "cpu-" + hashlib.sha256(repr(target).encode()).hexdigest()[:8]


class _Compilations:
    """One file for each, which starts with its checksum: damaged machine code would crash."""

    def __init__(self, folder: Path, function: Callable[..., Any]) -> None:
        self._folder, self._function = folder, function

    def load(self, key: Any) -> Any:
        signature, target, code = key
        for folder in filter(
            None, (self._folder / processor_name(target), shipped_kernels.folder())
        ):
            with suppress(OSError):
                content = self._path(folder, signature, code).read_bytes()
                checksum, packed = content[:_CHECKSUM_BYTES], content[_CHECKSUM_BYTES:]
                if checksum == hashlib.sha256(packed).digest():
                    stored_key, compiled = pickle.loads(zstandard.decompress(packed))
                    if stored_key == (signature, code):
                        return compiled
        return None

    def save(self, key: Any, compiled: Any) -> None:
        signature, target, code = key
        packed = zstandard.compress(serialize.dumps(((signature, code), compiled)), 9)
        path = self._path(self._folder / processor_name(target), signature, code)
        with replacing(path) as scratch:
            scratch.write_bytes(hashlib.sha256(packed).digest() + packed)

    def _path(self, folder: Path, signature: Any, code: Any) -> Path:
        digest = hashlib.sha256(repr((list(map(str, signature)), code)).encode()).hexdigest()
        return folder / self._function.__module__ / f"{self._function.__name__}-{digest[:12]}.nbc"


class KernelCache(caching.FunctionCache):  # type: ignore[misc]
    """One kernel's files in `folder`. Whatever is wrong with them costs only a compilation."""

    def __init__(self, function: Callable[..., Any], folder: Path) -> None:
        self._impl_class = lambda function: _Files(function, folder)
        super().__init__(function)
        self._cache_file = _Compilations(folder, function)

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(OSError):
            super().save_overload(signature, compiled)
