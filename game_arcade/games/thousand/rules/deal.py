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
from game_arcade.games.thousand.rules.options import BLIND_BID, OPENING_BID, SEATS, Options
from game_arcade.games.thousand.rules.tricks import top_card

BySeat: TypeAlias = tuple[int, ...]
NOBODY = -1
ASIDE = -2
"""Where the declarer's two cards go at a table of two."""
GIFTS = 2
CARDS_ASIDE = 4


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
    BLIND = "blind"
    LOOK = "look"
    TAKE = "take"


class Action(NamedTuple):
    verb: Verb
    value: int = 0
    """A card, a number of points, or which talon."""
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
    BLIND = "blind"
    TALONS = "talons"


class Standing(NamedTuple):
    """One player's line of the score sheet."""

    score: int = 0
    bombs: int = 0
    bolts: int = 0
    tries: int = 0
    """Deals spent on the barrel since mounting it."""
    falls: int = 0


Standings: TypeAlias = tuple[Standing, ...]


def _may_go_blind(options: Options, forehand: int, standings: Standings) -> bool:
    on_barrel = options.barrel == "fixed" and any(options.is_stuck(s.score) for s in standings)
    return options.blind_bid and not on_barrel and standings[forehand].score >= 0


def with_seat(values: BySeat, seat: int, value: int) -> BySeat:
    return (*values[:seat], value, *values[seat + 1 :])


@dataclass(frozen=True, slots=True)
class Deal:
    dealer: int
    playing: tuple[int, ...]
    """The seats that have cards, from forehand."""
    phase: Phase
    turn: int
    declarer: int
    """During the auction, the highest bidder so far."""
    taken: BySeat
    marriage_points: BySeat
    bid: int = 0
    contract: int = 0
    events: tuple[Event, ...] = ()
    talon: tuple[Card, ...] = ()
    """Once it has been taken."""
    trump: int = NO_TRUMP
    trick: tuple[Card, ...] = ()
    last_taker: int = NOBODY

    @classmethod
    def begin(cls, options: Options, dealer: int, standings: Standings = ()) -> Self:
        """Without the standings, no blind bid is offered."""
        seats, nothing = options.players, (0,) * options.players
        playing = tuple((dealer + 1 + place) % seats for place in range(min(seats, SEATS)))
        forehand = playing[0]
        if not options.auction:
            return cls(dealer, playing, Phase.TRICKS, forehand, NOBODY, nothing, nothing)
        blind = standings and _may_go_blind(options, forehand, standings)
        phase, turn = (Phase.BLIND, forehand) if blind else (Phase.AUCTION, playing[1])
        return cls(dealer, playing, phase, turn, forehand, nothing, nothing, OPENING_BID)

    def left_of(self, seat: int, places: int = 1) -> int:
        return self.playing[(self.playing.index(seat) + places) % len(self.playing)]

    def opponents_of(self, seat: int) -> list[int]:
        """From its left."""
        return [self.left_of(seat, places) for places in range(1, len(self.playing))]

    def cards_held(self, options: Options, seat: int) -> int:
        count = options.dealt_size * (seat in self.playing)
        count += len(self.talon) * (seat == self.declarer)
        moved = self.of_verb(Verb.GIVE, Verb.PLAY, Verb.MARRY)
        return count + sum((action.to == seat) - (actor == seat) for actor, action in moved)

    def has_moved(self, seat: int) -> bool:
        """Since it saw its cards."""
        unseeing = Verb.BLIND, Verb.LOOK
        return any(actor == seat and call.verb not in unseeing for actor, call in self.events)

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

    @property
    def doubled(self) -> bool:
        """Nobody has outbid a blind bid."""
        return self.bid == BLIND_BID and bool(self.of_verb(Verb.BLIND))

    @property
    def aside(self) -> Cards:
        """At a table of two, the four cards that go with the last trick, once it is taken."""
        return PACK ^ self.gone if self.phase is Phase.OVER and self.gone else 0

    def total(self, seat: int) -> int:
        won = self.taken[seat] | (self.aside if seat == self.last_taker else 0)
        return points_of(won) + self.marriage_points[seat]

    def after(self, event: Event) -> Self:
        """Whether the event is legal is not asked here."""
        deal = replace(self, events=(*self.events, event))
        seat, (verb, value, _) = event
        match verb:
            case Verb.BLIND | Verb.LOOK:
                bid = BLIND_BID if verb is Verb.BLIND else OPENING_BID
                return replace(deal, phase=Phase.AUCTION, turn=self.playing[1], bid=bid)
            case Verb.TAKE:
                return replace(deal, phase=Phase.GIVING)
            case Verb.BID:
                return replace(deal, declarer=seat, bid=value)._next_speaker()
            case Verb.PASS:
                return deal._next_speaker()
            case Verb.BOMB:
                return replace(deal, phase=Phase.OVER, turn=NOBODY)
            case Verb.GIVE if len(deal.of_verb(Verb.GIVE)) == GIFTS:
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
        if len(passed) == len(self.playing) - 1:
            phase = Phase.TALONS if len(self.playing) == 2 else Phase.GIVING
            return replace(self, phase=phase, turn=self.declarer)
        turn = self.left_of(self.turn)
        return replace(self, turn=self.left_of(turn) if turn in passed else turn)

    def _declare(self, seat: int, card: Card) -> Self:
        points = self.marriage_points[seat] + marriage_with(card)[1]
        trump = self.trump if rank_of(card) == ACE else suit_of(card)
        return replace(
            self, trump=trump, marriage_points=with_seat(self.marriage_points, seat, points)
        )

    def _play(self, card: Card) -> Self:
        trick = (*self.trick, card)
        if len(trick) < len(self.playing):
            return replace(self, trick=trick, turn=self.left_of(self.turn))
        winner = self.left_of(self.turn, 1 + trick.index(top_card(trick, self.trump)))
        taken = with_seat(self.taken, winner, self.taken[winner] | set_of(trick))
        deal = replace(self, trick=(), taken=taken, turn=winner, last_taker=winner)
        if (PACK ^ deal.gone).bit_count() == CARDS_ASIDE * (len(self.playing) == 2):
            return replace(deal, phase=Phase.OVER, turn=NOBODY)
        return deal


@dataclass(frozen=True, slots=True)
class View:
    """All that one seat knows."""

    seat: int
    """A spectator's is `NOBODY`."""
    hand: Cards
    """Empty while it may still bid blind."""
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
