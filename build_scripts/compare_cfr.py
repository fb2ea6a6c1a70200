"""Times 1,000 iterations of CFR+ on Leduc poker, ours and then OpenSpiel's C++ one."""

import time

import pyspiel

from game_arcade.core.trainer import Start
from game_arcade.games.poker.rules import Poker
from game_arcade.learn.regret import cfr
from game_arcade.learn.regret.params import CfrTraining

ITERATIONS = 1000


def main() -> None:
    steps = cfr.train(Poker("leduc"), CfrTraining(), Start(0, last=ITERATIONS))
    exam = next(steps).exam  # compiles the kernels
    assert exam
    began = time.perf_counter()
    for _ in steps:
        pass
    ours = time.perf_counter() - began

    game = pyspiel.load_game("leduc_poker")
    solver = pyspiel.CFRPlusSolver(game)
    began = time.perf_counter()
    for _ in range(ITERATIONS):
        solver.evaluate_and_update_policy()
    theirs = time.perf_counter() - began
    ((figures,),) = exam.play(0, 1)
    print(f"Ours: {ours:.3f} s, exploitability {figures['mean']:.9f}")
    print(f"OpenSpiel: {theirs:.3f} s, {pyspiel.exploitability(game, solver.average_policy()):.9f}")
    print(f"{theirs / ours:.0f} times as fast")


if __name__ == "__main__":
    main()
