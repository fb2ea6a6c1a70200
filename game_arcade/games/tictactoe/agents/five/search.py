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
from game_arcade.games.tictactoe.agents.five.forcing import MOST_FOURS, win_by_fours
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
    entry_for,
    expect,
    key_of,
    spent,
    win_in,
)

PLY = 8
(
    BASE,
    SLOPE,
    FLOOR,
    FUTILITY,
    KILLER,
    NULL,
    NULLDEPTH,
    NULLCUT,
    PROOF,
    FORCED,
    HISTORY,
    INNER,
    LMRCAP,
    WINDOW,
    WIDTH,
    RAZOR,
) = range(16)


@kernel
def score_of(engine: Engine, alpha: int, beta: int, depth: int, ply: int) -> int:
    """For the mover. Outside the window it is a bound, and once the nodes are spent, nothing."""
    board, search = engine.board, engine.search
    tune = search.tune
    search.nodes += 1
    own, other = top_threat(board, board.mover), top_threat(board, 1 - board.mover)
    if own >= FIVE:
        return win_in(board, 1)
    if board.count == board.cells or ply >= DEEPEST:
        return 0
    if other >= FIVE:
        place(board, next_threat(board, 1 - board.mover, FIVE, NO_POINT))
        score = -score_of(engine, -beta, -alpha, depth - tune[FORCED], ply + 1)
        take_back(board)
        return score
    if own >= DOUBLE:
        return win_in(board, 3)
    if alpha >= win_in(board, 5) or beta <= -win_in(board, 4):
        return alpha if alpha > 0 else beta

    key, narrow = key_of(board), beta - alpha == 1
    known, first = entry_for(engine, key), NO_POINT
    if known.key == key:
        first, glance, score = int(known.point), int(known.glance), int(known.score)
        if known.bound & (AT_LEAST if score > 0 else AT_MOST) and abs(score) > PROVED:
            if narrow == 0 or (score >= beta if score > 0 else score <= alpha):
                return score
        deep_enough = known.depth >= depth and (narrow or depth <= 0)
        if deep_enough and known.bound & (AT_LEAST if score >= beta else AT_MOST):
            if narrow or known.bound == EXACTLY:
                return score
    else:
        score = glance = evaluate(engine.network, board)
        won = win_by_fours(board, search, MOST_FOURS, NO_POINT) if own > FOUR else 0
        if won:
            score, first = won, search.first_four
        known.key, known.point, known.score, known.glance = key, first, score, glance
        known.depth, known.bound = 0, EXACTLY
        if score > PROVED or depth <= 0:
            return score
    if depth <= 0:
        return glance

    threatened = other >= DOUBLE
    if narrow and not threatened and abs(beta) < PROVED:
        if glance - tune[FUTILITY] * depth >= beta:
            return glance
        # If the other side cannot profit even from a second move, there is no need to find ours.
        if (
            tune[NULL]
            and glance >= beta + tune[NULL]
            and depth >= tune[NULLDEPTH]
            and (board.count + board.mover) % 2 == 0
        ):
            board.mover ^= 1
            score = -score_of(engine, -beta, -alpha, depth - tune[NULLCUT] - depth // 4, ply + 1)
            board.mover ^= 1
            if score >= beta:
                return beta
    if narrow and tune[RAZOR] and glance + tune[RAZOR] * (depth + 8) <= alpha < PROVED:
        return glance

    moves, count, sure = search.moves[ply], -1, 0
    best, choice, floor = -win_in(board, 4), first, alpha
    point, surprise = first, 0
    while best < beta:
        if point:
            expect(engine, point)
            place(board, point)
            full = depth - tune[BASE]
            score = alpha + 1
            if count >= 0 and best > -win_in(board, 3):
                less = full - tune[SLOPE] * surprise // NAT
                score = -score_of(engine, -alpha - 1, -alpha, less, ply + 1)
                if score > alpha and less < full and narrow:
                    score = -score_of(
                        engine, -alpha - 1, -alpha, full - tune[LMRCAP] * surprise // NAT, ply + 1
                    )
                if score > alpha and not narrow:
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
            count = list_defences(board, moves) if threatened else list_free(board, moves)
            rate(engine.network, board, moves, count)
            killer = search.killers[ply]
            search.nodes += tune[INNER] * (count > 30)
            for at in range(count):
                moves[at] += (point_of(moves[at]) == killer) * tune[KILLER] << POINT_BITS
            if tune[HISTORY]:
                for at in range(count):
                    moves[at] += (
                        search.history[board.mover, point_of(moves[at])] * tune[HISTORY]
                        >> 10
                        << POINT_BITS
                    )
            sure = certainty(moves, count) if count else 0
        if not count:
            break
        move = take_best(moves, count)
        count -= 1
        point, surprise = point_of(move), sure - (move >> POINT_BITS)
        if best > -PROVED and tune[SLOPE] * surprise // NAT > depth + tune[FLOOR]:
            break
        if point == first:
            point = NO_POINT

    if best >= beta and not threatened:
        search.killers[ply] = choice
        bonus = min(256, depth * 4)
        search.history[board.mover, choice] += (
            bonus - search.history[board.mover, choice] * bonus // 1024
        )
    known.key, known.point, known.score, known.glance = key, choice, best, glance
    known.depth = min(depth, 255)
    known.bound = AT_LEAST if best >= beta else EXACTLY if best > floor else AT_MOST
    return best
