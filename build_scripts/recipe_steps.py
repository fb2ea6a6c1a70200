"""Measures the steps from a game's `textbook` preset to `repaired`, one change at a time.

python -m build_scripts.recipe_steps GAME [--rows 0 1] [--seeds 3]
"""

import argparse
from typing import Any, NamedTuple

import game_arcade
from game_arcade.cli.sandbox import throwaway_home


class Recipe(NamedTuple):
    rules: str
    house_rules: dict[str, Any]
    budget: dict[str, Any]
    steps: list[dict[str, Any]]
    """Each adds to those before it."""
    extras: list[dict[str, Any]]
    """Each adds to all the steps, and to no other extra."""


RECIPES = {
    "tetris": Recipe(
        "classic",
        {"preview": True, "max_pieces": 5000},
        {"games": 2000, "eval_games": 30},
        [
            {},
            {"charges": "change"},
            {"discount": 0.9},
            {"afterstates": True},
            {"inputs": "features"},
        ],
        [{"double": True}, {"dueling": True}, {"prioritised": True}, {"target": "soft"}],
    ),
    "2048": Recipe(
        "standard",
        {},
        {"minutes": 2, "eval_games": 100},
        [{}, {"parallel_games": 32, "update_every": 32}, {"afterstates": True}],
        [{"leaky": True}, {"illegal_cost": 64}],
    ),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=RECIPES)
    parser.add_argument("--rows", type=int, nargs="+", help="only these, counting from 0")
    parser.add_argument("--seeds", type=int, default=3)
    options = parser.parse_args()
    recipe = RECIPES[options.game]
    game = game_arcade.load_game(options.game, recipe.rules, **recipe.house_rules)
    settings: dict[str, Any] = {
        "exam_games": 1
    }  # exams teach nothing, and would take most of the time
    for row, change in enumerate(recipe.steps + recipe.extras):
        if options.rows is None or row in options.rows:
            with throwaway_home():
                arguments = recipe.budget | settings | change
                (result,) = game_arcade.sweep(
                    game, "dqn", "step", preset="textbook", seed=1, seeds=options.seeds, **arguments
                )
            seeds = ", ".join(f"{each:,.1f}" for each in result["means"])
            print(
                f"{row}. {change}: {result['mean']:,.1f} ± {result['stderr']:,.1f} ({seeds})",
                flush=True,
            )
        if row < len(recipe.steps):
            settings |= change


if __name__ == "__main__":
    main()
