"""Searches for T-spin and perfect-clear puzzles, and writes them to `entry/puzzles.py`.

Run it with `python -m`. A puzzle is kept only if the mode's adviser solves it under the rules.
"""

import itertools
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import TypeAlias

from game_arcade.catalog.roster import find_player
from game_arcade.core.agent import Budget
from game_arcade.games.tetris.agents.versus import VersusAgent
from game_arcade.games.tetris.entry import ENTRY, puzzles
from game_arcade.games.tetris.entry.params import VersusPlay
from game_arcade.games.tetris.rules import field
from game_arcade.games.tetris.rules.goals import Goal
from game_arcade.games.tetris.rules.modern import Modern
from game_arcade.games.tetris.rules.state import State
from game_arcade.storage.models import open_model

Puzzle: TypeAlias = tuple[int, int, str, str, str]
_EACH, _HIGHEST, _PERFECT_ROWS, _PERFECT_PIECES = 60, 7, 4, 10
_GAME = Modern("modern")
_HEADING = '''"""Written by `python -m game_arcade.games.tetris.training.find_puzzles`.

A puzzle is the goal's lines, the pieces allowed, the queue, the held piece and the stack.
"""

PUZZLES: dict[str, list[tuple[int, int, str, str, str]]] = {
'''


def _agent(game: Modern, name: str, **params: int) -> VersusAgent:
    player = find_player(ENTRY, name, game.rules)
    assert player.folder
    checked = VersusPlay.model_validate({**player.params, **params})
    return VersusAgent(game, checked, open_model(player.folder))


def _puzzle(state: State, lines: int, pieces: int) -> Puzzle:
    rows = "/".join(field.plain(state.rows)[::-1])
    return lines, pieces, state.piece + _GAME.previews(state), state.held or "", rows


def _spins() -> Iterator[Puzzle]:
    """A strong player's stack, two to four pieces before a T-spin."""
    player = _agent(_GAME, "hard")
    for seed in itertools.count():
        states, pieces = [_GAME.start(seed)], 2 + seed % 3
        for _ in range(30):
            move = player.decide(_GAME.view(states[-1], 0), Budget()).action
            states.append(_GAME.apply(states[-1], move))
            lines = states[-1].lines - states[-2].lines
            if move.spin == "full" and lines > 1 and len(states) > pieces + 1:
                view = _GAME.view(start := states[-1 - pieces], 0)._replace(piece="T")
                ready = any(each.spin == "full" for each in _GAME.legal_actions(view))
                if len(start.rows) <= _HIGHEST and not ready:
                    yield _puzzle(start, lines, pieces)
                    break


def _perfect_clears() -> Iterator[Puzzle]:
    """A tidy stack within four rows, two to four pieces before it would fill them."""
    player = _agent(_GAME, "digger", depth=1)
    for seed in itertools.count():
        state, dice = _GAME.start(seed), Random(seed)
        while state.pieces < _PERFECT_PIECES - 2 and len(state.rows) + state.lines <= _PERFECT_ROWS:
            ranked = player.decide(_GAME.view(state, 0), Budget()).ranked()
            state = _GAME.apply(state, dice.choice(ranked[:2])[0])
            if (left := _PERFECT_PIECES - state.pieces) == 2 + seed % 3 and state.rows:
                yield _puzzle(state, _PERFECT_ROWS - state.lines, left)


def needs_every_piece(goal: Goal, puzzle: Puzzle) -> bool:
    """Whether the adviser solves it with its last piece."""
    lines, pieces, queue, hold, start = puzzle
    game = Modern(
        "modern",
        goal=goal,
        goal_lines=lines,
        max_pieces=pieces,
        queue=queue,
        hold=hold,
        start=start,
    )
    state, adviser = game.start(0), _agent(game, ENTRY.specialist(game))
    while game.turn(state) is not None:
        decision = adviser.decide(game.view(state, 0), Budget())
        if not decision.details.get("reaches_goal", {}).get(decision.action):
            return False
        state = game.apply(state, decision.action)
    return not state.to_go and state.pieces == pieces


def main() -> None:
    text = _HEADING
    sources: dict[Goal, Iterator[Puzzle]] = {"spin": _spins(), "perfect": _perfect_clears()}
    for goal, candidates in sources.items():
        sound = (each for each in candidates if each[0] and needs_every_piece(goal, each))
        rows = "".join(f"        {each},\n" for each in itertools.islice(sound, _EACH))
        text += f'    "{goal}": [\n{rows}    ],\n'.replace("'", '"')
    Path(puzzles.__file__).write_text(text + "}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
