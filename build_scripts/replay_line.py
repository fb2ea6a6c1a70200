"""How often the moves that beat an agent at five in a row beat it again, played blindly.

python -m build_scripts.replay_line --agent best --games 50
"""

import argparse
from collections.abc import Sequence
from itertools import count

import game_arcade
from game_arcade.core.agent import Agent, Budget
from game_arcade.games.tictactoe.rules import State, TicTacToe

Player = Agent[State, int]


def winning_line(game: TicTacToe, winner: Player, loser: Player, seed: int) -> list[int]:
    """X's moves from the empty board, or none if X did not win."""
    state, moves = game.start(seed), []
    while (mover := game.turn(state)) is not None:
        moves.append((winner, loser)[mover].decide(state, Budget(seed)).action)
        state = game.apply(state, moves[-1])
    return moves[::2] if state.winner == 0 else []


def wins_again(game: TicTacToe, line: Sequence[int], loser: Player, seed: int) -> bool:
    """The line fails when it runs out, or when its next cell has been taken."""
    state, moves = game.start(seed), iter(line)
    while (mover := game.turn(state)) is not None:
        action = loser.decide(state, Budget(seed)).action if mover else next(moves, None)
        if action is None or action not in game.legal_actions(state):
            return False
        state = game.apply(state, action)
    return state.winner == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--agent", default="best")
    parser.add_argument("--games", type=int, default=50)
    asked = parser.parse_args()
    game = TicTacToe("15x15k5")
    winner, loser = (game_arcade.load_agent(game, name) for name in ("best", asked.agent))
    tries = ((seed, winning_line(game, winner, loser, seed)) for seed in count())
    seed, line = next(each for each in tries if each[1])
    won = sum(wins_again(game, line, loser, seed + 1 + again) for again in range(asked.games))
    print(f"A line of {len(line)} moves that had won once won {won} of {asked.games} replays")


if __name__ == "__main__":
    main()
