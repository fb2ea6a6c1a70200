"""How often a simulated player's rating is within 150 points of the truth after 20 games."""

from collections.abc import Mapping
from random import Random

from game_arcade.core import skill
from game_arcade.registry import GAMES

_GAMES, _CLOSE, _BEYOND_THE_RUNGS = 20, 150, 100


def share_close(rungs: Mapping[str, int], seats: int, trials: int) -> float:
    """Each has a strength from along the ladder, and plays the opponent that it suggests."""
    dice, close = Random(0), 0
    for _ in range(trials):
        truth = dice.uniform(
            min(rungs.values()) - _BEYOND_THE_RUNGS, max(rungs.values()) + _BEYOND_THE_RUNGS
        )
        games, rating = [], None
        for _ in range(_GAMES):
            opponent = rungs[skill.next_opponent(rungs, rating)]
            chance = 1 / (1 + (seats - 1) * 10 ** ((opponent - truth) / 400))
            games.append(skill.Played(opponent, dice.random() < chance))
            rating = skill.rating(rungs, games, seats)
        close += rating is not None and abs(rating.value - truth) <= _CLOSE
    return close / trials


def main() -> None:
    for entry in GAMES:
        for ladder in entry.climbing.ladders:
            share = share_close(ladder.rungs, len(entry.mode(ladder.tab).occupants), 500)
            print(f"{entry.name} {ladder.rules}: {share:.0%}", flush=True)


if __name__ == "__main__":
    main()
