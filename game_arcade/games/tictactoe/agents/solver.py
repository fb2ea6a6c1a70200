"""Perfect play on small boards, by alpha-beta search with a table of known bounds."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.bits import HASH_MULTIPLIER, count_bits
from game_arcade.ai.jit import kernel
from game_arcade.core.agent import Budget, Decision, Unit
from game_arcade.core.rng import derive_seed
from game_arcade.games.tictactoe.entry import phrases
from game_arcade.games.tictactoe.rules import MARKS, State, TicTacToe

UNIT = Unit.EXACT_RESULT
_TABLE_BITS = 18
_MOST_CELLS_TO_EXPLOIT = 9


@kernel
def _negamax(
    lines: NDArray[np.int64],
    known: NDArray[np.int64],
    free: int,
    mine: int,
    theirs: int,
    alpha: int,
    beta: int,
) -> int:
    """The result for the player to move. Sets of cells are bits; nobody has won yet."""
    blocks = useful = spoilers = 0
    for at in range(len(lines)):
        line, flanks = lines[at, 0], lines[at, 1]
        spoilers |= flanks
        if not (line & theirs or flanks & mine):
            if count_bits(line & free) == 1:
                return 1
            useful |= line & free
        if not (line & mine or flanks & theirs):
            if count_bits(line & free) == 1:
                blocks |= line & free
            useful |= line & free
    if count_bits(blocks) > 1:
        return -1
    if not useful:
        return 0

    key = (mine << 31 | theirs) + 1
    entry = known[key * HASH_MULTIPLIER >> 40 & 2**_TABLE_BITS - 1]
    lowest, highest = (entry[1], entry[2]) if entry[0] == key else (-1, 1)
    if lowest == highest or lowest >= beta:
        return lowest
    if highest <= alpha:
        return highest

    # Unless a mark can spoil its owner's line, a cell on no open line is never the better move.
    best, moves = -1, blocks if blocks else free if spoilers else useful
    while moves and best < beta:
        cell = moves & -moves
        moves ^= cell
        reply = _negamax(lines, known, free ^ cell, theirs, mine | cell, -beta, -max(alpha, best))
        best = max(best, -reply)
    entry[0] = key
    entry[1] = best if best > alpha else lowest
    entry[2] = best if best < beta else highest
    return best


class Solver:
    def __init__(self, game: TicTacToe, params: object = None, model: object = None) -> None:
        self._game = game
        self._lines = np.array(
            [
                [sum(1 << cell for cell in cells) for cells in (line, game.flanks(line))]
                for line in game.lines
            ],
            np.int64,
        )
        self._known = np.zeros((2**_TABLE_BITS, 3), np.int64)
        self._chance_after = cache(self._chance_against_random)

    def results(self, view: State) -> dict[int, float]:
        """The result of each move with best play on both sides."""
        mine, theirs = (
            sum(1 << cell for cell, mark in enumerate(view.board) if mark == MARKS[seat])
            for seat in (view.mover, 1 - view.mover)
        )
        free = (1 << len(view.board)) - 1 ^ mine ^ theirs

        def result(cell: int) -> int:
            if self._wins(view, cell):
                return 1
            bit = 1 << cell
            return -_negamax(self._lines, self._known, free ^ bit, theirs, mine | bit, -1, 1)

        return {cell: float(result(cell)) for cell in self._game.legal_actions(view)}

    def decide(self, view: State, budget: Budget) -> Decision[int]:
        results = self.results(view)
        details = {}
        if len(view.board) <= _MOST_CELLS_TO_EXPLOIT:
            details["beats_random"] = self._safe_chances(view)

        def merit(cell: int) -> tuple[float, ...]:
            chance = round(details.get("beats_random", {}).get(cell, 0.0), 9)
            whim = derive_seed(budget.seed, view.board, cell)
            return results[cell], self._wins(view, cell), chance, self._pressure(view, cell), whim

        return Decision(max(results, key=merit), results, UNIT, phrases.SOLVED(), details=details)

    def _wins(self, view: State, cell: int) -> bool:
        return self._game.apply(view, cell).winner is not None

    def _pressure(self, view: State, cell: int) -> int:
        """Among equal moves, one that blocks or builds a line gives the other side most to do."""
        game, total = self._game, 0
        for number in game.lines_through[cell]:
            own, other = (
                sum(view.board[each] == MARKS[seat] for each in game.lines[number])
                for seat in (view.mover, 1 - view.mover)
            )
            total += 3**own * (not other) + 100 * (other == game.size.line - 1)
        return total

    def _safe_chances(self, view: State) -> dict[int, float]:
        """For each move that keeps the best result, the chance of then beating random play."""
        results = self.results(view)
        safe = [cell for cell, result in results.items() if result == max(results.values())]
        return {cell: self._chance_after(self._game.apply(view, cell)) for cell in safe}

    def _chance_against_random(self, state: State) -> float:
        game = self._game
        if game.turn(state) is None:
            return float(state.winner is not None)
        replies = [game.apply(state, cell) for cell in game.legal_actions(state)]
        going_on = [reply for reply in replies if game.turn(reply) is not None]
        return sum(max(self._safe_chances(reply).values()) for reply in going_on) / len(replies)
