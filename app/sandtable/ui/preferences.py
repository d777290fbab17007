"""The few choices that outlast a sitting."""

from PySide6.QtCore import QSettings

from sandtable.files.locations import data_folder


def recall(key: str, default: str = "") -> str:
    return str(_settings().value(key, default))


def remember(key: str, value: str) -> None:
    _settings().setValue(key, value)


def _settings() -> QSettings:
    return QSettings(str(data_folder() / "window.ini"), QSettings.Format.IniFormat)
