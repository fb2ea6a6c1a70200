"""The coach's verdicts in words, for the tutor and the review."""

from typing import Any

from game_arcade.catalog.entries import GameEntry
from game_arcade.catalog.roster import figure_text
from game_arcade.core.agent import unit_name
from game_arcade.core.game import AnyGame
from game_arcade.core.message import Phrase, words
from game_arcade.core.verdict import Verdict

_LOSS = Phrase("verdict.loss", "The loss is {loss}, in {unit}.")
_BECAUSE = Phrase("verdict.because", "{reason!c}. {loss}")


def describe(entry: GameEntry, game: AnyGame, action: Any) -> str:
    return entry.parts.desktop().describe(game, game.parse_action(action))


def explanation(verdict: Verdict) -> str:
    loss = _LOSS(loss=figure_text(verdict.loss), unit=unit_name(verdict.unit))
    return words(_BECAUSE(reason=verdict.reason, loss=loss) if verdict.reason else loss)
