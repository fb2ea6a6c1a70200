"""The agent `ntuple` and the levels: a network, a search depth, and both seats of a duel."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache

import numpy as np

from game_arcade.core.agent import Budget, Decision, Unit
from game_arcade.core.trainer import Model
from game_arcade.games.twenty48.agents.bitboard import pack
from game_arcade.games.twenty48.agents.downgrading import downgrade
from game_arcade.games.twenty48.agents.endgame import TOP_TILE, as_endgame
from game_arcade.games.twenty48.agents.expectimax import budget_for, make_search, slide_values
from game_arcade.games.twenty48.agents.network import GOAL, Network, best_slide, network_of
from game_arcade.games.twenty48.agents.odds import Odds
from game_arcade.games.twenty48.entry import phrases
from game_arcade.games.twenty48.entry.params import NTuplePlay
from game_arcade.games.twenty48.rules import (
    DIRECTIONS,
    FOUR_ONE_IN,
    Action,
    Board,
    Twenty48,
    View,
    empty_cells,
)


class NTupleAgent:
    def __init__(
        self,
        game: Twenty48,
        params: NTuplePlay,
        model: Model,
        odds: Odds | None = None,
        endgame: Callable[[], Model] | None = None,
    ) -> None:
        """The endgame's model is large, and few games get that far, so it is opened then."""
        self.params, self._odds = params, None if game.duel else odds
        self.network = network_of(model)
        self._endgame = cache(lambda: network_of(endgame(), for_goal=True)) if endgame else None
        self.search = make_search(params.cutoff, params.growth, hostile=game.duel)

    def decide(self, view: View, budget: Budget) -> Decision[Action]:
        if (nodes := budget.nodes) is None:
            nodes = budget_for(self.search, self._judge(view.board)[1], self.params.nodes)
        values: dict[Action, float]
        if view.placing:
            values, depth = self._cell_values(view.board, nodes)
        else:
            values, depth = self._slide_values(view.board, nodes)
        how = phrases.LOOKS_AHEAD(count=depth)
        decision = Decision.best_of(values, Unit.POINTS, how)
        chances = self._chances(view.board, values, depth)
        return replace(decision, details={"next_tile": chances}) if chances else decision

    def _chances(
        self, board: Board, values: dict[Action, float], depth: int
    ) -> dict[Action, float]:
        """The odds were counted without search, which shifts all values a little."""
        if not self._odds or max(board) >= self.plain_below:
            return {}
        shift = best_slide(self.network, pack(board))[1] - max(values.values()) if depth > 1 else 0
        return self._odds.of(board, {way: value + shift for way, value in values.items()})

    @property
    def plain_below(self) -> int:
        """Until it has this tile, the main network judges the board as it is."""
        return min(self.params.downgrade_from, TOP_TILE if self._endgame else GOAL)

    def _judge(self, board: Board) -> tuple[Network, int]:
        """The network for this board, and the bitboard that it is shown."""
        if self._endgame and (late := as_endgame(board)):
            return self._endgame(), pack(late)
        return self.network, pack(downgrade(board, self.params.downgrade_from))

    def _slide_values(self, board: Board, nodes: int) -> tuple[dict[Action, float], int]:
        values = np.empty(len(DIRECTIONS))
        network, bits = self._judge(board)
        depth = slide_values(network, self.search, bits, self.params.depth, nodes, values)
        pairs = zip(DIRECTIONS, values.tolist(), strict=True)
        return {direction: value for direction, value in pairs if value > -np.inf}, depth

    def _cell_values(self, board: Board, nodes: int) -> tuple[dict[Action, float], int]:
        """Minus what the slider can still score with the new tile in each cell."""
        cells = empty_cells(board)
        # Values from different depths do not compare, so the budget picks one depth for all.
        share = max(1, nodes // (2 * len(cells))) if nodes else 0
        depth = self._slide_values(next(_outcomes(board, cells[0]))[0], share)[1]
        replies = np.empty(len(DIRECTIONS))
        values: dict[Action, float] = dict.fromkeys(cells, 0.0)
        for cell in cells:
            for outcome, chance in _outcomes(board, cell):
                network, bits = self._judge(outcome)
                slide_values(network, self.search, bits, depth, 0, replies)
                values[cell] -= chance * max(0.0, float(replies.max()))
        return values, depth


def _outcomes(board: Board, cell: int) -> Iterator[tuple[Board, float]]:
    for tile, chance in ((2, 1 - 1 / FOUR_ONE_IN), (4, 1 / FOUR_ONE_IN)):
        yield (*board[:cell], tile, *board[cell + 1 :]), chance
