"""The agent `ismcts`: every choice is tried out in the deals that fit what was seen."""

from dataclasses import replace
from typing import TypeAlias

import numpy as np

from game_arcade.core.agent import Budget, Decision, Unit
from game_arcade.core.rng import derive_seed
from game_arcade.games.thousand.agents import auction, search
from game_arcade.games.thousand.agents.appraisal import cap, make_bidder
from game_arcade.games.thousand.agents.habits import habitual_move
from game_arcade.games.thousand.agents.rule_player import wastes_an_ace
from game_arcade.games.thousand.agents.stakes import (
    GAVE_UP,
    MADE,
    MISSED,
    give_up_payoff,
    in_points,
    less_points,
    level_chance,
    make_stakes,
)
from game_arcade.games.thousand.agents.table import (
    TOTAL,
    Floats,
    Ints,
    declared,
    opening_table,
    table_of,
    to_action,
    to_move,
)
from game_arcade.games.thousand.agents.worlds import find_worlds, fresh_deals
from game_arcade.games.thousand.entry import phrases
from game_arcade.games.thousand.entry.params import SimulationPlay
from game_arcade.games.thousand.rules.cards import each, set_of
from game_arcade.games.thousand.rules.deal import (
    ASIDE,
    Action,
    Deal,
    Phase,
    Verb,
    View,
)
from game_arcade.games.thousand.rules.match import Thousand

_Verdicts: TypeAlias = dict[Action, tuple[float, float]]
"""For each action, its mean payoff and the chance that the contract is made."""
_BY_HABIT = np.array([-1])
_LEAST_WORLDS = 24
_FINALISTS = 8
_SHAME_OF_GIVING_UP = 0.15
_FAINT_HOPE = 0.25


class SimulationAgent:
    def __init__(self, game: Thousand, params: SimulationPlay, model: object = None) -> None:
        self._game, self._params = game, params

    def decide(self, view: View, budget: Budget) -> Decision[Action]:
        if view.deal.phase in (Phase.BLIND, Phase.TALONS) and not view.may_redeal:
            actions = self._game.legal_actions(view)
            return Decision(actions[0], dict.fromkeys(actions), Unit.NONE, phrases.BY_HABIT())
        if view.may_redeal:  # it is judged as at the start, even if others have spoken since
            deal = Deal.begin(self._game.switches, view.deal.dealer)
            view = replace(view, hand=view.hand & ~set_of(view.deal.talon), deal=deal)
        return _Deliberation(self._game, self._params, view, budget).decide()

    def rehearse(self) -> None:
        """Compiles the kernels of every phase, so that no decision has to wait for them."""
        game = Thousand()
        state, params = game.start(0), SimulationPlay(simulations=1, tree=self._params.tree)
        _Deliberation(game, params, game.view(state, game.turn(state) or 0), Budget()).redeal()
        while len(state.deal.plays) < 2:
            view = game.view(state, game.turn(state) or 0)
            _Deliberation(game, params, view, Budget()).decide()
            state = game.apply(state, game.legal_actions(view)[0])


