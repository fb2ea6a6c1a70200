"""Prints even openings for five in a row, in the form that `eval --openings` reads.

python -m build_scripts.balanced_openings --count 25 --seed 1 > openings.txt
"""

import argparse
import itertools
from collections.abc import Iterator
from random import Random

import game_arcade
from game_arcade.core.agent import Budget

RULES, SIDE = "15x15k5", 15
_MARKS, _SPREAD, _MARGIN = range(3, 7), 3, 4
_SIEVES = (2_000, 0.3), (30_000, 0.15), (400_000, 0.1)
"""Nodes, and the largest value for either side that a search of so many may find."""


def scattered(dice: Random) -> list[int]:
    """A few cells near each other."""
    row, column = (dice.randrange(_MARGIN, SIDE - _MARGIN) for _ in range(2))
    steps = itertools.product(range(-_SPREAD, _SPREAD + 1), repeat=2)
    near = [(row + down) * SIDE + column + across for down, across in steps]
    return dice.sample(near, dice.choice(_MARKS))


def even_openings(seed: int) -> Iterator[str]:
    game, dice = game_arcade.load_game("tictactoe", RULES), Random(seed)
    judge = game_arcade.load_agent(game, "best")
    while True:
        moves = "".join(map(game.name_action, scattered(dice)))
        view = game.parse_position({"moves": moves})
        values = ((judge.decide(view, Budget(seed, nodes)).value, most) for nodes, most in _SIEVES)
        if all(value is not None and abs(value) <= most for value, most in values):
            yield moves


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=25)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    print(*itertools.islice(even_openings(options.seed), options.count), sep="\n")


if __name__ == "__main__":
    main()
