"""The coach for poker."""

from game_arcade.core.agent import Decision
from game_arcade.core.coach import Coach, share_worse
from game_arcade.core.message import Message
from game_arcade.games.poker.entry import CALLS_LOSER, FOLDS_WINNER
from game_arcade.games.poker.rules import Action, State, View, strength

_MIXED_IN = 0.005


class PokerCoach(Coach):
    def value_of(self, view: View, decision: Decision[Action], action: Action) -> float | None:
        """In an equilibrium, mixed actions are worth the same; what is left is rounding."""
        mixed = decision.details.get("probability", {}).get(action, 0) >= _MIXED_IN
        return decision.ranked()[0][1] if mixed else decision.values[action]

    def evaluation(self, score: float, best: float) -> float:
        return score + best

    def reason(
        self, view: View, decision: Decision[Action], played: Action, best: Action
    ) -> Message | None:
        card, public = view.card, view.public
        if self.game.betting(view.history).round + 1 < len(self.game.limits.bets):
            return None
        own, others = (
            strength(card, public),
            [strength(c, public) for c in self._pack(card + public)],
        )
        if played == "fold" and own >= max(others):
            return FOLDS_WINNER()
        return CALLS_LOSER() if played == "call" and own < min(others) else None

    def luck(self, earlier: State | None, state: State, seat: int) -> float | None:
        """One's card at the start of a hand, and then whether the public card pairs it."""
        now, before = self.game.view(state, seat), earlier and self.game.view(earlier, seat)
        if not before or before.number != now.number:
            actual, possible = strength(now.card, ""), [strength(c, "") for c in self._pack("")]
        elif now.public != before.public:
            actual, possible = (
                strength(now.card, now.public),
                [strength(now.card, c) for c in self._pack(now.card)],
            )
        else:
            return None
        return share_worse(actual, ((1 / len(possible), each) for each in possible))

    def _pack(self, without: str) -> str:
        pack: str = self.game.limits.pack
        for card in without:
            pack = pack.replace(card, "", 1)
        return pack
