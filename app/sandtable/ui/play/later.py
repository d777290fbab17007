"""Acting on a session's answer, which may come at once or later, from another thread."""

import traceback
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal

Value = TypeVar("Value")


class Later(QObject):
    """Calls back in the window's thread, and never after `close` or for a cancelled Future."""

    _ready = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._open = True
        self._ready.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def when_done(
        self,
        future: Future[Value],
        done: Callable[[Value], object],
        failed: Callable[[BaseException], object],
    ) -> None:
        def finish() -> None:
            if future.cancelled() or not self._open:
                return
            if error := future.exception():
                failed(error)
            else:
                done(future.result())

        if future.done():
            finish()
        else:
            future.add_done_callback(lambda _: self._ready.emit(finish))

    def close(self) -> None:
        self._open = False

    def _call(self, finish: Callable[[], None]) -> None:
        finish()


def trace_of(error: BaseException) -> str:
    return "".join(traceback.format_exception(error))