class _Deliberation:
    def __init__(self, game: Thousand, params: SimulationPlay, view: View, budget: Budget) -> None:
        self.options, self.params, self.view = game.switches, params, view
        self.actions = game.legal_actions(view)
        self.deals = budget.nodes or params.simulations
        self.seed = derive_seed(budget.seed, game.format_position(view))
        self.bidder = make_bidder(self.options, view.standings)
        self.stakes = make_stakes(self.options, view.standings)
        trust, count = params.trust, max(_LEAST_WORLDS, self.deals // 4)
        self.worlds = find_worlds(self.options, self.bidder, view, trust, self.seed, count)

    def decide(self) -> Decision[Action]:
        view, phase = self.view, self.view.deal.phase
        if view.may_redeal:
            verdicts = self.redeal()
        elif phase is Phase.AUCTION:
            verdicts = self._bids()
        else:
            weigh = {Phase.GIVING: self._gifts, Phase.CONTRACT: self._contracts}
            verdicts = weigh.get(phase, self._cards)()
        values = {
            action: round(in_points(self.stakes, payoff, view.seat), 2)
            for action, (payoff, _) in verdicts.items()
        }
        chances = {a: round(float(made), 4) for a, (_, made) in verdicts.items() if made >= 0}
        return Decision(
            max(values, key=values.__getitem__),
            values,
            Unit.POINTS,
            phrases.PLAYS_OUT(count=self.deals),
            details={"contract_chance": chances} if self.options.auction else {},
            beliefs=self.worlds.beliefs(view),
        )

    def _draw(self, deals: float, purpose: str) -> Ints:
        count = max(_LEAST_WORLDS, round(deals))
        return self.worlds.sample(count, derive_seed(self.seed, purpose))

    def redeal(self) -> _Verdicts:
        """Nobody has spoken, so both choices are auctions from the start."""
        deal, seat = self.view.deal, self.view.seat
        kept = self._draw(self.deals / 6, "keep")
        fresh = fresh_deals(np.random.default_rng(self.seed), len(kept), self.options)
        now = auction.Auction.of(deal)
        verdicts: _Verdicts = {}
        for verb, hands in ((Verb.REDEAL, fresh), (Verb.KEEP, kept)):
            table = hands, auction.make_endings(hands, self.bidder.duties), now, seat
            verdicts[Action(verb)] = (
                auction.by_habit(self.stakes, self.bidder, self.bidder, *table),
                -1,
            )
        return verdicts

    def _bids(self) -> _Verdicts:
        deal, seat = self.view.deal, self.view.seat
        bids = [action.value for action in self.actions[1:]]
        # The least bid leaves room to stop at any higher one; a jump is judged as the last word.
        plans = [(0, 0), *((bid, bid) for bid in bids), *((bids[0], limit) for limit in bids[1:])]
        hands = self._draw(self.deals / 4, "bids")
        endings = auction.make_endings(hands, self.bidder.duties)
        auction.credit_skill(endings, seat, self.params.optimism)
        now = auction.Auction.of(deal)
        sums = np.zeros((len(plans), 4))
        auction.weigh_plans(self.stakes, self.bidder, hands, endings, now, np.array(plans), sums)
        verdicts: _Verdicts = {}
        for (bid, _), row in zip(plans, (sums / len(hands)).tolist(), strict=True):
            action, won = Action(Verb.BID, bid) if bid else Action(Verb.PASS), sum(row[:-1])
            chance = row[MADE] / won if won else -1
            # Giving up after a poor talon is fair play. Bidding with no hope only spoils a deal.
            folly = max(0, 1 - chance / _FAINT_HOPE) if won else 0
            shame = self.params.caution * (row[MISSED] + _SHAME_OF_GIVING_UP * row[GAVE_UP] + folly)
            verdict = less_points(self.stakes, row[-1], shame), chance
            verdicts[action] = max(verdict, verdicts.get(action, verdict))
        return verdicts

    def _gifts(self) -> _Verdicts:
        """Every pair of gifts gets a look, and the best few a closer one."""
        view, deal = self.view, self.view.deal
        gifts = [action for action in self.actions if action.verb is Verb.GIVE]
        pairs = [(gift,) for gift in gifts]
        if not deal.of_verb(Verb.GIVE):
            left, right = ([g for g in gifts if g.to == to] for to in (gifts[0].to, gifts[-1].to))
            pairs = [(one, other) for one in left for other in right if one.value != other.value]  # type: ignore[misc]
        hands = self._draw(self.deals / len(pairs), "gifts")
        found = {pair: self._after_gifts(pair, hands) for pair in pairs}
        finalists = sorted(pairs, key=found.__getitem__, reverse=True)[:_FINALISTS]
        hands = self._draw(self.deals / _FINALISTS, "finalists")
        closer = {pair: self._after_gifts(pair, hands) for pair in finalists}
        # A first look can flatter, so it never counts for more than the worst closer one.
        worst = min(closer.values())
        found = closer | {pair: min(found[pair], worst) for pair in pairs if pair not in closer}
        verdicts: _Verdicts = {}
        for pair in sorted(found, key=found.__getitem__, reverse=True):
            for gift in pair:
                verdicts.setdefault(gift, found[pair])
        if Action(Verb.BOMB) in self.actions:
            payoff = give_up_payoff(self.stakes, view.seat, deal.bid, view.seat)
            verdicts[Action(Verb.BOMB)] = payoff, -1
        if Action(Verb.REDEAL) in self.actions:
            verdicts[Action(Verb.REDEAL)] = level_chance(self.stakes, view.seat), -1
        return verdicts

    def _after_gifts(self, gifts: tuple[Action, ...], hands: Ints) -> tuple[float, float]:
        seat, deal, hands = self.view.seat, self.view.deal, hands.copy()
        for gift in gifts:
            hands[:, [seat] if gift.to == ASIDE else [seat, gift.to]] ^= 1 << gift.value
        most = max(deal.bid, cap(hands[0, seat], self.bidder.duties))
        contracts = np.arange(deal.bid, most + 1, self.options.bid_step)
        root = opening_table(self.options, deal)
        root[TOTAL + seat] = self.params.optimism
        simulation = search.make_simulation(root, seat, 0, self.seed, nodes=0)
        judged = search.judge(simulation, self.stakes, contracts, hands, _BY_HABIT, search.NO_TREE)
        payoffs, chances = judged[:, 0]
        return payoffs.max(), chances[payoffs.argmax()]

    def _contracts(self) -> _Verdicts:
        """The play is planned for a little more than the rules of thumb would make."""
        root = table_of(self.options, self.view)
        contracts = np.array([action.value for action in self.actions])
        leads = np.array([declared(root, card) for card in each(self.view.hand)])
        simulation = search.make_simulation(root, self.view.seat, self.params.slips, self.seed)
        hands = self._draw(self.deals / 4 / len(leads), "aim")
        by_habit = search.judge(simulation, self.stakes, contracts, hands, leads, search.NO_TREE)
        aim = min(contracts[by_habit[0].max(axis=0).argmax()] + 10, contracts[-1])
        payoffs, chances = self._search(simulation, int(aim), contracts, leads)
        best_leads = payoffs.argmax(axis=0)
        return {
            action: (payoffs[lead, at], chances[lead, at])
            for at, (action, lead) in enumerate(zip(self.actions, best_leads, strict=True))
        }

    def _cards(self) -> _Verdicts:
        root, contract = table_of(self.options, self.view), self.view.deal.contract
        habit = to_action(habitual_move(root))
        # The first wins a tie: the habit, unless that would throw an ace away.
        actions = sorted(self.actions, key=lambda a: (wastes_an_ace(self.view.deal, a), a != habit))
        moves = np.array([to_move(action) for action in actions])
        simulation = search.make_simulation(root, self.view.seat, self.params.slips, self.seed)
        payoffs, chances = self._search(simulation, contract, np.array([contract]), moves)
        return {action: (payoffs[at, 0], chances[at, 0]) for at, action in enumerate(actions)}

    def _search(
        self, simulation: search.Simulation, aim: int, contracts: Ints, moves: Ints
    ) -> Floats:
        """The plan is judged on other worlds than it grew on, so its values are not flattered."""
        # With one choice or few worlds there is little to find out.
        deals = min(
            self.deals / max(len(moves), 8 * (len(moves) == 1)), 50 * len(self.worlds.hands)
        )
        mode = search.NO_TREE
        if self.params.tree:
            search.grow(simulation, self.stakes, aim, self._draw(0.6 * deals, "grow"), moves)
            deals, mode = 0.4 * deals, search.FOLLOW
        hands = self._draw(deals, "judge")
        return search.judge(simulation, self.stakes, contracts, hands, moves, mode)
