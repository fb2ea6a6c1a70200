"""Information-set Monte Carlo tree search for one seat (after Cowling, Powley and Whitehouse).

Each simulation draws a world and plays the deal out in it. The other seats follow the rules of
thumb, with slips. The seat's own later moves come from a tree whose nodes hold only what it will
know by then, so a plan cannot depend on cards that it will not have seen. With no tree they follow
the rules of thumb as well, which is the plain method of sampled rollouts.
"""

import math
from typing import NamedTuple

import numpy as np

from game_arcade.ai.bits import HASH_MULTIPLIER, count_bits
from game_arcade.ai.jit import kernel
from game_arcade.ai.rng_kernel import random_below
from game_arcade.games.thousand.agents.habits import habitual_move, random_move
from game_arcade.games.thousand.agents.stakes import Stakes, payoff
from game_arcade.games.thousand.agents.table import (
    COUNT,
    DECLARE,
    DECLARER,
    HAND,
    PLACE,
    SIZE,
    TOP,
    TOP_SEAT,
    TOTAL,
    TRUMP,
    TURN,
    Floats,
    Ints,
    Table,
    copy_table,
    declared,
    is_over,
    legal_cards,
    nth_card,
    play,
)
from game_arcade.games.thousand.rules.cards import PACK_SIZE
from game_arcade.games.thousand.rules.options import SEATS

_NODE_BITS = 14
_MOST_CARDS = 10
_EXPLORATION = 25.0
_CAUTION = 20.0
"""Both are points, divided by the root of a move's visits."""
_FIRST_VISITS = 6
_SLIPS_IN = 1000
NO_TREE, GROW, FOLLOW = range(3)


class Tree(NamedTuple):
    keys: Ints
    visits: Ints
    gains: Floats
    """By node and legal card: the points gained over the rules of thumb in the same world."""
    path: Ints


class Simulation(NamedTuple):
    root: Table
    """Its hands are replaced by each world's."""
    seat: int
    slips: int
    """How many moves in a thousand the other seats make at random."""
    seed: int
    tree: Tree


def make_simulation(
    root: Table, seat: int, slips: float, seed: int, nodes: int = 2**_NODE_BITS
) -> Simulation:
    edges, path = (nodes, _MOST_CARDS), np.zeros((_MOST_CARDS, 2), np.int64)
    tree = Tree(np.zeros(nodes, np.int64), np.zeros(edges, np.int64), np.zeros(edges), path)
    return Simulation(root, seat, round(slips * _SLIPS_IN), seed, tree)


@kernel
def _node(tree: Tree, table: Table, hand: int, legal: int, create: bool) -> int:
    """Positions share a node if the seat's cards, the trump and the card to beat are the same."""
    key = (hand << PACK_SIZE | legal) << 3 | table[TRUMP] + 1
    place = table[PLACE]
    key = key << 9 | (place << 7 | table[TOP_SEAT] << 5 | table[TOP] if place else 0)
    first = np.int64(np.uint64(key * HASH_MULTIPLIER) >> np.uint64(64 - _NODE_BITS))
    for probe in range(4):
        node = (first + probe) % len(tree.keys)
        if tree.keys[node] == 0 and create:
            tree.keys[node] = key
        if tree.keys[node] == key:
            return node  # type: ignore[return-value]
    return -1


@kernel
def _choose(tree: Tree, node: int, choices: int, habit: int, growing: bool) -> int:
    """While growing, the most promising edge; afterwards the habit, unless it is surely beaten."""
    if tree.visits[node, habit] < _FIRST_VISITS:
        return habit
    best, most = habit, -np.inf
    for edge in range(choices):
        visits = tree.visits[node, edge]
        if visits == 0:
            if growing:
                return edge
            continue
        doubt = _EXPLORATION if growing else 0.0 if edge == habit else -_CAUTION
        promise = tree.gains[node, edge] / visits + doubt / math.sqrt(visits)
        if promise > most:
            best, most = edge, promise
    return best


@kernel
def _simulate(
    simulation: Simulation, world: Ints, number: int, first: int, mode: int, table: Table
) -> int:
    """Play to the end, starting with the move `first` if there is one. Gives the path's length."""
    copy_table(simulation.root, table)
    for seat in range(SEATS):
        table[HAND + seat] = world[seat]
    if first >= 0:
        play(table, first)
    tree, depth = simulation.tree, 0
    while not is_over(table):
        # Every first move meets the same slips, so that luck cancels between them.
        index = 2 * (number * PACK_SIZE + table[COUNT])
        own = table[TURN] == simulation.seat
        if not own and random_below(simulation.seed, index, _SLIPS_IN) < simulation.slips:
            play(table, random_move(table, simulation.seed, index + 1))
            continue
        move = habitual_move(table)
        if own and mode != NO_TREE:
            hand = table[HAND + simulation.seat]
            legal = legal_cards(table, hand)
            node = _node(tree, table, hand, legal, mode == GROW) if legal & legal - 1 else -1
            if node >= 0:
                habit = count_bits(legal & (1 << move % DECLARE) - 1)
                edge = _choose(tree, node, count_bits(legal), habit, mode == GROW)
                tree.path[depth, 0], tree.path[depth, 1] = node, edge
                depth += 1
                move = declared(table, nth_card(legal, edge))
        play(table, move)
    return depth


@kernel
def _grow(
    simulation: Simulation, stakes: Stakes, contract: int, worlds: Ints, moves: Ints, table: Table
) -> None:
    tree, seat = simulation.tree, simulation.seat
    for number, world in enumerate(worlds):
        _simulate(simulation, world, -1 - number, -1, NO_TREE, table)
        by_habit = payoff(stakes, table, contract, seat)
        for move in moves:
            depth = _simulate(simulation, world, -1 - number, move, GROW, table)
            gain = (payoff(stakes, table, contract, seat) - by_habit) * stakes.points_per_chance
            for node, edge in tree.path[:depth]:
                tree.visits[node, edge] += 1
                tree.gains[node, edge] += gain


@kernel
def _judge(
    simulation: Simulation,
    stakes: Stakes,
    contracts: Ints,
    worlds: Ints,
    moves: Ints,
    mode: int,
    table: Table,
    sums: Floats,
) -> None:
    declarer = max(0, simulation.root[DECLARER])
    for number, world in enumerate(worlds):
        for at, move in enumerate(moves):
            _simulate(simulation, world, number, move, mode, table)
            for which, contract in enumerate(contracts):
                sums[0, at, which] += payoff(stakes, table, contract, simulation.seat)
                sums[1, at, which] += table[TOTAL + declarer] >= contract


def grow(simulation: Simulation, stakes: Stakes, contract: int, worlds: Ints, moves: Ints) -> None:
    _grow(simulation, stakes, contract, worlds, moves, np.zeros(SIZE, np.int64))


def judge(
    simulation: Simulation, stakes: Stakes, contracts: Ints, worlds: Ints, moves: Ints, mode: int
) -> Floats:
    """By move and contract: the mean payoffs, then the chances that the contract is made."""
    sums = np.zeros((2, len(moves), len(contracts)))
    _judge(simulation, stakes, contracts, worlds, moves, mode, np.zeros(SIZE, np.int64), sums)
    return sums / len(worlds)
