"""Waiting for a window whose connection runs in another thread."""

import time
from collections.abc import Callable

from PySide6.QtWidgets import QApplication


def wait_for(condition: Callable[[], object], most: float = 10) -> float:
    """Returns the milliseconds that it took."""
    began = time.perf_counter()
    QApplication.processEvents()
    while not condition():
        if time.perf_counter() - began > most:
            raise SystemExit("The window did not react.")
        time.sleep(0.001)  # QTest.qWait would keep the connection's thread from running
        QApplication.processEvents()
    return 1000 * (time.perf_counter() - began)
