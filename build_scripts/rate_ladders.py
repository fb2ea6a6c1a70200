"""Measures the ratings on the ladders, for each game's `entry`. The lowest rung is 800."""

import argparse
from dataclasses import replace
from itertools import pairwise

from game_arcade.arena.evaluation import Trial, TrialPlayer
from game_arcade.catalog.climbing import Ladder
from game_arcade.catalog.entries import GameEntry
from game_arcade.core.ratings import Meeting, ratings
from game_arcade.core.rng import derive_seed
from game_arcade.registry import GAMES

_LOWEST = 800


def measure(entry: GameEntry, ladder: Ladder, games: int) -> dict[str, tuple[int, int]]:
    """Each rung meets the one below it. Gives ratings, each with its standard error."""
    mode, names, meetings = entry.mode(ladder.tab), list(ladder.rungs), []
    entry = replace(
        entry, rules_without_winner=()
    )  # a match of poker has one, though a hand has not
    for lower, upper in pairwise(names):
        options = {key: value for key, value in mode.options.items() if key != "last_level"}
        trial = Trial(
            entry, upper, lower, ladder.rules, options=options, seed=derive_seed("ladder", upper)
        )
        player = TrialPlayer(trial, {})
        leads = [player.play(number).lead or 0 for number in range(games)]
        meetings.append(
            Meeting(upper, lower, sum((lead > 0) + (lead == 0) / 2 for lead in leads), games)
        )
        print(f"{upper} scores {meetings[-1].points / games:.0%} against {lower}", flush=True)
    rated = ratings(names, meetings, len(mode.occupants))
    pairs = zip(names, rated, strict=True)
    return {name: (round(_LOWEST + r.value - rated[0].value), round(r.stderr)) for name, r in pairs}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=[entry.name for entry in GAMES])
    parser.add_argument("--games", type=int, default=120, help="for each pair of neighbours")
    parser.add_argument("--rules", help="only this ladder")
    asked = parser.parse_args()
    entry = next(entry for entry in GAMES if entry.name == asked.game)
    for ladder in entry.climbing.ladders:
        if asked.rules in (None, ladder.rules):
            print(ladder.rules, measure(entry, ladder, asked.games), flush=True)


if __name__ == "__main__":
    main()
