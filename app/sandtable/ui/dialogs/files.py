"""Asking for a file, in the folder that was last used."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from sandtable.ui import preferences


def ask_to_read(parent: QWidget, title: str, kinds: str) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, title, str(_folder()), kinds)
    return _chosen(name) if name else None


def ask_to_write(parent: QWidget, title: str, offered: Path, kinds: str) -> Path | None:
    dialog = QFileDialog(parent, title, str(_folder() / offered), kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(offered.suffix)  # so that it asks before replacing the real file
    path = _chosen(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return path


def _chosen(name: str) -> Path:
    preferences.remember(folder=str(Path(name).parent))
    return Path(name)


def _folder() -> Path:
    return Path(preferences.recall().folder or Path.home())
