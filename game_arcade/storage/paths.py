"""Where shipped data and the user's files live."""

import os
from pathlib import Path

import platformdirs

HOME_VARIABLE = "GAME_ARCADE_HOME"
CACHE_VARIABLE = "GAME_ARCADE_CACHE"
_DIRS = platformdirs.PlatformDirs("game-arcade", appauthor=False)
_PACKAGE = Path(__file__).resolve().parent.parent


def shipped(*parts: str) -> Path:
    """Data beside the package in a checkout, and inside it in a wheel."""
    packed = _PACKAGE / "_data"
    return (packed if packed.is_dir() else _PACKAGE.parent).joinpath(*parts)


def _under_home(folder: str, usual: Path) -> Path:
    home = os.environ.get(HOME_VARIABLE)
    return Path(home).expanduser().absolute() / folder if home else usual


def user_config() -> Path:
    return _under_home("", _DIRS.user_config_path) / "config.yaml"


def user_data(*parts: str) -> Path:
    return _under_home("", _DIRS.user_data_path).joinpath(*parts)


def user_cache(*parts: str) -> Path:
    elsewhere = os.environ.get(CACHE_VARIABLE)
    folder = Path(elsewhere) if elsewhere else _under_home("cache", _DIRS.user_cache_path)
    return folder.expanduser().absolute().joinpath(*parts)


def user_logs() -> Path:
    return _under_home("logs", _DIRS.user_log_path)


def user_exports() -> Path:
    return _under_home("exports", _DIRS.user_documents_path / "Game Arcade")


def user_downloads() -> Path:
    return _under_home("downloads", _DIRS.user_downloads_path)
