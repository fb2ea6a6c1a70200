"""The versus agent: a beam search whose evaluation is learned."""

import numpy as np
from numpy.typing import NDArray

from game_arcade.core.agent import Budget, Decision
from game_arcade.core.trainer import Model
from game_arcade.games.tetris.agents import beam
from game_arcade.games.tetris.agents.bitboard import to_columns, to_move, to_placement
from game_arcade.games.tetris.agents.linear import UNIT
from game_arcade.games.tetris.agents.versus_value import FEATURES, SPIN_FEATURES
from game_arcade.games.tetris.agents.weights import from_model
from game_arcade.games.tetris.entry import phrases
from game_arcade.games.tetris.entry.params import VersusPlay
from game_arcade.games.tetris.rules.base import Tetris
from game_arcade.games.tetris.rules.field import WIDTH
from game_arcade.games.tetris.rules.pieces import PIECES
from game_arcade.games.tetris.rules.state import Placement, View


class VersusAgent:
    def __init__(self, game: Tetris, params: VersusPlay, model: Model) -> None:
        self._game, self._depth = game, params.depth
        weights = from_model(model, FEATURES)
        # Weights that were bred without spins cannot judge one.
        spins = any(name in SPIN_FEATURES for name in model.layout["features"])
        self._beam = beam.make_beam(weights, params.width, spins=spins, goal=game.goal)

    def decide(self, view: View, budget: Budget) -> Decision[Placement]:
        actions = self._game.legal_actions(view)
        self._set_root(view)
        self._beam.roots[: len(actions)] = [to_move(action) for action in actions]
        depth = beam.search(
            self._beam, len(actions), min(self._depth, 1 + len(view.previews)), True
        )
        if depth == 0:
            how = phrases.OUT_OF_REACH() if self._game.goal == "perfect" else phrases.NO_WAY_OUT()
            return Decision(actions[0], dict.fromkeys(actions), UNIT, how)
        scores = self._beam.scores[depth, self._beam.width :][: len(actions)]
        values = {
            action: score if score > -np.inf else None
            for action, score in zip(actions, scores.tolist(), strict=True)
        }
        best = int(scores.argmax())
        how = phrases.BEAM_SEARCH(count=depth)
        lines = self._best_lines(depth, len(actions))
        plan = tuple(
            to_placement(move) for move in lines[1:, best, beam.MOVE].tolist() if move >= 0
        )
        figures = {
            "attack": lines[..., beam.ATTACK].sum(0),
            "lines": np.bitwise_count(lines[..., beam.FULL_ROWS]).sum(0),
            "pieces": (lines[..., beam.MOVE] >= 0).sum(0),
            "reaches_goal": lines[-1, :, beam.TO_GO] == beam.REACHED,
        }
        details = {
            name: {
                a: int(n)
                for a, n in zip(actions, each.tolist(), strict=True)
                if values[a] is not None
            }
            for name, each in figures.items()
            if view.to_go or name != "reaches_goal"
        }
        return Decision(actions[best], values, UNIT, how, plan, details)

    def _set_root(self, view: View) -> None:
        known = [PIECES.index(piece) for piece in view.piece + view.previews]
        self._beam.queue[:] = beam.UNKNOWN
        self._beam.queue[: len(known)] = known
        root = self._beam.nodes[0, 0]
        root[:WIDTH] = to_columns(view.rows)
        root[beam.HELD] = PIECES.index(view.held) if view.held else beam.UNKNOWN
        root[beam.COMBO], root[beam.BACK_TO_BACK] = view.combo, view.back_to_back
        root[beam.GARBAGE], root[beam.TO_GO] = view.garbage, view.to_go

    def _best_lines(self, depth: int, roots: int) -> NDArray[np.int64]:
        """The nodes of each first move's best line, by piece and first move."""
        slots, steps = self._beam.width + np.arange(roots), []
        for at in range(depth, 0, -1):
            steps.append(self._beam.nodes[at, slots])
            slots = steps[-1][:, beam.PARENT]
        return np.stack(steps[::-1])
