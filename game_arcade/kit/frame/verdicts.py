"""The coach's verdicts in words, for the tutor and the review."""

from typing import Any

from game_arcade.catalog.entries import GameEntry
from game_arcade.catalog.roster import figure_text
from game_arcade.core.agent import Unit, unit_name
from game_arcade.core.game import AnyGame
from game_arcade.core.label import capitalised, tr
from game_arcade.core.message import VERBATIM, Phrase, words
from game_arcade.core.verdict import Verdict
from game_arcade.kit import theme

_LOSS = Phrase("verdict.loss", "The AI rates it {loss} lower, on its scale of {unit}.")
_PLAIN_LOSS = Phrase("verdict.plain_loss", "It costs about {loss} {unit}.")
_BECAUSE = Phrase("verdict.because", "This {reason}. {loss}")
GRADES = {
    "forced": (tr("The only move"), theme.QUIET),
    "hint": (tr("As the hint said"), theme.AI),
    "best": (tr("Top move"), theme.AI),
    "good": (tr("Good"), theme.AI),
    "inaccuracy": (tr("Inaccuracy"), theme.TEXT),
    "mistake": (tr("Mistake"), theme.PLAYER),
    "blunder": (tr("Blunder"), theme.TROUBLE),
}


def describe(entry: GameEntry, game: AnyGame, action: Any) -> str:
    return entry.parts.desktop().describe(game, game.parse_action(action))


def explanation(verdict: Verdict) -> str:
    wording = _PLAIN_LOSS if verdict.unit in (Unit.POINTS, Unit.CHIPS) else _LOSS
    loss = wording(loss=figure_text(verdict.loss), unit=unit_name(verdict.unit))
    if not verdict.reason:
        return words(verdict.cost or loss)
    if verdict.reason.id == VERBATIM.id:
        return tr("{}. {}", capitalised(words(verdict.reason)), loss)
    return words(_BECAUSE(reason=verdict.reason, loss=verdict.cost or "")).strip()
