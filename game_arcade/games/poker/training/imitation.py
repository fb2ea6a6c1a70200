"""Imitation for poker: it makes each move as often as the records do in the same situation."""

import itertools
from collections.abc import Iterator

from game_arcade.ai.game_tree import Floats, blank, lay_out, normalised
from game_arcade.core.trainer import Checkpoint, Exam, Model, Start, Step
from game_arcade.games.poker.entry import ENTRY
from game_arcade.games.poker.rules import Poker
from game_arcade.learn.examples import Examples, check_enough, recorded_moves
from game_arcade.learn.regret.tables import judge, show_games


def train(game: Poker, params: Examples, start: Start) -> Iterator[Step]:
    """Every run counts afresh, so resuming takes in the games that have been played since."""
    layout = lay_out(game)
    rows, counts = {view: at for at, view in enumerate(layout.views)}, blank(layout.tree)
    moves = list(recorded_moves(ENTRY, game, params))
    check_enough(len(moves), ENTRY, game, params)

    def strategy() -> Floats:
        return normalised(layout.tree, counts)

    def checkpoint() -> Checkpoint:
        return Checkpoint(Model({"strategy": strategy()}, {}), {"counts": counts})

    exam = Exam(lambda *_: [[judge(layout.tree, strategy())]], 1, 1)
    yield Step(checkpoint, preview=show_games(game, layout, strategy), exam=exam)
    for _, hand in itertools.groupby(moves, lambda move: (move[0], move[2].number)):
        made = [(view._replace(number=0), action) for _, _, view, action in hand]
        for view, action in made:
            counts[rows[view], game.legal_actions(view).index(action)] += 1
        yield Step(checkpoint, 1, len(made))
