"""Damages each kind of stored and cached file, and interrupts each kind of write.

A trial fails on a traceback, a crash, a wrong result, or the loss of anything that the fault did
not itself destroy. It needs `fork`, so it does not run on Windows.
"""

import argparse
import itertools
import os
import random
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numba

from build_scripts.faults.home import ACTIVITIES
from build_scripts.faults.trials import Bench, TrialError


def _trials(bench: Bench, seed: int) -> Iterator[tuple[str, str, Callable[[random.Random], None]]]:
    """In rounds that each have every fault once. Later rounds spread over the steps of writing."""
    for turn in itertools.count():
        # A large prime stride visits every step of a write before it repeats one.
        step = seed + 7919 * turn
        for how, kind in itertools.product(("flip", "zeros", "cut"), [*bench.files, "history"]):
            yield how, kind, partial(bench.damage, how, kind)
        for how, activity in itertools.product(("full disk", "kill"), ACTIVITIES):
            yield how, activity, partial(bench.interrupt, how, activity, step)
        yield from [("second window", "saves", bench.second_window)] * 3


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", default="", help="the trials whose fault or subject is this")
    options = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    numba.njit(lambda: 0)()  # so that each forked process need not start the compiler itself
    counts, failures = Counter[str](), 0
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder))
        wanted = (each for each in _trials(bench, options.seed) if options.only in ("", *each[:2]))
        for number, (how, subject, trial) in enumerate(itertools.islice(wanted, options.trials)):
            bench.reset()
            counts[how] += 1
            try:
                trial(random.Random(f"{options.seed} {number}"))
            except TrialError as error:
                failures += 1
                print(f"FAILED {number}, {how}, {subject}: {error}", flush=True)
    print(f"{counts.total():,} trials, {failures} failed: {dict(counts)}")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
