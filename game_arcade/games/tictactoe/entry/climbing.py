"""Tic-tac-toe's ladders, daily game and marks."""

from collections.abc import Mapping
from random import Random

from game_arcade.catalog.climbing import Climbing, Daily, Feat, Ladder, Mark
from game_arcade.core.game import Json
from game_arcade.core.label import tr
from game_arcade.core.message import Message, Phrase
from game_arcade.games.tictactoe.rules import FREE, MARKS, State, TicTacToe

_WON = Phrase("tictactoe.daily.won", "Won with {count} mark", "Won with {count} marks")
_DRAWN = Phrase("tictactoe.daily.drawn", "Drawn")
_LOST = Phrase("tictactoe.daily.lost", "Lost after {count} mark", "Lost after {count} marks")
_SIDE, _MARGIN, _GIVEN_MARKS, _WIN = 9, 2, 4, 100
_MIDDLE = [
    row * _SIDE + column
    for row in range(_MARGIN, _SIDE - _MARGIN)
    for column in range(_MARGIN, _SIDE - _MARGIN)
]


def _opening(seed: int) -> Mapping[str, Json]:
    # Only `random` itself is promised to give the same numbers in every version of Python.
    dice = Random(seed)
    marks = dict(
        zip(sorted(_MIDDLE, key=lambda _: dice.random()), "XO" * (_GIVEN_MARKS // 2), strict=False)
    )
    return {"start": "".join(marks.get(cell, FREE) for cell in range(_SIDE**2))}


def _score(game: TicTacToe, state: State) -> float:
    """A quick win is best, and a quick loss worst."""
    return (
        0 if state.winner is None else (_WIN - state.board.count(MARKS[0])) * (1 - 2 * state.winner)
    )


def _words(score: float) -> Message:
    return (_WON if score > 0 else _LOST)(count=int(_WIN - abs(score))) if score else _DRAWN()


def _beats(feat: Feat, *names: str) -> bool:
    return feat.game.size.line == 5 and bool({*names} & {*feat.beaten})


CLIMBING = Climbing(
    [
        Ladder(
            "versus",
            "15x15k5",
            {"easy": 800, "medium": 1030, "hard": 1700, "threats": 2360, "best": 3080},
        ),
        Ladder(
            "versus",
            "9x9k5",
            {"easy": 800, "medium": 1290, "hard": 1450, "threats": 1500, "best": 1580},
        ),
        Ladder("versus", "3x3k3", {"easy": 800, "medium": 910, "hard": 990, "best": 990}),
    ],
    Daily(
        "versus",
        "9x9k5",
        tr("Five in a row on 9×9 against Medium, from today's opening. Win as quickly as you can."),
        ("easy", "medium", "hard"),
        _words,
        "medium",
        _opening,
        _score,
    ),
    [
        Mark(
            "five",
            tr("Five alive"),
            tr("Beat Medium or better at five in a row."),
            lambda feat: _beats(feat, "medium", "hard", "threats", "best"),
        ),
        Mark(
            "hard",
            tr("Two threats at once"),
            tr("Beat Hard or better at five in a row."),
            lambda feat: _beats(feat, "hard", "threats", "best"),
        ),
        Mark(
            "second",
            tr("From behind"),
            tr("Beat Hard or better at five in a row, as O."),
            lambda feat: _beats(feat, "hard", "threats", "best") and feat.states[-1].winner == 1,
        ),
        Mark(
            "best",
            tr("Giant killer"),
            tr("Beat Champion at five in a row."),
            lambda feat: _beats(feat, "best"),
        ),
    ],
)
