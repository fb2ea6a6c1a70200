"""One deal as the table sees it: everything but the hands."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, Self, TypeAlias

from game_arcade.games.thousand.rules.cards import (
    ACE,
    NO_TRUMP,
    PACK,
    UNSEEN,
    Card,
    Cards,
    marriage_with,
    points_of,
    rank_of,
    set_of,
    suit_of,
)
from game_arcade.games.thousand.rules.options import OPENING_BID, SEATS, Options
from game_arcade.games.thousand.rules.tricks import top_card

BySeat: TypeAlias = tuple[int, ...]
NOBODY = -1
TALON_SIZE, DEALT_SIZE, HAND_SIZE = 3, 7, 8


class Verb(StrEnum):
    REDEAL = "redeal"
    KEEP = "keep"
    BID = "bid"
    PASS = "pass"
    BOMB = "bomb"
    GIVE = "give"
    CONTRACT = "contract"
    PLAY = "play"
    MARRY = "marry"


class Action(NamedTuple):
    verb: Verb
    value: int = 0
    """A card, or a number of points."""
    to: int = NOBODY


class Event(NamedTuple):
    seat: int
    action: Action


class Phase(StrEnum):
    AUCTION = "auction"
    GIVING = "giving"
    CONTRACT = "contract"
    TRICKS = "tricks"
    OVER = "over"


def left_of(seat: int, places: int = 1) -> int:
    return (seat + places) % SEATS


def with_seat(values: BySeat, seat: int, value: int) -> BySeat:
    return (*values[:seat], value, *values[seat + 1 :])


@dataclass(frozen=True, slots=True)
class Deal:
    dealer: int
    phase: Phase
    turn: int
    declarer: int
    """During the auction, the highest bidder so far."""
    bid: int = 0
    contract: int = 0
    events: tuple[Event, ...] = ()
    talon: tuple[Card, ...] = ()
    """Once it has been taken."""
    trump: int = NO_TRUMP
    trick: tuple[Card, ...] = ()
    taken: BySeat = (0,) * SEATS
    marriage_points: BySeat = (0,) * SEATS

    @classmethod
    def begin(cls, options: Options, dealer: int) -> Self:
        forehand = left_of(dealer)
        if not options.auction:
            return cls(dealer, Phase.TRICKS, forehand, NOBODY)
        return cls(dealer, Phase.AUCTION, left_of(forehand), forehand, OPENING_BID)

    def of_verb(self, *verbs: Verb) -> list[Event]:
        return [event for event in self.events if event.action.verb in verbs]

    @property
    def plays(self) -> list[Event]:
        return self.of_verb(Verb.PLAY, Verb.MARRY)

    @property
    def gone(self) -> Cards:
        """The cards of finished tricks."""
        return sum(self.taken)

    @property
    def given_up(self) -> bool:
        return bool(self.events) and self.events[-1].action.verb is Verb.BOMB

    def taker_of(self, trick: Cards) -> int:
        return next(seat for seat, taken in enumerate(self.taken) if taken & trick)

    def total(self, seat: int) -> int:
        return points_of(self.taken[seat]) + self.marriage_points[seat]

    def after(self, event: Event) -> Self:
        """Whether the event is legal is not asked here."""
        deal = replace(self, events=(*self.events, event))
        seat, (verb, value, _) = event
        match verb:
            case Verb.BID:
                return replace(deal, declarer=seat, bid=value)._next_speaker()
            case Verb.PASS:
                return deal._next_speaker()
            case Verb.BOMB:
                return replace(deal, phase=Phase.OVER, turn=NOBODY)
            case Verb.GIVE if len(deal.of_verb(Verb.GIVE)) == SEATS - 1:
                return replace(deal, phase=Phase.CONTRACT)
            case Verb.CONTRACT:
                return replace(deal, phase=Phase.TRICKS, contract=value)
            case Verb.MARRY:
                return deal._declare(seat, value)._play(value)
            case Verb.PLAY:
                return deal._play(value)
        return deal

    def seen_by(self, options: Options, seat: int) -> Self:
        """Without another seat's choice to keep its nines, and the cards that were not shown."""
        if seat == self.declarer and not self.of_verb(Verb.KEEP):
            return self
        events = tuple(
            Event(actor, action._replace(value=UNSEEN))
            if action.verb is Verb.GIVE and seat not in (actor, action.to)
            else Event(actor, action)
            for actor, action in self.events
            if action.verb is not Verb.KEEP or actor == seat
        )
        talon = self.talon if self.shows_talon(options, seat) else (UNSEEN,) * len(self.talon)
        return replace(self, events=events, talon=talon)

    def shows_talon(self, options: Options, seat: int) -> bool:
        return seat == self.declarer or options.show_talon == "always" or self.bid > OPENING_BID

    def _next_speaker(self) -> Self:
        passed = {event.seat for event in self.of_verb(Verb.PASS)}
        if len(passed) == SEATS - 1:
            return replace(self, phase=Phase.GIVING, turn=self.declarer)
        turn = left_of(self.turn)
        return replace(self, turn=left_of(turn) if turn in passed else turn)

    def _declare(self, seat: int, card: Card) -> Self:
        points = self.marriage_points[seat] + marriage_with(card)[1]
        trump = self.trump if rank_of(card) == ACE else suit_of(card)
        return replace(
            self, trump=trump, marriage_points=with_seat(self.marriage_points, seat, points)
        )

    def _play(self, card: Card) -> Self:
        trick = (*self.trick, card)
        if len(trick) < SEATS:
            return replace(self, trick=trick, turn=left_of(self.turn))
        winner = left_of(self.turn, 1 + trick.index(top_card(trick, self.trump)))
        taken = with_seat(self.taken, winner, self.taken[winner] | set_of(trick))
        if sum(taken) == PACK:
            return replace(self, trick=(), taken=taken, phase=Phase.OVER, turn=NOBODY)
        return replace(self, trick=(), taken=taken, turn=winner)


class Standing(NamedTuple):
    """One player's line of the score sheet."""

    score: int = 0
    bombs: int = 0
    bolts: int = 0
    tries: int = 0
    """Deals spent on the barrel since mounting it."""
    falls: int = 0


Standings: TypeAlias = tuple[Standing, ...]


@dataclass(frozen=True, slots=True)
class View:
    """All that one seat knows."""

    seat: int
    """A spectator's is `NOBODY`."""
    hand: Cards
    deal: Deal
    standings: Standings
    may_redeal: bool = False
    """It was dealt four nines, and has yet to claim a redeal or keep them."""

    @property
    def waiting(self) -> bool:
        return (
            self.deal.phase is not Phase.OVER
            and self.deal.turn != self.seat
            and not self.may_redeal
        )
