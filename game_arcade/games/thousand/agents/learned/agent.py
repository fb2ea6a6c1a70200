"""The networks' ratings, improved by playing each choice out in the worlds that fit."""

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game_arcade.core.agent import Budget, Decision, Unit
from game_arcade.core.message import Message
from game_arcade.core.rng import derive_seed
from game_arcade.core.trainer import Model
from game_arcade.games.thousand.agents.learned import endings, whole_deal
from game_arcade.games.thousand.agents.learned.networks import Brain, load_brain, rate
from game_arcade.games.thousand.agents.learned.reading import find_worlds
from game_arcade.games.thousand.agents.learned.rollouts import (
    DECLARED,
    GAIN,
    MADE,
    Habits,
    Mind,
    gain,
    scale_for,
    try_move,
)
from game_arcade.games.thousand.agents.learned.scoring import Match, make_match
from game_arcade.games.thousand.agents.learned.senses import Senses
from game_arcade.games.thousand.agents.learned.whole_deal import move_in, move_of, open_slots
from game_arcade.games.thousand.agents.rule_player import careless_card, wastes_an_ace
from game_arcade.games.thousand.agents.table import HAND, Floats, Ints
from game_arcade.games.thousand.agents.worlds import Worlds
from game_arcade.games.thousand.entry import phrases
from game_arcade.games.thousand.entry.params import LearnedPlay
from game_arcade.games.thousand.rules.cards import set_of
from game_arcade.games.thousand.rules.deal import Action, Deal, Phase, Verb, View
from game_arcade.games.thousand.rules.match import Thousand
from game_arcade.games.thousand.rules.options import Options

_LEAST_WORLDS, _LEAST_FOR_ENDINGS, _ROLLOUTS_A_WORLD = 24, 600, 3
_RATING_WORTH = 40
"""A network's rating counts for as much as so many rollouts."""
_UNRATED_LOSS = 25.0
"""What a move that no network makes, such as a jump, is first thought to lose."""
_LONG_SHOT = 0.5


class _Verdict(NamedTuple):
    points: float
    chance: float | None
    """Of the contract being made. For a bid, that is if it wins the auction."""


def match_of(options: Options, view: View) -> Match:
    forehand = view.deal.playing[0]
    return make_match(options, view.standings[forehand:] + view.standings[:forehand])


