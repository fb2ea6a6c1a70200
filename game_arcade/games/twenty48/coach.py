"""The coach for 2048."""

from collections import Counter
from collections.abc import Iterator

from game_arcade.core.agent import Budget, Decision
from game_arcade.core.coach import Coach, share_worse
from game_arcade.core.message import Message
from game_arcade.games.twenty48.entry import phrases
from game_arcade.games.twenty48.rules import (
    CELLS,
    DIRECTIONS,
    SIDE,
    Action,
    Board,
    Direction,
    State,
    View,
    journeys,
    new_tiles,
    next_tile,
    open_directions,
    slide,
)

_BLUNDER_SHARE, _BLUNDER_CHANCE = 0.12, 0.2
_CORNERS = (0, 3, 12, 15)
_EDGES = ((0, 1, 2, 3), (12, 13, 14, 15), (0, 4, 8, 12), (3, 7, 11, 15))
_NEIGHBOURS = [
    [b for b in range(CELLS) if abs(a // SIDE - b // SIDE) + abs(a % SIDE - b % SIDE) == 1]
    for a in range(CELLS)
]
_LARGE_TILE, _MUCH_LARGER = 32, 4
_GLANCE = Budget(nodes=1)


def _chance_of_losing(after: Board) -> float:
    return sum(chance for chance, board in new_tiles(after) if not open_directions(board))


def _cornered(board: Board) -> bool:
    return any(board[corner] == max(board) for corner in _CORNERS)


def _chance_of_being_forced_out(after: Board) -> float:
    def forced(board: Board) -> bool:
        ways = open_directions(board)
        return bool(ways) and not any(_cornered(slide(board, way)[0]) for way in ways)

    return _cornered(after) * sum(chance for chance, board in new_tiles(after) if forced(board))


def _lifted(board: Board, way: Direction) -> int:
    """The largest tile that leaves the richest edge."""
    edge = max(_EDGES, key=lambda cells: sum(board[cell] for cell in cells))
    return max(
        (board[a] for a, b in journeys(board, way) if a in edge and b not in edge), default=0
    )


def _merged(board: Board, way: Direction) -> set[int]:
    paths = journeys(board, way)
    arrivals = Counter(end for _, end in paths)
    return {board[start] for start, end in paths if arrivals[end] > 1}


def _side_by_side(board: Board) -> list[tuple[int, int]]:
    """Each two neighbouring tiles, the larger first."""
    pairs = ((board[a], board[b]) for a in range(CELLS) for b in _NEIGHBOURS[a] if a < b)
    return [(max(pair), min(pair)) for pair in pairs if all(pair)]


def _walled_in(board: Board) -> list[int]:
    return [
        tile
        for cell, tile in enumerate(board)
        if tile and all(board[other] >= _MUCH_LARGER * tile for other in _NEIGHBOURS[cell])
    ]


class Twenty48Coach(Coach):
    def blunder(self, values: list[float]) -> float:
        """A share of the points still to come, so that early and late moves compare."""
        return _BLUNDER_SHARE * max(abs(values[0]), 100)

    def severities(
        self, decision: Decision[Action], losses: dict[Action, float], scale: float
    ) -> dict[Action, float]:
        """By the chance of the next tile, if the evaluator knows it."""
        if not (chances := decision.details.get("next_tile")):
            return super().severities(decision, losses, scale)
        return {
            way: max(0, chances[decision.action] - chances[way]) / _BLUNDER_CHANCE for way in losses
        }

    def evaluation(self, score: float, best: float) -> float:
        return abs(score) + abs(best)

    def cost(
        self, view: View, decision: Decision[Action], played: Action, best: Action
    ) -> Message | None:
        if not (chances := decision.details.get("next_tile")):
            return None
        return phrases.CHANCE_FALLS(
            tile=next_tile(view.board), before=chances[best], after=chances[played]
        )

    def reasons(
        self, view: View, decision: Decision[Action], played: Action, best: Action
    ) -> Iterator[Message]:
        if isinstance(played, int) or isinstance(best, int):
            return
        board, by_chance = view.board, not self.game.duel
        own, better = slide(board, played)[0], slide(board, best)[0]
        if by_chance and (risk := _chance_of_losing(own)) > _chance_of_losing(better):
            yield phrases.RISKS_LOSING(chance=risk)
        if _cornered(board) and _cornered(better) and not _cornered(own):
            yield phrases.LEAVES_CORNER()
        if (tile := _lifted(board, played)) >= _LARGE_TILE and tile > _lifted(board, best):
            yield phrases.LIFTS_TILE(tile=tile)
        if (
            by_chance
            and _cornered(better)
            and (risk := _chance_of_being_forced_out(own)) > _chance_of_being_forced_out(better)
        ):
            yield phrases.FORCES_OUT(chance=risk)
        unmerged = max(_merged(board, best) - _merged(board, played), default=0)
        if unmerged >= _LARGE_TILE:
            yield phrases.MISSES_MERGE(tile=unmerged)
        yield from self._untidiness(own, better)
        if 0 < unmerged < _LARGE_TILE:
            yield phrases.MISSES_MERGE(tile=unmerged)

    def _untidiness(self, own: Board, better: Board) -> Iterator[Message]:
        pairs, better_pairs = _side_by_side(own), _side_by_side(better)
        parted = [
            (larger, smaller)
            for larger, smaller in set(better_pairs) - set(pairs)
            if larger <= 2 * smaller and Counter((larger, smaller)) <= Counter(own)
        ]
        larger, smaller = max(parted, default=(0, 0))
        if larger >= _LARGE_TILE:
            yield phrases.PARTS_TILES(larger=larger, smaller=smaller)
        if len(walled := _walled_in(own)) > len(_walled_in(better)):
            yield phrases.WALLS_IN(tile=min(walled))
        if own.count(0) < better.count(0):
            yield phrases.FEWER_FREE(count=own.count(0), better=better.count(0))
        ready, better_ready = (sum(a == b for a, b in each) for each in (pairs, better_pairs))
        if ready < better_ready:
            yield phrases.FEWER_PAIRS(count=ready, better=better_ready)
        if 0 < larger < _LARGE_TILE:
            yield phrases.PARTS_TILES(larger=larger, smaller=smaller)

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
