"""Thousand's house rules, each in a sentence for a newcomer."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from game_arcade.catalog.params import Params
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
        "Players",
        "Two get ten cards each and pick one of two talons. Of four, the dealer sits out.",
    )
    target: Annotated[Literal[500, 1000, 1001], AS_TYPED] = _rule(
        1000, "Points to win", "500 is a short match, in which the lock or barrel is 500 lower too."
    )
    bid_step: Annotated[Literal[5, 10], AS_TYPED] = _rule(
        10, "Bids rise by", "Every bid and contract is a multiple of this."
    )
    blind_bid: bool = _rule(
        False,
        "Blind bid of 120",
        "The first player may bid 120 unseen. If nobody bids more, the result counts double.",
    )
    show_talon: Literal["always", "above-100"] = _rule(
        "always", "Show the talon", "With above-100, a declarer who got it for 100 keeps it secret."
    )
    redeal_four_nines: bool = _rule(
        True,
        "Four nines may claim a redeal",
        "Whoever is dealt all four nines may ask for new cards.",
    )
    redeal_weak_talon: bool = _rule(
        False,
        "A weak talon may be redealt",
        "The declarer may ask for new cards if the talon has two nines, or under 4 points.",
    )
    must_beat: bool = _rule(
        True, "Must beat the trick if able", "If you may play a card that wins the trick, you must."
    )
    must_trump: bool = _rule(
        True,
        "Must trump when out of the suit",
        "Without the suit led, you must play a trump if you can.",
    )
    must_undertrump: bool = _rule(
        True,
        "Must trump even with a losing trump",
        "You must play a trump even if a higher one is already in the trick.",
    )
    marriage_first_trick: bool = _rule(
        True,
        "Marriage in the first trick",
        "Without this, you must take a trick before you declare.",
    )
    ace_marriage: bool = _rule(
        False,
        "Four aces are a marriage of 200",
        "Lead one of four aces for 200. The trump stays as it is.",
    )
    give_up: Literal["polish", "russian", "never"] = _rule(
        "polish",
        "Giving up",
        "Polish, the bomb: the first is free, and later ones give each opponent 60 "
        "(40 among four). Russian: you lose the bid.",
    )
    give_up_limit: Annotated[int | None, _OR_NONE] = _rule(
        None,
        "Give-ups for each player",
        "How often each player may give up in a match. Leave it empty for no limit.",
        ge=0,
        le=MOST_DEALS,
    )
    give_up_on_barrel: bool = _rule(
        True,
        "May give up if locked or on the barrel",
        "Without this, a player who is close to winning has to play every contract out.",
    )
    rounding: Annotated[Literal[1, 5, 10], AS_TYPED] = _rule(
        10,
        "Round defenders to",
        "What the declarer's opponents take is rounded to the nearest of these.",
    )
    dealer_scores: Literal["aces", "points"] = _rule(
        "aces",
        "A dealer who sits out scores",
        "Either 50 for each ace in the talon, or its card points. A marriage adds to both.",
    )
    barrel: Literal["lock", "fixed"] = _rule(
        "lock",
        "A lock, or a fixed barrel",
        "Near the end only your own contracts score. A barrel also holds your score at 880.",
    )
    lock_from: Annotated[Literal[800, 900], AS_TYPED] = _rule(
        800, "The lock starts at", "From this score on, you gain nothing as a defender."
    )
    barrel_tries: int = _rule(
        0,
        "Tries on the barrel",
        "If you have not won within so many deals, you fall off and lose 120. 0 is no limit.",
        ge=0,
        le=5,
    )
    barrel_push: bool = _rule(
        False,
        "A newcomer pushes off the barrel",
        "It holds one player. Whoever was on it loses 120.",
    )
    third_fall: bool = _rule(
        False,
        "A third fall resets the score",
        "Fall off the barrel three times, and you are back at 0.",
    )
    bolts: bool = _rule(
        False,
        "Every third trickless deal costs 120",
        "A deal in which you take no trick is marked as a bolt, and three bolts cost 120.",
    )
    dump_truck: bool = _rule(
        False,
        "Exactly 555 or −555 becomes 0",
        "Players call it the dump truck. A short match has none.",
    )
    max_deals: int = _rule(
        0,
        "The leader wins after this many deals",
        f"0 plays on, up to {MOST_DEALS:,} deals.",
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
