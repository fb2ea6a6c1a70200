"""Clearing up after a kill or a full disk. Every start does it."""

from collections.abc import Iterable

from game_arcade.catalog.entries import GameEntry
from game_arcade.catalog.renaming import finish_renaming
from game_arcade.storage import paths
from game_arcade.storage.files import sweep
from game_arcade.storage.models import sweep_model


def recover(games: Iterable[GameEntry]) -> None:
    kernels = paths.user_cache("kernels")
    caches = paths.user_cache("models"), *kernels.glob("*/"), *kernels.glob("*/*/")
    for folder in (paths.user_data(), paths.user_config().parent, *caches):
        sweep(folder)
    for entry in games:
        for kind in ("saves", "leagues", "agents"):
            sweep(paths.user_data(kind, entry.name))
        for folder in paths.user_data("agents", entry.name).glob("*/"):
            sweep_model(folder)
        finish_renaming(entry)
