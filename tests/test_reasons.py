"""Every kind of reason that the coach can give, checked against the position by other means."""

from collections import Counter
from itertools import pairwise
from random import Random

import numpy as np
import pytest

from game_arcade.core.agent import Budget
from game_arcade.core.message import words
from game_arcade.games.tetris.rules.pieces import piece_of
from game_arcade.games.tetris.rules.state import State as TetrisState
from game_arcade.games.thousand.rules.cards import card_name, each, rank_of, suit_of
from game_arcade.games.thousand.rules.deal import Event, Verb
from game_arcade.games.thousand.rules.tricks import top_card
from game_arcade.games.twenty48.rules import new_tiles, open_directions, slide
from game_arcade.registry import game_entry
from tests.helpers import load_agent


def twenty48_facts(game, view, decision, played, best):
    before, own, better = (
        np.reshape(b, (4, 4))
        for b in (view.board, slide(view.board, played)[0], slide(view.board, best)[0])
    )

    def cornered(board):
        return np.max(board) in np.reshape(board, (4, 4))[::3, ::3]

    def chance(board, test):
        return sum(
            p
            for p, after in new_tiles(tuple(board.ravel().tolist()))
            if test(after, open_directions(after))
        )

    def pairs(board):
        return [{a, b} for line in (*board, *board.T) for a, b in pairwise(line) if a and b]

    def merges(way, tile):
        lines = before if way in ("left", "right") else before.T
        return any((tile, tile) in pairwise(line[line > 0]) for line in lines)

    def stuck(_, ways):
        return not ways

    def forced(after, ways):
        return ways and not any(cornered(slide(after, way)[0]) for way in ways)

    def walled(tile):
        around = np.pad(own, 1, constant_values=2**30)
        least = np.min(
            [around[:-2, 1:-1], around[2:, 1:-1], around[1:-1, :-2], around[1:-1, 2:]], 0
        )
        return ((own == tile) & (least >= 4 * tile)).any()

    edges = {"down": before[0], "up": before[3], "right": before[:, 0], "left": before[:, 3]}
    return {
        "risks_losing": lambda chance_: (
            chance(own, stuck) == pytest.approx(chance_) and chance_ > chance(better, stuck)
        ),
        "leaves_corner": lambda: cornered(before) and cornered(better) and not cornered(own),
        "lifts_tile": lambda tile: (
            tile in edges[played] and edges[played].sum() == max(map(sum, edges.values()))
        ),
        "forces_out": lambda chance_: chance(own, forced) == pytest.approx(chance_),
        "misses_merge": lambda tile: merges(best, tile) and not merges(played, tile),
        "parts_tiles": lambda *tiles: (
            {*tiles} in pairs(better) and {*tiles} not in pairs(own) and {*tiles} <= {*own.ravel()}
        ),
        "walls_in": walled,
        "fewer_free": lambda count, more: (own == 0).sum() == count < more == (better == 0).sum(),
        "fewer_pairs": lambda *counts: (
            counts == tuple(sum(len(p) == 1 for p in pairs(b)) for b in (own, better))
        ),
    }