class LearnedAgent:
    def __init__(self, game: Thousand, params: LearnedPlay, model: Model) -> None:
        self._game, self._params = game, params
        self.brain, self._senses = Brain.blank(), Senses.blank()
        load_brain(self.brain, model.tensors)

    def decide(self, view: View, budget: Budget) -> Decision[Action]:
        return self._decide(self._game, self._params, view, budget)

    def rehearse(self) -> None:
        """Compiles the kernels of every phase, so that no decision has to wait for them."""
        game, params = Thousand(), self._params.model_copy(update={"simulations": 1})
        state = game.start(0)
        first = game.view(state, game.turn(state) or 0)
        self._decide(game, params, replace(first, may_redeal=True), Budget())
        while not state.sheet:
            view = game.view(state, game.turn(state) or 0)
            self._decide(game, params, view, Budget())
            state = game.apply(state, game.legal_actions(view)[0])

    def _decide(
        self, game: Thousand, params: LearnedPlay, view: View, budget: Budget
    ) -> Decision[Action]:
        actions, deal = game.legal_actions(view), view.deal
        seed = derive_seed(budget.seed, game.format_position(view))
        if view.may_redeal:  # it is judged as at the start, even if others have spoken since
            hand, deal = view.hand & ~set_of(deal.talon), Deal.begin(game.switches, deal.dealer)
            view = replace(view, hand=hand, deal=deal)
        options = game.switches if not view.may_redeal else replace(game.switches, blind_bid=False)
        match = match_of(options, view)
        mind, rollouts = Mind(self.brain, self._senses, match), budget.nodes or params.simulations
        solves = params.tree and deal.phase is Phase.TRICKS
        solves &= view.hand.bit_count() <= endings.MOST_CARDS
        count = max(_LEAST_FOR_ENDINGS if solves else _LEAST_WORLDS, rollouts // _ROLLOUTS_A_WORLD)
        worlds = Worlds(*find_worlds(mind, options, view, params.trust, count, seed))
        thought = _Thought(mind, params, view, worlds, seed)
        # The first wins a tie, so that an ace is not thrown away for nothing.
        actions.sort(key=lambda each: deal.phase is Phase.TRICKS and wastes_an_ace(deal, each))
        solved = thought.solved(actions) if solves else None
        verdicts = solved or thought.tried(actions, rollouts)
        how = phrases.SOLVES() if solved else phrases.PLAYS_OUT(count=rollouts)

        values = {action: round(verdict.points, 2) for action, verdict in verdicts.items()}
        chances = {a: round(v.chance, 4) for a, v in verdicts.items() if v.chance is not None}
        action = max(values, key=values.__getitem__)
        how = thought.motive(action, chances.get(action)) or how
        if (slip := careless_card(action, actions, params.carelessness, seed)) != action:
            action, how = slip, phrases.SLIPS()
        hands = np.zeros((len(worlds.hands), game.seats), np.int64)
        hands[:, deal.playing] = worlds.hands[:, HAND : HAND + len(deal.playing)]
        return Decision(
            action,
            values,
            Unit.POINTS,
            how,
            details={"contract_chance": chances} if options.auction else {},
            beliefs=Worlds(hands, worlds.weights).beliefs(view),
        )


class _Thought:
    def __init__(
        self, mind: Mind, params: LearnedPlay, view: View, worlds: Worlds, seed: int
    ) -> None:
        self._mind, self._params, self._deal = mind, params, view.deal
        self._worlds, self._seed = worlds, seed
        self._scale = scale_for(mind, view.deal.playing.index(view.seat))

    def solved(self, actions: list[Action]) -> dict[Action, _Verdict] | None:
        moves = [move_of(self._deal, action) for action in actions]
        found = endings.solve(self._mind, self._scale, *self._worlds, moves)
        if found is None:
            return None
        return {action: _Verdict(*each) for action, each in zip(actions, found, strict=True)}

    def tried(self, actions: list[Action], rollouts: int) -> dict[Action, _Verdict]:
        """Sequential halving: after each round, the worse half gets no more rollouts."""
        rounds = max(1, math.ceil(math.log2(len(actions))))
        if len(actions) == 1 or actions[0].verb is Verb.TAKE:
            rollouts //= 8  # there is nothing to choose, only values to show
        drawn = self._worlds.sample(max(1, rollouts), self._seed)
        results = {action: np.zeros((0, 3)) for action in actions}
        ratings, alive = self._ratings(actions), actions

        def lead(action: Action, other: Action) -> float:
            """In the worlds that both have met, so that the luck of the cards cancels."""
            shared = min(len(results[action]), len(results[other]))
            gained = (results[action][:shared, GAIN] - results[other][:shared, GAIN]).sum()
            expected = _RATING_WORTH * (ratings[action] - ratings[other])
            lead = float(gained + expected) / (shared + _RATING_WORTH)
            return lead - self._reluctance(action, results) + self._reluctance(other, results)

        for _ in range(rounds):
            first = len(results[alive[0]])
            each = max(1, rollouts // (rounds * len(alive)))
            numbers = np.arange(first, first + each, dtype=np.int64)
            for action in alive:
                more = self._play_out(action, drawn[numbers % len(drawn)], numbers)
                results[action] = np.concatenate([results[action], more])
            leads = {action: lead(action, alive[0]) for action in alive}
            alive = sorted(alive, key=leads.__getitem__, reverse=True)[: -(-len(alive) // 2)]
        best = alive[0]
        top = float(results[best][:, GAIN].mean()) - self._reluctance(best, results)
        # A short look can flatter, so it never counts for more than the winner's long one.
        return {
            action: _Verdict(top + min(0.0, lead(action, best)), self._chance(action, results))
            for action in dict.fromkeys([best, *actions])
        }

    def motive(self, action: Action, chance: float | None) -> Message | None:
        """For a bid that would puzzle whoever has been told to bid what they can make."""
        if action.verb is not Verb.BID or chance is None or chance >= _LONG_SHOT:
            return None
        deal = self._worlds.hands[0].copy()
        deal[whole_deal.PHASE] = whole_deal.GIVING
        may_give_up = open_slots(self._mind.match, deal) >> whole_deal.BOMB & 1
        cheaply = may_give_up and not self._mind.match.costly_give_up
        return phrases.BIDS_TO_LOOK() if cheaply else phrases.BIDS_TO_BLOCK()

    def _ratings(self, actions: list[Action]) -> dict[Action, float]:
        (brain, senses, match), deal = self._mind, self._worlds.hands[0].copy()
        if actions[0].verb in (Verb.KEEP, Verb.TAKE):
            return dict.fromkeys(actions, 0.0)
        rated: dict[int, float] = {}
        for right_first in (0, 1):
            deal[whole_deal.RIGHT_FIRST] = right_first
            slots = open_slots(match, deal)
            rate(brain, senses, match, deal)
            found = {s: float(brain.ratings[s]) for s in range(whole_deal.SLOTS) if slots >> s & 1}
            top = max(found.values())
            rated = {move_in(match, deal, s): each - top for s, each in found.items()} | rated
        unrated = min(rated.values()) - _UNRATED_LOSS
        return {action: rated.get(move_of(self._deal, action), unrated) for action in actions}

    def _play_out(self, action: Action, worlds: Ints, numbers: Ints) -> Floats:
        params, results, deal = self._params, np.zeros((len(worlds), 3)), worlds[0].copy()
        if action.verb is Verb.REDEAL:
            deal[whole_deal.PHASE] = whole_deal.REDEALT
            results[:, GAIN] = gain(self._mind, self._scale, deal)
            return results
        move = -1 if action.verb in (Verb.KEEP, Verb.TAKE) else move_of(self._deal, action)
        optimism = params.optimism * (self._deal.phase is not Phase.TRICKS)
        habits = Habits(float(params.slips), optimism, params.caution > 0)
        seeds = numbers + self._seed % 2**40
        try_move(self._mind, self._scale, habits, worlds, seeds, move, deal, results)
        return results

    def _reluctance(self, action: Action, results: dict[Action, Floats]) -> float:
        """The points that manners take off a choice."""
        params, rows = self._params, results[action]
        if action.verb is Verb.BOMB:
            return params.shame
        if action.verb in (Verb.BID, Verb.BLIND):
            chance = self._chance(action, results)
            return params.timidity + params.caution * (1 - (0.5 if chance is None else chance))
        raises = action.verb is Verb.CONTRACT and action.value > self._deal.bid
        return params.caution * (1 - float(rows[:, MADE].mean())) if raises else 0.0

    def _chance(self, action: Action, results: dict[Action, Floats]) -> float | None:
        rows = results[action]
        if action.verb in (Verb.BID, Verb.BLIND):
            rows = rows[rows[:, DECLARED] > 0]
        idle = Verb.PASS, Verb.BOMB, Verb.REDEAL, Verb.KEEP, Verb.LOOK
        return float(rows[:, MADE].mean()) if len(rows) and action.verb not in idle else None
