"""Sandtable as a desktop starts it, and the habits of other systems."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import project
import pytest

from sandtable.files import writing

# The window runs for real, so in a process of its own.
OPEN_BY_EVENT = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from sandtable.cli.main import run
from sandtable.ui.app import MainWindow, application

def look():
    app.exit(0)
    window = next(w for w in app.topLevelWidgets() if isinstance(w, MainWindow))
    print(window.banner.isVisible() and "damaged" in window.banner.text, window.table is not None)
    app.sendEvent(app, QFileOpenEvent(input()))
    print(window.banner.isVisible() and "damaged" in window.banner.text, window.table is not None)

app = application()
QTimer.singleShot(0, look)
sys.exit(run(["--desktop", sys.argv[1]]))
"""


def test_a_damaged_file_is_told_of_in_the_window_and_a_sound_one_opens(tmp_path: Path) -> None:
    (damaged := tmp_path / "damaged.sandtable").write_bytes(b"{")
    sound = project.ROOT / "tests" / "fixtures" / "version-1.sandtable"
    command = [sys.executable, "-c", OPEN_BY_EVENT, damaged]
    done = subprocess.run(command, input=str(sound), capture_output=True, text=True, check=True)
    assert done.stdout.splitlines() == ["True False", "False True"]


def test_a_save_outlasts_a_scanner_that_holds_the_file(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    refusals, replace = [PermissionError(), PermissionError()], Path.replace

    def held(draft: Path, target: Path) -> Path:
        if refusals:
            raise refusals.pop()
        return replace(draft, target)

    monkeypatch.setattr(writing, "_PAUSES", (0, 0))
    monkeypatch.setattr(Path, "replace", held)
    writing.write_atomically(tmp_path / "game", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"new"]


@pytest.mark.skipif(sys.platform != "linux", reason="for Linux desktops")
def test_the_menu_entry_is_installed_and_removed(tmp_path: Path) -> None:
    folder, share = tmp_path / "my games", tmp_path / "share"
    shutil.copytree(project.HERE / "linux", folder)
    (folder / "sandtable.svg").touch()
    environment = os.environ | {"XDG_DATA_HOME": str(share)}
    subprocess.run([folder / "install.sh"], env=environment, check=True)
    entry = (share / "applications" / "sandtable.desktop").read_text(encoding="utf-8")
    assert f'Exec="{folder}/sandtable" --desktop %f' in entry.splitlines()
    subprocess.run([folder / "install.sh", "--remove"], env=environment, check=True)
    assert not list(share.rglob("sandtable.*"))
