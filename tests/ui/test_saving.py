"""Save, when the disk will not have it."""

import errno
import os
from pathlib import Path

import pytest
from PySide6.QtGui import QAction, QKeySequence

from tests.ui.player import Player, gandhi


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EACCES], ids=["full", "read-only"])
def test_a_failed_save_says_why_and_keeps_the_old_file(
    player: Player, tmp_path: Path, monkeypatch, code: int
) -> None:
    folder = tmp_path / "games"
    folder.mkdir()
    path, window, real_open = folder / "game.sandtable", player.window, Path.open
    monkeypatch.setattr("sandtable.ui.window.ask_to_write", lambda *_: path)
    player.sit(gandhi())
    keys = QKeySequence(QKeySequence.StandardKey.Save)
    save = next(each for each in window.findChildren(QAction) if keys in each.shortcuts())
    save.trigger()
    old = path.read_bytes()
    player.give(player.decision.options[0])

    def refusing(file: Path, mode: str = "r", *args, **kwargs):
        if file.parent != folder or "r" in mode:
            return real_open(file, mode, *args, **kwargs)
        if code == errno.ENOSPC:
            with real_open(file, mode) as begun:
                begun.write(b"{")
        raise OSError(code, os.strerror(code))

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", refusing)
        save.trigger()
    assert window.banner.isVisible()
    assert window.banner.text == f"{path} cannot be written ({os.strerror(code)})."
    assert path.read_bytes() == old
    assert list(folder.iterdir()) == [path]
    save.trigger()
    assert window.banner.text == "Saved as game.sandtable."
    assert path.read_bytes() != old
