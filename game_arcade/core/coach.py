"""Grading one move. The tutor and the review both call `judge`."""

from collections.abc import Iterable
from typing import Any

from game_arcade.core.agent import AnyAgent, Budget, Decision
from game_arcade.core.message import Message
from game_arcade.core.verdict import MISTAKE, NEAR_BEST, Verdict, grade_of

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

    def evaluation(self, score: float, best: float) -> float:
        """What the graph shows, from the mover's score so far and the value of its best move."""
        return best

    def reason(self, view: Any, decision: Decision[Any], played: Any, best: Any) -> Message | None:
        """A fact about the played move that is not true of the best one, if it has any."""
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
        valued = [value for _, value in ranked if value is not None]
        loss = severity = 0.0
        scale = max(_TOLERANCE, self.blunder(valued)) if valued else 1.0
        if top is not None and played != decision.action:
            value = self.value_of(view, decision, played)
            # A move without a value is one that the agent saw no future in.
            loss = max(scale, top - valued[-1]) if value is None else max(0.0, top - value)
            severity = loss / scale if loss > _TOLERANCE else 0.0
        verdict = Verdict(
            move=move,
            seat=seat,
            action=game.format_action(played),
            best=game.format_action(best),
            loss=round(loss, 4),
            unit=decision.unit,
            severity=round(severity, 4),
            grade="forced" if len(ranked) == 1 else grade_of(severity),
            evaluation=None if top is None else round(self.evaluation(score, top), 4),
        )
        if severity >= NEAR_BEST:
            verdict.reason = self.reason(view, decision, played, best)
        if severity >= MISTAKE and top is not None:
            near = [a for a, v in ranked if v is not None and top - v < NEAR_BEST * scale]
            verdict.good = [game.format_action(action) for action in near]
        return verdict
