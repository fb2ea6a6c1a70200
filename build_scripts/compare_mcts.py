"""Measures `mcts` beside OpenSpiel's C++ MCTS, on the empty 9×9 board, in one run."""

import time
from collections.abc import Callable

import pyspiel

from game_arcade import load_agent
from game_arcade.core.agent import Budget
from game_arcade.games.tictactoe.rules import TicTacToe

SIMULATIONS = 10_000
SEARCHES = 10


def simulations_a_second(search: Callable[[int], int]) -> float:
    search(0)  # compiles
    began = time.perf_counter()
    return sum(map(search, range(SEARCHES))) / (time.perf_counter() - began)


def main() -> None:
    game, peer = TicTacToe("9x9k5"), pyspiel.load_game("gomoku(size=9)")
    agent = load_agent(game, "mcts", simulations=SIMULATIONS)

    def ours(seed: int) -> int:
        return int(sum(agent.decide(game.start(0), Budget(seed)).details["visits"].values()))

    def theirs(seed: int) -> int:
        playouts = pyspiel.RandomRolloutEvaluator(1, seed)
        bot = pyspiel.MCTSBot(peer, playouts, 2.0, SIMULATIONS, 1000, True, seed, False)
        return int(bot.mcts_search(peer.new_initial_state()).explore_count)

    own, other = simulations_a_second(ours), simulations_a_second(theirs)
    print(f"mcts {own:,.0f}, OpenSpiel {other:,.0f} simulations a second: {own / other:.1f} times")


if __name__ == "__main__":
    main()