def tetris_facts(game, view, decision, played, best):
    rules = game_entry("tetris").make(None, {**game.options, "queue": view.piece + view.previews})
    before = TetrisState(
        view.rows, view.piece, 0, held=view.held, back_to_back=view.back_to_back, to_go=view.to_go
    )
    own, better = (rules.apply(before, move) for move in (played, best))

    def grid(state):
        return np.array([[cell != "." for cell in row] for row in (*state.rows, "." * 10)])

    def holes(state):
        return (np.logical_or.accumulate(grid(state)[::-1])[::-1] & ~grid(state)).sum()

    def on_holes(state):
        return (np.logical_or.accumulate(~grid(state)) & grid(state)).sum()

    def steps(state):
        return np.abs(np.diff((grid(state).T * np.arange(1, len(grid(state)) + 1)).max(1))).sum()

    def clears(state, piece):
        state = state._replace(piece=piece, topped_out=False, to_go=1)
        moves = (m for m in rules.legal_actions(rules.view(state, 0)) if not m.hold)
        return {rules.apply(state, move).last.clear[:2] for move in moves}

    def spins(state):
        return any(spin == "full" for _, spin in clears(state, "T"))

    return {
        "tops_out": lambda: own.topped_out and not better.topped_out,
        "misses_finish": lambda: own.to_go > 0 == better.to_go,
        "misses_spin": lambda count: (
            better.last.clear[:2] == (count, "full") and own.last.clear.spin != "full"
        ),
        "leaves_holes": lambda count: holes(own) == holes(before) + count > holes(better),
        "misses_clear": lambda count: better.lines == count > own.lines,
        "keeps_holes": lambda count: holes(better) + count == min(holes(own), holes(before)),
        "clears_small": lambda count: own.lines == count < 4 and own.last.clear.spin == "none",
        "fewer_ready": lambda *counts: (
            counts == tuple((grid(s).sum(1) == 9).sum() for s in (own, better))
        ),
        "lands_higher": lambda *rows: (
            rows == tuple(1 + min(y for _, y in m.cells) for m in (played, best))
            and rows[0] > rows[1]
        ),
        "holds_other": lambda *pieces: pieces == (own.held, better.held),
        "breaks_streak": lambda: view.back_to_back and better.back_to_back and not own.back_to_back,
        "spoils_slot": lambda: spins(better) and not spins(own),
        "blocks_well": lambda: (4, "none") in clears(better, "I") - clears(own, "I"),
        "buries_holes": lambda count: holes(before) and on_holes(own) == on_holes(before) + count,
        "roughens": lambda *counts: counts == (steps(own), steps(better)) and counts[0] > counts[1],
        "raises_stack": lambda high, low: len(own.rows) == high > low == len(better.rows),
        "spends_piece": lambda piece: (
            piece_of(played.cells) == piece
            and piece in (better.held, better.piece)
            and not own.lines
        ),
    }


def tictactoe_facts(game, view, decision, played, best):
    own, better = game.apply(view, played), game.apply(view, best)
    mine, theirs = "XO"[view.mover], "OX"[view.mover]

    def wins(state):
        return [c for c in game.legal_actions(state) if game.apply(state, c).winner is not None]

    def is_fork(state):
        """Whatever the side to move does, it loses next."""
        replies = [game.apply(state, cell) for cell in game.legal_actions(state)]
        return replies and all(reply.winner is None and wins(reply) for reply in replies)

    def can_fork(state):
        return any(is_fork(game.apply(state, cell)) for cell in game.legal_actions(state))

    def lines(cell, mark):
        texts = ("".join(view.board[c] for c in line) for line in game.lines if cell in line)
        return [text.count(mark) for text in texts if not text.strip(mark + ".")]

    def longest(cell, mark):
        return max(lines(cell, mark), default=0)

    return {
        "misses_win": lambda: own.winner is None and better.winner is not None,
        "allows_line": lambda mark: (
            mark == theirs and (own.winner is not None or wins(own)) and not wins(better)
        ),
        "allows_fork": lambda: can_fork(own),
        "misses_fork": lambda: (better.winner is not None or is_fork(better)) and not is_fork(own),
        "misses_forced_win": lambda: decision.values[best] == 1 > decision.values[played],
        "allows_forced_win": lambda mark: (
            mark == theirs and decision.values[played] == -1 < decision.values[best]
        ),
        "ignores_line": lambda mark, count: longest(best, mark) == count > longest(played, theirs),
        "builds_less": lambda short, long: (
            longest(played, mine) + 1 == short < long == longest(best, mine) + 1
        ),
        "fewer_lines": lambda few, more: (
            len(lines(played, mine)) == few < more == len(lines(best, mine))
        ),
    }


