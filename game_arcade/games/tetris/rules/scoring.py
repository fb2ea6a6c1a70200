"""What a clear is worth, in points and in garbage, and how fast pieces fall."""

from typing import NamedTuple

from game_arcade.games.tetris.rules.movement import Spin

# All by the number of lines.
POINTS = {"none": (0, 100, 300, 500, 800), "mini": (100, 200, 400), "full": (400, 800, 1200, 1600)}
ATTACK = {"none": (0, 0, 1, 2, 4), "mini": (0, 0, 1), "full": (0, 2, 4, 6)}
PERFECT_CLEAR_POINTS = (0, 800, 1200, 1800, 2000)

PERFECT_CLEAR_ATTACK = 10
COMBO_POINTS = 50
COMBO_ATTACK = (0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5)
LARGEST_ATTACK = ATTACK["full"][-1] + 1 + COMBO_ATTACK[-1]
"""A T-spin triple, back to back and at the end of a long combo."""
SOFT_DROP_POINTS, HARD_DROP_POINTS = 1, 2
MOST_GARBAGE_AT_ONCE = 8
LINES_A_LEVEL = 10
FASTEST_LEVEL = 20


class Clear(NamedTuple):
    lines: int
    spin: Spin = "none"
    combo: int = 0
    """How many pieces in a row cleared lines just before this one."""
    back_to_back: bool = False
    """This clear and the one before it were both difficult."""
    perfect: bool = False

    @property
    def difficult(self) -> bool:
        return self.lines == 4 or (self.lines > 0 and self.spin != "none")

    @property
    def points(self) -> int:
        """At level 1."""
        points = POINTS[self.spin][self.lines]
        if self.back_to_back:
            points += points // 2
        return points + COMBO_POINTS * self.combo + self.perfect * PERFECT_CLEAR_POINTS[self.lines]

    @property
    def attack(self) -> int:
        if self.perfect:
            return PERFECT_CLEAR_ATTACK
        combo = COMBO_ATTACK[min(self.combo, len(COMBO_ATTACK) - 1)]
        return ATTACK[self.spin][self.lines] + self.back_to_back + combo


def seconds_a_row(level: int) -> float:
    steps = min(level, FASTEST_LEVEL) - 1
    return (0.8 - 0.007 * steps) ** steps
