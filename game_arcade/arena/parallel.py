"""Spreading a trial's games over several processes."""

import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import partial

import psutil

from game_arcade.ai.outside.program import kill_descendants
from game_arcade.arena.evaluation import Outcome, Trial, TrialPlayer
from game_arcade.core.errors import ArcadeError
from game_arcade.core.label import tr
from game_arcade.workers.child import SPAWN, settle_in

_CHUNKS_PER_JOB = 50
_MOST_JOBS_ON_WINDOWS = 61  # a pool there can wait for no more processes
_player: TrialPlayer | None = None


def usable_cores() -> int:
    process = psutil.Process()
    # macOS has no affinity.
    return (
        len(process.cpu_affinity()) if hasattr(process, "cpu_affinity") else psutil.cpu_count() or 1
    )


def play_trial(trial: Trial, games: int, jobs: int | None = None) -> Iterator[Outcome]:
    """The outcomes in order. They do not depend on the number of jobs."""
    # Made here first, so that mistakes are reported and kernels compiled once.
    player = TrialPlayer(trial)
    jobs = min(jobs or usable_cores(), games)
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_JOBS_ON_WINDOWS)
    if jobs == 1:
        yield from map(player.play, range(games))
        return
    del player  # which ends the processes of its agents
    # The trial comes with the games, so that a child ignores Ctrl+C before its long imports.
    pool = ProcessPoolExecutor(jobs, SPAWN, settle_in, ("eval",))
    chunk = 1 + games // (jobs * _CHUNKS_PER_JOB)
    try:
        yield from pool.map(partial(_play, trial), range(games), chunksize=chunk)
        pool.shutdown()  # so that engines are told to leave
    except BrokenProcessPool as error:
        raise ArcadeError(tr("a process playing the games was ended; is memory short?")) from error
    finally:
        # Otherwise Ctrl+C would wait for the games under way, which can take minutes.
        for process in (pool._processes or {}).values():
            kill_descendants(process.pid)
            with suppress(PermissionError):  # on Windows, if it is already on its way out
                process.kill()
        pool.shutdown(cancel_futures=True)


def _play(trial: Trial, number: int) -> Outcome:
    global _player
    _player = _player or TrialPlayer(trial)
    return _player.play(number)
