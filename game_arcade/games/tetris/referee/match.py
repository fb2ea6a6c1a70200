"""A versus match without a window: two solo games on one virtual clock."""

import time
from collections.abc import Sequence

from game_arcade.core.agent import Budget
from game_arcade.core.rng import agent_seed
from game_arcade.games.tetris.entry.params import piece_ticks
from game_arcade.games.tetris.rules.base import Tetris
from game_arcade.games.tetris.rules.state import Action, Garbage, Lock
from game_arcade.table.match import Contest, Entrant, Played


def play_match(game: Tetris, entrants: Sequence[Entrant], seed: int) -> Contest:
    """Under the classic rules there is no garbage, and the one with more lines wins."""
    sides = [Played([], game.start(seed), [0], [0.0]) for _ in entrants]
    intervals = [piece_ticks(entrant.params) for entrant in entrants]

    def think(side: int) -> Lock:
        """An agent decides as its piece appears, so later garbage takes it by surprise."""
        played, began = sides[side], time.perf_counter()
        decision = entrants[side].agent.decide(game.view(played.state, 0), Budget(agent_seed(seed)))
        played.seconds[0] += time.perf_counter() - began
        played.moves[0] += 1
        return Lock(decision.action, played.moves[0] * intervals[side])

    def apply(side: int, action: Action) -> None:
        sides[side].state = game.apply(sides[side].state, action)
        sides[side].actions.append(action)

    coming = {side: think(side) for side in range(len(sides))}
    while coming:
        side = min(coming, key=lambda each: coming[each].tick)
        lock = coming.pop(side)
        apply(side, lock)
        state = sides[side].state
        if game.modern and game.turn(state) is None:
            break
        if state.last.sent:
            apply(1 - side, Garbage(state.last.sent, lock.tick))
        if game.turn(state) is not None:
            coming[side] = think(side)
    standings = [not each.state.topped_out if game.modern else each.state.lines for each in sides]
    return Contest(sides, standings)
