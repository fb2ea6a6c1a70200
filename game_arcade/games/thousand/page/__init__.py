"""Thousand in the lobby."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from pydantic import Field

from game_arcade.catalog.hosting import Learning, Offer, Page, Seen
from game_arcade.catalog.params import Params
from game_arcade.core.label import tr
from game_arcade.games.thousand.entry import ENTRY
from game_arcade.games.thousand.entry.house_rules import HouseRules, applies, usual_switches
from game_arcade.games.thousand.page.describing import describe
from game_arcade.games.thousand.present import Shown, wording
from game_arcade.games.thousand.present.wording import score_text
from game_arcade.games.thousand.rules.deal import Deal, Phase
from game_arcade.games.thousand.rules.events import Dealt, Settled, TalonTaken, TrickTaken
from game_arcade.games.thousand.rules.options import SEATS

_BEATS = {TrickTaken: 2.0, TalonTaken: 3.0, Dealt: 3.0}


class GuestsLearner(Params):
    games: int = Field(
        default=1,
        ge=1,
        le=20_000,
        title=tr("Head start, in deals"),
        description=tr("It practises about so many deals alone before it sits down."),
    )
    learning_rate: float = Field(
        default=0.001, gt=0, le=0.1, description=tr("How much one deal changes its mind (α).")
    )
    discount: float = Field(
        default=1.0,
        ge=0,
        le=1,
        description=tr("How much the next trick counts, beside this one (γ)."),
    )
    trace_decay: float = Field(
        default=0.6, ge=0, le=1, description=tr("How far back a surprise is passed (λ).")
    )
    exploration: float = Field(
        default=0.05, ge=0, le=1, description=tr("The chance of a random card, in its head start.")
    )
    reward: Literal["own", "cards", "rivalry"] = Field(
        default="own",
        description=tr(
            "Tricks and own marriages; card points alone; or less the others' marriages."
        ),
    )
    inputs: Literal["cards", "rich"] = Field(
        default="rich", description=tr("Only where each card is, or also what follows from that.")
    )
    width: int = Field(default=128, ge=4, le=256, description=tr("Units in a hidden layer."))
    layers: int = Field(default=2, ge=1, le=3, description=tr("Hidden layers."))


def _played(events: Sequence[object]) -> tuple[Deal, Sequence[int]] | None:
    """A deal that is given up has no card play to learn from."""
    deals = (each.row.deal for each in events if isinstance(each, Settled))
    return next(((deal, deal.playing) for deal in deals if not deal.given_up), None)


def _status(seen: Seen) -> str:
    shown: Shown = seen.shown[0]
    if seen.resting:
        return wording.headline(shown.sheet[-1], seen.names)
    return (wording.own_prompt if seen.legal else wording.whose_turn)(shown, seen.names)


def _score(seen: Seen, seat: int) -> str:
    shown: Shown = seen.shown[0]
    return score_text(shown.sheet[-1].scores[seat].score if shown.sheet else 0)


def _is_last_card(shown: Shown) -> bool:
    """Any other forced move would say what the hand is."""
    return shown.phase is Phase.TRICKS and len(shown.hand) == 1


PAGE = Page(
    Path(__file__).parent,
    (
        Offer(
            "thousand",
            tr("Thousand"),
            tr("Bid, declare and take tricks. For two to four."),
            ("polish", "russian"),
            (SEATS, 2, 4),
            HouseRules,
            usual_switches,
            applies,
            lambda seats, changed: {**changed, **({} if seats == SEATS else {"players": seats})},
        ),
    ),
    filler="medium",
    describe=describe,
    status=_status,
    figure=_score,
    lessons=ENTRY.lessons,
    points_title=tr("points a deal"),
    points=lambda figures: figures["final_score"] / figures["deals"],
    beats=lambda events: max(_BEATS.get(type(each), 1.0) for each in events),
    plays_itself=_is_last_card,
    may_claim=lambda shown: shown.choice.takes_the_rest,
    # With the usual 64 deals to an update, one deal at a table would hardly count.
    learning=Learning("qlambda", GuestsLearner, {"parallel_games": 2}, _played),
)
