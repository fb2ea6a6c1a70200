"""Where a command writes a file: to the path that it was given, or for `-` to standard output."""

import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

STANDARD_OUTPUT = "-"


@contextmanager
def destination(name: str, suffix: str) -> Iterator[Path]:
    if name != STANDARD_OUTPUT:
        yield Path(name)
        return
    with tempfile.TemporaryDirectory() as folder:
        yield (path := Path(folder, f"output{suffix}"))
        with path.open("rb") as content:
            shutil.copyfileobj(content, sys.stdout.buffer)
