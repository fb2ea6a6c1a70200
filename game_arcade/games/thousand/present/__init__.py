"""What a viewer is shown of Thousand: the deal in play, or the one that has just been settled."""

from collections.abc import Sequence
from itertools import pairwise, permutations
from typing import NamedTuple

from game_arcade.core.label import joined
from game_arcade.core.message import Message, Phrase
from game_arcade.games.thousand.rules import phrases
from game_arcade.games.thousand.rules.cards import (
    SUIT_CARDS,
    SUITS,
    Card,
    Cards,
    each,
    marriages_in,
    points_of,
    set_of,
)
from game_arcade.games.thousand.rules.choices import duty
from game_arcade.games.thousand.rules.deal import (
    Action,
    Deal,
    Event,
    Phase,
    Standing,
    Verb,
    View,
)
from game_arcade.games.thousand.rules.events import Dealt, Row, Settled, TalonRejected
from game_arcade.games.thousand.rules.knowledge import takes_the_rest
from game_arcade.games.thousand.rules.match import Thousand
from game_arcade.games.thousand.rules.options import BLIND_BID, OPENING_BID, Options
from game_arcade.games.thousand.rules.settlement import Outcome, settle

_PASSED = Phrase("thousand.seat.passed", "Passed")
_BID = Phrase("thousand.seat.bid", "Bid {bid}")
_OPENS = Phrase("thousand.seat.opens", "Opens at {bid}")
_SILENT = Phrase("thousand.seat.silent", "Yet to speak")
_DECLARER = Phrase("thousand.seat.declarer", "Needs {contract} · has {total}")
_DEFENDER = Phrase("thousand.seat.defender", "{count} point", "{count} points")
_SITS_OUT = Phrase("thousand.seat.sits_out", "Deals, and sits out")
_CALLS = Phrase("thousand.fact.calls", "Bid {bids}")
_PASSED_AT_ONCE = Phrase("thousand.fact.passed", "Did not bid")
_FREE_USED = Phrase("thousand.fact.free_used", "free give-up used")
_GIVE_UPS_LEFT = Phrase("thousand.fact.left", "{count} give-up left", "{count} give-ups left")
_MISHAPS = {
    phrases.THIRD_FALL.id: Phrase("thousand.note.third_fall", "third fall"),
    phrases.DUMP_TRUCK.id: Phrase("thousand.note.dump_truck", "dump truck"),
    phrases.THIRD_BOLT.id: Phrase("thousand.note.third_bolt", "third bolt"),
    **dict.fromkeys(
        (phrases.FALLS.id, phrases.OUT_OF_TRIES.id, phrases.PUSHED_OFF.id),
        Phrase("thousand.note.fell", "fell off"),
    ),
}
_BARREL = Phrase("thousand.note.barrel", "on the barrel")
_BARREL_TRY = Phrase("thousand.note.barrel_try", "barrel, try {number} of {most}")
_LOCKED = Phrase("thousand.note.locked", "locked")
_BOLTS = Phrase("thousand.note.bolts", "{count} bolt", "{count} bolts")


class Seat(NamedTuple):
    cards: int
    """How many it holds."""
    doing: Message
    facts: list[Message]
    """Its part in the auction, and the give-ups that it has used."""
    taken: list[Card]
    card_points: int


class Score(NamedTuple):
    score: int
    note: Message | None
    change: int = 0
    reasons: tuple[Message, ...] = ()


class SheetRow(NamedTuple):
    outcome: Outcome
    made: bool
    scores: list[Score]


class SeatSummary(NamedTuple):
    hand: list[Card]
    marriages: list[Card]


class Summary(NamedTuple):
    seats: list[SeatSummary]
    aside: list[Card]
    """At a table of two, the cards that went with the last trick."""
    winners: tuple[int, ...]
    out_of_deals: bool
    """The match has ended at its limit of deals, with nobody at the target."""


