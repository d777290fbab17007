"""Work that changes nothing on the screen, done between one click and the next."""

import gc
from collections.abc import Callable, Iterable, Iterator

from PySide6.QtCore import QDeadlineTimer, QObject, QTimer

Job = Callable[[], object]

_AFTER_MS = 5
_SLICE_MS = 4
"""For so long jobs are done before the window looks for input again."""
_FULL_COLLECTION_AFTER = 200


def collect_garbage() -> None:
    """The young objects, and now and then all. `app.run` has Python wait longer for this."""
    gc.collect(2 if gc.get_count()[2] >= _FULL_COLLECTION_AFTER else 1)


class SpareTime(QObject):
    """Its jobs must be short, and nothing may depend on their having been done."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs: Iterator[Job] = iter(())
        self._worker = QTimer(self, singleShot=True)
        self._worker.timeout.connect(self._work)
        self._after_paint = QTimer(self, singleShot=True)
        self._after_paint.timeout.connect(self._begin)

    @property
    def busy(self) -> bool:
        return self._worker.isActive() or self._after_paint.isActive()

    def plan(self, jobs: Iterable[Job]) -> None:
        """Drop any jobs that are left, and do these once the window has been painted."""
        self._jobs = iter(jobs)
        self._worker.stop()
        self._after_paint.start()

    def _begin(self) -> None:
        self._worker.start(_AFTER_MS)

    def _work(self) -> None:
        deadline = QDeadlineTimer(_SLICE_MS)
        for job in self._jobs:
            job()
            if deadline.hasExpired():
                self._worker.start(0)
                return
