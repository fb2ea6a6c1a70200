"""Each process logs to a rotating file, since a windowed build has no console."""

import logging
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from game_arcade.storage import paths


def log_path(role: str) -> Path:
    return paths.user_logs() / f"{role}.log"


def start_logging(role: str) -> None:
    logger = logging.getLogger("game_arcade")
    logger.setLevel(logging.INFO)
    for earlier in logger.handlers:
        earlier.close()
    logger.handlers = [logging.NullHandler()]
    with suppress(OSError):
        log_path(role).parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(log_path(role), "a", 2**20, backupCount=2, encoding="utf-8")
        handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
        logger.handlers = [handler]
