"""What Windows and the frozen program need, as far as any system can show it."""

import os
import sys
from concurrent.futures import Future

import pytest
from PySide6.QtCore import QTimer, QUrl
from PySide6.QtWidgets import QApplication, QLabel

from sandtable.cli.main import run
from sandtable.cli.study.scheduling import schedule
from sandtable.files.catalogue import load_game
from sandtable.files.scenarios import list_scenarios, read_scenario, save_scenario
from sandtable.ui.basics import desktop


@pytest.mark.parametrize("title", ["Con", "Aux", "nul.", "COM1", "Lpt²"])
def test_a_scenario_gets_no_name_that_windows_reserves(title):
    game = load_game("gandhi")
    path = save_scenario(game, read_scenario(game, "short").position, title, keep_deck=False)
    assert path.name == f"{title.lower().rstrip('.')}-scenario.json"
    assert title in [each.title for each in list_scenarios(game)]


def test_a_study_never_waits_on_a_game_that_has_not_ended():
    looks, reported = [False, False, True], []

    class Slow(Future):
        def done(self):
            return looks.pop(0)

        def result(self, timeout=None):
            return "too soon" if looks else "played"

    schedule(range(1), lambda _: Slow(), lambda: 1, reported.append)
    assert reported == ["played"]


@pytest.mark.parametrize("users", [None, "/opt/lib"])
def test_another_program_does_not_get_the_frozen_libraries(monkeypatch, users):
    seen = []
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/frozen")
    monkeypatch.delenv("LD_LIBRARY_PATH_ORIG", raising=False)
    if users:
        monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", users)
    opened = staticmethod(lambda _: seen.append(os.environ.get("LD_LIBRARY_PATH")))
    monkeypatch.setattr(desktop, "QDesktopServices", type("Desktop", (), {"openUrl": opened}))
    desktop.open_outside(QUrl("file:///"))
    assert (seen, os.environ["LD_LIBRARY_PATH"]) == ([users], "/frozen")


def test_with_no_console_an_error_is_shown_in_a_window(qapp, monkeypatch):
    shown = []

    def read_and_close() -> None:
        dialog = QApplication.activeModalWidget()
        shown.extend(label.text() for label in dialog.findChildren(QLabel))
        dialog.close()

    if sys.platform == "win32":
        monkeypatch.setattr("ctypes.windll.user32.MessageBoxW", lambda *box: shown.append(box[1]))
    else:
        QTimer.singleShot(0, read_and_close)
    monkeypatch.setattr(sys, "stderr", None)
    assert run(["play", "chess"]) == 2
    assert "chess" in shown[-1]
