"""Asking for a file, in the folder that was last used."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from sandtable.ui.basics import preferences


def ask_to_read(parent: QWidget, title: str, kinds: str) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, title, str(_folder()), kinds)
    return _chosen(name) if name else None


def ask_to_write(
    parent: QWidget, title: str, offered: Path, suffix: str, kinds: str = ""
) -> Path | None:
    """The name always ends in `suffix`, which Qt adds only to a name that has no dot."""
    dialog = QFileDialog(parent, title, str(_folder() / offered), kinds or f"*{suffix}")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)  # so that it asks before replacing the real file
    path = _chosen(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    if path is None or path.suffix.lower() == suffix:
        return path
    path = path.with_name(path.name + suffix)
    return path if not path.exists() or _may_replace(parent, path) else None


def _may_replace(parent: QWidget, path: Path) -> bool:
    buttons = QMessageBox.StandardButton
    question = QMessageBox(parent)
    question.setWindowTitle("Replace the file?")
    question.setTextFormat(Qt.TextFormat.PlainText)
    question.setText(f"{path.name} already exists. Do you want to replace it?")
    question.setStandardButtons(buttons.Yes | buttons.No)
    question.setDefaultButton(buttons.No)
    return question.exec() == buttons.Yes


def _chosen(name: str) -> Path:
    preferences.remember(folder=str(Path(name).parent))
    return Path(name)


def _folder() -> Path:
    return Path(preferences.recall().folder or Path.home())
