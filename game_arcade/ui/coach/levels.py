"""A person's results against each level, and the level that they suggest."""

from collections.abc import Iterable, Mapping, Sequence

from game_arcade.catalog.entries import GameEntry, find
from game_arcade.core.label import tr
from game_arcade.storage.history import Tally

LEVELS = ("easy", "medium", "hard", "best")
_LEAST_GAMES = 3


def by_level(entry: GameEntry, tallies: Iterable[Tally]) -> dict[str, Tally]:
    """From the games of one person without an adviser, against one level alone."""
    alone = [mode for mode in entry.modes if len(mode.people) == 1]
    modes = {mode.name for mode in alone if not mode.guided}
    # The steps from one level to the next are named after it, as in easy-2.
    names = dict.fromkeys(agent.name for agent in entry.agents)
    levels = [name for level in LEVELS for name in names if name.partition("-")[0] == level]
    sums = {level: Tally("", "", (level,)) for level in levels}
    for tally in tallies:
        if tally.mode in modes and len(set(tally.agents)) == 1 and tally.agents[0] in sums:
            sums[tally.agents[0]] += tally
    return sums


def title(entry: GameEntry, level: str) -> str:
    return find("agent", level, entry.agents).title


def around(levels: Sequence[str], level: str) -> Sequence[str]:
    """The few that are nearest to it, since a game can have a dozen."""
    first = max(0, min(levels.index(level) - 1, len(levels) - len(LEVELS)))
    return levels[first : first + len(LEVELS)]


def suggestion(entry: GameEntry, results: Mapping[str, Tally]) -> tuple[str, str]:
    """A level, and why."""
    seats = max(2, entry.make().seats)
    if len(levels := list(results)) == 1:
        return levels[0], tr("This game has one level.")
    tried = [at for at, level in enumerate(levels) if results[level].games >= _LEAST_GAMES]
    if not tried:
        return levels[0], tr(
            "Play {least_games} games against a level, and this follows your results.",
            least_games=_LEAST_GAMES,
        )
    at, tally = tried[-1], results[levels[tried[-1]]]
    share = (tally.won + tally.drawn / seats) / tally.games
    level = title(entry, levels[at])
    why = tr(
        "You score {share:.0%} against {level}; an even match is {even:.0%}.",
        share=share,
        level=level,
        even=1 / seats,
    )
    step = (share * seats > 1.3) - (share * seats < 0.5)
    return levels[min(max(0, at + step), len(levels) - 1)], why
