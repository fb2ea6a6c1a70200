"""Poker as an onlooker sees it, cut into subgames, and CFR on one of them for all hands at once.

A node is a betting history with its shared card. A player's range at a node is how likely they are
to have come that way with each card. A hand's value is weighted by the other player's range and by
the chance of the deal, so the values of a node's children simply add up.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.game_tree import Floats, Ints
from game_arcade.ai.jit import kernel
from game_arcade.games.poker.rules import RANKS, Action, Hand, Poker, View

HANDS, MOST_ACTIONS = len(RANKS), 3
ENDED, TURN_UP, CUT = -1, -2, -3
"""In place of a mover. At a cut, the value network stands for the rest of the game."""
_LEAST_RANGE = 1e-9


class Subgame(NamedTuple):
    """A parent comes before its children, which stand together."""

    mover: Ints
    first_child: Ints
    children: Ints
    pot: Floats
    payoffs: Floats
    """By node and both hands: what the first player wins, times how likely those cards are."""
    cut_number: Ints

    ranges: Floats
    """Room for working, as are the rest. By node, player and hand."""
    values: Floats
    regrets: Floats
    """By node, hand and action."""
    strategy: Floats


class Layers(NamedTuple):
    """The value network. Each layer has a row for each input, and then its bias."""

    first: NDArray[np.float32]
    second: NDArray[np.float32]
    last: NDArray[np.float32]
    room: NDArray[np.float32]


class Piece(NamedTuple):
    subgame: Subgame
    views: dict[tuple[int, int], View]
    """By node and the mover's hand."""
    cuts: list[tuple[int, tuple[Action, ...]]]
    """Their nodes and histories."""


def cut_up(game: Poker) -> tuple[Piece, list[Piece]]:
    """The trunk ends with the first betting round, or where there is only one, after one action."""
    trunk = _piece(game, (), cuts=True)
    return trunk, [_piece(game, history, cuts=False) for _, history in trunk.cuts]


def _piece(game: Poker, root: tuple[Action, ...], *, cuts: bool) -> Piece:
    deals = {state.hand.cards: chance * HANDS**2 for chance, state in game.starts()}
    nodes, rows, payoffs = [(root, "")], [], []
    views, cut_at = dict[tuple[int, int], View](), list[tuple[int, tuple[Action, ...]]]()
    for node, (history, public) in enumerate(nodes):  # which grows meanwhile
        now, payoff = game.betting(history), np.zeros((HANDS, HANDS))
        below: list[tuple[tuple[Action, ...], str]] = []
        if now.mover is None:
            mover = ENDED
            for cards, chance in deals.items():
                if cards[2:].startswith(public):
                    won = game.winnings(Hand(cards, history), 0)
                    payoff[RANKS.index(cards[0]), RANKS.index(cards[1])] += chance * won
        elif cuts and (now.round if len(game.limits.bets) > 1 else history):
            mover = CUT
            cut_at.append((node, history))
        elif now.round and not public:
            mover, below = TURN_UP, [(history, card) for card in RANKS]
        else:
            mover = now.mover
            views |= {
                (node, at): View(card, history, public, 0, mover) for at, card in enumerate(RANKS)
            }
            below = [((*history, each), public) for each in game.legal_actions(views[node, 0])]
        rows.append((mover, len(nodes), len(below), sum(now.stakes), len(cut_at) - 1))
        payoffs.append(payoff)
        nodes += below
    movers, firsts, counts, pots, numbers = np.array(rows).T.copy()
    room = *np.zeros((2, len(nodes), 2, HANDS)), *np.zeros((2, len(nodes), HANDS, MOST_ACTIONS))
    subgame = Subgame(movers, firsts, counts, pots.astype(float), np.array(payoffs), numbers, *room)
    return Piece(subgame, views, cut_at)


@kernel
def _layer(
    weights: NDArray[np.float32], inputs: NDArray[np.float32], outputs: NDArray[np.float32]
) -> None:
    """Inputs below zero count as zero."""
    for unit in range(weights.shape[1]):
        outputs[unit] = weights[-1, unit]
    for at in range(len(weights) - 1):
        if inputs[at] > 0:
            for unit in range(weights.shape[1]):
                outputs[unit] += inputs[at] * weights[at, unit]


