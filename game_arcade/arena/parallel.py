"""Spreading a trial's games over several processes."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

import psutil

from game_arcade.arena.evaluation import Outcome, Trial, TrialPlayer
from game_arcade.core.errors import ArcadeError
from game_arcade.workers.child import SPAWN, settle_in

_CHUNKS_PER_JOB = 50
_player: TrialPlayer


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
    if jobs == 1:
        yield from map(player.play, range(games))
        return
    pool = ProcessPoolExecutor(jobs, SPAWN, _prepare, (trial,))
    try:
        yield from pool.map(_play, range(games), chunksize=1 + games // (jobs * _CHUNKS_PER_JOB))
    except BrokenProcessPool as error:
        raise ArcadeError("a process playing the games was ended; is memory short?") from error
    finally:
        # Otherwise Ctrl+C would wait for the games under way, which can take minutes.
        for process in pool._processes.values():
            process.kill()
        pool.shutdown(cancel_futures=True)


def _prepare(trial: Trial) -> None:
    global _player
    settle_in("eval")
    _player = TrialPlayer(trial)


def _play(number: int) -> Outcome:
    return _player.play(number)
