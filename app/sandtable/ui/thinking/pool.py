"""A few worker processes, and the jobs that wait for them."""

import multiprocessing
import os
import traceback
from collections import deque
from collections.abc import Callable
from ctypes import c_bool
from dataclasses import dataclass
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer

from sandtable.ui.thinking.worker import Pipe, Reply, Stop, serve

Result = TypeVar("Result")

_MOST_WORKERS = max(2, min(4, (os.cpu_count() or 1) - 1))
_POLL_MS = 10
WORKER_NAME = "Sandtable worker"


@dataclass(eq=False)
class Job:
    work: Callable[[Stop], object]
    done: Callable[[Any], object]
    failed: Callable[[str], object]
    """Given the traceback, even if the job has been cancelled."""
    hurried: bool = False
    """Set it, and the work ends with the best that it has so far."""
    cancelled: bool = False
    """Set it, and `done` is never called."""


class _Worker:
    def __init__(self) -> None:
        # A forked copy of a process that runs Qt is not safe.
        context = multiprocessing.get_context("spawn")
        self.job: Job | None = None
        self._listening = self._sent = False
        self._hurry = context.RawValue(c_bool)
        self._pipe: Pipe
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(
            name=WORKER_NAME, target=serve, args=(theirs, self._hurry), daemon=True
        )
        self._process.start()
        theirs.close()

    def tend(self, job: Job) -> Reply | None:
        """Move its job along, without waiting. Raises EOFError or OSError if it has died."""
        self._hurry.value = job.hurried or job.cancelled
        if not self._listening and self._pipe.poll():
            self._pipe.recv()
            self._listening = True
        if self._listening and not self._sent:
            # Not sooner, or work too large for the pipe would hold the window up.
            self._pipe.send(job.work)
            self._sent = True
        if not (self._sent and self._pipe.poll()):
            return None
        reply, self.job, self._sent = self._pipe.recv(), None, False
        assert isinstance(reply, Reply)
        return reply

    def end(self) -> int | None:
        """Returns its exit code."""
        self._process.kill()
        self._process.join()
        self._pipe.close()
        return self._process.exitcode


class Pool(QObject):
    """A worker starts when there is a job for it. Results come from the event loop."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._workers: list[_Worker] = []
        self._waiting: deque[Job] = deque()
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._tend)

    @property
    def idle(self) -> bool:
        return not self._waiting and not any(worker.job for worker in self._workers)

    def submit(
        self,
        work: Callable[[Stop], Result],
        done: Callable[[Result], object],
        failed: Callable[[str], object],
    ) -> Job:
        """`work` is pickled, so it must be a module's function or a `partial` of one."""
        self._waiting.append(job := Job(work, done, failed))
        if not self._timer.isActive():
            self._timer.start()
        return job

    def close(self) -> None:
        self._timer.stop()
        self._waiting.clear()
        while self._workers:
            self._workers.pop().end()

    def _tend(self) -> None:
        self._deal()
        for worker in list(self._workers):
            # What one job's result sets off may close the pool.
            if (job := worker.job) and worker in self._workers:
                self._collect(worker, job)
        if self.idle:
            self._timer.stop()

    def _deal(self) -> None:
        """One job a tick, since starting a process takes the window a few milliseconds."""
        while self._waiting and self._waiting[0].cancelled:
            self._waiting.popleft()
        free = next((worker for worker in self._workers if worker.job is None), None)
        if not self._waiting or (free is None and len(self._workers) >= _MOST_WORKERS):
            return
        job = self._waiting.popleft()
        if free is None:
            try:
                self._workers.append(free := _Worker())
            except OSError:
                job.failed(traceback.format_exc())
                return
        free.job = job

    def _collect(self, worker: _Worker, job: Job) -> None:
        try:
            reply = worker.tend(job)
        except Exception:  # noqa: BLE001 (`failed` shows it)
            self._workers.remove(worker)
            ending = f"A worker process was lost, with exit code {worker.end()}."
            reply = Reply(trace=f"{ending}\n\n{traceback.format_exc()}")
        if reply and reply.trace:
            job.failed(reply.trace)
        elif reply and not job.cancelled:
            job.done(reply.result)
