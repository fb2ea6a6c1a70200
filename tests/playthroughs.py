"""Whole seeded games as text. `python -m tests.playthroughs` writes those that are missing."""

import json
from pathlib import Path

from game_arcade import load_game
from game_arcade.core.rng import random_below
from tests.helpers import ALL_RULES

FOLDER = Path(__file__).with_name("golden")
LATER_FIGURES = {"gave_up"}
"""They are newer than the recorded games."""
SEED = 2
# Random players would never reach the target, and one hand of poker shows too little.
_HOUSE_RULES = {"thousand": {"max_deals": 4}, "poker": {"hands": 10}}


def path_of(name, rules):
    return FOLDER / f"{name}-{rules}.txt"


def _text(value):
    return json.dumps(value, separators=(",", ":"))


def _describe(game, state):
    seats_by_view = {}
    for seat in range(game.seats):
        position = game.format_position(game.view(state, seat))
        seats_by_view.setdefault(_text(position), []).append(str(seat))
    for position, seats in seats_by_view.items():
        yield f"  view of seat {' and '.join(seats)}: {position}"
    yield f"  scores: {_text(game.scores(state))}"


def playthrough(name, rules):
    game = load_game(name, rules, **_HOUSE_RULES.get(name, {}))
    lines = [f"{name}, rules {rules}, house rules {_text(game.options)}, seed {SEED}"]
    state, move = game.start(SEED), 0
    while (seat := game.turn(state)) is not None:
        legal = game.legal_actions(game.view(state, seat))
        action = legal[random_below(SEED, 10**6 + move, len(legal))]
        move += 1
        lines += ["", f"move {move}, seat {seat} to play", *_describe(game, state)]
        lines.append(f"  legal: {' '.join(_text(game.format_action(each)) for each in legal)}")
        lines.append(f"  plays: {_text(game.format_action(action))}")
        state = game.apply(state, action)
    lines += ["", "the end", *_describe(game, state)]
    for seat in range(game.seats):
        figures = {k: v for k, v in game.figures(state, seat).items() if k not in LATER_FIGURES}
        lines.append(f"  figures of seat {seat}: {_text(figures)}")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    for each in ALL_RULES:
        if not path_of(*each).exists():
            path_of(*each).write_text(playthrough(*each), encoding="utf-8", newline="\n")
