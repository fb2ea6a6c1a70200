"""Learning curves as files for other programs: CSV, and TensorBoard's logs."""

import csv
import io
import time
from collections.abc import Sequence
from pathlib import Path

from game_arcade.core.curves import AXES, Axis, pairs
from game_arcade.storage.cards import Card, file_name
from game_arcade.storage.files import replacing

_FORMULA_SIGNS = ("=", "+", "-", "@", "\t", "\r")


def curves_of(card: Card, axis: Axis) -> dict[str, list[tuple[float, float]]]:
    return {name: pairs(curve, axis) for name, curve in card.training.curves().items()}


def as_text(cell: str) -> str:
    """A spreadsheet would take some names for formulas."""
    return f"'{cell}" if cell.startswith(_FORMULA_SIGNS) else cell


def curves_csv(agents: Sequence[Card], axis: Axis) -> str:
    text = io.StringIO()
    table = csv.writer(text)
    table.writerow(("agent", "curve", axis, "value"))
    for card in agents:
        for name, points in curves_of(card, axis).items():
            table.writerows((as_text(card.name), as_text(name), *each) for each in points)
    return text.getvalue()


def write_curves(path: Path, agents: Sequence[Card], axis: Axis) -> None:
    with replacing(path) as scratch:
        # Without the byte order mark, Excel reads names in other scripts wrongly.
        scratch.write_bytes(curves_csv(agents, axis).encode("utf-8-sig"))


def write_tensorboard(folder: Path, agents: Sequence[Card], axis: Axis) -> None:
    """A folder for each run. Its steps are games or moves, and its relative time the seconds."""
    from tensorboardX.proto.event_pb2 import Event  # slow to import, and seldom needed
    from tensorboardX.record_writer import RecordWriter
    from tensorboardX.summary import scalar

    column, now = AXES.index("games" if axis == "seconds" else axis), time.time()
    for card in agents:
        began = now - card.training.seconds
        events = [Event(wall_time=began, file_version="brain.Event:2")]
        for name, curve in card.training.curves().items():
            events += (
                Event(
                    wall_time=began + point[0],
                    step=int(point[column]),
                    summary=scalar(name, point[-1]),
                )
                for point in curve.tolist()
            )
        # One file of a fixed name, so that exporting again does not draw every curve twice.
        with replacing(folder / file_name(card.name, 48) / "events.out.tfevents.0") as scratch:
            writer = RecordWriter(str(scratch.resolve()))
            for event in events:
                writer.write(event.SerializeToString())
            writer.close()
