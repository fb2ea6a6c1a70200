"""Prints the accuracy that a review gives to each level, and how many mistakes get a reason."""

import argparse
import statistics
from random import Random
from typing import Any

from game_arcade import load_agent
from game_arcade.arena.evaluation import standard_error
from game_arcade.arena.review import review
from game_arcade.core.agent import Budget, Decision, Unit
from game_arcade.core.game import AnyGame
from game_arcade.core.record import GameRecord
from game_arcade.core.verdict import Verdict, accuracy
from game_arcade.registry import game_entry

_LEVELS = ("random", "easy", "medium", "hard")
CYCLE = "cycle"
_SAMPLES = {
    ("2048", "standard"): ((CYCLE, *_LEVELS), 6, 1500),
    ("tetris", "modern"): (_LEVELS, 6, 40),
    ("tictactoe", "3x3k3"): (_LEVELS, 100, 9),
    ("tictactoe", "9x9k5"): (_LEVELS, 4, 24),
    ("thousand", "polish"): (_LEVELS, 6, 90),
    ("poker", "leduc"): (("random", "best"), 300, 10),
}
"""The players, their games, and the most moves in each."""
_MISTAKES = 100


class KeyCycler:
    """Presses the four arrows in turn, without a look at the board."""

    def __init__(self, game: AnyGame) -> None:
        self._game, self._keys = game, ["up", "right", "down", "left"]

    def decide(self, view: Any, budget: Budget) -> Decision[str]:
        legal = self._game.legal_actions(view)
        at = next(at for at, key in enumerate(self._keys) if key in legal) + 1
        self._keys = self._keys[at:] + self._keys[:at]
        return Decision(self._keys[-1], dict.fromkeys(legal), Unit.NONE)


def self_play(game: AnyGame, agent: str, seed: int, moves: int) -> GameRecord:
    state, player = game.start(seed), KeyCycler(game) if agent == CYCLE else load_agent(game, agent)
    actions: list[object] = []
    while (seat := game.turn(state)) is not None and len(actions) < moves:
        actions.append(player.decide(game.view(state, seat), Budget(seed)).action)
        state = game.apply(state, actions[-1])
    return GameRecord.of(game, seed, actions)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", help="by default, all")
    wanted = parser.parse_args().games
    for (name, rules), (players, games, moves) in _SAMPLES.items():
        if wanted and name not in wanted:
            continue
        game, cells, mistakes = game_entry(name).make(rules), [], list[Verdict]()
        for agent in players:
            reviews = [
                list(review(self_play(game, agent, seed, moves), "best")) for seed in range(games)
            ]
            scores = [score for each in reviews if (score := accuracy(each)) is not None]
            cells.append(f"{agent} {statistics.fmean(scores):.0f} +/- {standard_error(scores):.1f}")
            mistakes += [verdict for each in reviews for verdict in each if verdict.is_mistake]
        sample = Random(0).sample(mistakes, min(_MISTAKES, len(mistakes)))
        explained = sum(verdict.reason is not None for verdict in sample)
        print(
            f"{name} {rules}: {', '.join(cells)}; reasons for {explained} of {len(sample)}",
            flush=True,
        )


if __name__ == "__main__":
    main()
