"""Breeds the numbers in the rules of thumb for bidding, by the cross-entropy method.

One seat bids by a candidate, and the others by the mean of the last generation's best.
"""

import itertools
from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from game_arcade.core.agent import Budget
from game_arcade.core.game import Json
from game_arcade.core.trainer import Model, Start, Step
from game_arcade.games.thousand.agents import auction
from game_arcade.games.thousand.agents.appraisal import make_bidder
from game_arcade.games.thousand.agents.rule_player import RuleAgent
from game_arcade.games.thousand.agents.stakes import Stakes, level_chance, make_stakes
from game_arcade.games.thousand.agents.table import Ints, duties_of
from game_arcade.games.thousand.agents.temperaments import NUMBERS, temperament_of
from game_arcade.games.thousand.agents.worlds import fresh_deals
from game_arcade.games.thousand.entry.params import BiddingTraining, RulePlay
from game_arcade.games.thousand.rules.cards import ACE_MARRIAGE_POINTS
from game_arcade.games.thousand.rules.deal import Deal, Standing, Standings
from game_arcade.games.thousand.rules.match import Thousand
from game_arcade.learn.cem import Result, Task, Weights, optimise

_DEALS_A_GAME = 1000
# A first guess counts the aces and the marriages. Traits that run to large numbers move in small
# steps, and four aces come up too seldom to be tuned.
_GUESS = (40, 15, 10, 0, 0, 0, 0, 15, 0, 10, 0, 0, 0, ACE_MARRIAGE_POINTS)
_STEPS = (2, 1, 1, 1, 1, 0.3, 1.5, 0.4, 0.4, 0.6, 0.6, 1, 1, 0)
_ORIGIN = np.array([*_GUESS * 2, 0, 0, 40, 20])
_SCALES = 8 * np.array([*_STEPS * 2, 3, 3, 3, 3])


def _model(weights: Weights) -> Model:
    return Model({"weights": _ORIGIN + _SCALES * weights}, {})


def train(game: Thousand, params: BiddingTraining, start: Start) -> Iterator[Step]:
    game = Thousand(game.rules, players=params.players)
    options, field = game.switches, np.zeros(NUMBERS)

    @lru_cache(maxsize=params.games_each)
    def case(seed: int) -> tuple[Standings, Stakes, Ints, auction.Endings, auction.Auction]:
        """Many deals at one score."""
        random = np.random.default_rng(seed)
        scores = random.integers(-2, options.stuck_from // 70 + 3, game.seats) * 70
        most = options.stuck_from + 100 * (options.barrel == "lock")
        standings = tuple(Standing(min(int(s), most), int(random.integers(2))) for s in scores)
        hands = fresh_deals(random, _DEALS_A_GAME, options)
        opening = auction.Auction.of(Deal.begin(options, int(random.integers(game.seats))))
        endings = auction.make_endings(hands, duties_of(options))
        return standings, make_stakes(options, standings), hands, endings, opening

    def play(weights: Weights, seed: int, _: int) -> Result:
        standings, stakes, hands, endings, opening = case(seed)
        own, others, guess = (
            make_bidder(options, standings, temperament_of(_ORIGIN + _SCALES * each))
            for each in (weights, field, 0 * field)
        )
        chance, against_guess = (
            auction.by_habit(stakes, own, b, hands, endings, opening, 0) for b in (others, guess)
        )
        gained = stakes.points_per_chance * (against_guess - level_chance(stakes, 0))
        return Result(chance, _DEALS_A_GAME, {"mean": gained})

    def show_games(mean: Weights) -> Iterator[Json]:
        for number in itertools.count():
            state, player = game.start(number), RuleAgent(game, RulePlay(), _model(mean))
            while not state.sheet:
                view = game.view(state, state.deal.turn)
                yield game.format_position(view)
                state = game.apply(state, player.decide(view, Budget()).action)

    def follow(mean: Weights) -> Iterator[Json]:
        nonlocal field
        field = mean  # the search changes it in place
        return show_games(mean)

    return optimise(Task(NUMBERS, play, _model, follow), params, start)
