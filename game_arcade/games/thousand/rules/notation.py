"""The text forms of actions, and writing a position. `positions` reads one."""

import re

from game_arcade.core.errors import ArcadeError
from game_arcade.core.game import Json
from game_arcade.core.label import tr
from game_arcade.games.thousand.rules.cards import card_text, each, parse_card
from game_arcade.games.thousand.rules.deal import ASIDE, NOBODY, Action, Event, Standing, Verb, View

COUNTERS = Standing._fields[1:]
TALON = "talon"
_NUMBER, _SEAT = re.compile("[0-9]{1,4}"), re.compile("[0-3]")


def format_action(action: Action) -> str:
    match action.verb:
        case Verb.BID | Verb.CONTRACT | Verb.TAKE:
            return f"{action.verb} {action.value}"
        case Verb.GIVE if action.to == ASIDE:
            return f"discard {card_text(action.value)}"
        case Verb.GIVE:
            return f"{action.verb} {action.to} {card_text(action.value)}"
        case Verb.PLAY | Verb.MARRY:
            return f"{action.verb} {card_text(action.value)}"
    return str(action.verb)


def parse_action(text: Json, *, may_be_unseen: bool = False) -> Action:
    match text.lower().split() if isinstance(text, str) else None:
        case ["redeal" | "keep" | "pass" | "bomb" | "blind" | "look" as verb]:
            return Action(Verb(verb))
        case ["bid" | "contract" | "take" as verb, number] if _NUMBER.fullmatch(number):
            return Action(Verb(verb), int(number))
        case ["play" | "marry" as verb, card]:
            return Action(Verb(verb), parse_card(card.upper()))
        case ["discard", card]:
            return Action(Verb.GIVE, parse_card(card.upper(), may_be_unseen=may_be_unseen), ASIDE)
        case ["give", seat, card] if _SEAT.fullmatch(seat):
            given = parse_card(card.upper(), may_be_unseen=may_be_unseen)
            return Action(Verb.GIVE, given, int(seat))
    raise ArcadeError(
        tr(
            "{text!r:.40} is not an action such as 'bid 110', 'pass', 'give 1 9S' or 'play AH'",
            text=text,
        )
    )


def parse_event(text: str) -> Event:
    seat, _, action = text.strip().partition(" ")
    if not _SEAT.fullmatch(seat):
        raise ArcadeError(tr("an event starts with a seat's number, or with 'talon'"))
    return Event(int(seat), parse_action(action, may_be_unseen=True))


def format_position(view: View) -> Json:
    deal = view.deal
    history = [f"{seat} {format_action(action)}" for seat, action in deal.events]
    if deal.talon:
        auction = 1 + deal.events.index(deal.of_verb(Verb.PASS, Verb.TAKE)[-1])
        history.insert(auction, " ".join([TALON, *map(card_text, deal.talon)]))
    position: dict[str, Json] = {
        "seat": None if view.seat == NOBODY else view.seat,
        "dealer": deal.dealer,
        "scores": [standing.score for standing in view.standings],
        "hand": [card_text(card) for card in each(view.hand)],
        "history": history,
    }
    # Before any event, four nines in the hand say as much.
    position |= {"may_redeal": True} if view.may_redeal and deal.events else {}
    counters = {name: [getattr(line, name) for line in view.standings] for name in COUNTERS}
    return position | ({"counters": counters} if any(map(any, counters.values())) else {})
