"""The learned agent's kernels against the plain rules, and what the agent does with them."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from game_arcade.core.agent import Budget
from game_arcade.games.thousand.agents import table as tables
from game_arcade.games.thousand.agents.learned import scoring, senses, whole_deal
from game_arcade.games.thousand.agents.learned.reading import find_worlds
from game_arcade.games.thousand.agents.learned.rollouts import Mind
from game_arcade.games.thousand.rules.cards import PACK, each, set_of
from game_arcade.games.thousand.rules.deal import Phase, Standing, Verb
from game_arcade.games.thousand.rules.match import Thousand
from game_arcade.games.thousand.rules.settlement import Outcome, settle
from game_arcade.games.thousand.training import policy_iteration
from tests.games.thousand.helpers import after, any_table, dealt
from tests.helpers import load_agent, random_play


def from_forehand(values, deal):
    return values[deal.playing[0] :] + values[: deal.playing[0]]


def in_the_kernel(game, deal, hands, standings):
    """The match and the deal, after all its events."""
    match = scoring.make_match(game.switches, from_forehand(standings, deal))
    table = np.zeros(whole_deal.WHOLE, np.int64)
    table[: len(deal.playing)] = [hands[seat] for seat in deal.playing]
    untaken = set_of(each(PACK ^ sum(hands))[: game.switches.talon_size])
    whole_deal.start(match, table, set_of(deal.talon) or untaken)
    for _, action in deal.events:
        if action.verb not in (Verb.KEEP, Verb.TAKE):
            whole_deal.act(match, table, whole_deal.move_of(deal, action))
    return match, table


def test_a_whole_deal_goes_by_the_plain_rules():
    felt, used = senses.Senses.blank(), set()
    for seed in range(90):
        game = any_table(seed, max_deals=3)
        for state, _ in random_play(game, seed):
            deal = state.deal
            if deal.phase is Phase.TALONS or game.private_turn(state) is not None:
                continue
            match, table = in_the_kernel(game, deal, state.dealt, state.standings)
            assert deal.playing[table[tables.TURN]] == deal.turn
            legal = game.legal_actions(game.view(state, deal.turn))
            moves = {whole_deal.move_of(deal, action) for action in legal}
            slots = whole_deal.open_slots(match, table)
            offered = {whole_deal.move_in(match, table, s) for s in range(64) if slots >> s & 1}
            assert offered <= moves
            for action in legal:
                if action.verb in (Verb.BOMB, Verb.REDEAL, Verb.BLIND, Verb.PASS, Verb.MARRY):
                    assert whole_deal.move_of(deal, action) in offered
            senses.sense(felt, match, table)
            assert felt.count == len(set(felt.on[: felt.count])) <= senses.MOST_ON
            used.add(int(felt.used))
        for row in state.sheet:
            match, table = in_the_kernel(game, row.deal, row.dealt, row.before)
            whole_deal.report(match, table)
            scoring.settle(match)
            found = tuple(map(tuple, match.after[: game.seats].tolist()))
            assert found == from_forehand(row.settlement.standings, row.deal)
    assert max(used) == senses.INPUTS


def test_the_settlement_is_the_plain_one_at_any_score():
    for seed in range(300):
        options, dice = any_table(seed).switches, Random(seed)
        edge, seats = options.stuck_from, range(options.players)
        scores = [edge, edge, edge - 10, edge - 60, 435, 495, -435, 0]
        scores += [edge + 90] * (options.barrel == "lock")
        for _ in range(30):
            lines = [Standing(dice.choice(scores), *dice.choices(range(3), k=4)) for _ in seats]
            match = scoring.make_match(options, tuple(lines))
            match.declarer = dice.randrange(min(3, options.players))
            match.contract, match.talon = (
                dice.choice([100, 120, 205]),
                set_of(dice.sample(range(24), 3)),
            )
            match.given_up, match.doubled = dice.random() < 0.2, dice.random() < 0.2
            match.totals[:3] = dice.choices([0, 14, 58, 60, 125, 220], k=3)
            bare = [not match.given_up and at < 3 and not match.totals[at] for at in seats]
            match.trickless = sum(each << at for at, each in enumerate(bare))
            outcome = Outcome(
                int(match.declarer),
                int(match.contract),
                tuple(match.totals.tolist()),
                tuple(bare),
                bool(match.given_up),
                bool(match.doubled),
                3 if options.players == 4 else -1,
                int(match.talon),
            )
            plain = settle(options, tuple(lines), outcome)
            assert scoring.settle(match) == sum(1 << seat for seat in plain.winners)
            assert tuple(map(tuple, match.after[: options.players].tolist())) == plain.standings


def test_the_networks_are_told_nothing_of_the_other_hands():
    felt, compared = senses.Senses.blank(), 0
    for seed in range(30):
        game, dice = any_table(seed, max_deals=1), Random(seed)
        for state, _ in random_play(game, seed):
            if state.deal.phase is Phase.TALONS:
                continue
            match, table = in_the_kernel(game, state.deal, state.dealt, state.standings)
            senses.sense(felt, match, table)
            told, seat = felt.on[: felt.count].tolist(), table[tables.TURN]
            view = game.view(state, state.deal.turn)
            for other in {0, 1, 2} - {seat}:
                table[tables.HAND + other] = dice.getrandbits(24)
                if seat != table[tables.DECLARER] and state.deal.phase is Phase.TRICKS:
                    table[whole_deal.GIFT + other] = 1 << dice.randrange(24)
            if not set_of(view.deal.talon):
                table[whole_deal.TALON] = dice.getrandbits(24)
            senses.sense(felt, match, table)
            assert felt.on[: felt.count].tolist() == told
            compared += 1
    assert compared > 600


def test_late_in_the_play_the_true_hands_are_among_the_worlds():
    found = []
    for seed in range(24):
        game = any_table(seed, max_deals=1)
        brain = load_agent(game, "best").brain
        for state, _ in random_play(game, seed):
            deal, view = state.deal, game.view(state, state.deal.turn)
            if deal.phase is Phase.TRICKS and view.hand.bit_count() <= 3:
                match = scoring.make_match(game.switches, from_forehand(state.standings, deal))
                mind = Mind(brain, senses.Senses.blank(), match)
                worlds, weights = find_worlds(mind, game.switches, view, 0.9, 3000, seed)
                real = [state.hands[seat] for seat in deal.playing]
                found.append(real in worlds[weights > 0, : len(real)].tolist())
                assert weights.sum() == pytest.approx(1)
    # Hidden gifts are guessed, and a random player's are sometimes too odd for that.
    assert len(found) > 100
    assert np.mean(found) > 0.93


def test_an_ending_is_worked_out_to_the_point():
    game = Thousand("tricks", marriage_first_trick=False)
    state = dealt(
        game, "AH 9S AC TC AD TD TH TS", "KH AS 9C JC 9D JD 9H JS", "QC KC QD KD JH QH QS KS"
    )
    tricks = "AC 9C QC TC JC KC AD 9D QD TD JD KD TH 9H JH AH KH QH"
    state = after(game, state, ",".join(f"play {card}" for card in tricks.split()))
    decision = load_agent(game, "best").decide(game.view(state, 0), Budget())
    assert str(decision.how).startswith("Works out the rest")
    # Either spade loses to the ace. After the ten nothing is left, and after the nine there may be.
    assert decision.values[game.parse_action("play TS")] == state.deal.total(0)
    assert game.format_action(decision.action) == "play 9S"


def test_an_ending_with_too_many_branches_is_played_out_instead():
    game = Thousand()
    history = (
        "2 pass, 0 pass, talon QH KH AH, 1 give 2 QD, 1 give 0 JH, 1 contract 260,"
        " 1 play TS, 2 play 9S, 0 play JS, 1 marry KS, 2 play KC, 0 play JH,"
        " 1 play AS, 2 play QD, 0 play KD, 1 play TH, 2 play 9H, 0 play JC"
    )
    position = {"seat": 1, "dealer": 0, "scores": [0, 0, 0], "hand": ["QS", "QH", "KH", "AH"]}
    view = game.parse_position(position | {"history": history.split(", ")})
    decision = load_agent(game, "best").decide(view, Budget())
    assert str(decision.how).startswith("Plays out about 6,000 deals")
    assert decision.details["contract_chance"][decision.action] == 1


def test_a_long_shot_is_explained():
    game, motives = Thousand(), set()
    best = load_agent(game, "best", {"simulations": 300})
    for seed in range(60):
        view = game.view(state := game.start(seed), state.deal.turn)
        view = replace(view, standings=tuple(Standing(900 * (s != view.seat)) for s in range(3)))
        decision = best.decide(view, Budget())
        if decision.details["contract_chance"].get(decision.action, 1) < 0.5:
            motives.add(str(decision.how))
    assert motives == {"Bid to see the talon, and give up if it is poor"}


@pytest.mark.parametrize("broken", [False, True])
def test_self_play_learns_unless_its_lessons_are_broken(cli, monkeypatch, broken):
    if broken:
        loss = policy_iteration.rating_loss
        monkeypatch.setattr(
            policy_iteration, "rating_loss", lambda r, s, gains, w: loss(r, s, -gains, w)
        )
    cli("train thousand --method self-play --name pupil --seed 1 --set games=160")
    result = cli(
        "eval thousand --rules tricks --agent pupil --set simulations=1 --set tree=false"
        " --set trust=0 --games 200 --jobs 1 --json --baseline random"
    )
    assert (result.values[0]["gain"] > 8) is not broken
