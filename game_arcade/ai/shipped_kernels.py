"""An executable comes with the kernels of play, compiled for any processor of its kind."""

from pathlib import Path

from game_arcade.storage import paths

_wanted = True


def folder() -> Path | None:
    """None where there are none, as in a checkout or a wheel."""
    path = paths.shipped("kernels")
    return path if _wanted and path.is_dir() else None


def do_without() -> None:
    """For a process that compiles: whatever it built on those kernels would be as slow as they."""
    global _wanted
    _wanted = False
