"""Finds the numbers in `games/thousand/agents/temperaments.py`, and prints them.

One seat tries variations on the numbers that the other two use, and all three then take the mean
of the variations that won most. The deals are played at scores that arise in real matches.
"""

import argparse
from typing import NamedTuple

import numpy as np

from game_arcade.core.seats import agent
from game_arcade.games.thousand.agents import auction
from game_arcade.games.thousand.agents.appraisal import Bidder, make_bidder
from game_arcade.games.thousand.agents.rule_player import RuleAgent
from game_arcade.games.thousand.agents.stakes import Stakes, make_stakes
from game_arcade.games.thousand.agents.table import Floats, Ints, duties_of
from game_arcade.games.thousand.agents.temperaments import TRAITS, Temperament, temperament_for
from game_arcade.games.thousand.agents.worlds import fresh_deals
from game_arcade.games.thousand.entry import ENTRY
from game_arcade.games.thousand.entry.params import RulePlay
from game_arcade.games.thousand.rules.deal import DEALT_SIZE, Standings, left_of
from game_arcade.games.thousand.rules.match import Thousand
from game_arcade.games.thousand.rules.options import OPENING_BID, SEATS
from game_arcade.table.match import Entrant, play_out
from game_arcade.table.referee import new_table

_MATCHES, _SCORES, _DEALS_AT_A_SCORE = 60, 100, 1000
_GENERATIONS, _TRIALS = 60, 48
# Traits that run to large numbers move in small steps. Four aces never come up.
_TRAIT_SCALES = (1.5, 1, 1, 1, 1, 0.3, 1.5, 0.4, 0.4, 0.6, 0.6, 1, 1, 0)


class _Case(NamedTuple):
    standings: Standings
    stakes: Stakes
    hands: Ints
    endings: auction.Endings
    opening: auction.Auction


def _cases(game: Thousand, random: np.random.Generator) -> list[_Case]:
    seats = [agent("rules")] * SEATS
    tables = [new_table(ENTRY, game, seats, int(s)) for s in random.integers(2**40, size=_MATCHES)]
    for table in tables:
        play_out(table, [Entrant(seats[0], RuleAgent(game, RulePlay()))] * SEATS)
    rows = [row for table in tables for row in table.boards[0].state.sheet]
    cases = []
    for number in random.choice(len(rows), _SCORES, replace=False):
        standings, forehand = rows[number].before, left_of(rows[number].deal.dealer)
        hands = fresh_deals(random, _DEALS_AT_A_SCORE, DEALT_SIZE)
        endings = auction.make_endings(hands, duties_of(game.switches))
        opening = auction.Auction(left_of(forehand), OPENING_BID, forehand, 0)
        cases.append(
            _Case(standings, make_stakes(game.switches, standings), hands, endings, opening)
        )
    return cases


def _temperament(vector: Floats) -> Temperament:
    count, numbers = len(TRAITS), vector.tolist()
    return Temperament(tuple(numbers[:count]), tuple(numbers[count : 2 * count]), *numbers[-4:])


def _points_a_deal(game: Thousand, own: Floats, field: list[Bidder], cases: list[_Case]) -> float:
    total = 0.0
    for case, others in zip(cases, field, strict=True):
        bidder = make_bidder(game.switches, case.standings, _temperament(own))
        table = case.hands, case.endings, case.opening
        chance = auction.by_habit(case.stakes, bidder, others, *table, seat=0)
        total += case.stakes.points_per_chance * chance
    return total / len(cases)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", choices=("polish", "russian"))
    game, random = Thousand(parser.parse_args().rules, max_deals=60), np.random.default_rng(0)
    bids, contracts, *others = temperament_for(game.switches)
    first = mean = np.array([*bids, *contracts, *others], float)
    scale = np.array([*_TRAIT_SCALES * 2, *[3.0] * len(others)])
    for generation, spread in enumerate(np.geomspace(4, 0.7, _GENERATIONS)):
        if generation % 10 == 0:
            cases = _cases(game, random)
        field = [make_bidder(game.switches, c.standings, _temperament(mean)) for c in cases]
        changes = spread * scale * random.normal(size=(_TRIALS // 2, len(mean)))
        trials = np.concatenate((mean + changes, mean - changes))
        results = [_points_a_deal(game, trial, field, cases) for trial in trials]
        mean = trials[np.argsort(results)[-_TRIALS // 4 :]].mean(axis=0)
    cases = _cases(game, random)
    field = [make_bidder(game.switches, c.standings, _temperament(first)) for c in cases]
    gain = _points_a_deal(game, mean, field, cases) - _points_a_deal(game, first, field, cases)
    print(f"{_temperament(mean.round(1))}\ngains {gain:+.1f} points a deal on the present numbers")


if __name__ == "__main__":
    main()
