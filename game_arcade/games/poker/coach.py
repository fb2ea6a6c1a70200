"""The coach for poker."""

from collections.abc import Iterator

from game_arcade.core.agent import Decision
from game_arcade.core.coach import Coach, share_worse
from game_arcade.core.message import Message
from game_arcade.games.poker import entry
from game_arcade.games.poker.rules import Action, State, View, strength

_MIXED_IN = 0.005
_BOLDNESS = {"fold": 0, "check": 1, "call": 1, "bet": 2, "raise": 2}


class PokerCoach(Coach):
    def value_of(self, view: View, decision: Decision[Action], action: Action) -> float | None:
        """In an equilibrium, mixed actions are worth the same; what is left is rounding."""
        mixed = decision.details.get("probability", {}).get(action, 0) >= _MIXED_IN
        return decision.ranked()[0][1] if mixed else decision.values[action]

    def evaluation(self, score: float, best: float) -> float:
        return score + best

    def cost(
        self, view: View, decision: Decision[Action], played: Action, best: Action
    ) -> Message | None:
        own, better = decision.values[played], decision.values[best]
        return None if own is None or better is None else entry.COSTS_CHIPS(chips=better - own)

    def reasons(
        self, view: View, decision: Decision[Action], played: Action, best: Action
    ) -> Iterator[Message]:
        betting, own = self.game.betting(view.history), strength(view.card, view.public)
        others = [strength(card, view.public) for card in self._pack(view.card + view.public)]
        beaten, better = sum(each < own for each in others), sum(each > own for each in others)
        last_round = betting.round + 1 == len(self.game.limits.bets)
        if last_round and played == "fold" and not better:
            yield entry.FOLDS_WINNER()
        if last_round and played == "call" and better == len(others):
            yield entry.CALLS_LOSER()
        if played == "fold":
            yield entry.FOLDS_AHEAD(
                pot=sum(betting.stakes), price=max(betting.stakes) - min(betting.stakes)
            )
        elif _BOLDNESS[played] < _BOLDNESS[best]:
            yield entry.HOLDS_BACK(beaten=beaten, count=len(others))
        else:
            yield entry.OVERPLAYS(better=better, count=len(others))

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
