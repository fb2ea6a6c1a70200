"""The coach for Thousand. All that it says rests on the mover's own cards and the table."""

from collections.abc import Iterator, Mapping
from functools import cached_property

import numpy as np

from game_arcade.core.agent import Decision
from game_arcade.core.coach import Coach, share_worse
from game_arcade.core.message import Message
from game_arcade.games.thousand.agents.appraisal import worth
from game_arcade.games.thousand.agents.table import duties_of
from game_arcade.games.thousand.agents.temperaments import temperament_for
from game_arcade.games.thousand.agents.worlds import fresh_deals
from game_arcade.games.thousand.entry import phrases
from game_arcade.games.thousand.rules.cards import (
    COUPLES,
    PACK,
    RANK_NAMES,
    SUIT_CARDS,
    TEN,
    card_name,
    marriage_with,
    rank_of,
    set_of,
    suit_of,
)
from game_arcade.games.thousand.rules.deal import Action, Verb, View
from game_arcade.games.thousand.rules.match import State
from game_arcade.games.thousand.rules.tricks import beats, top_card

_BLUNDER_POINTS = 30.0
_SAMPLE_DEALS = 300
_CARDS = Verb.GIVE, Verb.PLAY, Verb.MARRY


def _splits(hand: int, action: Action) -> bool:
    couple = COUPLES[suit_of(action.value)] if action.verb in (Verb.PLAY, Verb.GIVE) else 0
    return bool(couple and couple >> action.value & 1) and hand & couple == couple


def _about_promises(
    chances: Mapping[Action, float], played: Action, best: Action
) -> Iterator[Message]:
    promises = Verb.BID, Verb.CONTRACT
    higher = played.verb in promises and (best.verb not in promises or played.value > best.value)
    if played in chances and (higher or best.verb is Verb.BOMB or played.verb is Verb.BLIND):
        yield phrases.RASH_CONTRACT(chance=chances[played])
    elif best in chances and best.verb in promises:
        yield phrases.TIMID(contract=best.value, chance=chances[best])
    elif best in chances and played.verb is Verb.BOMB:
        yield phrases.GIVES_UP_EARLY(chance=chances[best])


def _about_marriages(view: View, played: Action, best: Action) -> Iterator[Message]:
    if played.verb is Verb.PLAY and best == played._replace(verb=Verb.MARRY):
        yield phrases.UNDECLARED()
    if _splits(view.hand, played) and not _splits(view.hand, best):
        yield phrases.SPLITS_MARRIAGE()
    if best.verb is Verb.MARRY and not (
        played.verb is Verb.MARRY and suit_of(played.value) == suit_of(best.value)
    ):
        yield phrases.MISSES_MARRIAGE(points=marriage_with(best.value)[1])
    elif played.verb is Verb.MARRY and best.verb is Verb.PLAY:
        yield phrases.DECLARES_EARLY(count=_suit_length(view.hand, played.value))


def _about_the_trick(view: View, played: Action, best: Action) -> Iterator[Message]:
    deal, own, better = view.deal, played.value, best.value
    wasteful = rank_of(own) >= TEN > rank_of(better)
    if played.verb is Verb.GIVE and wasteful:
        yield phrases.GIVES_AWAY(rank=RANK_NAMES[rank_of(own)]())
    if deal.trick:
        takes, better_takes = (
            beats(card, top_card(deal.trick, deal.trump), deal.trump) for card in (own, better)
        )
        if wasteful and not takes:
            yield phrases.WASTES_CARD(rank=RANK_NAMES[rank_of(own)]())
        if better_takes and not takes:
            yield phrases.LOSES_TRICK(card=card_name(better))
        if rank_of(own) > rank_of(better) and takes == better_takes:
            yield phrases.OVERSPENDS(card=card_name(own), cheaper=card_name(better))


def _about_the_hand(view: View, played: Action, best: Action) -> Iterator[Message]:
    deal, hand, own, better = view.deal, view.hand, played.value, best.value
    unseen = PACK & ~(hand | deal.gone | set_of(deal.trick))
    highest = [unseen & SUIT_CARDS[suit_of(card)] < 1 << card for card in (own, better)]
    if highest == [False, True] and played.verb is not Verb.GIVE and not deal.trick:
        yield phrases.LEADS_LOSER(card=card_name(better))
    if highest == [True, False]:
        yield phrases.PARTS_WITH_MASTER(card=card_name(own))
    ten, other_suit = own - rank_of(own) + TEN, suit_of(own) != suit_of(better)
    if (
        other_suit
        and hand & SUIT_CARDS[suit_of(own)] ^ 1 << own == 1 << ten
        and unseen >> ten + 1 & 1
    ):
        yield phrases.BARES_TEN(card=card_name(ten))
    if other_suit and suit_of(own) == deal.trump:
        yield phrases.SPENDS_TRUMP()
    if (length := _suit_length(hand, own)) != _suit_length(hand, better):
        yield phrases.SHORTENS_SUIT(own=length, better=_suit_length(hand, better))


def _suit_length(hand: int, card: int) -> int:
    return int.bit_count(hand & SUIT_CARDS[suit_of(card)])


class ThousandCoach(Coach):
    def blunder(self, values: list[float]) -> float:
        return _BLUNDER_POINTS

    def cost(
        self, view: View, decision: Decision[Action], played: Action, best: Action
    ) -> Message | None:
        own, better = decision.values[played], decision.values[best]
        return None if own is None or better is None else phrases.COSTS_POINTS(points=better - own)

    def reasons(
        self, view: View, decision: Decision[Action], played: Action, best: Action
    ) -> Iterator[Message]:
        if played.verb in _CARDS and best.verb in _CARDS:
            yield from _about_marriages(view, played, best)
            yield from _about_the_trick(view, played, best)
            yield from _about_the_hand(view, played, best)
        yield from _about_promises(decision.details.get("contract_chance", {}), played, best)

    def luck(self, earlier: State | None, state: State, seat: int) -> float | None:
        """The cards dealt, by their worth under the rules of thumb."""
        if not state.dealt[seat] or (earlier is not None and earlier.shuffles == state.shuffles):
            return None
        usual = ((1 / len(self._usual), each) for each in self._usual)
        return share_worse(self._worth(state.dealt[seat]), usual)

    @cached_property
    def _usual(self) -> list[float]:
        options = self.game.switches
        hands = fresh_deals(np.random.default_rng(0), _SAMPLE_DEALS, options)[:, : options.players]
        return [self._worth(hand) for hand in hands.ravel().tolist()]

    def _worth(self, hand: int) -> float:
        weights = np.array(temperament_for(self.game.switches).contract_weights)
        return worth(hand, duties_of(self.game.switches), weights)
