"""The coach's verdicts in words, for the tutor and the review."""

from typing import Any

from game_arcade.catalog.entries import GameEntry
from game_arcade.catalog.roster import figure_text
from game_arcade.core.game import AnyGame
from game_arcade.core.verdict import Verdict


def describe(entry: GameEntry, game: AnyGame, action: Any) -> str:
    return entry.parts.desktop().describe(game, game.parse_action(action))


def explanation(verdict: Verdict) -> str:
    reason = f"{verdict.reason[:1].upper()}{verdict.reason[1:]}. " * bool(verdict.reason)
    return f"{reason}The loss is {figure_text(verdict.loss)}, in {verdict.unit}."
