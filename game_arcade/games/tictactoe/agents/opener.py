"""Playing the swap2 opening for any agent, by asking it how the positions stand."""

from dataclasses import replace

from game_arcade.core.agent import Agent, Budget, Decision, Unit
from game_arcade.core.rng import derive_seed
from game_arcade.games.tictactoe.entry import phrases
from game_arcade.games.tictactoe.rules import FREE, State, TicTacToe
from game_arcade.games.tictactoe.rules.swap2 import (
    CHOOSE,
    FIRST_OFFER,
    SECOND_OFFER,
    TAKE_O,
    TAKE_X,
    marks_on,
)

_RESULTS = Unit.EXACT_RESULT, Unit.EXPECTED_RESULT
_ROUNDS = (48, 12, 3)
"""How many cells are tried for an even position, and how many of them again, ever more closely."""
_NEAR = 2


class Opener:
    def __init__(self, game: TicTacToe, agent: Agent[State, int], effort: int | None) -> None:
        """`effort` is the nodes that the agent searches for a move, if it searches."""
        self._game, self._agent, self._effort = game, agent, effort

    def rehearse(self) -> None:
        """The first marks ask the agent nothing, so it would be compiled later, on the clock."""
        self._agent.decide(State(self._game.start(0).board), Budget(nodes=2))

    def decide(self, view: State, budget: Budget) -> Decision[int]:
        if not view.opening:
            return self._agent.decide(view, budget)
        actions = list(self._game.legal_actions(view))
        values: dict[int, float | None] = dict.fromkeys(actions)
        actions.sort(key=lambda action: derive_seed(budget.seed, view.board, action))
        if view.opening == CHOOSE:
            as_o = self._agent.decide(State(view.board), budget)
            if as_o.unit in _RESULTS and as_o.value is not None:
                values |= {TAKE_X: -as_o.value, TAKE_O: as_o.value}
                return replace(Decision.best_of(values, as_o.unit, as_o.how), line=as_o.line)
        elif self._effort and marks_on(view) + 1 in (FIRST_OFFER, SECOND_OFFER):
            values |= self._evenness(view, actions, budget)
            return Decision.best_of(values, Unit.EXPECTED_RESULT, phrases.EVENS_OUT())
        else:
            actions.sort(key=lambda cell: self._distance(view, cell) > _NEAR)
        return Decision(actions[0], values, Unit.NONE, phrases.OPENS_FREELY())

    def _evenness(self, view: State, cells: list[int], budget: Budget) -> dict[int, float]:
        """The other player will take the better side, so a cell is worth what the worse one is."""
        values: dict[int, float] = {}
        effort = min(self._effort or 1, budget.nodes or self._effort or 1)
        for count in _ROUNDS:
            share = Budget(budget.seed, max(1, effort // (len(_ROUNDS) * count)))
            values = {}
            for cell in cells[:count]:
                after = State(self._game.apply(view, cell).board)
                values[cell] = -abs(self._agent.decide(after, share).value or 0.0)
            cells = sorted(values, key=values.__getitem__, reverse=True)
        return values

    def _distance(self, view: State, cell: int) -> int:
        """To the nearest mark, or on an empty board to the middle."""
        width, height, _ = self._game.size
        marked = [at for at, mark in enumerate(view.board) if mark != FREE]
        return min(
            max(abs(cell // width - other // width), abs(cell % width - other % width))
            for other in marked or [height // 2 * width + width // 2]
        )
