"""The coach for Thousand. All that it says rests on the mover's own cards and the table."""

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
from game_arcade.games.thousand.rules.cards import COUPLES, RANK_NAMES, TEN, rank_of, suit_of
from game_arcade.games.thousand.rules.deal import Action, Verb, View
from game_arcade.games.thousand.rules.match import State
from game_arcade.games.thousand.rules.tricks import beats, top_card

_BLUNDER_POINTS = 30.0
_SAMPLE_DEALS = 300


def _splits(hand: int, action: Action) -> bool:
    couple = COUPLES[suit_of(action.value)] if action.verb in (Verb.PLAY, Verb.GIVE) else 0
    return bool(couple and couple >> action.value & 1) and hand & couple == couple


class ThousandCoach(Coach):
    def blunder(self, values: list[float]) -> float:
        return _BLUNDER_POINTS

    def reason(
        self, view: View, decision: Decision[Action], played: Action, best: Action
    ) -> Message | None:
        deal, hand = view.deal, view.hand
        if played.verb is Verb.PLAY and best == played._replace(verb=Verb.MARRY):
            return phrases.UNDECLARED()
        if _splits(hand, played) and not _splits(hand, best):
            return phrases.SPLITS_MARRIAGE()
        rich = played.verb in (Verb.PLAY, Verb.GIVE) and rank_of(played.value) >= TEN
        if rich and best.verb is played.verb and rank_of(best.value) < TEN:
            rank = RANK_NAMES[rank_of(played.value)]()
            if played.verb is Verb.GIVE:
                return phrases.GIVES_AWAY(rank=rank)
            if deal.trick and not beats(played.value, top_card(deal.trick, deal.trump), deal.trump):
                return phrases.WASTES_CARD(rank=rank)
        chance = decision.details.get("contract_chance", {}).get(played)
        if played.verb in (Verb.BID, Verb.CONTRACT) and chance is not None and chance < 0.7:
            return phrases.RASH_CONTRACT(chance=chance)
        return None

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
