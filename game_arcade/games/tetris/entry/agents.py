"""Tetris in the catalog: its agents, and the methods that train them."""

from game_arcade.catalog.entries import RANDOM, AgentKind, BundledAgent, Method, Preset
from game_arcade.games.tetris.entry.params import (
    ATTACK_MILESTONES,
    LINE_MILESTONES,
    LinearTraining,
    Paced,
    SurvivalTraining,
    VersusPlay,
    VersusTraining,
)
from game_arcade.learn.deep import methods as deep_methods

MODERN, CLASSIC = ("modern",), ("classic-10x10", "classic")
SMALL = CLASSIC[:1]

_LINE_SHARES = {f"reached_{lines}": f"{lines:,} lines" for lines in LINE_MILESTONES}
_FAST_PLAY = "games.tetris.agents.linear:fast_play"
_LINEAR = AgentKind("games.tetris.agents.linear:LinearAgent", Paced, _FAST_PLAY)
_DELLACHERIE = AgentKind("games.tetris.agents.linear:dellacherie", Paced, _FAST_PLAY)
_SURVIVOR = AgentKind(
    "games.tetris.agents.danger:DangerAgent", Paced, "games.tetris.agents.danger:fast_play"
)
_VERSUS = AgentKind("games.tetris.agents.versus:VersusAgent", VersusPlay, effort="width")


def _fighter(name: str, summary: str, pace: float, depth: int, width: int) -> BundledAgent:
    params = {"pace": pace, "depth": depth, "width": width}
    return BundledAgent(name, name.title(), summary, _VERSUS, "versus", params, MODERN)


def _stacker(name: str, summary: str, model: str) -> BundledAgent:
    return BundledAgent(name, name.title(), summary, _LINEAR, model, rules=CLASSIC)


AGENTS = (
    BundledAgent(
        "easy",
        "Easy",
        "Half a piece a second, a little clumsy, and hardly attacks",
        _LINEAR,
        "easy",
        {"pace": 0.5},
        MODERN,
    ),
    _fighter("medium", "One piece a second, planning two pieces", pace=1, depth=2, width=2),
    _fighter("hard", "Two pieces a second, with quads and T-spins", pace=2, depth=4, width=10),
    _fighter("best", "Three pieces a second, planning all that it can see", 3, depth=6, width=200),
    _stacker("easy", "Stopped very early in its training", "easy"),
    _stacker("medium", "Stopped early in its training", "medium"),
    _stacker("hard", "Stopped before its weights had settled", "hard"),
    BundledAgent("best", "Best", "The same as Linear", _LINEAR, "linear", rules=CLASSIC[1:]),
    BundledAgent(
        "best", "Best", "A small network that judges danger", _SURVIVOR, "survivor", rules=SMALL
    ),
    BundledAgent("linear", "Linear", "Nine learned weights and no look-ahead", _LINEAR, "linear"),
    BundledAgent(
        "dellacherie", "Dellacherie", "A published baseline with hand-set weights", _DELLACHERIE
    ),
    BundledAgent(
        "dqn",
        "Deep Q",
        "A neural network that judges each straight drop",
        AgentKind(deep_methods.AGENT, Paced),
        "dqn",
        rules=("modern", "classic"),
    ),
    RANDOM,
)

METHODS = (
    Method(
        name="cem",
        title="Cross-entropy: survive",
        summary="Breeds nine weights that judge a stack, keeping those that clear the most lines.",
        trainer="games.tetris.training.cem_tasks:train_linear",
        params=LinearTraining,
        presets=(
            Preset("quick", "Quick", "Clears thousands of lines within a minute."),
            Preset(
                "thorough",
                "Thorough",
                "More games for each candidate, for runs of half an hour.",
                {"games_each": 40},
            ),
        ),
        plays_as=_LINEAR,
        rules=CLASSIC,
        measure="lines",
        shares=_LINE_SHARES,
    ),
    Method(
        name="cem-versus",
        title="Cross-entropy: attack",
        summary="Breeds the weights of a search, keeping those that attack most under garbage.",
        trainer="games.tetris.training.cem_tasks:train_versus",
        params=VersusTraining,
        presets=(
            Preset(
                "quick",
                "Quick",
                "Short games and a shallow search. It attacks within two minutes.",
                {"population": 50, "games_each": 3, "pieces": 100, "depth": 2, "width": 2},
            ),
            Preset(
                "thorough",
                "Thorough",
                "The bundled agent's settings, for runs of half an hour.",
                {"games_each": 6},
            ),
        ),
        plays_as=_VERSUS,
        rules=MODERN,
        measure="attack per piece",
        shares={
            "survived": "Survive",
            **{f"attack_{rate}": f"Attack {rate}" for rate in ATTACK_MILESTONES},
        },
    ),
    Method(
        name="survival",
        title="Value iteration: survive",
        summary="A small network learns how dangerous a stack is, from all seven next pieces.",
        trainer="games.tetris.training.survival:train",
        params=SurvivalTraining,
        presets=(Preset("standard", "Standard", "The bundled agent's start. Give it minutes."),),
        plays_as=_SURVIVOR,
        rules=SMALL,
        other_rules=SMALL,
        measure="lines",
        shares=_LINE_SHARES,
    ),
    *deep_methods.for_tetris(Paced, rules=CLASSIC[::-1], measure="lines", shares=_LINE_SHARES),
)
