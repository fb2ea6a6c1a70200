"""Practice game by game, on any number of threads."""

import itertools
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from game_arcade.core.trainer import Start, Step

_SECONDS_TOGETHER = 0.1

Practise = Callable[[int], Step]
"""Plays and learns the game of that number."""


def in_steps(threads: Sequence[Practise], start: Start) -> Iterator[Step]:
    numbers = itertools.count(start.games)

    def briefly(practise: Practise) -> list[Step]:
        played, deadline = [], time.perf_counter() + _SECONDS_TOGETHER
        while time.perf_counter() < deadline and (number := next(numbers)) < start.last:
            played.append(replace(practise(number), sights=()))
        return played

    # Threads share the weights without locks: they seldom meet, and a lost update does no harm.
    with ThreadPoolExecutor(len(threads)) as pool:
        while True:
            if len(threads) == 1 or start.watched():
                yield threads[0](next(numbers))
            else:
                yield from itertools.chain(*pool.map(briefly, threads))
