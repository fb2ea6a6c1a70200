"""What a learner or a search shows to somebody who follows it step by step.

Every number here is one that it really used. Views and actions are the game's own.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from game_arcade.core.message import Message, Phrase

BEST_NEXT = Phrase("sight.best_next", "The value of its best move in the next position")
CHOSEN_NEXT = Phrase("sight.chosen_next", "The value of the move that it really makes next")
RETURN = Phrase("sight.return", "The rewards that really followed, to the end of the game")
BEST_LATER = Phrase(
    "sight.best_later",
    "The target network's best value in the next position",
    "The target network's best value, {count} moves on",
)
BLENDED_NEXT = Phrase(
    "sight.blended_next", "The value after the next slide, blended with its target (λ = {decay:g})"
)
GAME_ENDED = Phrase("sight.game_ended", "Nothing: the game has ended")
BY_TABLE = Phrase("sight.by_table", "It moves α = {rate:.3g} of the way to the target")
BY_WEIGHTS = Phrase("sight.by_weights", "{count} weights share the step, with α = {rate:.3g}")
BY_GRADIENT = Phrase(
    "sight.by_gradient", "One gradient step for it and {others:,} other moves, at {rate:.3g}"
)
BELLMAN_OPTIMALITY = Phrase(
    "sight.optimality", "Each position takes the value of its best move (the Bellman equation)"
)
EVALUATION = Phrase("sight.evaluation", "Each position takes the value of the policy's move")
IMPROVEMENT = Phrase(
    "sight.improvement",
    "The values have settled, and the policy changes its move in {count:,} position",
    "The values have settled, and the policy changes its move in {count:,} positions",
)
BY_PLAYOUT = Phrase("sight.by_playout", "A random game from there ends in {value:z.0f}")
BY_NETWORK = Phrase("sight.by_network", "The network rates it {value:+.2f}")
BY_PROOF = Phrase("sight.by_proof", "Its result is certain: {value:z.0f}")


class Update(NamedTuple):
    """One value, moved towards `reward + discount * later`."""

    view: Any
    action: Any
    """None for one that the rules refuse."""
    explored: bool | None
    """None if that is no longer known."""
    later_view: Any
    """The position that `later` is about, or the last one, or None."""
    reward: float
    discount: float
    later: float
    later_meaning: Message
    target: float
    before: float
    after: float
    step: Message
    values: Mapping[Any, float] = {}
    """Of all the view's actions, before the update, if the learner looks at them."""


class Sweep(NamedTuple):
    """One pass over every position."""

    number: int
    rule: Message
    values: Sequence[Sequence[float]]
    """Of every position for its mover, by the number of moves made."""
    changed: Sequence[int]
    """How many of them this pass has changed, likewise."""
    line: Sequence[tuple[Any, float, float]]
    """The views of one game, each with its value before and after."""


class Node(NamedTuple):
    parent: int
    action: Any
    visits: int
    value: float
    """The mean result for the player who makes that move."""
    prior: float | None = None


class SearchTree(NamedTuple):
    """A tree search after one of its simulations."""

    view: Any
    nodes: Sequence[Node]
    """The root comes first, and a parent before its children."""
    path: Sequence[int]
    """The nodes below the root that the simulation went through."""
    leaf_view: Any
    verdict: Message
    """On that position, for the player who has just moved."""


class Regret(NamedTuple):
    action: Any
    played: float
    """Its share in this iteration."""
    before: float
    after: float
    average: float
    """Its share in the average of all iterations."""


class Regrets(NamedTuple):
    """One iteration of regret minimisation."""

    iteration: int
    by_view: Mapping[Any, Sequence[Regret]]


Sight: TypeAlias = Update | Sweep | SearchTree | Regrets
