"""The coach for 2048."""

from game_arcade.core.agent import Budget, Decision
from game_arcade.core.coach import Coach, share_worse
from game_arcade.core.message import Message
from game_arcade.games.twenty48.entry import phrases
from game_arcade.games.twenty48.rules import (
    DIRECTIONS,
    Action,
    Board,
    State,
    View,
    new_tiles,
    open_directions,
    slide,
)

_BLUNDER_SHARE = 0.12
_CORNERS = (0, 3, 12, 15)
_GLANCE = Budget(nodes=1)


def _chance_of_losing(after: Board) -> float:
    return sum(chance for chance, board in new_tiles(after) if not open_directions(board))


def _cornered(board: Board) -> bool:
    return any(board[corner] == max(board) for corner in _CORNERS)


class Twenty48Coach(Coach):
    def blunder(self, values: list[float]) -> float:
        """A share of the points still to come, so that early and late moves compare."""
        return _BLUNDER_SHARE * max(abs(values[0]), 100)

    def evaluation(self, score: float, best: float) -> float:
        return abs(score) + abs(best)

    def reason(
        self, view: View, decision: Decision[Action], played: Action, best: Action
    ) -> Message | None:
        if isinstance(played, int) or isinstance(best, int):
            return None
        own, better = slide(view.board, played)[0], slide(view.board, best)[0]
        if not self.game.duel and (risk := _chance_of_losing(own)) > _chance_of_losing(better):
            return phrases.RISKS_LOSING(chance=risk)
        if _cornered(view.board) and _cornered(better) and not _cornered(own):
            return phrases.LEAVES_CORNER()
        return None

    def luck(self, earlier: State | None, state: State, seat: int) -> float | None:
        """The new tile, among all that might have come, each judged at a glance."""
        if earlier is None or self.game.duel:
            return None
        for way in DIRECTIONS:
            possible = list(new_tiles(slide(earlier.board, way)[0]))
            if any(board == state.board for _, board in possible):
                values = ((chance, self._worth(board)) for chance, board in possible)
                return share_worse(self._worth(state.board), values)
        return None

    def _worth(self, board: Board) -> float:
        return (self.agent.decide(View(board), _GLANCE).value or 0) if open_directions(board) else 0
