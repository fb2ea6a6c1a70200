"""Each process logs to a rotating file, since a windowed build has no console."""

import logging
from collections.abc import Callable
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from game_arcade.storage import paths


def log_path(role: str) -> Path:
    return paths.user_logs() / f"{role}.log"


def start_logging(role: str) -> None:
    logger = logging.getLogger("game_arcade")
    logger.setLevel(logging.INFO)
    logging.raiseExceptions = False  # or a full disk prints a traceback for each line
    for earlier in logger.handlers:
        earlier.close()
    logger.handlers = [logging.NullHandler()]
    with suppress(OSError):
        log_path(role).parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(log_path(role), "a", 2**20, backupCount=2, encoding="utf-8")
        handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
        logger.handlers = [handler]


class _Warnings(logging.Handler):
    def __init__(self, tell: Callable[[str], object]) -> None:
        super().__init__(logging.WARNING)
        self._tell = tell

    def emit(self, record: logging.LogRecord) -> None:
        if record.levelno == logging.WARNING:
            self._tell(record.getMessage())


def tell_warnings(tell: Callable[[str], object]) -> None:
    """A warning is for the user: a file was set aside, or mended. This says where they go now."""
    logger = logging.getLogger("game_arcade")
    logger.handlers = [each for each in logger.handlers if not isinstance(each, _Warnings)]
    logger.addHandler(_Warnings(tell))
