"""Something to tick, with a few words on what it does."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from sandtable.ui.basics import theme
from sandtable.ui.widgets.drawing import Drawing


def draw_tick_box(
    drawing: Drawing, x: int, y: int, *, ticked: bool, edge: str = theme.TRAY
) -> None:
    drawing.box(QRect(x, y, 16, 16), theme.NIGHT, theme.BRASS if ticked else edge, 4, weight=1.5)
    if ticked:
        drawing.stroke([(x + 4, y + 8), (x + 7, y + 11.5), (x + 12, y + 4.5)], theme.GOLD)


class Toggle(QAbstractButton):
    def __init__(self, name: str, note: str = "") -> None:
        super().__init__()
        self._note = note
        self.setText(name)
        self.setAccessibleDescription(note)
        self.setCheckable(True)
        self.setFixedHeight(24)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def paintEvent(self, event: QPaintEvent) -> None:
        drawing = Drawing(self.width())
        drawing.height = self.height()
        if self.hasFocus():
            drawing.box(self.rect(), None, theme.TEXT, 5)
        draw_tick_box(drawing, 3, 4, ticked=self.isChecked())
        line = self.rect().adjusted(27, 0, 0, 0)
        used = drawing.line(line, self.text(), theme.sans(14, 600), theme.TEXT)
        drawing.line(line.adjusted(used + 10, 1, 0, 0), self._note, theme.sans(13), theme.MUTED)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, drawing.pixmap(self.devicePixelRatioF()))
