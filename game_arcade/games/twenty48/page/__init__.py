"""2048 in the lobby: a race against the clock, on the same tiles."""

from pathlib import Path
from typing import Literal

from pydantic import Field

from game_arcade.catalog.entries import Lesson
from game_arcade.catalog.hosting import Offer, Page, Seen
from game_arcade.catalog.params import Params
from game_arcade.core.game import Json
from game_arcade.core.label import numeral, tr
from game_arcade.games.twenty48.present import Shown
from game_arcade.games.twenty48.rules import DIRECTIONS, View, open_directions

_HELP = (
    tr(
        "Swipe to slide all the tiles, or use the arrow keys. Two equal tiles that meet merge into "
        "their sum, and you score that sum. After each slide a new tile appears."
    ),
    tr(
        "Everybody gets the same luck. The highest score wins when the time is up, or when nobody "
        "can slide. It helps to keep the largest tile in a corner."
    ),
    tr(
        "You see a rival's board only as far as you have played yourself, since it would show "
        "which tiles are coming. The scores are live."
    ),
)


class Switches(Params):
    minutes: Literal[1, 3, 5, 10] = Field(default=3, description=tr("How long the race lasts."))


def _describe(seen: Seen) -> Json:
    boards: list[Shown] = seen.shown
    own = View(boards[seen.seat or 0].board)
    return {
        "boards": [{"tiles": each.board, "motion": each.motion} for each in boards],
        "blocked": {
            way: seen.game.refusal(own, way) for way in DIRECTIONS if way not in seen.legal
        },
    }


def _status(seen: Seen) -> str:
    if seen.starts_in:
        return tr("Get ready: {starts_in}", starts_in=seen.starts_in)
    if seen.seat is not None and not open_directions(seen.shown[seen.seat].board):
        return tr("No moves left. Your score stands while the others finish")
    return tr("The highest score wins")


PAGE = Page(
    Path(__file__).parent,
    (
        Offer(
            "race",
            tr("2048 race"),
            tr("The same tiles for all, and three minutes to score."),
            ("standard",),
            (2, 3, 4),
            Switches,
            house_rules=lambda seats, changed: {},
            seconds=lambda values: 60 * values["minutes"],
        ),
    ),
    filler="medium",
    describe=_describe,
    status=_status,
    figure=lambda seen, seat: numeral(f"{seen.sitters[seat].score:,.0f}"),
    lessons=lambda game: [Lesson(tr("How to play"), _HELP, ())],
    points_title=tr("points a race"),
    beats=lambda events: 0.6,  # about two slides a second, as a person makes
)
