"""Practice in short steps, on any number of threads."""

import itertools
import math
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

_STEP_SECONDS = 0.1

Figures = dict[str, float]
Practise = Callable[[int], tuple[Figures, int]]
"""Plays and learns the game of that number. Gives its figures, and the moves learned from."""


def in_steps(
    threads: Sequence[Practise], first: int, games: int
) -> Iterator[tuple[list[Figures], int]]:
    """Each step's figures and moves, until `games` are played. With 0 games there is no end."""
    numbers, last = itertools.count(first), first + games if games else math.inf

    def briefly(practise: Practise) -> list[tuple[Figures, int]]:
        played, deadline = [], time.perf_counter() + _STEP_SECONDS
        while time.perf_counter() < deadline and (number := next(numbers)) < last:
            played.append(practise(number))
        return played

    # Threads share the weights without locks: they seldom meet, and a lost update does no harm.
    with ThreadPoolExecutor(len(threads)) as pool:
        while played := list(itertools.chain(*pool.map(briefly, threads))):
            yield [figures for figures, _ in played], sum(moves for _, moves in played)
