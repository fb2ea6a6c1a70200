"""What a viewer is shown of Nim."""

from collections.abc import Sequence
from typing import NamedTuple

from game_arcade.games.nim.rules import Nim, Taken, View


class Shown(NamedTuple):
    sticks: int
    just_taken: int


def present(game: Nim, view: View, events: Sequence[Taken]) -> Shown:
    return Shown(view.sticks, events[-1].sticks if events else 0)
