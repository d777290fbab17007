"""A slider with marks along it."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractSlider

from sandtable.ui.basics import theme
from sandtable.ui.widgets.drawing import Drawing

_KNOB = 8


class Scrubber(QAbstractSlider):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.ticks: Sequence[int] = ()
        self.forks: Sequence[int] = ()
        """The values at which a side line leaves."""
        self.setAccessibleName(name)
        self.setOrientation(Qt.Orientation.Horizontal)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFixedHeight(24)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        share = (event.position().x() - _KNOB) / (self.width() - 2 * _KNOB)
        self.setValue(round(share * self.maximum()))

    def paintEvent(self, event: QPaintEvent) -> None:
        drawing, here = Drawing(self.width()), self._x(self.value())
        drawing.height = self.height()
        for value in self.forks:
            x = self._x(value)
            drawing.stroke([(x - 7, 14), (x - 1, 4), (x + 7, 4)], theme.WARNING)
        drawing.box(QRect(_KNOB, 12, self.width() - 2 * _KNOB, 4), theme.TRAY, radius=2)
        drawing.box(QRect(_KNOB, 12, here - _KNOB, 4), theme.BRASS, radius=2)
        for value in self.ticks:
            drawing.box(QRect(self._x(value), 18, 1, 5), theme.MUTED, radius=0)
        knob = QRect(here - _KNOB, 14 - _KNOB, 2 * _KNOB, 2 * _KNOB)
        drawing.box(knob, theme.GOLD, theme.TEXT if self.hasFocus() else theme.BRASS, _KNOB)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, drawing.pixmap(self.devicePixelRatioF()))

    def _x(self, value: int) -> int:
        return _KNOB + (self.width() - 2 * _KNOB) * value // max(1, self.maximum())
