"""Random matches under random house rules, with every deal checked.

The tests play a few. For more: python -m tests.games.thousand.random_matches 2000
"""

import sys
from collections import Counter
from random import Random

from game_arcade.core.record import GameRecord
from game_arcade.games.thousand.rules.cards import PACK, points_of
from game_arcade.games.thousand.rules.deal import Phase, Verb
from game_arcade.games.thousand.rules.settlement import STRIKES
from tests.games.thousand.helpers import any_table


def choose(legal, dice):
    """Calls are mostly modest, or no score would ever get near the target."""
    modest = legal[0].verb in (Verb.PASS, Verb.CONTRACT, Verb.LOOK) and dice.random() < 0.9
    return legal[0] if modest else dice.choice(legal)


def check_hands(game, state):
    deal = state.deal
    places = [*state.hands, *deal.taken, *(1 << card for card in deal.trick)]
    assert sum(each.bit_count() for each in places) == sum(places).bit_count()
    assert deal.turn in deal.playing
    if deal.phase is not Phase.TRICKS or not deal.gone:
        held = [deal.cards_held(game.switches, seat) for seat in range(game.seats)]
        assert held == [hand.bit_count() for hand in state.hands]


def check_deal(options, row):
    deal, seats = row.deal, range(options.players)
    assert len(deal.playing) == min(options.players, 3)
    if not deal.given_up:
        assert deal.gone | deal.aside == PACK
        assert sum(map(deal.total, seats)) - sum(deal.marriage_points) == points_of(PACK) == 120
        assert Counter(seat for seat, _ in deal.plays) == dict.fromkeys(
            deal.playing, options.hand_size
        )
        assert deal.contract >= deal.bid >= 100
        assert deal.contract % options.bid_step == 0
    for seat, was, now in zip(seats, row.before, row.settlement.standings, strict=True):
        assert row.settlement.reasons[seat]
        assert max(now.bolts, now.falls * options.third_fall) < STRIKES
        assert options.give_up_limit is None or now.bombs <= options.give_up_limit
        if options.is_stuck(was.score) and seat != deal.declarer:
            assert now.score <= was.score
        if options.barrel == "fixed" and seat not in row.settlement.winners:
            assert now.score <= options.stuck_from
        if options.dump_truck and options.target > 500 and not row.settlement.winners:
            assert abs(now.score) != 555
    scores = [line.score for line in row.settlement.standings]
    assert bool(row.settlement.winners) == (max(scores) >= options.target)
    if options.barrel == "fixed" and options.barrel_push:
        assert scores.count(options.stuck_from) <= 1


def check_match(players, seed, max_deals=40):
    """Gives the match's deals, and whether somebody reached the target."""
    game, dice, actions = any_table(seed, players=players, max_deals=max_deals), Random(seed), []
    state = game.start(seed)
    while (seat := game.turn(state)) is not None:
        check_hands(game, state)
        actions.append(choose(game.legal_actions(game.view(state, seat)), dice))
        state = game.apply(state, actions[-1])
    for number, row in enumerate(state.sheet):
        assert row.deal.dealer == (state.sheet[0].deal.dealer + number) % players
        check_deal(game.switches, row)
    assert sum(game.scores(state)) == 1
    if seed % 10 == 0:
        assert GameRecord.of(game, seed, actions).replay(game)[-1] == state
    return len(state.sheet), bool(state.sheet[-1].settlement.winners)


if __name__ == "__main__":
    for players in (2, 3, 4):
        deals, won = zip(
            *(check_match(players, seed) for seed in range(int(sys.argv[1]))), strict=True
        )
        print(
            f"{players} players: {len(deals)} matches, {sum(deals)} deals, {sum(won)} to the target"
        )
