"""Keeps every test off the screen and out of the user's own data folder."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory: pytest.TempPathFactory, monkeypatch: pytest.MonkeyPatch) -> Path:
    folder = tmp_path_factory.mktemp("data")
    monkeypatch.setenv("SANDTABLE_DATA", str(folder))
    return folder


@pytest.fixture(autouse=True)
def closed_windows_are_deleted() -> Iterator[None]:
    """Qt deletes them only in an event loop, and the tests would otherwise keep gigabytes."""
    yield
    if qt := sys.modules.get("PySide6.QtCore"):
        qt.QCoreApplication.sendPostedEvents(None, qt.QEvent.Type.DeferredDelete)
