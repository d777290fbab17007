"""The zoom buttons that float over a corner of the map."""

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from sandtable.ui.board.stamps import BRASS, GROUND, TEXT, faded, pen

SIDE = 32
MINUS = [QLineF(-6, 0, 6, 0)]
PLUS = [*MINUS, QLineF(0, -6, 0, 6)]
CORNERS = [
    QLineF(6 * x, 6 * y, across * x, down * y)
    for x in (-1, 1)
    for y in (-1, 1)
    for across, down in ((2.5, 6), (6, 2.5))
]


class GlyphButton(QAbstractButton):
    def __init__(self, name: str, strokes: list[QLineF], row: int, parent: QWidget) -> None:
        super().__init__(parent)
        self._strokes = strokes
        self.setGeometry(0, row * SIDE, SIDE, SIDE)
        self.setToolTip(name)
        self.setAccessibleName(name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(SIDE / 2, SIDE / 2)
            colour = BRASS if self.underMouse() and self.isEnabled() else TEXT
            painter.setPen(pen(colour, 1.8, 1 if self.isEnabled() else 0.3))
            painter.drawLines(self._strokes)


class ZoomButtons(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFixedSize(SIDE, 3 * SIDE)
        self.zoom_in = GlyphButton("Zoom in", PLUS, 0, self)
        self.zoom_out = GlyphButton("Zoom out", MINUS, 1, self)
        self.fit = GlyphButton("Fit the map to the window", CORNERS, 2, self)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pen(BRASS, 1, 0.45))
            painter.setBrush(faded(GROUND, 0.88))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7)
