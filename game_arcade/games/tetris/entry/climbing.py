"""Tetris's ladder, daily game and marks."""

from collections.abc import Callable

from game_arcade.catalog.climbing import Climbing, Daily, Feat, Ladder, Mark
from game_arcade.core.label import tr
from game_arcade.core.message import Phrase
from game_arcade.games.tetris.rules.scoring import Clear

_POINTS = Phrase("tetris.daily.points", "{points:,.0f} points")
_QUICK_SPRINT_SECONDS = 90
_RUNGS = {
    "easy": 800,
    "easy-2": 960,
    "easy-3": 1160,
    "easy-4": 1480,
    "medium": 1670,
    "medium-2": 1880,
    "medium-3": 2110,
    "medium-4": 2360,
    "hard": 2530,
    "hard-2": 2710,
    "hard-3": 2960,
    "best": 3130,
}


def _clears(test: Callable[[Clear], bool]) -> Callable[[Feat], bool]:
    """Outside practice."""
    return lambda feat: (
        feat.mode in ("marathon", "sprint", "ultra", "versus")
        and any(state.last and test(state.last.clear) for state in feat.states)
    )


CLIMBING = Climbing(
    [Ladder("versus", "modern", _RUNGS)],
    Daily(
        "marathon",
        "modern",
        tr("The same 100 pieces for everybody. Only clears score, so take your time."),
        ("easy", "medium", "hard"),
        lambda score: _POINTS(points=score),
        options=lambda seed: {
            "max_pieces": 100,
            "max_lines": 0,
            "last_level": 1,
            "drop_points": False,
        },
    ),
    [
        Mark(
            "spin",
            tr("In the slot"),
            tr("Clear two or three lines with a T-spin, outside practice."),
            _clears(lambda c: c.spin == "full" and c.lines > 1),
        ),
        Mark(
            "perfect",
            tr("Spotless"),
            tr("Make a perfect clear, outside practice."),
            _clears(lambda c: c.perfect),
        ),
        Mark(
            "sprint",
            tr("Quick hands"),
            tr(
                "Finish a Sprint within {quick_sprint_seconds} seconds.",
                quick_sprint_seconds=_QUICK_SPRINT_SECONDS,
            ),
            lambda feat: feat.mode == "sprint" and 0 < -feat.score <= _QUICK_SPRINT_SECONDS,
        ),
        Mark(
            "marathon",
            tr("The distance"),
            tr("Finish a marathon."),
            lambda feat: (
                feat.mode == "marathon" and 0 < feat.game.max_lines <= feat.states[-1].lines
            ),
        ),
        Mark(
            "medium",
            tr("Even match"),
            tr("Beat Medium or better in versus."),
            lambda feat: any(_RUNGS.get(name, 0) >= _RUNGS["medium"] for name in feat.beaten),
        ),
    ],
)
