"""The agents without search: `rules` and `random`."""

from game_arcade.core.agent import AT_RANDOM, Budget, Decision, Unit
from game_arcade.core.rng import derive_seed, random_below
from game_arcade.core.trainer import Model
from game_arcade.games.thousand.agents.appraisal import (
    bid_limit,
    contract_for,
    gives_up,
    make_bidder,
    worth,
)
from game_arcade.games.thousand.agents.habits import habitual_gift, habitual_move
from game_arcade.games.thousand.agents.table import table_of, to_action
from game_arcade.games.thousand.agents.temperaments import read_temperament, temperament_for
from game_arcade.games.thousand.entry import phrases
from game_arcade.games.thousand.entry.params import RulePlay
from game_arcade.games.thousand.rules.cards import ACE, TEN, rank_of
from game_arcade.games.thousand.rules.deal import Action, Deal, Phase, Verb, View
from game_arcade.games.thousand.rules.match import Thousand
from game_arcade.games.thousand.rules.tricks import beats, top_card


def declaring(actions: list[Action]) -> list[Action]:
    """Without the moves that lead a marriage's card and leave it undeclared."""
    undeclared = {Action(Verb.PLAY, each.value) for each in actions if each.verb is Verb.MARRY}
    return [action for action in actions if action not in undeclared]


def wastes_an_ace(deal: Deal, action: Action) -> bool:
    """Whether it adds an ace to a trick that the ace cannot take."""
    follows = bool(deal.trick) and rank_of(action.value) == ACE
    return follows and not beats(action.value, top_card(deal.trick, deal.trump), deal.trump)


def careless_card(meant: Action, actions: list[Action], share: float, seed: int) -> Action:
    """So often, any low card in place of the one meant. No ace, ten or marriage is thrown away."""
    if meant.verb is not Verb.PLAY or random_below(seed, 0, 1000) >= 1000 * share:
        return meant
    low = [action for action in declaring(actions) if rank_of(action.value) < TEN]
    return low[random_below(seed, 1, len(low))] if low else meant


class RandomAgent:
    def __init__(self, game: Thousand, params: object, model: object) -> None:
        self._game = game

    def decide(self, view: View, budget: Budget) -> Decision[Action]:
        actions = self._game.legal_actions(view)
        choices = declaring(actions)
        seed = derive_seed(budget.seed, self._game.format_position(view))
        action = choices[random_below(seed, 0, len(choices))]
        return Decision(action, dict.fromkeys(actions), Unit.NONE, AT_RANDOM())


class RuleAgent:
    def __init__(self, game: Thousand, params: RulePlay, model: Model | None = None) -> None:
        self._game, self._params = game, params
        self._temperament = read_temperament(model) if model else temperament_for(game.switches)

    def decide(self, view: View, budget: Budget) -> Decision[Action]:
        actions = self._game.legal_actions(view)
        if view.deal.phase is Phase.TRICKS:
            action = self._card(view, actions, budget)
        else:
            action = self._call(view, actions)
        how = phrases.BY_HABIT()
        return Decision(action, dict.fromkeys(actions), Unit.NONE, how)

    def rehearse(self) -> None:
        """Compiles the kernels of the auction and the card play alike."""
        game = Thousand()
        play = RuleAgent(game, self._params).decide
        state = game.start(0)
        while not any(row.deal.plays for row in state.sheet):
            state = game.apply(
                state, play(game.view(state, game.turn(state) or 0), Budget()).action
            )

    def _card(self, view: View, actions: list[Action], budget: Budget) -> Action:
        habit = to_action(habitual_move(table_of(self._game.switches, view)))
        if not (share := self._params.carelessness):
            return habit
        seed = derive_seed(budget.seed, self._game.format_position(view))
        return careless_card(habit, actions, 1 if wastes_an_ace(view.deal, habit) else share, seed)

    def _call(self, view: View, actions: list[Action]) -> Action:
        seat, deal, hand = view.seat, view.deal, view.hand
        bidder = make_bidder(self._game.switches, view.standings, self._temperament)
        bidder.bid_weights[0] -= self._params.timidity
        bidder.contract_weights[0] -= self._params.timidity
        bidder.tolerance[:] += self._params.timidity
        if view.may_redeal:
            return Action(Verb.REDEAL)
        if deal.phase in (Phase.BLIND, Phase.TALONS):
            return actions[0]
        if deal.phase is Phase.AUCTION:
            bid = deal.bid + bidder.step
            return Action(Verb.BID, bid) if bid <= bid_limit(bidder, seat, hand) else actions[0]
        if deal.phase is Phase.CONTRACT:
            return Action(Verb.CONTRACT, int(contract_for(bidder, seat, hand, deal.bid)))
        gift = habitual_gift(hand, bidder.duties)
        kept = hand ^ 1 << gift
        kept ^= 1 << habitual_gift(kept, bidder.duties)
        weak = worth(kept, bidder.duties, bidder.contract_weights) < deal.bid
        if Action(Verb.REDEAL) in actions and weak:
            return Action(Verb.REDEAL)
        if Action(Verb.BOMB) in actions and gives_up(bidder, seat, kept, deal.bid):
            return Action(Verb.BOMB)
        return Action(Verb.GIVE, gift, actions[0].to)
