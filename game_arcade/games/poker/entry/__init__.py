"""Kuhn and Leduc poker: its modes, agents, methods and help."""

from typing import Any

from pydantic import Field

from game_arcade.catalog.climbing import Climbing, Daily, Ladder, Mark
from game_arcade.catalog.entries import (
    RANDOM,
    BundledAgent,
    GameEntry,
    Method,
    Mode,
    Preset,
    Show,
)
from game_arcade.catalog.params import Params
from game_arcade.catalog.parts import AgentKind
from game_arcade.core.label import tr
from game_arcade.core.message import Phrase
from game_arcade.core.seats import PERSON, agent
from game_arcade.games.poker.entry.course import COURSE
from game_arcade.games.poker.rules import Poker, State
from game_arcade.learn.examples import Examples
from game_arcade.learn.regret.params import CfrTraining, SampledCfrTraining


class HouseRules(Params):
    hands: int = Field(1, ge=1, le=1000)


class RebelTraining(Params):
    iterations: int = Field(
        256, ge=8, le=2048, description=tr("Of CFR in the first subgame. Those after it get half.")
    )
    draws: int = Field(
        8, ge=1, le=256, description=tr("Belief states that it learns from, in each game.")
    )
    exploration: float = Field(
        0.25,
        ge=0,
        le=1,
        description=tr("The share of them with a random betting line, and with a random range."),
    )
    width: int = Field(
        64,
        ge=4,
        le=512,
        frozen=True,
        description=tr("Units in each of the value network's two layers."),
    )
    learning_rate: float = Field(0.003, gt=0, le=1, description=tr("For Adam."))
    updates: int = Field(8, ge=1, le=1000, description=tr("Gradient steps after each game."))
    follow_rate: float = Field(
        0.05, gt=0, le=1, description=tr("How fast the search's weights follow the learning ones.")
    )


_RULES = ("leduc", "kuhn")
STRATEGY = AgentKind("strategy", Params)
_SOLVING: dict[str, Any] = {
    "plays_as": STRATEGY,
    "rules": _RULES,
    "other_rules": _RULES,
    "measure": tr("exploitability"),
    "lower_is_better": True,
    "shares": {},
    "shares_title": tr("Against itself"),
}
_BY_REGRETS: dict[str, Any] = {"shows_steps": True, "counts": "iterations"}
_MATCH: dict[str, Any] = {"options": {"hands": 10}, "measure": "result"}
_YOU_FIRST = (PERSON, agent("best"))


def _forfeit_mean(game: Poker, state: State, side: int, loser: int) -> float:
    """It counts as a fold."""
    stake = game.betting(state.hand.history).stakes[game.player_of(state, loser)]
    return (game.scores(state)[side] + (-stake if side == loser else stake)) / (
        len(state.played) + 1
    )


MIXES = Phrase("poker.how.mixes", "Draws lots among its moves, to keep you guessing")
FOLDS_WINNER = Phrase("poker.reason.folds_winner", "folds a hand that cannot lose")
CALLS_LOSER = Phrase("poker.reason.calls_loser", "calls with a hand that cannot win")
FOLDS_AHEAD = Phrase(
    "poker.reason.folds_ahead", "gives up a pot of {pot} chips, when calling costs {price}"
)
HOLDS_BACK = Phrase(
    "poker.reason.holds_back",
    "puts nothing more in with a card that beats {beaten} of the {count} other",
    "puts nothing more in with a card that beats {beaten} of the {count} others",
)
OVERPLAYS = Phrase(
    "poker.reason.overplays",
    "puts more in with a card that loses to {better} of the {count} other",
    "puts more in with a card that loses to {better} of the {count} others",
)
COSTS_CHIPS = Phrase("poker.cost.chips", "On average it costs {chips:.1f} chips.")
_CHIPS = Phrase("poker.daily.chips", "{chips:+.0f} chips")
_BIG_WIN = 25
_HABITS = dict.fromkeys((FOLDS_WINNER.id, FOLDS_AHEAD.id), tr("Folding too often"))
_HABITS |= dict.fromkeys((CALLS_LOSER.id, OVERPLAYS.id), tr("Paying with weak cards"))
_HABITS |= {HOLDS_BACK.id: tr("Betting too little")}
_CLIMBING = Climbing(
    [Ladder("versus", "leduc", {"random": 800, "best": 940})],
    Daily(
        "versus",
        "leduc",
        tr("Ten hands of Leduc against Champion, with the same cards for everybody."),
        ("random", "best"),
        lambda score: _CHIPS(chips=score),
        "best",
    ),
    [
        Mark(
            "match",
            tr("In profit"),
            tr("Win a match against Champion."),
            lambda feat: "best" in feat.beaten,
        ),
        Mark(
            "big",
            tr("Cleaned out"),
            tr("Win one by {big_win} chips or more.", big_win=_BIG_WIN),
            lambda feat: "best" in feat.beaten and feat.score >= _BIG_WIN,
        ),
    ],
)

