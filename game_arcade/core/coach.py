"""Grading one move. The tutor and the review both call `judge`."""

import statistics
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from game_arcade.core.agent import AnyAgent, Budget, Decision
from game_arcade.core.message import Message
from game_arcade.core.verdict import MISTAKE, NEAR_BEST, Verdict, grade_of, harm

HINT_BUDGET = Budget()
_TOLERANCE = 1e-9


def share_worse(actual: float, possible: Iterable[tuple[float, float]]) -> float:
    """`possible` holds chances and values. Equal ones count half, so average luck is a half."""
    return sum(chance * ((v < actual) + (v == actual) / 2) for chance, v in possible)


class Coach:
    """It works for any game as it is. A game's own coach adds a scale, reasons and luck."""

    def __init__(self, game: Any, agent: AnyAgent) -> None:
        self.game, self.agent = game, agent

    def choice(self, action: Any) -> Any | None:
        """What a recorded action chose, or None if it was nobody's choice."""
        return action

    def blunder(self, values: list[float]) -> float:
        """The loss that is a blunder, among these values."""
        return 1.0

    def value_of(self, view: Any, decision: Decision[Any], action: Any) -> float | None:
        """For the move that was played, which may deserve a closer look."""
        return decision.values[action]

    def severities(
        self, decision: Decision[Any], losses: dict[Any, float], scale: float
    ) -> dict[Any, float]:
        """Each move's loss on the scale on which 1 is a blunder."""
        return {action: loss / scale for action, loss in losses.items()}

    def evaluation(self, score: float, best: float) -> float:
        """What the graph shows, from the mover's score so far and the value of its best move."""
        return best

    def reasons(
        self, view: Any, decision: Decision[Any], played: Any, best: Any
    ) -> Iterator[Message]:
        """Facts about the played move that are not true of the best one, the weightiest first."""
        return iter(())

    def cost(self, view: Any, decision: Decision[Any], played: Any, best: Any) -> Message | None:
        """A sentence on what the move does to the player's aim."""
        return None

    def luck(self, earlier: Any | None, state: Any, seat: int) -> float | None:
        """Of what chance has brought since the seat's last turn, which was in `earlier`."""
        return None

    def judge(
        self, view: Any, played: Any, score: float = 0, move: int = 0, seat: int = 0
    ) -> Verdict:
        """From the mover's view alone, and with the budget of a hint."""
        game, decision = self.game, self.agent.decide(view, HINT_BUDGET)
        (best, top), *_ = ranked = decision.ranked()
        losses = severities = dict.fromkeys(decision.values, 0.0)
        if top is not None:
            valued = [value for _, value in ranked if value is not None]
            scale = max(_TOLERANCE, self.blunder(valued))
            value = top if played == decision.action else self.value_of(view, decision, played)
            decision = replace(decision, values={**decision.values, played: value})
            # A move without a value is one that the agent saw no future in.
            losses = {
                action: max(scale, top - valued[-1])
                if v is None
                else (top - v) * (top - v > _TOLERANCE)
                for action, v in decision.values.items()
            }
            severities = self.severities(decision, losses, scale)
        severity, matters = severities[played], max(severities.values()) >= NEAR_BEST
        verdict = Verdict(
            move=move,
            seat=seat,
            action=game.format_action(played),
            best=game.format_action(best),
            loss=round(abs(losses[played]), 4),
            unit=decision.unit,
            severity=round(abs(severity), 4),
            stakes=round(matters * statistics.fmean(map(harm, severities.values())), 4),
            grade="forced" if len(ranked) == 1 else grade_of(severity),
            evaluation=None if top is None else round(self.evaluation(score, top), 4),
        )
        if severity >= NEAR_BEST:
            verdict.reason = next(self.reasons(view, decision, played, best), None)
            verdict.cost = self.cost(view, decision, played, best)
        if severity >= MISTAKE:
            verdict.good = [game.format_action(a) for a, _ in ranked if severities[a] < NEAR_BEST]
        return verdict
