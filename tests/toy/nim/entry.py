"""Nim's modes, agents and help."""

from game_arcade.games.nim.rules import Nim

from game_arcade.catalog.entries import RANDOM, BundledAgent, GameEntry, Mode, Show
from game_arcade.catalog.params import Params
from game_arcade.catalog.parts import AgentKind
from game_arcade.core.seats import PERSON, agent

PERFECT = AgentKind("perfect", Params)
_BEST = agent("best")

ENTRY = GameEntry(
    name="nim",
    title="Nim",
    tagline="Take the last stick",
    help=("Take one, two or three sticks with the digit keys. Whoever takes the last one wins.",),
    factory=Nim,
    rules=("standard",),
    measure="result",
    shares={},
    agents=(BundledAgent("best", "Best", "Never misses a win", PERFECT), RANDOM),
    methods=(),
    modes=(
        Mode("versus", "Versus", "You start.", "standard", (PERSON, _BEST), measure="result"),
        Mode("watch", "Watch", "Two AIs play.", "standard", (_BEST, _BEST), measure="result"),
    ),
    contest="versus",
    show=Show("It leaves a multiple of four.", 2),
)