def thousand_facts(game, view, decision, played, best):
    deal, hand, chances = view.deal, each(view.hand), decision.details["contract_chance"]
    seen = {*hand, *(action.value for _, action in deal.plays)}

    def suit(action):
        return [card for card in hand if suit_of(card) == suit_of(action.value)]

    def leads_trick(action):
        return top_card((*deal.trick, action.value), deal.trump) == action.value

    def is_highest(action):
        return all(card in seen for card in range(action.value, 6 * suit_of(action.value) + 6))

    def named(card, action):
        return card == card_name(action.value)

    def declared(action):
        return (
            deal.after(Event(view.seat, action)).marriage_points[view.seat]
            - deal.marriage_points[view.seat]
        )

    return {
        "undeclared": lambda: played.value == best.value and declared(best) > declared(played),
        "splits_marriage": lambda: (
            {2, 3} <= {*map(rank_of, suit(played))}
            and rank_of(played.value) in (2, 3)
            and not declared(played)
        ),
        "misses_marriage": lambda points: declared(best) == points != declared(played),
        "declares_early": lambda count: (
            declared(played) > declared(best) and len(suit(played)) == count
        ),
        "gives_away": lambda rank: (
            played.verb is Verb.GIVE and str(rank) == ("ten", "ace")[rank_of(played.value) - 4]
        ),
        "wastes_card": lambda rank: (
            str(rank) == ("ten", "ace")[rank_of(played.value) - 4] and not leads_trick(played)
        ),
        "loses_trick": lambda card: (
            named(card, best) and leads_trick(best) and not leads_trick(played)
        ),
        "overspends": lambda card, cheaper: (
            named(card, played)
            and named(cheaper, best)
            and leads_trick(played) == leads_trick(best)
        ),
        "leads_loser": lambda card: (
            named(card, best) and not deal.trick and is_highest(best) and not is_highest(played)
        ),
        "parts_with_master": lambda card: named(card, played) and is_highest(played),
        "bares_ten": lambda card: (
            [card_name(c) for c in suit(played) if c != played.value] == [card]
            and 6 * suit_of(played.value) + 5 not in seen
        ),
        "spends_trump": lambda: suit_of(played.value) == deal.trump != suit_of(best.value),
        "shortens_suit": lambda *lengths: lengths == (len(suit(played)), len(suit(best))),
        "rash_contract": lambda chance: chances[played] == chance,
        "timid": lambda contract, chance: (
            best.value == contract > played.value and chances[best] == chance
        ),
        "gives_up_early": lambda chance: played.verb is Verb.BOMB and chances[best] == chance,
    }


def poker_facts(game, view, decision, played, best):
    others = list((Counter(game.limits.pack) - Counter(view.card + view.public)).elements())
    own, *ranks = ((card == view.public, "JQK".index(card)) for card in (view.card, *others))
    stakes, last_round = game.betting(view.history).stakes, view.public or game.rules == "kuhn"
    return {
        "folds_winner": lambda: played == "fold" and last_round and own >= max(ranks),
        "calls_loser": lambda: played == "call" and last_round and own < min(ranks),
        "folds_ahead": lambda *chips: (
            played == "fold" and chips == (sum(stakes), abs(stakes[0] - stakes[1]))
        ),
        "holds_back": lambda *counts: (
            best in ("bet", "raise") and counts == (sum(r < own for r in ranks), len(ranks))
        ),
        "overplays": lambda *counts: (
            played in ("bet", "raise", "call")
            and counts == (sum(r > own for r in ranks), len(ranks))
        ),
    }


CASES = {
    "2048": (twenty48_facts, [({}, "medium", 2)], 0.1),
    "tetris": (
        tetris_facts,
        [
            ({"max_pieces": 60}, "medium", 2),
            ({}, "random", 3),
            ({"goal": "lines", "max_lines": 2}, "medium", 4),
        ],
        0.0,
    ),
    "tictactoe": (tictactoe_facts, [({}, "best", 60)], 0.8),
    "thousand": (
        thousand_facts,
        [({"max_deals": 8}, "hard", 2), ({"max_deals": 8, "must_beat": False}, "hard", 2)],
        0.2,
    ),
    "poker": (
        poker_facts,
        [({"hands": 60}, "best", 1), ({"hands": 60, "rules": "kuhn"}, "best", 1)],
        0.5,
    ),
}


def choices(game, agent, seed, slips):
    """Positions, each with the agent's move and some others."""
    state, dice = game.start(seed), Random(seed)
    while (seat := game.turn(state)) is not None:
        view = game.view(state, seat)
        decision, legal = agent.decide(view, Budget()), list(game.legal_actions(view))
        for other in dice.sample(legal, min(len(legal), 5)):
            if other != decision.action:
                yield view, decision, other, decision.action
                if game.name == "tetris" and dice.random() < 0.3:
                    yield view, decision, decision.action, other
        state = game.apply(state, dice.choice(legal) if dice.random() < slips else decision.action)


@pytest.mark.parametrize("name", CASES)
def test_each_kind_of_reason_is_true_of_its_position(name):
    entry, (facts, tables, slips), given = game_entry(name), CASES[name], set()
    for options, level, games in tables:
        game = entry.make(options.get("rules"), {k: v for k, v in options.items() if k != "rules"})
        coach = entry.parts.coach()(game, agent := load_agent(game, level))
        for choice in (c for seed in range(games) for c in choices(game, agent, seed, slips)):
            for reason in coach.reasons(*choice):
                assert facts(game, *choice)[reason.id.rpartition(".")[2]](*reason.args.values()), (
                    reason,
                    choice,
                )
                assert words(reason) != reason.id
                given.add(reason.id)
    assert given == set(entry.habits)
