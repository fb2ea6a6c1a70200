"""Thousand's ladders, daily game and marks."""

from game_arcade.catalog.climbing import Climbing, Daily, Feat, Ladder, Mark
from game_arcade.core.label import tr
from game_arcade.core.message import Phrase
from game_arcade.games.thousand.rules.settlement import Outcome

_POINTS = Phrase("thousand.daily.points", "{points:,.0f} points")
_DAILY_DEALS, _HIGH_CONTRACT = 3, 250


def _high_contract(feat: Feat) -> bool:
    outcomes = (Outcome.of(row.deal) for row in feat.states[-1].sheet)
    return any(
        o.declarer == feat.seat and o.made and o.contract >= _HIGH_CONTRACT for o in outcomes
    )


def _every_trick(feat: Feat) -> bool:
    return any(0 < row.deal.gone == row.deal.taken[feat.seat] for row in feat.states[-1].sheet)


def _wins_match(feat: Feat, *names: str) -> bool:
    return (
        feat.game.switches.auction
        and not feat.game.switches.max_deals
        and bool(feat.beaten)
        and {*feat.beaten} <= {*names}
    )


CLIMBING = Climbing(
    [
        Ladder("versus", "polish", {"easy": 800, "medium": 1070, "hard": 1240, "best": 1400}),
        Ladder("versus", "russian", {"easy": 800, "medium": 1220, "hard": 1340, "best": 1420}),
    ],
    Daily(
        "versus",
        "polish",
        tr(
            "Three deals under the Polish rules, with the same cards for everybody. Score all you "
            "can."
        ),
        ("easy", "medium", "hard"),
        lambda score: _POINTS(points=score),
        "rules",
        lambda seed: {"max_deals": _DAILY_DEALS},
        lambda game, state: float(state.standings[0].score),
    ),
    [
        Mark(
            "match",
            tr("A thousand"),
            tr("Win a match against Medium or better."),
            lambda feat: _wins_match(feat, "medium", "hard", "best"),
        ),
        Mark("sweep", tr("Clean sweep"), tr("Take every trick of a deal."), _every_trick),
        Mark(
            "contract",
            tr("Big promise"),
            tr("Make a contract of {high_contract} or more.", high_contract=_HIGH_CONTRACT),
            _high_contract,
        ),
        Mark(
            "best",
            tr("Head of the table"),
            tr("Win a match with Champion in every other seat."),
            lambda feat: _wins_match(feat, "best"),
        ),
    ],
)
