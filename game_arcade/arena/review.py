"""Grading a whole game."""

import logging
import time
from collections.abc import Container, Iterator
from typing import Any

from game_arcade.ai.loading import load_agent
from game_arcade.catalog.entries import GameEntry
from game_arcade.catalog.roster import effort_params
from game_arcade.core.agent import AnyAgent, Budget
from game_arcade.core.errors import AgentError, ArcadeError
from game_arcade.core.game import AnyGame, actor
from game_arcade.core.label import tr
from game_arcade.core.record import GameRecord
from game_arcade.core.verdict import Verdict
from game_arcade.registry import game_entry

USUAL_EVALUATOR = "best"
_BATCH_SECONDS = 0.1
_log = logging.getLogger(__name__)


def evaluator(entry: GameEntry, game: AnyGame, name: str, effort: float) -> AnyAgent:
    """The agent of that name, or the usual one if it is missing or gives no values."""
    if name != USUAL_EVALUATOR:
        try:
            agent, state = load_agent(entry, game, name), game.start(0)
            if agent.decide(game.view(state, game.turn(state) or 0), Budget()).value is not None:
                return agent
            _log.warning(
                tr(
                    "{name} gives no values, so {other!r} grades the game",
                    name=name,
                    other=USUAL_EVALUATOR,
                )
            )
        except AgentError:
            raise
        except ArcadeError:
            pass
    return load_agent(entry, game, entry.specialist(game), effort_params(entry, game.rules, effort))


def review(
    record: GameRecord,
    agent: str,
    effort: float = 1.0,
    seats: Container[int] | None = None,
    first: int = 0,
) -> Iterator[Verdict]:
    """The moves of `seats`, or of all, from the move `first` on."""
    entry = game_entry(record.game)
    game = entry.game_of(record)
    states, hinted = record.replay(game), set(record.hinted)
    coach = entry.parts.coach()(game, evaluator(entry, game, agent, effort))
    last_turns: dict[int, Any] = {}
    for move in range(first, len(record.actions)):
        state, played = states[move], coach.choice(game.parse_action(record.actions[move]))
        seat = actor(game, state, played) or 0
        if played is None or (seats is not None and seat not in seats):
            continue
        verdict = coach.judge(game.view(state, seat), played, game.scores(state)[seat], move, seat)
        verdict.luck = coach.luck(last_turns.get(seat), state, seat)
        last_turns[seat] = state
        if move in hinted and verdict.severity:
            # The hint came from another agent, or from before some garbage arrived.
            forgiven = {"grade": "hint", "loss": 0.0, "severity": 0.0, "good": []}
            forgiven |= {"reason": None, "cost": None}
            verdict = verdict.model_copy(update=forgiven)
        yield verdict


def review_in_batches(*arguments: Any) -> Iterator[list[Verdict]]:
    """For a `Job`, which should not send thousands of messages a second."""
    batch, sent_at = [], time.monotonic()
    for verdict in review(*arguments):
        batch.append(verdict)
        if time.monotonic() - sent_at > _BATCH_SECONDS:
            yield batch
            batch, sent_at = [], time.monotonic()
    yield batch
