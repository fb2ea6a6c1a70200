"""What the agents and the coach say."""

from game_arcade.core.label import tr
from game_arcade.core.message import Phrase

LOOKS_AHEAD = Phrase(
    "2048.how.looks_ahead",
    "Looks {count} move ahead",
    "Looks {count} moves ahead",
)
CHANCE_FALLS = Phrase(
    "2048.cost.chance_falls",
    "Your chance of reaching {tile} falls from {before:.0%} to {after:.0%}.",
)
RISKS_LOSING = Phrase("2048.reason.risks_losing", "runs a {chance:.0%} chance of losing next move")
LEAVES_CORNER = Phrase("2048.reason.leaves_corner", "takes the largest tile out of its corner")
LIFTS_TILE = Phrase("2048.reason.lifts_tile", "lifts your {tile} out of its row")
FORCES_OUT = Phrase(
    "2048.reason.forces_out",
    "runs a {chance:.0%} chance that your next slide must pull the largest tile out of its corner",
)
MISSES_MERGE = Phrase("2048.reason.misses_merge", "leaves your two {tile}s unmerged")
PARTS_TILES = Phrase("2048.reason.parts_tiles", "leaves your {smaller} away from your {larger}")
WALLS_IN = Phrase("2048.reason.walls_in", "walls a {tile} in among much larger tiles")
FEWER_FREE = Phrase(
    "2048.reason.fewer_free",
    "leaves {count} free cell instead of {better}",
    "leaves {count} free cells instead of {better}",
)
FEWER_PAIRS = Phrase(
    "2048.reason.fewer_pairs",
    "leaves {count} pair ready to merge instead of {better}",
    "leaves {count} pairs ready to merge instead of {better}",
)
HABITS = {
    phrase.id: habit
    for habit, phrases in {
        tr("Gambling on the next tile"): (RISKS_LOSING, FORCES_OUT),
        tr("Pulling large tiles out of place"): (LEAVES_CORNER, LIFTS_TILE),
        tr("Putting off merges"): (MISSES_MERGE, FEWER_FREE),
        tr("Parting tiles that belong together"): (PARTS_TILES, FEWER_PAIRS),
        tr("Walling small tiles in"): (WALLS_IN,),
    }.items()
    for phrase in phrases
}
