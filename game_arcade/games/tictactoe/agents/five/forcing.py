"""Wins by force, which players call VCF and VCT: a run of fours, and a run of fours and threes.

The defender's every real answer is tried, so a win that is found is proved. One may be missed.
"""

from game_arcade.ai.jit import kernel
from game_arcade.games.tictactoe.agents.five.board import (
    DOUBLE,
    FIVE,
    FOUR,
    NO_POINT,
    OPEN_THREE,
    THREE,
    Board,
    next_threat,
    place,
    take_back,
    top_threat,
)
from game_arcade.games.tictactoe.agents.five.lines import STEPS
from game_arcade.games.tictactoe.agents.five.moves import (
    list_defences,
    list_threats,
    point_of,
    rate,
    take_best,
)
from game_arcade.games.tictactoe.agents.five.state import (
    AT_LEAST,
    DEEPEST,
    Engine,
    Search,
    entry_for,
    key_of,
    spent,
    win_in,
    write,
)

NOT_PROVED = 0
MOST_FOURS = 12


@kernel
def proof_key(board: Board, attacker: int) -> int:
    """A proof's entries in the table are apart from those of the main search."""
    return key_of(board) ^ board.keys[2 + attacker]  # type: ignore[no-any-return]


@kernel
def _in_line(point: int, other: int) -> bool:
    gap, found = abs(point - other), False
    for step in STEPS:
        found |= gap % step == 0 and gap < 5 * step
    return found


@kernel
def win_by_fours(board: Board, search: Search, fours: int, last: int) -> int:
    """The score of such a win for the mover, who cannot make five at once.

    It tries only fours that also make a three, each in line with the `last`.
    """
    mover = board.mover
    forced = next_threat(board, 1 - mover, FIVE, NO_POINT)
    double = next_threat(board, mover, DOUBLE, NO_POINT)
    if double and not forced:
        search.first_four = double
        return win_in(board, 3)
    if not fours or (forced and board.threats[mover, forced] < FOUR):
        return NOT_PROVED
    point = forced or next_threat(board, mover, FOUR + THREE, NO_POINT)
    while point:
        if forced or not last or _in_line(point, last):
            search.nodes += 1
            score = NOT_PROVED
            place(board, point)
            if not forced or top_threat(board, 1 - mover) < FIVE:
                place(board, next_threat(board, mover, FIVE, NO_POINT))
                if forced and top_threat(board, mover) >= FIVE:
                    score = win_in(board, 1)
                else:
                    score = win_by_fours(board, search, fours - 1, point)
                take_back(board)
            take_back(board)
            if score:
                search.first_four = point
                return score
        point = NO_POINT if forced else next_threat(board, mover, FOUR + THREE, point)
    return NOT_PROVED


@kernel
def prove(engine: Engine, attacker: int, threats: int, ply: int) -> int:
    """The score of a win for the attacker with at most so many `threats`, and then fours."""
    board, search = engine.board, engine.search
    search.nodes += 1
    attacks = board.mover == attacker
    own, other = top_threat(board, board.mover), top_threat(board, 1 - board.mover)
    if own >= FIVE or (own >= DOUBLE and other < FIVE):
        return win_in(board, 1 if own >= FIVE else 3) if attacks else NOT_PROVED
    if spent(search) or ply >= DEEPEST or (not attacks and other < DOUBLE):
        return NOT_PROVED
    if other >= FIVE:
        place(board, next_threat(board, 1 - board.mover, FIVE, NO_POINT))
        score = prove(engine, attacker, threats, ply + 1)
        take_back(board)
        return score

    key = proof_key(board, attacker)
    known = entry_for(engine, key)
    met = known.key == key
    if met and (known.score or known.depth >= threats):
        return known.score  # type: ignore[return-value]
    moves, score, choice = search.moves[ply], NOT_PROVED, NO_POINT
    if attacks:
        score = NOT_PROVED if met else win_by_fours(board, search, MOST_FOURS, NO_POINT)
        choice, count = search.first_four, 0
        if threats and not score:
            under_threat = other >= DOUBLE
            count = (
                list_defences(board, moves)
                if under_threat
                else list_threats(board, OPEN_THREE, moves)
            )
    else:
        score, count = win_in(board, 4), list_defences(board, moves)
    if count > 1:
        rate(engine.network, board, moves, count)
    for tried in range(count):
        # Later moves are less likely to work, and are given fewer threats to follow them.
        left = threats - attacks * (1 + tried // 2)
        if left < 0:
            break
        point = point_of(take_best(moves, count - tried))
        place(board, point)
        result = prove(engine, attacker, left, ply + 1)
        take_back(board)
        if result > score if attacks else result < score:
            score, choice = result, point
        if bool(result) == attacks:
            break
    if not spent(search):
        write(known, key, choice, score, 0, threats, AT_LEAST)
    return score
