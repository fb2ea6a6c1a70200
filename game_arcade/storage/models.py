"""Saving and opening a model: a folder with a card and the tensor files that it names."""

from contextlib import suppress
from pathlib import Path

from game_arcade.core.trainer import Model
from game_arcade.storage.cards import CARD_FILE, Card, read_card
from game_arcade.storage.files import SCRATCH_SUFFIX, write_document
from game_arcade.storage.tensors import map_tensors


def open_model(folder: Path) -> Model:
    card = read_card(folder)
    try:
        return Model(map_tensors(folder, card.weights), card.layout)
    except Exception:
        if read_card(folder).weights == card.weights:
            raise
        return open_model(folder)  # a trainer replaced the checkpoint while it was being read


def commit_card(folder: Path, card: Card) -> None:
    """Make the files that `card` names the model, in one step, and remove all earlier ones."""
    write_document(folder / CARD_FILE, card, indent=None if card.state else 1)
    named = {file.name for file in (card.weights, card.state) if file}
    for path in (*folder.glob("*.safetensors.zst"), *folder.glob(f"*{SCRATCH_SUFFIX}")):
        if path.name not in named:
            with suppress(OSError):
                path.unlink()
