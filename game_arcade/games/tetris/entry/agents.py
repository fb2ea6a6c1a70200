"""Tetris's agents, and the methods that train them."""

from dataclasses import replace

from game_arcade.catalog.entries import RANDOM, BundledAgent, Method, Preset
from game_arcade.catalog.parts import AgentKind
from game_arcade.core.label import caption_of, tr, trc, trn
from game_arcade.games.tetris.entry.deep import DEEP, deep
from game_arcade.games.tetris.entry.params import (
    ATTACK_MILESTONES,
    LINE_MILESTONES,
    FallibleVersusPlay,
    LinearTraining,
    Paced,
    SparringTraining,
    SurvivalTraining,
    VersusPlay,
    VersusTraining,
)

MODERN, CLASSIC = ("modern",), ("classic-10x10", "classic")
SMALL = CLASSIC[:1]

_LINE_SHARES = {
    f"reached_{lines}": trn("{count:,} line", "{count:,} lines", count=lines)
    for lines in LINE_MILESTONES
}
LINEAR = AgentKind("linear", Paced)
DELLACHERIE = AgentKind("dellacherie", Paced)
SURVIVOR = AgentKind("survivor", Paced)
VERSUS = AgentKind("versus", VersusPlay, effort="width")
FALLIBLE_VERSUS = AgentKind("fallible-versus", FallibleVersusPlay, effort="width")


def _fighter(
    name: str, summary: str, pace: float, depth: int, width: int, misdrops: float = 0
) -> BundledAgent:
    params = {"pace": pace, "depth": depth, "width": width}
    kind, slips = (FALLIBLE_VERSUS, {"misdrops": misdrops}) if misdrops else (VERSUS, {})
    title = tr("Champion") if name == "best" else caption_of(name.replace("-", " "))
    return BundledAgent(name, title, summary, kind, "versus", params | slips, MODERN)


def _spinless(name: str, summary: str, pace: float, misdrops: float) -> BundledAgent:
    return replace(_fighter(name, summary, pace, 2, 2, misdrops), model="quads")


def _stacker(name: str, summary: str, model: str) -> BundledAgent:
    return BundledAgent(name, caption_of(name), summary, LINEAR, model, rules=CLASSIC)


AGENTS = (
    BundledAgent(
        "easy",
        tr("Easy"),
        tr("Half a piece a second, a little clumsy, and hardly attacks"),
        LINEAR,
        "easy",
        {"pace": 0.5},
        MODERN,
    ),
    _spinless("easy-2", tr("0.6 pieces a second, no spins, and many misdrops"), 0.6, misdrops=0.05),
    _spinless("easy-3", tr("0.8 pieces a second, going for quads"), 0.8, misdrops=0.025),
    _fighter(
        "easy-4", tr("0.9 pieces a second, with its first T-spins"), 0.9, 2, 2, misdrops=0.027
    ),
    _fighter("medium", tr("One piece a second, planning two pieces"), 1, depth=2, width=2),
    _fighter(
        "medium-2", tr("1.25 pieces a second, planning three pieces"), 1.25, 3, 3, misdrops=0.005
    ),
    _fighter("medium-3", tr("1.5 pieces a second, with a rare misdrop"), 1.5, 3, 6, misdrops=0.003),
    _fighter(
        "medium-4", tr("1.75 pieces a second, planning four pieces"), 1.75, 4, 6, misdrops=0.001
    ),
    _fighter("hard", tr("Two pieces a second, with quads and T-spins"), 2, depth=4, width=10),
    _fighter("hard-2", tr("2.25 pieces a second, planning five pieces"), 2.25, depth=5, width=20),
    _fighter("hard-3", tr("2.6 pieces a second, planning six pieces"), 2.6, depth=6, width=60),
    _fighter(
        "best", tr("Three pieces a second, planning all that it can see"), 3, depth=6, width=200
    ),
    BundledAgent(
        "digger",
        tr("Digger"),
        tr("Clears lines at once and stays low: the adviser for races"),
        VERSUS,
        "digger",
        {"pace": 2, "depth": 6, "width": 200},
        MODERN,
    ),
    _stacker("easy", tr("Stopped very early in its training"), "easy"),
    _stacker("medium", tr("Stopped early in its training"), "medium"),
    _stacker("hard", tr("Stopped shortly before its training was done"), "hard"),
    BundledAgent(
        "best",
        tr("Champion"),
        tr("Plays as Linear does, and hardly ever loses"),
        LINEAR,
        "linear",
        rules=CLASSIC[1:],
    ),
    BundledAgent(
        "best",
        tr("Champion"),
        tr("A small network that judges danger"),
        SURVIVOR,
        "survivor",
        rules=SMALL,
    ),
    BundledAgent(
        "linear",
        tr("Linear"),
        tr("Judges each drop by nine things that it has learned to weigh"),
        LINEAR,
        "linear",
    ),
    BundledAgent(
        "dellacherie",
        tr("Dellacherie"),
        tr("A well-known recipe, which nobody trained"),
        DELLACHERIE,
    ),
    BundledAgent(
        "dqn",
        tr("Deep Q"),
        tr("A neural network that judges each straight drop"),
        DEEP,
        "dqn",
        rules=("modern", "classic"),
    ),
    RANDOM,
)

