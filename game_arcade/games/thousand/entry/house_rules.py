"""Thousand's house rules, each in a sentence for a newcomer."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from game_arcade.catalog.params import Params
from game_arcade.core.label import tr
from game_arcade.games.thousand.rules.options import MOST_DEALS, MOST_PLAYERS, PRESETS, SHORT_TARGET

# A choice among numbers has to accept them as typed.
AS_TYPED = BeforeValidator(lambda text: int(text) if str(text).isdecimal() else text)
_OR_NONE = BeforeValidator(lambda text: None if str(text).strip().lower() in ("", "none") else text)
_OF_THE_PLAY = (
    "must_beat",
    "must_trump",
    "must_undertrump",
    "marriage_first_trick",
    "ace_marriage",
)


def _rule(usual: Any, title: str, sentence: str, **limits: Any) -> Any:
    return Field(usual, title=title, description=sentence, **limits)


class HouseRules(Params):
    """Only those that are given apply; the others are as the rule set has them."""

    players: Annotated[Literal[2, 3, 4], AS_TYPED] = _rule(
        3,
        tr("Players"),
        tr("Two get ten cards each and pick one of two talons. Of four, the dealer sits out."),
    )
    target: Annotated[Literal[500, 1000, 1001], AS_TYPED] = _rule(
        1000,
        tr("Points to win"),
        tr("500 is a short match, in which the lock or barrel is 500 lower too."),
    )
    bid_step: Annotated[Literal[5, 10], AS_TYPED] = _rule(
        10, tr("Bids rise by"), tr("Every bid and contract is a multiple of this.")
    )
    blind_bid: bool = _rule(
        False,
        tr("Blind bid of 120"),
        tr("The first player may bid 120 unseen. If nobody bids more, the result counts double."),
    )
    show_talon: Literal["always", "above-100"] = _rule(
        "always",
        tr("Show the talon"),
        tr("With above-100, a declarer who got it for 100 keeps it secret."),
    )
    redeal_four_nines: bool = _rule(
        True,
        tr("Four nines may claim a redeal"),
        tr("Whoever is dealt all four nines may ask for new cards."),
    )
    redeal_weak_talon: bool = _rule(
        False,
        tr("A weak talon may be redealt"),
        tr("The declarer may ask for new cards if the talon has two nines, or under 4 points."),
    )
    must_beat: bool = _rule(
        True,
        tr("Must beat the trick if able"),
        tr("If you may play a card that wins the trick, you must."),
    )
    must_trump: bool = _rule(
        True,
        tr("Must trump when out of the suit"),
        tr("Without the suit led, you must play a trump if you can."),
    )
    must_undertrump: bool = _rule(
        True,
        tr("Must trump even with a losing trump"),
        tr("You must play a trump even if a higher one is already in the trick."),
    )
    marriage_first_trick: bool = _rule(
        True,
        tr("Marriage in the first trick"),
        tr("Without this, you must take a trick before you declare."),
    )
    ace_marriage: bool = _rule(
        False,
        tr("Four aces are a marriage of 200"),
        tr("Lead one of four aces for 200. The trump stays as it is."),
    )
    give_up: Literal["polish", "russian", "never"] = _rule(
        "polish",
        tr("Giving up"),
        tr(
            "Polish, the bomb: the first is free, and later ones give each opponent 60 "
            "(40 among four). Russian: you lose the bid."
        ),
    )
    give_up_limit: Annotated[int | None, _OR_NONE] = _rule(
        None,
        tr("Give-ups for each player"),
        tr("How often each player may give up in a match. Leave it empty for no limit."),
        ge=0,
        le=MOST_DEALS,
    )
    give_up_on_barrel: bool = _rule(
        True,
        tr("May give up if locked or on the barrel"),
        tr("Without this, a player who is close to winning has to play every contract out."),
    )
    rounding: Annotated[Literal[1, 5, 10], AS_TYPED] = _rule(
        10,
        tr("Round defenders to"),
        tr("What the declarer's opponents take is rounded to the nearest of these."),
    )
    dealer_scores: Literal["aces", "points"] = _rule(
        "aces",
        tr("A dealer who sits out scores"),
        tr("Either 50 for each ace in the talon, or its card points. A marriage adds to both."),
    )
    barrel: Literal["lock", "fixed"] = _rule(
        "lock",
        tr("A lock, or a fixed barrel"),
        tr("Near the end only your own contracts score. A barrel also holds your score at 880."),
    )
    lock_from: Annotated[Literal[800, 900], AS_TYPED] = _rule(
        800, tr("The lock starts at"), tr("From this score on, you gain nothing as a defender.")
    )
    barrel_tries: int = _rule(
        0,
        tr("Tries on the barrel"),
        tr("If you have not won within so many deals, you fall off and lose 120. 0 is no limit."),
        ge=0,
        le=5,
    )
    barrel_push: bool = _rule(
        False,
        tr("A newcomer pushes off the barrel"),
        tr("It holds one player. Whoever was on it loses 120."),
    )
    third_fall: bool = _rule(
        False,
        tr("A third fall resets the score"),
        tr("Fall off the barrel three times, and you are back at 0."),
    )
    bolts: bool = _rule(
        False,
        tr("Every third trickless deal costs 120"),
        tr("A deal in which you take no trick is marked as a bolt, and three bolts cost 120."),
    )
    dump_truck: bool = _rule(
        False,
        tr("Exactly 555 or −555 becomes 0"),
        tr("Players call it the dump truck. A short match has none."),
    )
    max_deals: int = _rule(
        0,
        tr("The leader wins after this many deals"),
        tr("0 plays on, up to {most_deals:,} deals.", most_deals=MOST_DEALS),
        ge=0,
        le=MOST_DEALS,
    )


def usual_switches(rules: str) -> dict[str, Any]:
    """Those that a table may change, as the rule set has them."""
    preset = asdict(PRESETS[rules])
    keys = [key for key in HouseRules.model_fields if key not in ("max_deals", "players")]
    return {key: preset[key] for key in (keys if preset["auction"] else _OF_THE_PLAY)}


def applies(seats: int, key: str, values: Mapping[str, Any]) -> bool:
    """A rule is offered only while it can make a difference."""
    fixed, gives_up = values.get("barrel") == "fixed", values.get("give_up") != "never"
    return {
        "must_undertrump": bool(values["must_trump"]),
        "give_up_limit": gives_up,
        "give_up_on_barrel": gives_up,
        "dealer_scores": seats == MOST_PLAYERS,
        "lock_from": not fixed,
        "barrel_tries": fixed,
        "barrel_push": fixed,
        "third_fall": fixed,
        "dump_truck": values.get("target") != SHORT_TARGET,
    }.get(key, True)
