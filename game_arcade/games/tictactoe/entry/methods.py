"""The ways of training an agent for tic-tac-toe."""

from typing import Any

from game_arcade.catalog.entries import Method, Preset
from game_arcade.core.label import tr
from game_arcade.games.tictactoe.entry.boards import BoardsUpTo, FiveInARow
from game_arcade.games.tictactoe.entry.deep import deep
from game_arcade.games.tictactoe.entry.kinds import ALPHAZERO, FIVE, QTABLE
from game_arcade.games.tictactoe.entry.params import (
    MOST_CELLS_IN_A_TABLE,
    MOST_CELLS_TO_PLAN,
    AlphaZeroTraining,
    NnueTraining,
    PlanningTraining,
    TableTraining,
)
from game_arcade.games.tictactoe.rules import SIDES

_OUTCOMES = {"won": tr("Won"), "drawn": tr("Drawn"), "lost": tr("Lost")}
_TEXTBOOK = Preset(
    "textbook",
    tr("Textbook"),
    tr("10,000 games against a random player, over in a blink. It can still be tricked."),
    {
        "opponent": "random",
        "learning_rate": 0.1,
        "discount": 0.9,
        "exploration": 0.9,
        "exploration_decay": 0.95,
        "least_exploration": 0.1,
        "win_reward": 6,
        "loss_reward": -2,
        "draw_reward": -1,
        "symmetric": False,
        "games": 10_000,
    },
)
_ON_POLICY = Preset(
    "careful",
    tr("Careful"),
    tr("Plays both itself and a random player, and explores less and less."),
    {"exploration_decay": 0.99998, "least_exploration": 0.1},
)
_OPPONENTS = (
    Preset("exact", tr("Exact"), tr("Against perfect replies. It solves the game.")),
    Preset(
        "random",
        tr("Against random play"),
        tr("It wins as often as can be, at some risk."),
        {"opponent": "random"},
    ),
)
_A_TABLE: dict[str, Any] = {
    "plays_as": QTABLE,
    "measure": tr("result against random play"),
    "shares_title": tr("Tested against random play"),
    "shares": _OUTCOMES,
    "shows_steps": True,
}
_LEARNS_A_TABLE: dict[str, Any] = _A_TABLE | {
    "rules": ("3x3k3", "4x4k4", "5x5k4"),
    "other_rules": BoardsUpTo(MOST_CELLS_IN_A_TABLE),
    "live": ("learning_rate", "exploration"),
}
_PLANS: dict[str, Any] = _A_TABLE | {
    "rules": ("3x3k3", "4x3k3"),
    "other_rules": BoardsUpTo(MOST_CELLS_TO_PLAN),
    "counts": "passes",
}

METHODS = (
    Method(
        "qlearning",
        tr("Q-learning"),
        tr("Keeps a value for every move in every position, and corrects it after each turn."),
        TableTraining,
        (
            Preset(
                "careful",
                tr("Careful"),
                tr("Plays both itself and a random player. On 3×3 it stops losing."),
            ),
            _TEXTBOOK,
        ),
        **_LEARNS_A_TABLE,
    ),
    Method(
        "sarsa",
        "SARSA",
        tr("Like Q-learning, but it learns what its own play is worth, random moves included."),
        TableTraining,
        (_ON_POLICY, _TEXTBOOK),
        **_LEARNS_A_TABLE,
    ),
    Method(
        "monte-carlo",
        tr("Monte Carlo"),
        tr("Waits for the end of each game, and corrects its values by the real result."),
        TableTraining,
        (_ON_POLICY, _TEXTBOOK),
        **_LEARNS_A_TABLE,
    ),
    Method(
        "value-iteration",
        tr("Value iteration"),
        tr("Plays no games. It works out every position's value from the Bellman equation."),
        PlanningTraining,
        _OPPONENTS,
        **_PLANS,
    ),
    Method(
        "policy-iteration",
        tr("Policy iteration"),
        tr("Plays no games. It works out what its policy is worth, improves it, and repeats."),
        PlanningTraining,
        _OPPONENTS,
        **_PLANS,
    ),
    Method(
        name="alphazero",
        needs_torch=True,
        title="AlphaZero",
        summary=tr(
            "A network learns from a search that the network itself guides. It takes a while."
        ),
        params=AlphaZeroTraining,
        presets=(
            Preset(
                "standard", tr("Standard"), tr("The bundled agent's network, for runs of an hour.")
            ),
            Preset(
                "small",
                tr("Small"),
                tr("A network that learns a small board in a minute or two."),
                {"channels": 16, "blocks": 2, "simulations": 18, "memory": 20_000},
            ),
        ),
        plays_as=ALPHAZERO,
        rules=("9x9k5", "3x3k3", "4x4k4", "5x5k4", "15x15k5"),
        other_rules=BoardsUpTo(SIDES[-1] ** 2),
        measure=tr("result against Medium, without search"),
        shares_title=tr("Tested against Medium, without search"),
        shows_steps=True,
        shares=_OUTCOMES,
    ),
    Method(
        name="nnue",
        needs_torch=True,
        title=tr("Pattern network"),
        summary=tr(
            "The small network in Champion's five-in-a-row engine learns from its own games."
        ),
        params=NnueTraining,
        presets=(
            Preset("quick", tr("Quick"), tr("Short searches. It plays well within minutes.")),
        ),
        plays_as=FIVE,
        rules=("15x15k5", "9x9k5"),
        other_rules=FiveInARow(),
        measure=tr("result against Hard, with next to no search"),
        shares_title=tr("Tested against Hard, with next to no search"),
        shares=_OUTCOMES,
        inherits=True,
    ),
    *deep(
        rules=("3x3k3", "4x4k4", "5x5k4"),
        other_rules=BoardsUpTo(49),
        measure=tr("result against random play"),
        shares_title=tr("Tested against random play"),
        shares=_OUTCOMES,
    ),
)
