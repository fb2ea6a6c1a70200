"""Principal-variation search, in which a move costs depth by how unlikely the network finds it.

So forcing lines are followed far, and a move that looks bad gets a glance. One that then turns
out well is searched again in full. A position is called lost only when every move has lost.
"""

from game_arcade.ai.jit import kernel
from game_arcade.games.tictactoe.agents.five.board import (
    DOUBLE,
    FIVE,
    FOUR,
    NO_POINT,
    next_threat,
    place,
    take_back,
    top_threat,
)
from game_arcade.games.tictactoe.agents.five.forcing import MOST_FOURS, NOT_PROVED, win_by_fours
from game_arcade.games.tictactoe.agents.five.moves import (
    POINT_BITS,
    certainty,
    list_defences,
    list_free,
    point_of,
    rate,
    take_best,
)
from game_arcade.games.tictactoe.agents.five.network import NAT, evaluate
from game_arcade.games.tictactoe.agents.five.state import (
    AT_LEAST,
    AT_MOST,
    DEEPEST,
    EXACTLY,
    PROVED,
    Engine,
    Known,
    entry_for,
    expect,
    key_of,
    spent,
    win_in,
    write,
)

PLY = 8
"""Depth is counted in eighths of a move."""
_MOVE_COST, _NAT_COST, OVERDRAFT = 5, 7, 7
"""The depth that any move costs, what a nat of surprise adds, and how far below 0 that may go."""
_SWING = 10
"""How far a score may be expected to move, for each unit of depth."""
_PASS_DEPTH, _PASS_COST = 34, 17
_KILLER_BONUS, _HISTORY_BONUS, _FULL_HISTORY = 25, 14, 1024


@kernel
def cost_of(surprise: int) -> int:
    return _NAT_COST * surprise // NAT


@kernel
def _settles(known: Known, alpha: int, beta: int, depth: int) -> bool:
    """Whether the entry's score can stand for a search."""
    narrow, score = beta - alpha == 1, known.score
    proved = abs(score) > PROVED and known.bound & (AT_LEAST if score > 0 else AT_MOST)
    if proved and (not narrow or (score >= beta if score > 0 else score <= alpha)):
        return True
    if known.depth < depth:
        return False
    if narrow:
        return bool(known.bound & (AT_LEAST if score >= beta else AT_MOST))
    return bool(depth <= 0 and known.bound == EXACTLY)


@kernel
def _list_moves(engine: Engine, ply: int, threatened: bool) -> int:
    """With a bonus for those that have done well elsewhere. Gives their count."""
    board, search = engine.board, engine.search
    moves, history = search.moves[ply], search.history[board.mover]
    count = list_defences(board, moves) if threatened else list_free(board, moves)
    rate(engine.network, board, moves, count)
    for at in range(count):
        point = point_of(moves[at])
        bonus = _KILLER_BONUS * (point == search.killers[ply])
        moves[at] += bonus + _HISTORY_BONUS * history[point] // _FULL_HISTORY << POINT_BITS
    return count


@kernel
def _commend(engine: Engine, point: int, depth: int, ply: int) -> None:
    history, share = engine.search.history[engine.board.mover], min(4 * depth, _FULL_HISTORY // 4)
    history[point] += share - share * history[point] // _FULL_HISTORY
    engine.search.killers[ply] = point


@kernel
def score_of(engine: Engine, alpha: int, beta: int, depth: int, ply: int) -> int:
    """For the mover. Outside the window it is a bound, and once the nodes are spent, nothing."""
    board, search = engine.board, engine.search
    search.nodes += 1
    own, other = top_threat(board, board.mover), top_threat(board, 1 - board.mover)
    if own >= FIVE:
        return win_in(board, 1)
    if board.count == board.cells or ply >= DEEPEST:
        return 0
    if other >= FIVE:
        place(board, next_threat(board, 1 - board.mover, FIVE, NO_POINT))
        score = -score_of(engine, -beta, -alpha, depth, ply + 1)
        take_back(board)
        return score
    if own >= DOUBLE:
        return win_in(board, 3)
    if alpha >= win_in(board, 5) or beta <= -win_in(board, 4):
        return alpha if alpha > 0 else beta

    key, narrow = key_of(board), beta - alpha == 1
    known, first = entry_for(engine, key), NO_POINT
    if known.key == key:
        first, glance = int(known.point), int(known.glance)
        if _settles(known, alpha, beta, depth):
            return int(known.score)
    else:
        glance = evaluate(engine.network, board)
        won = win_by_fours(board, search, MOST_FOURS, NO_POINT) if own > FOUR else NOT_PROVED
        if won:
            write(known, key, search.first_four, won, glance, 0, EXACTLY)
            return won
        write(known, key, NO_POINT, glance, glance, 0, EXACTLY)
    if depth <= 0:
        return glance

    threatened = other >= DOUBLE
    if narrow and not threatened and abs(beta) < PROVED:
        if glance - _SWING * depth >= beta:
            return glance
        # If the other side cannot profit even from a second move, there is no need to find ours.
        nobody_passed = (board.count + board.mover) % 2 == 0
        if glance > beta and depth >= _PASS_DEPTH and nobody_passed:
            board.mover ^= 1
            score = -score_of(engine, -beta, -alpha, depth - _PASS_COST - depth // 4, ply + 1)
            board.mover ^= 1
            if score >= beta:
                return beta

    # The remembered move goes first, and often spares the listing of the others.
    moves, count, sure = search.moves[ply], -1, 0
    best, choice, floor = -win_in(board, 4), first, alpha
    point, cost, full = first, 0, depth - _MOVE_COST
    while True:
        if point:
            expect(engine, point)
            place(board, point)
            if count >= 0 and best > -win_in(board, 3):
                score = -score_of(engine, -alpha - 1, -alpha, full - cost, ply + 1)
                if score > alpha and (cost > 0 or not narrow):
                    score = -score_of(engine, -beta, -alpha, full, ply + 1)
            else:
                score = -score_of(engine, -beta, -alpha, full, ply + 1)
            take_back(board)
            if spent(search):
                return 0
            if score > best:
                best = score
                if score > alpha or best < -PROVED or not choice:
                    choice = point
                alpha = max(alpha, score)
                if score >= beta:
                    break
        if count < 0:
            count = _list_moves(engine, ply, threatened)
            sure = certainty(moves, count) if count else 0
        if not count:
            break
        move = take_best(moves, count)
        count -= 1
        point, cost = point_of(move), cost_of(sure - (move >> POINT_BITS))
        if best > -PROVED and cost > depth + OVERDRAFT:
            break
        if point == first:
            point = NO_POINT

    if best >= beta and not threatened:
        _commend(engine, choice, depth, ply)
    bound = AT_LEAST if best >= beta else EXACTLY if best > floor else AT_MOST
    write(known, key, choice, best, glance, depth, bound)
    return best
