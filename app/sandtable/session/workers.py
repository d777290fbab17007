"""A few worker processes, so that searching never holds the window up."""

import multiprocessing
import os
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, Future, InvalidStateError, ProcessPoolExecutor
from contextlib import suppress
from ctypes import Array, c_bool
from functools import partial
from itertools import count
from threading import Lock
from typing import Any, TypeVar

from sandtable.core.workers import follow_parent

Value = TypeVar("Value")
Stop = Callable[[], bool]
"""Says whether to end the work now, with the best that it has found."""

CORES = min(os.cpu_count() or 1, 60)
"""Windows allows a pool no more."""
_MOST_WORKERS = max(2, CORES)
_FLAGS = 4096
"""Far more than there are jobs at one time, which is at most one for each turn of a game."""
_stop_flags: "Array[c_bool]"
"""In a worker: a flag for each job, in memory that is shared with the window."""


class Workers:
    """A worker starts when there is a job for it."""

    def __init__(self) -> None:
        self._executor: ProcessPoolExecutor | None = None
        self._flags: Array[c_bool] | None = None
        self._numbers = count()
        self._starting = Lock()
        """A server gives jobs from several threads."""
        self._jobs: dict[Future[Any], int] = {}

    @property
    def idle(self) -> bool:
        return not self._jobs

    def submit(self, work: Callable[[Stop], Value]) -> Future[Value]:
        """`work` is pickled. The Future can be cancelled even after the work has begun."""
        flag = next(self._numbers) % _FLAGS
        with self._starting:
            try:
                running = self._start(work, flag)
            except BrokenExecutor:  # a worker was lost, and the job that it had has said so
                self._executor = None
                running = self._start(work, flag)
        job: Future[Value] = Future()
        self._jobs[job] = flag
        job.add_done_callback(self.hurry)
        job.add_done_callback(lambda _: running.cancel())
        running.add_done_callback(partial(self._finish, job))
        return job

    def hurry(self, job: Future[Any]) -> None:
        """Have a job end with the best that it has so far."""
        if self._flags is not None and (flag := self._jobs.get(job)) is not None:
            self._flags[flag] = True

    def close(self) -> None:
        for job in list(self._jobs):
            job.cancel()
        if self._executor:
            self._executor.shutdown(wait=False, cancel_futures=True)
        self._executor = None

    def _start(self, work: Callable[[Stop], Value], flag: int) -> Future[Value]:
        # A forked copy of a process that runs Qt is not safe.
        context = multiprocessing.get_context("spawn")
        if self._flags is None:
            self._flags = context.RawArray(c_bool, _FLAGS)
        if self._executor is None:
            self._executor = ProcessPoolExecutor(_MOST_WORKERS, context, _begin, (self._flags,))
        self._flags[flag] = False
        return self._executor.submit(_run, work, flag)

    def _finish(self, job: Future[Value], running: Future[Value]) -> None:
        pass_on(running, job, lambda value: value)
        del self._jobs[job]


Made = TypeVar("Made")


def pass_on(source: Future[Value], target: Future[Made], make: Callable[[Value], Made]) -> None:
    """Give one Future the outcome of another, which is done."""
    with suppress(InvalidStateError):  # the target has been cancelled
        if source.cancelled():
            target.cancel()
        elif error := source.exception():
            target.set_exception(error)
        else:
            target.set_result(make(source.result()))


def then(source: Future[Value], make: Callable[[Value], Made]) -> Future[Made]:
    """A Future of what `make` gives for another's result. Cancelling it cancels that one too."""
    target: Future[Made] = Future()
    target.add_done_callback(lambda _: source.cancel())
    source.add_done_callback(lambda _: pass_on(source, target, make))
    return target


def gathered(sources: Sequence[Future[Value]]) -> Future[list[Value]]:
    """A Future of all their results, or of the first failure. Cancelling it cancels them all."""
    target: Future[list[Value]] = Future()

    def collect(source: Future[Value]) -> None:
        if source.cancelled() or source.exception():
            pass_on(source, target, lambda _: [])
        elif all(each.done() and not each.cancelled() and not each.exception() for each in sources):
            pass_on(source, target, lambda _: [each.result() for each in sources])

    target.add_done_callback(lambda _: [source.cancel() for source in sources])
    for source in sources:
        source.add_done_callback(collect)
    return target


def at_once(work: Callable[[], Value]) -> Future[Value]:
    """Do some work here and now, and give its result or its exception as a Future."""
    future: Future[Value] = Future()
    try:
        future.set_result(work())
    except Exception as error:  # noqa: BLE001 (whoever reads the Future gets it)
        future.set_exception(error)
    return future


def _begin(flags: "Array[c_bool]") -> None:
    global _stop_flags
    _stop_flags = flags
    follow_parent()


def _run(work: Callable[[Stop], Value], flag: int) -> Value:
    return work(lambda: bool(_stop_flags[flag]))
