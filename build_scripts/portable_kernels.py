"""Compiles the kernels of play for the executables, so that they run on any processor."""

import os
import platform
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from game_arcade.ai.rehearsal import compile_first_missing
from game_arcade.cli.sandbox import throwaway_home
from game_arcade.registry import GAMES, game_entry
from game_arcade.storage import paths

# NumPy itself asks for as much of an x86 processor.
_X86 = {"NUMBA_CPU_NAME": "x86-64-v2", "NUMBA_CPU_FEATURES": "+popcnt"}
_OTHERS = {"NUMBA_CPU_NAME": "generic"}


def _compile(game: str) -> Path:
    """In a process of its own, since numba reads its settings once."""
    command = [sys.executable, "-X", "utf8", "-m", "build_scripts.portable_kernels", game]
    return Path(subprocess.check_output(command, stdin=subprocess.PIPE, encoding="utf-8").strip())


def make(target: Path, cache: Path) -> None:
    """What is in `cache` from an earlier build of the same sources is not compiled again."""
    with throwaway_home(), ThreadPoolExecutor(os.cpu_count()) as pool:
        os.environ |= _X86 if platform.machine().lower() in ("x86_64", "amd64") else _OTHERS
        os.environ[paths.CACHE_VARIABLE] = str(cache)
        (folder,) = set(pool.map(_compile, [entry.name for entry in reversed(GAMES)]))
    shutil.rmtree(target, ignore_errors=True)
    shutil.copytree(folder, target, ignore=shutil.ignore_patterns("*.ready", ".*"))


if __name__ == "__main__":
    from game_arcade.ai.jit import own_folder

    list(compile_first_missing([game_entry(sys.argv[1])]))
    print(own_folder())
