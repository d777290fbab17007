"""Runs `sandtable play`, times it from the inside, and prints a `window.Sitting` as JSON."""

import json
import re
import sys
import time
import traceback
from pathlib import Path
from random import Random

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from sandtable.cli.main import run
from sandtable.ui.window.main_window import MainWindow
from tests.ui.player import LEFT, NO_KEY, Player

_BETWEEN_CLICKS_MS = 60


def repaint() -> None:
    for _ in range(3):  # the layouts settle, the scene marks what changed, and the widgets paint
        QApplication.processEvents()


class TimedPlayer(Player):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.cpu: list[float] = []
        self.wall: list[float] = []

    def click(
        self, widget: QWidget, at: QPoint | None = None, keys: Qt.KeyboardModifier = NO_KEY
    ) -> None:
        at = widget.rect().center() if at is None else at
        cpu, wall = time.process_time(), time.perf_counter()
        QTest.mouseClick(widget, LEFT, keys, at)
        repaint()
        self.cpu.append(time.process_time() - cpu)
        self.wall.append(time.perf_counter() - wall)

    def play(self, clicks: int) -> None:
        random = Random(1)
        while len(self.wall) < clicks and (decision := self.match.decision):
            while self.controller.waiting:
                self.table.confirm()  # play has stopped, or the computer is passed on
            QTest.qWait(_BETWEEN_CLICKS_MS)
            self.give(random.choice(decision.options))


def peak_bytes() -> int | None:
    if sys.platform == "win32":
        return None
    if sys.platform == "linux":  # where getrusage would count the parent's memory too
        status = Path("/proc/self/status").read_text(encoding="utf-8")
        return 1024 * int(re.findall(r"VmHWM:\s*(\d+)", status)[0])
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def measure(launched: float, clicks: int, save: str) -> dict[str, object]:
    window = next(each for each in QApplication.topLevelWidgets() if isinstance(each, MainWindow))
    if not QTest.qWaitForWindowExposed(window):
        raise RuntimeError("the window was never shown")
    repaint()
    launch = time.time() - launched
    player = TimedPlayer(window)
    player.play(clicks)
    opening = None
    if save:
        table, began = window.table, time.perf_counter()
        window.open(Path(save))
        repaint()
        opening = time.perf_counter() - began
        if window.table is table:
            raise RuntimeError("the save did not open")
    window.close()
    return {
        "platform": QApplication.platformName(),
        "launch": launch,
        "click_cpu": player.cpu,
        "click_wall": player.wall,
        "opening": opening,
        "peak_bytes": peak_bytes(),
    }


def main(launched: str, game: str, scenario: str, clicks: str, save: str) -> int:
    def report() -> None:
        try:
            print(json.dumps(measure(float(launched), int(clicks), save)))
        except Exception:  # noqa: BLE001 (the window would show it and stay open)
            traceback.print_exc()
            app.exit(1)
        else:
            app.exit(0)

    app = QApplication(["sandtable"])
    QTimer.singleShot(0, report)
    return run(["play", game, "--seed", "1", *(["--scenario", scenario] if scenario else [])])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
