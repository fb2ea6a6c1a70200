"""A match of Thousand: dealing, the hidden cards, and one deal after another."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from game_arcade.core.errors import ArcadeError, IllegalActionError
from game_arcade.core.game import GAME_OVER, Game, Json, listed_once
from game_arcade.core.label import tr
from game_arcade.core.message import Message
from game_arcade.core.rng import random_below
from game_arcade.games.thousand.rules import choices, notation, positions
from game_arcade.games.thousand.rules.cards import (
    NINES,
    PACK,
    PACK_SIZE,
    Cards,
    each,
    points_of,
    set_of,
)
from game_arcade.games.thousand.rules.deal import (
    ASIDE,
    NOBODY,
    Action,
    BySeat,
    Deal,
    Event,
    Phase,
    Standing,
    Standings,
    Verb,
    View,
    with_seat,
)
from game_arcade.games.thousand.rules.events import (
    Dealt,
    Row,
    Settled,
    TalonRejected,
    TalonTaken,
    TrickTaken,
)
from game_arcade.games.thousand.rules.options import MOST_DEALS, OPENING_BID, PRESETS, SEATS
from game_arcade.games.thousand.rules.settlement import Outcome, leaders, settle


@dataclass(frozen=True, slots=True)
class State:
    seed: int
    shuffles: int
    dealt: BySeat
    hands: BySeat
    deal: Deal
    sheet: tuple[Row, ...] = ()
    winners: tuple[int, ...] = ()
    first_talon: Cards = 0
    """At a table of two. The second is what remains."""

    @property
    def standings(self) -> Standings:
        return _standings(self.sheet, len(self.hands))


def _standings(sheet: tuple[Row, ...], seats: int) -> Standings:
    return sheet[-1].settlement.standings if sheet else (Standing(),) * seats


class Thousand(Game[State, View, Action]):
    name = "thousand"
    version = 1
    other_names: Mapping[str, str] = {"seat": "player", "hand": "cards", "history": "actions moves"}

    def __init__(self, rules: str = "polish", **options: Any) -> None:
        self.rules = rules
        self.options: Mapping[str, Json] = options
        self.switches = replace(PRESETS[rules], **options)
        self.seats = self.switches.players
        if self.seats != SEATS and not self.switches.auction:
            raise ArcadeError(tr("the rules {rules} are for three players", rules=rules))

    def start(self, seed: int) -> State:
        return self._dealt(seed, 0, random_below(seed, 0, self.seats), ())

    def turn(self, state: State) -> int | None:
        return None if state.winners else state.deal.turn

    def private_turn(self, state: State) -> int | None:
        """Whoever has four nines may answer at any time, and has to before any other move."""
        deal = state.deal
        if self.switches.auction and self.switches.redeal_four_nines:
            for seat, hand in enumerate(state.dealt):
                if hand & NINES == NINES and not deal.has_moved(seat):
                    return None if state.winners or deal.phase is Phase.BLIND else seat
        return None

    def view(self, state: State, seat: int | None) -> View:
        if seat is None:
            return View(NOBODY, 0, state.deal.seen_by(self.switches, NOBODY), state.standings)
        deal, may_redeal = state.deal.seen_by(self.switches, seat), self.private_turn(state) == seat
        face_down = deal.phase is Phase.BLIND and seat == deal.turn
        return View(seat, 0 if face_down else state.hands[seat], deal, state.standings, may_redeal)

    def events(self, before: State, action: Action, after: State, seat: int | None) -> list[object]:
        actor, viewer = self._actor(before, action), NOBODY if seat is None else seat
        if action.verb is Verb.REDEAL:
            weak = [TalonRejected(before.deal.talon)] * (self.private_turn(before) != actor)
            return [Event(actor, action), *weak, Dealt(after.deal.dealer)]
        if action.verb is Verb.KEEP:
            return [Event(actor, action)] * (actor == seat)
        settled = len(after.sheet) > len(before.sheet)
        deal = after.sheet[-1].deal if settled else after.deal.seen_by(self.switches, viewer)
        events: list[object] = [deal.events[-1]]
        if deal.talon and not before.deal.talon:
            events.append(TalonTaken(deal.declarer, deal.talon))
        if trick := deal.gone & ~before.deal.gone:
            events.append(TrickTaken(deal.last_taker, points_of(trick)))
        if settled:
            events.append(Settled(after.sheet[-1], after.winners))
            events += [Dealt(after.deal.dealer)] * (not after.winners)
        return events

    @listed_once
    def legal_actions(self, view: View) -> list[Action]:
        return choices.legal_actions(self.switches, view)

    def refusal(self, view: View, action: Action) -> Message:
        return choices.why_refused(self.switches, view, action)

    def apply(self, state: State, action: Action) -> State:
        if state.winners:
            raise IllegalActionError(GAME_OVER())
        seat = self._actor(state, action)
        may_redeal = self.private_turn(state) == seat
        view = View(seat, state.hands[seat], state.deal, state.standings, may_redeal)
        if action not in self.legal_actions(view):
            raise IllegalActionError(self.refusal(view, action))
        if action.verb is Verb.REDEAL:
            return self._dealt(state.seed, state.shuffles + 1, state.deal.dealer, state.sheet)

        deal, hands = state.deal.after(Event(seat, action)), state.hands
        if action.verb in (Verb.GIVE, Verb.PLAY, Verb.MARRY):
            hands = with_seat(hands, seat, hands[seat] ^ 1 << action.value)
        if action.verb is Verb.GIVE and action.to != ASIDE:
            hands = with_seat(hands, action.to, hands[action.to] | 1 << action.value)
        if deal.phase is Phase.GIVING and not deal.talon:
            first = action == Action(Verb.TAKE, 1)
            talon = state.first_talon if first else PACK ^ sum(hands) ^ state.first_talon
            deal = replace(deal, talon=tuple(each(talon)))
            hands = with_seat(hands, deal.declarer, hands[deal.declarer] | talon)
        state = replace(state, deal=deal, hands=hands)
        return self._settled(state) if deal.phase is Phase.OVER else state

    def scores(self, state: State) -> tuple[float, ...]:
        """In a match, each seat's share of the win: the winner need not have the most points."""
        if not self.switches.auction:
            return tuple(map(state.deal.total, range(self.seats)))
        winners = state.winners
        return tuple((seat in winners) / (len(winners) or 1) for seat in range(self.seats))

    def figures(self, state: State, seat: int) -> dict[str, float]:
        figures = {"mean": self.scores(state)[seat]}
        if not self.switches.auction:
            return figures
        declared = [row.deal for row in state.sheet if row.deal.declarer == seat]
        free = [Outcome.of(deal) for deal in declared if deal.bid > OPENING_BID]
        return figures | {
            "final_score": state.standings[seat].score,
            "deals": len(state.sheet),
            "declared": len(declared),
            "gave_up": sum(deal.given_up for deal in declared),
            "free_bids": len(free),
            "free_contracts": sum(not outcome.given_up for outcome in free),
            "free_made": sum(outcome.made for outcome in free),
        }

    def parse_position(self, position: Json) -> View:
        return positions.parse_position(self.switches, position)

    def position_fields(self, position: Mapping[str, Json]) -> Sequence[str]:
        return positions.KEYS

    def format_position(self, view: View) -> Json:
        return notation.format_position(view)

    def parse_action(self, action: Json) -> Action:
        return notation.parse_action(action)

    def format_action(self, action: Action) -> Json:
        return notation.format_action(action)

    def _actor(self, state: State, action: Action) -> int:
        holder = self.private_turn(state) if action.verb in (Verb.KEEP, Verb.REDEAL) else None
        return state.deal.turn if holder is None else holder

    def _dealt(self, seed: int, shuffles: int, dealer: int, sheet: tuple[Row, ...]) -> State:
        pack = list(range(PACK_SIZE))
        for at in range(PACK_SIZE - 1, 0, -1):
            other = random_below(seed, shuffles * PACK_SIZE + at, at + 1)
            pack[at], pack[other] = pack[other], pack[at]
        deal = Deal.begin(self.switches, dealer, _standings(sheet, self.seats))
        sizes = (self.switches.dealt_size * (seat in deal.playing) for seat in range(self.seats))
        cards = iter(pack)
        hands = tuple(set_of(islice(cards, size)) for size in sizes)
        first_talon = set_of(islice(cards, self.switches.talon_size * (self.seats == 2)))
        return State(seed, shuffles, hands, hands, deal, sheet, first_talon=first_talon)

    def _settled(self, state: State) -> State:
        settlement = settle(self.switches, state.standings, Outcome.of(state.deal))
        sheet = (*state.sheet, Row(state.deal, state.dealt, state.standings, settlement))
        winners = settlement.winners
        if not winners and len(sheet) == (self.switches.max_deals or MOST_DEALS):
            winners = leaders(tuple(standing.score for standing in settlement.standings))
        if winners:
            return replace(state, sheet=sheet, winners=winners)
        return self._dealt(state.seed, state.shuffles + 1, state.deal.playing[0], sheet)
