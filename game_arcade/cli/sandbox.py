"""A throwaway home, so that checks and benchmarks leave the user's games and scores alone."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from game_arcade.storage import paths


@contextmanager
def throwaway_home(*, keep_cache: bool = True) -> Iterator[None]:
    before = dict(os.environ)
    with tempfile.TemporaryDirectory(prefix="game-arcade-", ignore_cleanup_errors=True) as home:
        os.environ[paths.CACHE_VARIABLE] = str(paths.user_cache()) if keep_cache else ""
        os.environ[paths.HOME_VARIABLE] = home
        try:
            yield
        finally:
            os.environ.clear()
            os.environ.update(before)
