"""2048's ladder, daily game and marks."""

from game_arcade.catalog.climbing import Climbing, Daily, Ladder, Mark
from game_arcade.core.label import tr
from game_arcade.core.message import Phrase
from game_arcade.games.twenty48.rules import DUEL_TILE

_POINTS = Phrase("2048.daily.points", "{points:,.0f} points")


def _tile(tile: int, title: str) -> Mark:
    return Mark(
        f"tile-{tile}",
        title,
        tr("Build the {tile} tile.", tile=tile),
        lambda feat: max(feat.states[-1].board) >= tile,
    )


CLIMBING = Climbing(
    [
        Ladder(
            "race",
            "standard",
            {"easy": 800, "medium": 1420, "hard": 1810, "ntuple": 2110},
        )
    ],
    Daily(
        "solo",
        "standard",
        tr("One game, with the same stream of tiles for everybody."),
        ("easy", "medium", "hard"),
        lambda score: _POINTS(points=score),
    ),
    [
        _tile(2048, tr("The name of the game")),
        _tile(4096, tr("Twice over")),
        _tile(8192, tr("Deep water")),
        Mark(
            "race",
            tr("Front runner"),
            tr("Win a race against Medium or better."),
            lambda feat: bool({"medium", "hard", "ntuple", "best"} & {*feat.beaten}),
        ),
        Mark(
            "duel",
            tr("Against the odds"),
            tr("Win a duel."),
            lambda feat: feat.game.duel and max(feat.states[-1].board) >= DUEL_TILE,
        ),
    ],
)
