"""Saving, and leaving a game, without losing anything."""

import errno
import os
from pathlib import Path

import pytest
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QFileDialog, QMessageBox

from sandtable.cli.main import run as command
from sandtable.core.match import Match
from sandtable.files.game_list import recent_games
from sandtable.files.saves import open_save, save
from sandtable.lessons.lesson import find_lesson
from sandtable.ui.window.main_window import MainWindow
from tests.ui.player import Player, gandhi
from tests.ui.test_looking_back import under_way


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EACCES], ids=["full", "read-only"])
def test_a_failed_save_says_why_and_keeps_the_old_file(
    player: Player, tmp_path: Path, monkeypatch, code: int
) -> None:
    folder = tmp_path / "games"
    folder.mkdir()
    path, window, real_open = folder / "game.sandtable", player.window, Path.open
    monkeypatch.setattr("sandtable.ui.window.saving.ask_to_write", lambda *_: path)
    player.sit(gandhi())
    keys = QKeySequence(QKeySequence.StandardKey.Save)
    action = next(each for each in window.findChildren(QAction) if keys in each.shortcuts())
    action.trigger()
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
        action.trigger()
    assert window.banner.isVisible()
    assert window.banner.text == f"{path} cannot be written ({os.strerror(code)})."
    assert path.read_bytes() == old
    assert list(folder.iterdir()) == [path]
    action.trigger()
    assert window.banner.text == "Saved as game.sandtable."
    assert path.read_bytes() != old


@pytest.fixture
def unsaved(player: Player, data_folder: Path) -> Match:
    """A game whose autosave cannot be written."""
    (data_folder / "autosaves").write_text("A file is in the folder's way.", encoding="utf-8")
    player.sit(gandhi())
    player.press("pass")
    yield player.match
    (data_folder / "autosaves").unlink()


@pytest.mark.parametrize("way", ["close", "new", "again", "lesson", "open"])
def test_leaving_a_game_that_is_not_saved_offers_save_or_cancel(
    player: Player, unsaved: Match, tmp_path: Path, monkeypatch, way: str
) -> None:
    window, path = player.window, tmp_path / "rescued.sandtable"
    monkeypatch.setattr("sandtable.ui.window.saving.ask_to_write", lambda *_: path)
    save(gandhi(seed=2), tmp_path / "other.sandtable")
    leave = {
        "close": window.close,
        "new": lambda: player.sit(gandhi(seed=2)),
        "again": window.menus.again.trigger,
        "lesson": lambda: window.teach(find_lesson(unsaved.game, "quick_start")),
        "open": lambda: window.open(tmp_path / "other.sandtable"),
    }[way]
    leave()
    player.reply(window.banner, "Cancel")
    assert window.isVisible()
    assert player.match is unsaved
    leave()
    player.reply(window.banner, "Save")
    assert open_save(path, interactive=True).history == unsaved.history
    assert not window.isVisible() or player.match is not unsaved


def test_a_saved_game_is_left_without_a_question_until_it_changes(
    player: Player, unsaved: Match, tmp_path: Path
) -> None:
    player.window.saving.save_to(tmp_path / "game.sandtable")
    assert player.window.saving.may_leave(lambda: None)
    player.give(player.decision.options[0])
    assert not player.window.close()
    player.reply(player.window.banner, "Leave without saving")
    assert not player.window.isVisible()


def test_save_asks_before_it_replaces_a_file_that_has_changed(player: Player, tmp_path) -> None:
    window, path = player.window, tmp_path / "game.sandtable"
    save(gandhi(), path)
    window.open(path)
    player.press("pass")
    save(gandhi(seed=2), path)
    window.menus.save.trigger()
    player.reply(window.banner, "Cancel")
    assert open_save(path).chance.seed == 2
    window.menus.save.trigger()
    player.reply(window.banner, "Replace it")
    assert open_save(path, interactive=True).history == player.match.history
    window.menus.save.trigger()
    assert window.banner.text == "Saved as game.sandtable."


@pytest.mark.parametrize("typed", ["turn 1.2", "turn 1.2.sandtable"])
def test_save_as_ends_the_name_in_the_suffix(player: Player, tmp_path, monkeypatch, typed) -> None:
    suffixes = []
    monkeypatch.setattr(QFileDialog, "exec", lambda self: not suffixes.append(self.defaultSuffix()))
    monkeypatch.setattr(QFileDialog, "selectedFiles", lambda _: [str(tmp_path / typed)])
    monkeypatch.setattr(QMessageBox, "exec", lambda _: QMessageBox.StandardButton.No)
    player.sit(gandhi())
    player.window.menus.save_as.trigger()
    assert [each.name for each in tmp_path.iterdir()] == ["turn 1.2.sandtable"]
    player.press("pass")
    player.window.menus.save_as.trigger()
    assert suffixes == ["sandtable"] * 2
    replaced = open_save(tmp_path / "turn 1.2.sandtable").last_choice() is not None
    assert replaced == typed.endswith("sandtable")  # where Qt's own dialog has asked already


@pytest.mark.parametrize("flags", [[], ["--desktop"]])
def test_a_file_from_the_command_line_is_where_save_writes(qapp, tmp_path, monkeypatch, flags):
    save(gandhi(), path := tmp_path / "game.sandtable")
    monkeypatch.setattr("sys.excepthook", None)
    monkeypatch.setattr("signal.signal", lambda *_: None)

    def sitting(*_) -> int:
        [window] = [
            w for w in qapp.topLevelWidgets() if isinstance(w, MainWindow) and w.isVisible()
        ]
        Player(window).press("pass")
        window.menus.save.trigger()
        window.close()
        return 0

    monkeypatch.setattr(type(qapp), "exec", sitting)
    assert command([str(path), *flags]) == 0
    assert open_save(path).last_choice() is not None


def test_opening_one_file_three_times_lists_it_once(player: Player, tmp_path: Path) -> None:
    save(under_way(), path := tmp_path / "game.sandtable")
    for _ in range(3):
        player.window.open(path)
    assert len(recent_games()) == 1
