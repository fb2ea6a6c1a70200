"""One record as it is being played. Only the referee looks at its states."""

from typing import Any, Self

from game_arcade.core.game import AnyGame, Json
from game_arcade.core.record import GameRecord


class Board:
    def __init__(self, game: AnyGame, seed: int, states: list[Any] | None = None) -> None:
        self.game, self.seed = game, seed
        self.states = states or [game.start(seed)]
        self.actions: list[Any] = []
        self.hinted: list[int] = []
        self._written: list[Json] = []
        self.arrive()

    @classmethod
    def of(cls, game: AnyGame, record: GameRecord) -> Self:
        board = cls(game, record.seed, record.replay(game))
        board.actions = [game.parse_action(action) for action in record.actions]
        board.hinted, board._written = list(record.hinted), list(record.actions)
        return board

    def arrive(self) -> None:
        """The last of `states` has changed."""
        self.state = self.states[-1]
        self.turn = self.game.turn(self.state)
        self._views: dict[int | None, Any] = {}

    @property
    def moves(self) -> int:
        return len(self.actions)

    def view(self, side: int | None) -> Any:
        if side not in self._views:
            self._views[side] = self.game.view(self.state, side)
        return self._views[side]

    def play(self, action: Any) -> None:
        self.states.append(self.game.apply(self.state, action))
        self.actions.append(action)
        self.arrive()

    def rewind(self, moves: int) -> None:
        del self.states[moves + 1 :], self.actions[moves:], self._written[moves:]
        self.hinted = [move for move in self.hinted if move < moves]
        self.arrive()

    def record(self, players: list[str]) -> GameRecord:
        self._written += map(self.game.format_action, self.actions[len(self._written) :])
        lists = {"actions": list(self._written), "hinted": list(self.hinted)}
        return GameRecord.of(self.game, self.seed, (), players).model_copy(update=lists)


class Lookahead:
    """Plays a solo game on in private, so that its agent can think before the screen needs it."""

    def __init__(self, board: Board, view: Any) -> None:
        self._game, self._state, self.view = board.game, board.state, view

    def play(self, action: Any) -> Any:
        """Gives the next view, or None at the end."""
        self._state = state = self._game.apply(self._state, action)
        self.view = None if self._game.turn(state) is None else self._game.view(state, 0)
        return self.view