METHODS = (
    Method(
        name="cem",
        title=tr("Cross-entropy: survive"),
        summary=tr(
            "Breeds nine weights that judge a stack, keeping those that clear the most lines."
        ),
        params=LinearTraining,
        presets=(
            Preset("quick", tr("Quick"), tr("Clears thousands of lines within a minute.")),
            Preset(
                "thorough",
                tr("Thorough"),
                tr("More games for each candidate, for runs of half an hour."),
                {"games_each": 40},
            ),
        ),
        plays_as=LINEAR,
        rules=CLASSIC,
        measure=trc("what is measured", "lines"),
        shares=_LINE_SHARES,
    ),
    Method(
        name="cem-versus",
        title=tr("Cross-entropy: attack"),
        summary=tr("Breeds the weights of a search, keeping those that attack most under garbage."),
        params=VersusTraining,
        presets=(
            Preset(
                "quick",
                tr("Quick"),
                tr("Short games and a shallow search. It attacks within two minutes."),
                {"population": 50, "games_each": 3, "pieces": 100, "depth": 2, "width": 2},
            ),
            Preset(
                "thorough",
                tr("Thorough"),
                tr("The bundled agent's settings, for runs of half an hour."),
                {"games_each": 6},
            ),
        ),
        plays_as=VERSUS,
        rules=MODERN,
        measure=tr("attack per piece"),
        shares={
            "survived": tr("Survive"),
            **{f"attack_{rate}": tr("Attack {rate}", rate=rate) for rate in ATTACK_MILESTONES},
        },
    ),
    Method(
        name="cem-dig",
        title=tr("Cross-entropy: dig"),
        summary=tr("Breeds the weights of a search, keeping those that stay lowest under garbage."),
        params=SparringTraining,
        presets=(
            Preset(
                "standard",
                tr("Standard"),
                tr("The bundled agent's settings. It settles within a few minutes."),
                {"population": 50, "games_each": 6, "pieces": 100, "pressure": 0.25, "depth": 2},
            ),
        ),
        plays_as=VERSUS,
        rules=MODERN,
        measure=tr("free rows above the stack"),
        shares={"survived": tr("Survive")},
    ),
    Method(
        name="survival",
        needs_torch=True,
        title=tr("Value iteration: survive"),
        summary=tr("A small network learns how dangerous a stack is, from all seven next pieces."),
        params=SurvivalTraining,
        presets=(
            Preset("standard", tr("Standard"), tr("The bundled agent's start. Give it minutes.")),
        ),
        plays_as=SURVIVOR,
        rules=SMALL,
        other_rules=SMALL,
        measure=trc("what is measured", "lines"),
        shares=_LINE_SHARES,
    ),
    *deep(rules=CLASSIC[::-1], measure=trc("what is measured", "lines"), shares=_LINE_SHARES),
)
