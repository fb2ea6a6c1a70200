"""Poker in the lobby."""

from pathlib import Path
from typing import Literal

from pydantic import Field

from game_arcade.catalog.entries import Lesson
from game_arcade.catalog.hosting import TO_PLAY, YOUR_TURN, Offer, Page, Seen
from game_arcade.catalog.params import Params
from game_arcade.core.game import Json
from game_arcade.core.label import numeral, tr
from game_arcade.core.message import Text
from game_arcade.games.poker.entry import ENTRY
from game_arcade.games.poker.present import (
    CARD_NAMES,
    PUBLIC,
    SUITS,
    Shown,
    action_name,
    choice_label,
    round_text,
)
from game_arcade.games.poker.rules import Poker

_USUAL_HANDS = 10


class Switches(Params):
    hands: Literal[4, 10, 20, 50] = Field(default=10, description=tr("How many make a match."))


def _face(rank: str, place: int) -> Json:
    return {"rank": rank, "suit": SUITS[place], "name": CARD_NAMES[rank]} if rank else None


def _describe(seen: Seen) -> Json:
    shown: Shown = seen.shown[0]
    assert isinstance(seen.game, Poker)
    return {
        "hand": shown.number,
        "progress": tr("Hand {number} of {hands}", number=shown.number + 1, hands=seen.game.hands),
        "seats": [
            {
                "card": _face(each.card, at),
                "stake": each.stake,
                "folded": each.folded,
                "last": action_name(each.last_action),
            }
            for at, each in enumerate(shown.seats)
        ],
        "has_public": shown.public is not None,
        "public": _face(shown.public or "", PUBLIC),
        "pot": tr("Pot {seats}", seats=sum(each.stake for each in shown.seats)),
        "rounds": [round_text(at, each) for at, each in enumerate(shown.rounds, 1)],
        "choices": [
            {"label": choice_label(*choice), "move": choice[0], "warning": ""}
            for choice in shown.choices * bool(seen.legal)
        ],
    }


def _status(seen: Seen) -> Text:
    shown: Shown = seen.shown[0]
    if shown.won is None:
        return YOUR_TURN() if seen.legal else TO_PLAY(name=seen.names[seen.turn or 0])
    winner = int(shown.won < 0)
    wins = (
        tr("You win the pot {how}: +{chips}")
        if winner == seen.seat
        else tr("{name} wins the pot {how}: +{chips}")
    )
    how = (
        tr("with a pair")
        if shown.seats[winner].card == shown.public
        else tr("with the higher card")
    )
    how = tr("after a fold") if shown.seats[1 - winner].folded else how
    return (
        wins.format(name=seen.names[winner], how=how, chips=abs(shown.won))
        if shown.won
        else tr("The pot is split")
    )


def _chips(seen: Seen, seat: int) -> str:
    chips = int(seen.sitters[seat].score)
    return numeral(f"{chips:+}") if chips else "0"


PAGE = Page(
    Path(__file__).parent,
    (
        Offer(
            "poker",
            tr("Poker"),
            tr("One card each, and ten quick hands of bluffing."),
            ENTRY.rules,
            switches=Switches,
            house_rules=lambda seats, changed: {"hands": _USUAL_HANDS, **changed},
        ),
    ),
    filler="best",
    describe=_describe,
    status=_status,
    figure=_chips,
    lessons=lambda game: [Lesson(tr("How to play"), ENTRY.help[:2], ())],
    points_title=tr("chips a hand"),
)