ENTRY = GameEntry(
    name="poker",
    title=tr("Poker"),
    tagline=tr("Bluff with a pack of three or six cards"),
    help=(
        tr(
            "Two tiny poker games, for play chips, over ten hands. Each player puts in 1 chip and "
            "gets one card: a jack, a queen or a king. You check or bet; against a bet you fold, "
            "call or raise. If nobody folds, the better card takes the pot."
        ),
        tr(
            "Kuhn has three cards and one bet of 1. Leduc has two of each card and two rounds, "
            "with bets of 2 and then 4, and at most two bets in each. Between the rounds a shared "
            "card is turned up, and a card that pairs it beats any other."
        ),
        tr(
            "The AI plays an equilibrium: no way of playing beats it in the long run. To keep you "
            "guessing it mixes its moves, so each action has a probability, and a value: the chips "
            "that the hand should end with. Actions that it mixes are worth the same."
        ),
    ),
    factory=Poker,
    rules=_RULES,
    rules_without_winner=_RULES,
    measure=tr("chips a hand"),
    shares={},
    agents=(
        *(
            BundledAgent(
                "best",
                tr("Champion"),
                tr("Bluffs so exactly that nobody beats it in the long run"),
                STRATEGY,
                r,
                rules=(r,),
            )
            for r in _RULES
        ),
        RANDOM,
    ),
    methods=(
        Method(
            "cfr",
            tr("Regret minimisation"),
            tr("Walks the whole game, and plays more of what it regrets not having played."),
            CfrTraining,
            (
                Preset("plus", "CFR+", tr("Near an equilibrium within a second.")),
                Preset("plain", tr("Plain"), tr("The original method."), {"plus": False}),
                Preset(
                    "discounted",
                    tr("Discounted"),
                    tr("Old regrets fade."),
                    {"plus": False, "discounted": True},
                ),
            ),
            **_SOLVING,
            **_BY_REGRETS,
        ),
        Method(
            "mccfr",
            tr("Sampled regrets"),
            tr("The same from random samples, as it is done for games too large to walk."),
            SampledCfrTraining,
            (
                Preset(
                    "external", tr("External"), tr("Draws the cards and the other player's moves.")
                ),
                Preset(
                    "outcome",
                    tr("Outcome"),
                    tr("Learns from single games."),
                    {"sampling": "outcome"},
                ),
            ),
            **_SOLVING,
            **_BY_REGRETS,
        ),
        Method(
            "rebel",
            "ReBeL",
            tr(
                "Searches part of the game, and asks a network what the rest is worth for both "
                "ranges."
            ),
            RebelTraining,
            (
                Preset(
                    "standard", tr("Standard"), tr("Near an equilibrium within a minute or two.")
                ),
            ),
            **_SOLVING,
            needs_torch=True,
        ),
        Method(
            "imitation",
            tr("Imitate my games"),
            tr("Makes each move as often as you have, and shows how far that can be exploited."),
            Examples,
            (
                Preset(
                    "standard", tr("Standard"), tr("Where you have never been, it plays at random.")
                ),
            ),
            **_SOLVING,
            counts="hands",
        ),
    ),
    modes=(
        Mode("versus", tr("Versus"), tr("Ten hands against the AI."), None, _YOU_FIRST, **_MATCH),
        Mode(
            "together",
            tr("Together"),
            tr("An AI shows how often it would make each of your moves."),
            None,
            _YOU_FIRST,
            guided=True,
            **_MATCH,
        ),
        Mode(
            "watch",
            tr("Watch"),
            tr("Two AIs play with their cards open to you."),
            None,
            (agent("best"), agent("best")),
            agent_role=tr("Watching"),
            **_MATCH,
        ),
    ),
    contest="versus",
    forfeit_mean=_forfeit_mean,
    starter="""
        # Bet a king or a pair, and give up a jack.
        strength = "JQK".index(position["card"]) - 1
        if position["card"] == position.get("public"):
            strength = 2
        return {"bet": strength, "raise": strength - 1, "fold": -strength}.get(move, 0.5)
    """,
    show=Show(
        tr("The best play is a mix: it bluffs just often enough that nobody can profit by it."),
        1,
        options={"hands": 3},
    ),
    house_rules=HouseRules,
    hidden_cards=True,
    habits=_HABITS,
    climbing=_CLIMBING,
    course=COURSE,
)
