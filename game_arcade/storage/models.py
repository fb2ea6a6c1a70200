"""Saving and opening a model: a folder with a card and the tensor files that it names."""

from contextlib import AbstractContextManager, suppress
from pathlib import Path

from game_arcade.core.trainer import Model
from game_arcade.storage.cards import CARD_FILE, Card, TensorFile, read_card
from game_arcade.storage.files import SCRATCH_SUFFIX, exclusive, write_document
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
    return exclusive(folder / "training.lock", f"{name!r} is being trained already")


def commit_card(folder: Path, card: Card) -> None:
    """Make the files that `card` names the model, in one step, and remove all earlier ones."""
    write_document(folder / CARD_FILE, card, indent=None if card.state else 1)
    named = {file.name for file in card.files}
    for path in (*folder.glob("*.safetensors.zst"), *folder.glob(f"*{SCRATCH_SUFFIX}")):
        if path.name not in named:
            with suppress(OSError):
                path.unlink()