@kernel
def _ask_network(game: Subgame, network: Layers, node: int) -> None:
    """It is told which cut this is and both ranges as shares, and answers in pots."""
    inputs, ranges = network.room[0], game.ranges[node]
    totals = ranges[0].sum() + HANDS * _LEAST_RANGE, ranges[1].sum() + HANDS * _LEAST_RANGE
    for at in range(len(network.first) - 1):
        inputs[at] = at - 2 * HANDS == game.cut_number[node]
    for player in range(2):
        for hand in range(HANDS):
            inputs[HANDS * player + hand] = (ranges[player, hand] + _LEAST_RANGE) / totals[player]
    _layer(network.first, inputs, network.room[1])
    _layer(network.second, network.room[1], network.room[2])
    _layer(network.last, network.room[2], network.room[3])
    for player in range(2):
        for hand in range(HANDS):
            in_pots = network.room[3, HANDS * player + hand]
            game.values[node, player, hand] = in_pots * game.pot[node] * totals[1 - player]


@kernel
def _spread_ranges(game: Subgame) -> None:
    for node, mover in enumerate(game.mover):
        for action in range(game.children[node]):
            for player in range(2):
                for hand in range(HANDS):
                    share = game.strategy[node, hand, action] if player == mover else 1.0
                    reached = game.ranges[node, player, hand] * share
                    game.ranges[game.first_child[node] + action, player, hand] = reached


@kernel
def _gather_values(game: Subgame, network: Layers) -> None:
    for node in range(len(game.mover) - 1, -1, -1):
        mover, first = game.mover[node], game.first_child[node]
        if mover == CUT:
            _ask_network(game, network, node)
            continue
        for hand in range(HANDS):
            own = others = 0.0
            for other in range(HANDS if mover == ENDED else 0):
                own += game.payoffs[node, hand, other] * game.ranges[node, 1, other]
                others -= game.payoffs[node, other, hand] * game.ranges[node, 0, other]
            for action in range(game.children[node]):
                share = game.strategy[node, hand, action]
                own += game.values[first + action, 0, hand] * (share if mover == 0 else 1.0)
                others += game.values[first + action, 1, hand] * (share if mover == 1 else 1.0)
            game.values[node, 0, hand], game.values[node, 1, hand] = own, others


@kernel
def _match_regrets(game: Subgame, player: int, kept: float) -> None:
    """Linear CFR: `kept` makes an iteration's regrets count in proportion to its number."""
    for node, mover in enumerate(game.mover):
        for hand in range(HANDS if mover == player else 0):
            regrets, count, total = game.regrets[node, hand], game.children[node], 0.0
            for action in range(count):
                gain = game.values[game.first_child[node] + action, player, hand]
                regrets[action] = kept * regrets[action] + gain - game.values[node, player, hand]
                total += max(0.0, regrets[action])
            for action in range(count):
                share = max(0.0, regrets[action]) / total if total > 0 else 1 / count
                game.strategy[node, hand, action] = share


@kernel
def solve(
    game: Subgame, network: Layers, ranges: Floats, values: Floats, sums: Floats, met: Floats
) -> None:
    """Runs an iteration for each row of `met`, and writes there its ranges at every cut.

    Later iterations count for more. `values` gets the mean values at the root, and `sums` the
    mean of how likely each hand is to get to each node and take each action.
    """
    for node in range(len(game.mover)):
        for hand in range(HANDS):
            for action in range(MOST_ACTIONS):
                game.regrets[node, hand, action] = sums[node, hand, action] = 0
                game.strategy[node, hand, action] = 1 / max(1, game.children[node])
    for player in range(2):
        for hand in range(HANDS):
            game.ranges[0, player, hand], values[player, hand] = ranges[player, hand], 0

    for number in range(len(met)):
        weight = 2 * (number + 1) / (len(met) * (len(met) + 1))
        for player in range(2):
            _spread_ranges(game)
            _gather_values(game, network)
            for hand in range(HANDS):
                values[player, hand] += weight * game.values[0, player, hand]
                for node, mover in enumerate(game.mover):
                    reached = game.ranges[node, player, hand]
                    if mover == CUT:
                        met[number, game.cut_number[node], player, hand] = reached
                    for action in range(game.children[node] if mover == player else 0):
                        sums[node, hand, action] += (
                            weight * reached * game.strategy[node, hand, action]
                        )
            _match_regrets(game, player, number / (number + 1))
