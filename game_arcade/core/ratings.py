"""Ratings from wins and losses: the Bradley-Terry model, on the Elo scale."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

AVERAGE = 1500.0
_ELO = 400 / math.log(10)
_PRIOR_SPREAD = 700 / _ELO
"""It keeps the rating of an agent that never loses finite."""


class Meeting(NamedTuple):
    agent: str
    opponent: str
    points: float
    """The agent's wins, with draws counting half."""
    games: int


class Estimate(NamedTuple):
    value: float
    stderr: float


def ratings(names: Sequence[str], meetings: Iterable[Meeting], seats: int = 2) -> list[Estimate]:
    """Relative to their mean. With more than two seats, the opponent sat in all the others."""
    rows = [each for each in meetings if each.agent in names and each.opponent in names]
    sides = np.zeros((len(rows), len(names)))
    for row, meeting in zip(sides, rows, strict=True):
        row[names.index(meeting.agent)], row[names.index(meeting.opponent)] = 1, -1
    points, games = (np.array([row[field] for row in rows], float) for field in (2, 3))
    strengths, prior = np.zeros(len(names)), np.eye(len(names)) / _PRIOR_SPREAD**2
    for _ in range(100):  # Newton's method, with steps kept short
        chances = 1 / (1 + (seats - 1) * np.exp(-sides @ strengths))
        curvature = sides.T * (games * chances * (1 - chances)) @ sides + prior
        step = np.linalg.solve(curvature, sides.T @ (points - games * chances) - prior @ strengths)
        strengths += step / max(1, np.abs(step).max())
        if np.abs(step).max() < 1e-6:
            break
    centring = np.eye(len(names)) - 1 / len(names)
    errors = np.sqrt(np.diag(centring @ np.linalg.inv(curvature) @ centring).clip(0))
    pairs = zip((centring @ strengths).tolist(), errors.tolist(), strict=True)
    return [Estimate(AVERAGE + _ELO * strength, _ELO * error) for strength, error in pairs]
