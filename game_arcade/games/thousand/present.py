"""What a viewer is shown of Thousand: the deal in play, or the one that has just been settled."""

from collections.abc import Sequence
from typing import NamedTuple

from game_arcade.core.message import Message, Phrase
from game_arcade.games.thousand.rules.cards import Card, Cards, each, points_of, set_of, suit_of
from game_arcade.games.thousand.rules.choices import duty
from game_arcade.games.thousand.rules.deal import (
    DEALT_SIZE,
    HAND_SIZE,
    NOBODY,
    Action,
    Deal,
    Event,
    Phase,
    Standing,
    Verb,
    View,
    left_of,
)
from game_arcade.games.thousand.rules.events import Dealt, Row, Settled
from game_arcade.games.thousand.rules.match import Thousand
from game_arcade.games.thousand.rules.options import OPENING_BID, SEATS, Options
from game_arcade.games.thousand.rules.settlement import Outcome, settle

_SUIT_PLACES = (0, 2, 1, 3)  # black and red take turns
_PASSED = Phrase("thousand.seat.passed", "Passed")
_BID = Phrase("thousand.seat.bid", "Bid {bid}")
_OPENS = Phrase("thousand.seat.opens", "Opens at {bid}")
_SILENT = Phrase("thousand.seat.silent", "Yet to speak")
_DECLARER = Phrase("thousand.seat.declarer", "Declarer {contract} · has {total}")
_DEFENDER = Phrase("thousand.seat.defender", "{count} point", "{count} points")
_BARREL = Phrase("thousand.note.barrel", "barrel")
_BARREL_TRY = Phrase("thousand.note.barrel_try", "barrel {number}/{most}")
_LOCKED = Phrase("thousand.note.locked", "locked")
_BOLTS = Phrase("thousand.note.bolts", "{count} bolt", "{count} bolts")


class Seat(NamedTuple):
    cards: int
    """How many it holds."""
    doing: Message
    taken: list[Card]
    card_points: int


class Score(NamedTuple):
    score: int
    note: Message | None


class SheetRow(NamedTuple):
    outcome: Outcome
    made: bool
    scores: list[Score]


class SeatSummary(NamedTuple):
    hand: list[Card]
    marriages: list[Card]
    reasons: tuple[Message, ...]
    score_before: int


class Summary(NamedTuple):
    seats: list[SeatSummary]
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


class Shown(NamedTuple):
    seat: int
    dealing: int
    """It counts redeals too."""
    phase: Phase
    turn: int
    dealer: int
    declarer: int
    bid: int
    contract: int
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


def in_order(cards: Cards) -> list[Card]:
    return sorted(each(cards), key=lambda card: (_SUIT_PLACES[suit_of(card)], card))


def present(game: Thousand, view: View, events: Sequence[object]) -> Shown:
    options, end = game.switches, events[-1] if events and isinstance(events[-1], Settled) else None
    if end:
        view = View(view.seat, 0, end.row.deal, end.row.before)
    deal, plays = view.deal, view.deal.plays
    finished = len(plays) - len(deal.trick)
    last_trick = plays[:finished][-SEATS:]
    gifts = [action.value for _, action in deal.of_verb(Verb.GIVE) if action.to == view.seat]
    return Shown(
        seat=view.seat,
        dealing=sum(isinstance(event, Dealt) for event in events),
        phase=deal.phase,
        turn=deal.turn,
        dealer=deal.dealer,
        declarer=deal.declarer,
        bid=deal.bid,
        contract=deal.contract,
        trump=deal.trump,
        hand=in_order(view.hand),
        new_cards=[] if deal.gone else each(view.hand & set_of([*gifts, *deal.talon])),
        talon=deal.talon,
        trick=plays[finished:],
        last_trick=last_trick,
        last_taker=deal.taker_of(1 << last_trick[0].action.value) if last_trick else NOBODY,
        story=[event for event in deal.events if event.action.verb not in (Verb.PLAY, Verb.KEEP)],
        seats=[_seat(options, deal, seat) for seat in range(SEATS)],
        choice=_choice(game, view),
        sheet=[_sheet_row(options, event.row) for event in events if isinstance(event, Settled)],
        summary=_summary(end) if end else None,
    )


def _seat(options: Options, deal: Deal, seat: int) -> Seat:
    cards = DEALT_SIZE if options.auction else HAND_SIZE
    cards += len(deal.talon) * (seat == deal.declarer)
    for actor, action in deal.of_verb(Verb.GIVE, Verb.PLAY, Verb.MARRY):
        cards += (action.to == seat) - (actor == seat)
    taken = deal.taken[seat]
    held = 0 if deal.phase is Phase.OVER else cards
    return Seat(held, _doing(deal, seat), in_order(taken), points_of(taken))


def _doing(deal: Deal, seat: int) -> Message:
    if deal.phase is Phase.AUCTION:
        if calls := [call for actor, call in deal.of_verb(Verb.BID, Verb.PASS) if actor == seat]:
            return _PASSED() if calls[-1].verb is Verb.PASS else _BID(bid=calls[-1].value)
        return _OPENS(bid=OPENING_BID) if seat == left_of(deal.dealer) else _SILENT()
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
    return Choice(legal, options.cap(view.hand), duty(options, view) if plays else None, changes)


def _note(options: Options, standing: Standing) -> Message | None:
    if not options.is_stuck(standing.score) or standing.score >= options.target:
        return _BOLTS(count=standing.bolts) if standing.bolts else None
    if options.barrel != "fixed":
        return _LOCKED()
    most = options.barrel_tries
    return _BARREL_TRY(number=standing.tries + 1, most=most) if most else _BARREL()


def _sheet_row(options: Options, row: Row) -> SheetRow:
    outcome = Outcome.of(row.deal)
    scores = [Score(each.score, _note(options, each)) for each in row.settlement.standings]
    return SheetRow(outcome, outcome.made, scores)


def _summary(end: Settled) -> Summary:
    def seat_summary(seat: int) -> SeatSummary:
        plays = [action for actor, action in end.row.deal.plays if actor == seat]
        hand = in_order(set_of(action.value for action in plays) or end.row.dealt[seat])
        marriages = [action.value for action in plays if action.verb is Verb.MARRY]
        return SeatSummary(
            hand, marriages, end.row.settlement.reasons[seat], end.row.before[seat].score
        )

    out_of_deals = bool(end.winners) and not end.row.settlement.winners
    return Summary([seat_summary(seat) for seat in range(SEATS)], end.winners, out_of_deals)
