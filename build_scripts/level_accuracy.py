"""Prints the accuracy that a review gives to each level, over the start of a few games."""

import statistics

from game_arcade import load_agent
from game_arcade.arena.evaluation import standard_error
from game_arcade.arena.review import review
from game_arcade.core.agent import Budget
from game_arcade.core.game import AnyGame
from game_arcade.core.record import GameRecord
from game_arcade.core.verdict import accuracy
from game_arcade.registry import game_entry

_SAMPLES = {"2048": (6, 400), "tetris": (6, 40), "tictactoe": (100, 9), "thousand": (6, 90)}
"""Games, and the most moves in each."""


def self_play(game: AnyGame, agent: str, seed: int, moves: int) -> GameRecord:
    state, player = game.start(seed), load_agent(game, agent)
    actions: list[object] = []
    while (seat := game.turn(state)) is not None and len(actions) < moves:
        actions.append(player.decide(game.view(state, seat), Budget(seed)).action)
        state = game.apply(state, actions[-1])
    return GameRecord.of(game, seed, actions)


def main() -> None:
    for name, (games, moves) in _SAMPLES.items():
        game, cells = game_entry(name).make(), []
        for agent in ("random", "easy", "hard"):
            records = (self_play(game, agent, seed, moves) for seed in range(games))
            scores = [accuracy(review(record, "best")) or 0 for record in records]
            cells.append(f"{agent} {statistics.fmean(scores):.0f} +/- {standard_error(scores):.1f}")
        print(f"{name}: {', '.join(cells)}", flush=True)


if __name__ == "__main__":
    main()
