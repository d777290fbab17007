"""Fitting windows to the screen, and making pictures whose size does not depend on it."""

import os
import sys

from PySide6.QtCore import QMargins, QRect, QSize
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QWidget

_FRAME = QMargins(8, 40, 8, 8)
"""Room for a title bar and borders, whose size is not known until the window is shown."""


def room_for(window: QWidget) -> QRect:
    return window.screen().availableGeometry().marginsRemoved(_FRAME)


def fit_to_screen(window: QWidget) -> None:
    """Shrink and move a window until all of it is on its screen, title bar included."""
    room = room_for(window)
    area = QRect(window.geometry().topLeft(), window.size().boundedTo(room.size()))
    area.moveLeft(max(room.left(), min(area.left(), room.right() + 1 - area.width())))
    area.moveTop(max(room.top(), min(area.top(), room.bottom() + 1 - area.height())))
    window.setGeometry(area)


def size_dialog(dialog: QWidget, width: int, height: int) -> None:
    dialog.resize(QSize(width, height).boundedTo(room_for(dialog).size()))


def picture_of(widget: QWidget) -> QPixmap:
    """One pixel for each unit of the widget's size, whatever the screen's scale is."""
    picture = QImage(widget.size(), QImage.Format.Format_RGB32)
    widget.render(picture)
    return QPixmap.fromImage(picture)


def has_display() -> bool:
    if sys.platform in ("win32", "darwin"):
        return True
    return any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
