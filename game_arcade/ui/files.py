"""Choosing a file to import."""

from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from pathlib import Path

from game_arcade.core.errors import ArcadeError
from game_arcade.core.label import tr
from game_arcade.kit.dialogs import Option, Picker
from game_arcade.kit.form_dialog import Prompt
from game_arcade.storage import paths
from game_arcade.ui.arcade import Arcade

_MOST_FILES = 50


def pick_file(
    arcade: Arcade, suffixes: Collection[str], take: Callable[[Path], None], *more: Option
) -> None:
    """Offers the newest such files among the exports and the downloads, or any path."""
    found: list[tuple[float, Path]] = []
    for folder in (paths.user_exports(), paths.user_downloads()):
        with suppress(OSError):
            found += [
                (path.stat().st_mtime, path)
                for path in folder.iterdir()
                if path.suffix.lower() in suffixes
            ]

    def typed(text: str) -> None:
        path = Path(text.strip().strip("\"'"))
        with suppress(RuntimeError):  # there is no such user
            path = path.expanduser()
        if not path.is_file():
            raise ArcadeError(tr("there is no such file"))
        take(path)

    def dismiss() -> None:
        arcade.scenes.remove(prompt)  # by now the file's own screen may be on top of it
        arcade.scenes[-1].uncover()

    prompt = Prompt(dismiss, tr("Import a file"), tr("Path"), "", 1000, typed)
    options = [
        Option(path.name, str(path.parent), partial(take, path))
        for _, path in sorted(found, reverse=True)[:_MOST_FILES]
    ]
    elsewhere = tr("Type its path. You can also drop a file on the window")
    options.append(Option(tr("Another file…"), elsewhere, partial(arcade.push, prompt)))
    arcade.push(Picker(arcade.pop, tr("Import a file"), [*options, *more]))
