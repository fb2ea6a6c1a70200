"""What a game is played for, where that is not attack and points.

`lines` is a Sprint, and `dig` a race through garbage. `spin` and `perfect` are puzzles.
"""

from collections.abc import Mapping
from typing import Literal, TypeAlias, get_args

from game_arcade.core.game import Json
from game_arcade.core.rng import random_below
from game_arcade.games.tetris.rules import field
from game_arcade.games.tetris.rules.field import WIDTH, Rows
from game_arcade.games.tetris.rules.movement import Spin

Goal: TypeAlias = Literal["attack", "lines", "dig", "spin", "perfect"]
GOALS: tuple[Goal, ...] = get_args(Goal)
_FIRST_SPRINT = {"max_lines": 40, "last_level": 1}
_DIG_STREAM = 2**41


def goal_of(options: Mapping[str, Json]) -> tuple[Goal, int]:
    """With the lines that it is about. Release 0.2.0's Sprints do not name theirs."""
    goal: Goal = options.get("goal", "lines" if options == _FIRST_SPRINT else "attack")
    lines: int = options.get("max_lines" if goal == "lines" else "goal_lines", 0)
    return (goal, lines) if lines and goal != "attack" else ("attack", 0)


def rows_to_dig(seed: int, count: int) -> Rows:
    """No hole lies above another."""
    hole, rows = random_below(seed, _DIG_STREAM, WIDTH), list[str]()
    for row in range(1, count + 1):
        hole = (hole + 1 + random_below(seed, _DIG_STREAM + row, WIDTH - 1)) % WIDTH
        rows += field.garbage_rows(1, hole)
    return tuple(rows)


def left_after(goal: Goal, to_go: int, locked: Rows, spin: Spin) -> int:
    """From the rows with the piece in, before they clear. The goal is reached at 0."""
    full = field.full_rows(locked)
    if goal == "dig":
        return to_go - sum(y < to_go for y in full)
    if goal == "spin":
        return 0 if spin == "full" and len(full) >= to_go else to_go
    if goal == "perfect" and len(full) == len(locked):
        return 0
    return max(int(goal == "perfect"), to_go - len(full))
