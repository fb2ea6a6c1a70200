"""The table: one referee for the window, the lobby, `eval` and the league. It knows of no screen.

Seats are numbered across the boards. A side is a seat of the game on one board, which two
occupants may share by turns. A viewer is a seat, or None for a spectator.
"""

import sys
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from game_arcade.catalog.entries import GameEntry
from game_arcade.catalog.outside import short_name
from game_arcade.core.errors import IllegalActionError
from game_arcade.core.game import GAME_OVER, AnyGame, actor
from game_arcade.core.message import Phrase
from game_arcade.core.record import GameRecord
from game_arcade.core.rng import agent_seed
from game_arcade.core.seats import Occupant, Result
from game_arcade.table.board import Board, Lookahead

NOT_YOUR_TURN = Phrase("table.not_your_turn", "It is not your turn")
TOO_LATE = Phrase("table.too_late", "The game has moved on since that move was chosen")
NOT_A_MOVE = Phrase("table.not_a_move", "That is not a move that a player can make")


class Table:
    def __init__(
        self, entry: GameEntry, occupants: Sequence[Occupant], boards: list[Board], clock: int = 0
    ) -> None:
        self.entry, self.occupants, self.boards = entry, occupants, boards
        self.game: AnyGame = boards[0].game
        self.clock = clock
        """In a real-time game, the milliseconds played."""
        self.taken_over = False
        """A person has the first board, or where cards are hidden the first seat, for now."""
        self.forfeits: dict[int, str] = {}
        """The seats that have forfeited, each with the cause."""
        self._sides = self.game.seats
        self._places = self._sides * len(boards)
        self._sharers = len(occupants) // self._places
        self._move_numbers = [0] * len(occupants)

    # Seats and turns

    def board_of(self, seat: int) -> int:
        return seat % self._places // self._sides

    def seats_at(self, board: int) -> list[int]:
        return [seat for seat in range(len(self.occupants)) if self.board_of(seat) == board]

    def is_person(self, seat: int) -> bool:
        taken = seat == 0 if self.entry.hidden_cards else self.board_of(seat) == 0
        return (self.taken_over and taken) or not self.occupants[seat].is_agent

    @property
    def finished(self) -> bool:
        return all(board.turn is None for board in self.boards)

    def turn(self, board: int = 0) -> int | None:
        """The seat to move there, as everybody knows."""
        return self._seat(board, self.boards[board].turn, len(self.boards[board].actions))

    def private_turn(self, board: int = 0) -> int | None:
        """A seat with a choice out of turn. Nobody else may be told."""
        if self.forfeits:
            return None
        return self._seat(board, self.game.private_turn(self.boards[board].state), 0)

    def await_mover(self) -> int | None:
        """The seat to ask next when nobody is watching, or None at the end."""
        for board in range(len(self.boards)):
            if (seat := self.turn(board)) is not None:
                private = self.private_turn(board)
                return seat if private is None else private
        return None

    def mover_of(self, board: int, move: int) -> int | None:
        played = self.boards[board]
        return self._seat(board, actor(self.game, played.states[move], played.actions[move]), move)

    # The one way in

    def move_number(self, seat: int) -> int:
        """It rises with all that the seat sees of its board, so it dates a choice."""
        return self._move_numbers[seat]

    def check(self, seat: int, action: Any) -> Any:
        """Gives the legal action that equals this one. A refusal rests on the seat's view alone."""
        number = self.board_of(seat)
        board = self.boards[number]
        if board.turn is None or (len(self.boards) > 1 and self.finished):
            raise IllegalActionError(GAME_OVER())
        view = board.view(seat % self._sides)
        legal = self.game.legal_actions(view)
        if not legal or seat != self._seat(number, seat % self._sides, len(board.actions)):
            raise IllegalActionError(NOT_YOUR_TURN())
        try:
            return legal[legal.index(action)]
        except ValueError:
            well_formed = type(action) is type(legal[0])
            reason = self.game.refusal(view, action) if well_formed else NOT_A_MOVE()
        raise IllegalActionError(reason)

    def submit(self, seat: int, action: Any, move_number: int) -> None:
        """Raises IllegalActionError, and changes nothing, unless the seat may do that now."""
        action = self.check(seat, action)
        if move_number != self._move_numbers[seat]:
            raise IllegalActionError(TOO_LATE())
        board = self.board_of(seat)
        maybe_secret = self.game.private_turn(self.boards[board].state) is not None
        self._play(board, action)
        for each in self.seats_at(board) if len(self.boards) > 1 else range(len(self.occupants)):
            if not maybe_secret or self.events(each, board, self.boards[board].moves - 1):
                self._move_numbers[each] += 1

    # What a viewer is given

    def view(self, viewer: int | None, board: int = 0) -> Any:
        return self.boards[board].view(self._side(viewer, board))

    def view_before(self, seat: int, move: int) -> Any:
        """What the seat saw before an earlier move on its board."""
        return self.view_after(seat, self.board_of(seat), move)

    def view_after(self, viewer: int | None, board: int, moves: int) -> Any:
        return self.game.view(self.boards[board].states[moves], self._side(viewer, board))

    def view_to_decide(self, seat: int) -> Any:
        """What an agent in the seat is asked about."""
        return self.boards[self.board_of(seat)].view(seat % self._sides)

    def events(self, viewer: int | None, board: int, move: int) -> Sequence[object]:
        played, side = self.boards[board], self._side(viewer, board)
        before, after = played.states[move : move + 2]
        return self.game.events(before, played.actions[move], after, side)

    def scores(self) -> list[float]:
        """By seat."""
        scores = [score for board in self.boards for score in self.game.scores(board.state)]
        return scores * self._sharers

    def figures(self, seat: int) -> Mapping[str, float]:
        state, side = self.boards[self.board_of(seat)].state, seat % self._sides
        figures = self.game.figures(state, side)
        if self.forfeits and (mean := self.entry.forfeit_mean):
            loser = min(self.forfeits) % self._sides
            return {**figures, "mean": mean(self.game, state, side, loser)}
        return figures

    def standings(self) -> list[float]:
        """By seat; the highest wins."""
        return self.scores()

    def lead(self, seat: int) -> float:
        """Over the best of the others."""
        standings = self.standings()
        if 0 < len(self.forfeits) < len(standings):
            return -1.0 if seat in self.forfeits else 1.0
        return standings.pop(seat) - max(standings)

    def result(self, seat: int) -> Result | None:
        if not self.finished or self._places < 2:
            return None
        return 1 if (lead := self.lead(seat)) > 0 else -1 if lead else 0

    # The referee's own

    @property
    def agent_seed(self) -> int:
        return agent_seed(self.boards[0].seed)

    def lookahead(self, seat: int) -> Lookahead:
        return Lookahead(self.boards[self.board_of(seat)], self.view_to_decide(seat))

    def fast_forward(self, seat: int, play: Callable[[Any, int], tuple[int, Any]]) -> int:
        """Let a kernel play a solo board, off the record. Gives the moves that it made."""
        board = self.boards[self.board_of(seat)]
        moves, board.states[-1] = play(board.state, sys.maxsize)
        board.arrive()
        return moves

    def forfeit(self, seat: int, cause: str) -> None:
        """Its board ends as it stands."""
        self.forfeits[seat] = cause
        self.boards[self.board_of(seat)].turn = None

    def reinstate(self) -> None:
        """Those who have forfeited play on."""
        self.forfeits.clear()
        for board in self.boards:
            board.arrive()

    def rewind(self, moves: int) -> None:
        self.forfeits.clear()
        for board in self.boards:
            board.rewind(min(moves, board.moves))
        self._move_numbers = [number + 1 for number in self._move_numbers]

    def swap_control(self) -> None:
        self.taken_over = not self.taken_over

    def records(self) -> list[GameRecord]:
        """They hold the seed, so they are for storing and not for any viewer."""
        names = [short_name(o.name) if o.is_agent else o.name or "you" for o in self.occupants]
        players = [" and ".join(names[place :: self._places]) for place in range(self._places)]
        return [
            board.record(players[at * self._sides : (at + 1) * self._sides])
            for at, board in enumerate(self.boards)
        ]

    @classmethod
    def cut(cls, records: Sequence[GameRecord], moves: int) -> tuple[list[GameRecord], int]:
        """The records and the clock as they were after so many moves on the first board."""
        return [record.up_to(moves) for record in records], 0

    def _play(self, board: int, action: Any) -> None:
        self.boards[board].play(action)

    def _side(self, viewer: int | None, board: int) -> int | None:
        return None if viewer is None or self.board_of(viewer) != board else viewer % self._sides

    def _seat(self, board: int, side: int | None, moves: int) -> int | None:
        if side is None:
            return None
        return board * self._sides + side + moves % self._sharers * self._places


def referee_of(entry: GameEntry) -> type[Table]:
    return entry.parts.referee() or Table


def new_table(entry: GameEntry, game: AnyGame, occupants: Sequence[Occupant], seed: int) -> Table:
    """With as many boards as it takes to give each occupant a place."""
    boards = [Board(game, seed) for _ in range(len(occupants) // game.seats)]
    return referee_of(entry)(entry, occupants, boards)
