"""Saving and opening a model: a folder with a card and the tensor files that it names."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

from game_arcade.core.errors import ArcadeError
from game_arcade.core.label import tr
from game_arcade.core.trainer import Model
from game_arcade.storage.cards import CARD_FILE, Card, TensorFile, read_card
from game_arcade.storage.files import exclusive, scratch_folder, sweep
from game_arcade.storage.stored import store
from game_arcade.storage.tensors import map_tensors


def open_model(folder: Path, snapshot: TensorFile | None = None) -> Model:
    card = read_card(folder)
    try:
        return Model(map_tensors(folder, snapshot or card.weights), card.layout)
    except Exception:
        if snapshot or read_card(folder).weights == card.weights:
            raise
        return open_model(folder)  # a trainer replaced the checkpoint while it was being read


def lock_for_writing(folder: Path, name: str) -> AbstractContextManager[object]:
    """A model has one writer at a time."""
    return exclusive(folder / "training.lock", tr("{name!r} is being trained already", name=name))


def commit_card(folder: Path, card: Card) -> None:
    """Make the files that `card` names the model, in one step, and remove all earlier ones."""
    store(folder / CARD_FILE, card)
    _remove_tensors(folder, but=card.files)


@contextmanager
def changing_tensors(folder: Path) -> Iterator[None]:
    """If it fails, or is killed, the tensor files that no card names are removed."""
    with scratch_folder(folder):  # after a kill, `sweep_model` finds this
        try:
            yield
        except OSError:
            remove_unnamed(folder)
            raise


def sweep_model(folder: Path) -> None:
    with suppress(ArcadeError, OSError):
        if sweep(folder):
            with lock_for_writing(folder, folder.name):
                remove_unnamed(folder)


def remove_unnamed(folder: Path) -> None:
    with suppress(ArcadeError, OSError):
        _remove_tensors(
            folder, but=read_card(folder).files if (folder / CARD_FILE).exists() else []
        )


def _remove_tensors(folder: Path, but: list[TensorFile]) -> None:
    for path in set(folder.glob("*.safetensors.zst")) - {folder / file.name for file in but}:
        with suppress(OSError):
            path.unlink()
