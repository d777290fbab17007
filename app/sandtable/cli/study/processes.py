"""Plays a study on this machine's cores."""

import multiprocessing
import os
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from sandtable.cli.study import interrupts
from sandtable.cli.study.bot_games import Report, Study, play
from sandtable.cli.study.scheduling import schedule
from sandtable.core.workers import follow_parent

_MOST_WORKERS = 61 if sys.platform == "win32" else 1024  # Windows can wait on no more


def cores() -> int:
    """Those that this process may use, which a batch system may have narrowed."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def play_all(study: Study, seeds: range, report: Report, *, jobs: int) -> None:
    workers = len(seeds[: min(jobs, _MOST_WORKERS)])
    if workers == 1:
        for seed in seeds:
            played = play(study, seed)
            with interrupts.deferred():
                report(played)
        return
    with _pool(workers) as pool:
        schedule(seeds, lambda seed: pool.submit(play, study, seed), lambda: workers, report)


@contextmanager
def _pool(workers: int) -> Iterator[ProcessPoolExecutor]:
    others = set(multiprocessing.active_children())
    context = multiprocessing.get_context("fork" if _can_fork() else "spawn")
    with ProcessPoolExecutor(workers, context, follow_parent) as pool:
        try:
            with interrupts.ignored():
                for _ in range(workers):
                    pool.submit(os.getpid)  # a worker starts only when there is work for it
            yield pool
        except BaseException:
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            raise


def _can_fork() -> bool:
    """A forked worker has the game loaded already. It is safe only on Linux, with one thread."""
    return sys.platform == "linux" and len(list(Path("/proc/self/task").glob("*"))) == 1