class Choice(NamedTuple):
    """What the viewer may do now."""

    legal: list[Action]
    cap: int
    duty: Message | None
    """In the card play."""
    giving_up: list[int]
    """What giving up would add to each score, if it is legal."""
    takes_the_rest: bool
    """It has two cards or more, no marriage to declare, and cannot lose a trick."""


class Redeal(NamedTuple):
    seat: int
    for_talon: bool
    """Otherwise it was for four nines."""


class Shown(NamedTuple):
    seat: int
    dealing: int
    """It counts redeals too."""
    phase: Phase
    turn: int
    dealer: int
    playing: tuple[int, ...]
    declarer: int
    bid: int
    contract: int
    doubled: bool
    given_up: bool
    trump: int
    hand: list[Card]
    new_cards: list[Card]
    talon: tuple[Card, ...]
    trick: list[Event]
    last_trick: list[Event]
    last_taker: int
    story: list[Event]
    """The calls, gifts and marriages."""
    seats: list[Seat]
    choice: Choice
    sheet: list[SheetRow]
    summary: Summary | None
    redeal: Redeal | None
    """If one has led to these cards."""


def in_order(cards: Cards, order: str = "rising") -> list[Card]:
    """Unless it is `by marriage`, black and red take turns as far as the suits held allow."""
    if order == "by marriage":
        return each(cards)[::-1]
    held = [suit for suit in range(SUITS) if cards & SUIT_CARDS[suit]]
    suits = min(permutations(held), key=lambda row: sum(a // 2 == b // 2 for a, b in pairwise(row)))
    way = 1 if order == "rising" else -1
    return [card for suit in suits for card in each(cards & SUIT_CARDS[suit])[::way]]


def present(game: Thousand, view: View, events: Sequence[object]) -> Shown:
    options, end = game.switches, events[-1] if events and isinstance(events[-1], Settled) else None
    if end:
        view = View(view.seat, 0, end.row.deal, end.row.before)
    deal, plays = view.deal, view.deal.plays
    finished = len(plays) - len(deal.trick)
    last_trick = plays[:finished][-len(deal.playing) :]
    gifts = [action.value for _, action in deal.of_verb(Verb.GIVE) if action.to == view.seat]
    return Shown(
        seat=view.seat,
        dealing=sum(isinstance(event, Dealt) for event in events),
        phase=deal.phase,
        turn=deal.turn,
        dealer=deal.dealer,
        playing=deal.playing,
        declarer=deal.declarer,
        doubled=deal.doubled,
        given_up=deal.given_up,
        bid=deal.bid,
        contract=deal.contract,
        trump=deal.trump,
        hand=in_order(view.hand),
        new_cards=[] if deal.gone else each(view.hand & set_of([*gifts, *deal.talon])),
        talon=deal.talon,
        trick=plays[finished:],
        last_trick=last_trick,
        last_taker=deal.last_taker,
        story=[
            event
            for event in deal.events
            if event.action.verb not in (Verb.PLAY, Verb.KEEP, Verb.LOOK)
        ],
        seats=[_seat(options, deal, seat, line) for seat, line in enumerate(view.standings)],
        choice=_choice(game, view),
        sheet=[_sheet_row(options, event.row) for event in events if isinstance(event, Settled)],
        summary=_summary(end) if end else None,
        redeal=_redeal(events),
    )


def _redeal(events: Sequence[object]) -> Redeal | None:
    for_talon = False
    for event in reversed(events):
        for_talon |= isinstance(event, TalonRejected)
        if isinstance(event, Settled):
            break
        if isinstance(event, Event) and event.action.verb is Verb.REDEAL:
            return Redeal(event.seat, for_talon)
    return None


def _seat(options: Options, deal: Deal, seat: int, standing: Standing) -> Seat:
    held = 0 if deal.phase is Phase.OVER else deal.cards_held(options, seat)
    facts = []
    if options.auction and seat in deal.playing and deal.phase not in (Phase.BLIND, Phase.AUCTION):
        bids = [call.value for actor, call in deal.of_verb(Verb.BID) if actor == seat]
        bids = [_opening_bid(deal)] * (seat == deal.playing[0]) + bids
        facts.append(_CALLS(bids=joined(", ", map(str, bids[-3:]))) if bids else _PASSED_AT_ONCE())
    if options.give_up_limit and options.give_up != "never":
        facts.append(_GIVE_UPS_LEFT(count=max(0, options.give_up_limit - standing.bombs)))
    elif options.give_up == "polish" and standing.bombs:
        facts.append(_FREE_USED())
    taken = deal.taken[seat]
    return Seat(held, _doing(deal, seat), facts, in_order(taken), points_of(taken))


def _opening_bid(deal: Deal) -> int:
    return BLIND_BID if deal.of_verb(Verb.BLIND) else OPENING_BID


def _doing(deal: Deal, seat: int) -> Message:
    if seat not in deal.playing:
        return _SITS_OUT()
    if deal.phase in (Phase.BLIND, Phase.AUCTION):
        if calls := [call for actor, call in deal.of_verb(Verb.BID, Verb.PASS) if actor == seat]:
            return _PASSED() if calls[-1].verb is Verb.PASS else _BID(bid=calls[-1].value)
        return _OPENS(bid=_opening_bid(deal)) if seat == deal.playing[0] else _SILENT()
    if seat == deal.declarer:
        return _DECLARER(contract=deal.contract or deal.bid, total=deal.total(seat))
    return _DEFENDER(count=deal.total(seat))


def _choice(game: Thousand, view: View) -> Choice:
    options, legal, changes = game.switches, game.legal_actions(view), []
    if Action(Verb.BOMB) in legal:
        after = settle(options, view.standings, Outcome(view.seat, view.deal.bid, given_up=True))
        changes = [
            now.score - was.score for was, now in zip(view.standings, after.standings, strict=True)
        ]
    plays = legal and view.deal.phase is Phase.TRICKS
    sure = view.hand.bit_count() > 1 and not marriages_in(view.hand, aces=options.ace_marriage)
    return Choice(
        legal,
        options.cap(view.hand),
        duty(options, view) if plays else None,
        changes,
        bool(plays and sure and takes_the_rest(options, view)),
    )


def _note(options: Options, standing: Standing, reasons: Sequence[Message]) -> Message | None:
    causes = [reason.args.get("reason", reason) for reason in reasons]
    for cause, note in _MISHAPS.items():
        if any(isinstance(each, Message) and each.id == cause for each in causes):
            return note()
    if not options.is_stuck(standing.score) or standing.score >= options.target:
        return _BOLTS(count=standing.bolts) if standing.bolts else None
    if options.barrel != "fixed":
        return _LOCKED()
    most = options.barrel_tries
    return _BARREL_TRY(number=standing.tries + 1, most=most) if most else _BARREL()


def _sheet_row(options: Options, row: Row) -> SheetRow:
    outcome = Outcome.of(row.deal)
    lines = zip(row.before, row.settlement.standings, row.settlement.reasons, strict=True)
    scores = [
        Score(now.score, _note(options, now, reasons), now.score - was.score, reasons)
        for was, now, reasons in lines
    ]
    return SheetRow(outcome, outcome.made, scores)


def _summary(end: Settled) -> Summary:
    def seat_summary(seat: int) -> SeatSummary:
        plays = [action for actor, action in end.row.deal.plays if actor == seat]
        hand = in_order(set_of(action.value for action in plays) or end.row.dealt[seat])
        marriages = [action.value for action in plays if action.verb is Verb.MARRY]
        return SeatSummary(hand, marriages)

    out_of_deals = bool(end.winners) and not end.row.settlement.winners
    seats = [seat_summary(seat) for seat in range(len(end.row.dealt))]
    return Summary(seats, in_order(end.row.deal.aside), end.winners, out_of_deals)
