"""What a viewer is shown of 2048."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game_arcade.games.twenty48.rules import Action, Board, Stepped, Twenty48, View, journeys


class Motion(NamedTuple):
    sliding: list[tuple[int, int, int]]
    """Each tile with the cell it leaves and the cell it arrives in."""
    merged: list[int]
    new: list[int]


class Shown(NamedTuple):
    board: Board
    placing: bool
    motion: Motion | None
    """How the last move led here."""
    last: Action | None


def present(game: Twenty48, view: View, events: Sequence[Stepped]) -> Shown:
    return Shown(
        view.board,
        view.placing,
        _motion(events[-1]) if events else None,
        events[-1].action if events else None,
    )


def _motion(step: Stepped) -> Motion:
    if isinstance(step.action, int):
        return Motion([], [], [step.action])
    paths = journeys(step.before, step.action)
    arrivals = Counter(end for _, end in paths)
    return Motion(
        [(step.before[start], start, end) for start, end in paths],
        [cell for cell, count in arrivals.items() if count > 1],
        [cell for cell, tile in enumerate(step.after) if tile and cell not in arrivals],
    )
