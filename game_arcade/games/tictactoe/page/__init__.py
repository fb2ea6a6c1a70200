"""Tic-tac-toe and five in a row in the lobby."""

from pathlib import Path
from typing import Literal

from pydantic import Field

from game_arcade.catalog.entries import Lesson
from game_arcade.catalog.hosting import Offer, Page, Seen
from game_arcade.catalog.params import Params
from game_arcade.core.game import Json
from game_arcade.core.label import tr
from game_arcade.games.tictactoe.entry import ENTRY
from game_arcade.games.tictactoe.present import (
    CHOICE_TITLES,
    STONES,
    Shown,
    has_stones,
    opening_text,
)
from game_arcade.games.tictactoe.rules import FREE, MARKS, Marked, TicTacToe

_SWAP2 = tr(
    "One player places three stones. The other picks a side, or places two more and leaves the "
    "pick to the first."
)


class Switches(Params):
    exact: bool = Field(
        default=False, title=tr("Exactly five"), description=tr("Six or more in a row do not win.")
    )
    opening: Literal["free", "swap2"] = Field(
        default="free", description=tr("Swap2: {explanation}", explanation=_SWAP2)
    )


def _describe(seen: Seen) -> Json:
    shown: Shown = seen.shown[0]
    game = seen.game
    assert isinstance(game, TicTacToe)
    marked = [move.cell for move in shown.moves if isinstance(move, Marked)]
    legal = set(seen.legal)
    return {
        "width": game.size.width,
        "height": game.size.height,
        "stones": has_stones(game.size),
        "next_mark": MARKS[shown.side],
        "last": marked[-1] if marked else None,
        "winning": [cell for line in shown.winning_lines for cell in line],
        "marks": [mark.replace(FREE, "") for mark in shown.board],
        "names": list(map(game.name_action, range(game.size.cells))),
        "moves": [game.format_action(c) if c in legal else None for c in range(game.size.cells)],
        "choices": [
            {"label": title, "move": game.format_action(action), "warning": ""}
            for action, title in CHOICE_TITLES.items()
            if action in legal
        ],
    }


def _status(seen: Seen) -> str:
    shown: Shown = seen.shown[0]
    assert isinstance(seen.game, TicTacToe)
    name = "" if seen.legal else seen.names[seen.turn or 0]
    if shown.opening:
        return opening_text(shown, name)
    side = MARKS[shown.side] + tr(" ({})", STONES[shown.side]) * has_stones(seen.game.size)
    return (
        tr("{name} to move, as {side}", name=name, side=side)
        if name
        else tr("Your move, as {side}", side=side)
    )


def _mark(seen: Seen, seat: int) -> str:
    shown: Shown = seen.shown[0]
    assert isinstance(seen.game, TicTacToe)
    sides = STONES if has_stones(seen.game.size) else MARKS
    return "" if shown.opening else sides[seat ^ shown.swapped]


def _lessons(game: TicTacToe) -> list[Lesson]:
    line = game.size.line
    goal = (
        tr("On this board it takes exactly {line} in a row.", line=line)
        if game.exact
        else tr("On this board it takes {line} in a row.", line=line)
    )
    return [
        Lesson(
            tr("How to play"), [ENTRY.help[0], goal, *[_SWAP2] * ("opening" in game.options)], ()
        )
    ]


PAGE = Page(
    Path(__file__).parent,
    (
        Offer(
            "tictactoe",
            tr("Tic-tac-toe"),
            tr("Three in a row, for two."),
            ("3x3k3", "4x4k4", "5x5k4"),
        ),
        Offer(
            "five",
            tr("Five in a row"),
            tr("Gomoku, with stones on a wooden board."),
            ("15x15k5", "9x9k5"),
            switches=Switches,
        ),
    ),
    filler="medium",
    describe=_describe,
    status=_status,
    figure=_mark,
    lessons=_lessons,
    points_title=tr("points a game"),
)
