"""Learning curves as CSV."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path

from game_arcade.storage.cards import Card
from game_arcade.storage.files import replacing

RESULT = "result"
_FORMULA_SIGNS = ("=", "+", "-", "@", "\t", "\r")


def curves_of(card: Card) -> dict[str, list[tuple[float, float]]]:
    return {RESULT: card.training.curve, **card.training.traces}


def as_text(cell: str) -> str:
    """A spreadsheet would take some names for formulas."""
    return f"'{cell}" if cell.startswith(_FORMULA_SIGNS) else cell


def curves_csv(agents: Sequence[Card]) -> str:
    text = io.StringIO()
    table = csv.writer(text)
    table.writerow(("agent", "curve", "seconds", "value"))
    for card in agents:
        for name, points in curves_of(card).items():
            table.writerows((as_text(card.name), as_text(name), *each) for each in points)
    return text.getvalue()


def write_curves(path: Path, agents: Sequence[Card]) -> None:
    with replacing(path) as scratch:
        # Without the byte order mark, Excel reads names in other scripts wrongly.
        scratch.write_bytes(curves_csv(agents).encode("utf-8-sig"))
