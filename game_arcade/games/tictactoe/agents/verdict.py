"""From a search tree's root to a Decision."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from game_arcade.core.agent import Decision, Unit
from game_arcade.core.message import Message

UNIT = Unit.EXPECTED_RESULT
_SUREST_UNPROVEN = 0.99


class Edge(NamedTuple):
    visits: int
    total: float
    proven: float | None
    prior: float | None = None

    @property
    def value(self) -> float | None:
        """The mean less 1/√visits, since a move that was hardly tried may just have been lucky."""
        if self.proven is not None or not self.visits:
            return self.proven
        cautious = self.total / self.visits - 1 / math.sqrt(self.visits)
        return min(max(cautious, -_SUREST_UNPROVEN), _SUREST_UNPROVEN)


def decide_from(edges: Mapping[int, Edge], how: Message) -> Decision[int]:
    values = {cell: edge.value for cell, edge in edges.items()}

    def merit(cell: int) -> tuple[float, int, float]:
        # Among lost moves, the one that took longest to refute.
        edge = edges[cell]
        return -math.inf if edge.value is None else edge.value, edge.visits, edge.prior or 0

    details: dict[str, Mapping[int, float]] = {"visits": {c: e.visits for c, e in edges.items()}}
    if priors := {cell: edge.prior for cell, edge in edges.items() if edge.prior is not None}:
        details["prior"] = priors
    return Decision(max(edges, key=merit), values, UNIT, how, details=details)
