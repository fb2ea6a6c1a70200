"""The ways to play Tetris in the window."""

from collections.abc import Mapping
from functools import partial
from typing import Literal

from game_arcade.catalog.entries import Mode
from game_arcade.core.game import Json
from game_arcade.core.label import caption_of, tr
from game_arcade.core.seats import PERSON, agent
from game_arcade.games.tetris.entry.controls import Handling
from game_arcade.games.tetris.entry.puzzles import PUZZLES

# An agent's piece is not pulled by gravity, so where one plays, gravity stays at its gentlest.
_GENTLE = {"last_level": 1}
# A watched game has to end some time, since all of it is saved, and replayed on opening.
_WATCHED_MODERN = {**_GENTLE, "max_pieces": 2000}
_WATCHED_CLASSIC = {"max_pieces": 10_000}
PRACTICE, MARATHONS = "practice", ("marathon", "guided")


def _solo(
    name: str,
    summary: str,
    options: Mapping[str, Json],
    measure: Literal["points", "time", "none"] = "points",
    variant: str = "",
    beside: str = "",
) -> Mode:
    return Mode(
        name,
        caption_of(beside or name),
        summary,
        "modern",
        (PERSON,),
        agent_role=tr("Hints from"),
        options=options,
        measure=measure,
        variant=variant,
        beside=beside,
        seeded_options=partial(_puzzle, options.get("goal", "")),
    )


def _puzzle(goal: str, seed: int) -> Mapping[str, Json]:
    if goal not in PUZZLES:
        return {}
    lines, pieces, queue, hold, start = PUZZLES[goal][seed % len(PUZZLES[goal])]
    return {"goal_lines": lines, "max_pieces": pieces, "queue": queue, "hold": hold, "start": start}


def options_by_settings(settings: Handling, mode: Mode) -> Mapping[str, Json]:
    higher = mode.name in MARATHONS and settings.start_level > 1
    return {"first_level": settings.start_level} if higher else {}


def _watch(name: str, variant: str, summary: str, rules: str) -> Mode:
    modern = rules == "modern"
    return Mode(
        name,
        tr("Watch"),
        summary,
        rules,
        (agent("best"),),
        agent_role=tr("Watching"),
        options=_WATCHED_MODERN if modern else _WATCHED_CLASSIC,
        variant=variant,
        beside="" if modern else "watch",
        measure="points" if modern else "lines",
    )


MODES = (
    _solo(
        "marathon", tr("Clear 200 lines, faster every ten. Play for points."), {"max_lines": 200}
    ),
    _solo(
        "sprint",
        tr("Clear 40 lines as fast as you can."),
        {"max_lines": 40, "goal": "lines", **_GENTLE},
        "time",
        tr("40 lines"),
    ),
    _solo(
        "dig",
        tr("Dig through ten rows of garbage as fast as you can."),
        {"goal": "dig", "goal_lines": 10, **_GENTLE},
        "time",
        tr("Dig race"),
        "sprint",
    ),
    _solo("ultra", tr("Score as much as you can in two minutes."), {"max_seconds": 120, **_GENTLE}),
    _solo(
        PRACTICE,
        tr("No clock and no gravity. Take back as many pieces as you like."),
        _GENTLE,
        "none",
        tr("Free"),
    ),
    _solo(
        "spin-puzzle",
        tr("Build a slot under an overhang, then turn the T into it."),
        {"goal": "spin", **_GENTLE},
        "none",
        "T-spins",
        PRACTICE,
    ),
    _solo(
        "perfect-puzzle",
        tr("Fit the pieces so that no block is left on the board."),
        {"goal": "perfect", **_GENTLE},
        "none",
        tr("Perfect clears"),
        PRACTICE,
    ),
    Mode(
        "versus",
        tr("Versus"),
        tr("Both get the same pieces. Big clears send garbage. Whoever runs out of room loses."),
        "modern",
        (PERSON, agent("easy")),
        boards=2,
        measure="result",
        options=_GENTLE,
    ),
    Mode(
        "together",
        tr("Together"),
        tr("You and the AI place pieces in turn on one board, for 100 lines."),
        "modern",
        (PERSON, agent("best")),
        agent_role=tr("With"),
        options={"max_lines": 100, **_GENTLE},
        variant=tr("Take turns"),
    ),
    Mode(
        "guided",
        tr("Together"),
        tr("A marathon in which an outline shows where the AI would put each piece."),
        "modern",
        (PERSON,),
        agent_role=tr("With"),
        options={"max_lines": 200},
        variant=tr("Suggestions"),
        beside="together",
        guided=True,
    ),
    _watch(
        "watch",
        tr("Modern"),
        tr("The AI plays and shows what it thinks. Take over whenever you like."),
        "modern",
    ),
    _watch(
        "watch-classic",
        tr("Classic"),
        tr("Random pieces, no preview, dropped straight."),
        "classic",
    ),
    _watch(
        "watch-10x10", "10×10", tr("The classic rules on a board half as high."), "classic-10x10"
    ),
    Mode(
        "watch-versus",
        tr("Watch"),
        tr("Two AIs fight a versus match."),
        "modern",
        (agent("best"), agent("hard")),
        boards=2,
        agent_role=tr("Watching"),
        options=_WATCHED_MODERN,
        variant=tr("AI v AI"),
        beside="watch",
        measure="result",
    ),
)
