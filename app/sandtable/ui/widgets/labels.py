"""Plain-text labels and section headings."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QLabel, QWidget

from sandtable.ui.basics import theme
from sandtable.ui.widgets.drawing import RIGHT, Drawing


class Label(QLabel):
    """Never reads its text as markup."""

    def __init__(
        self, text: str, font: QFont, colour: str = theme.TEXT, *, wrap: bool = False
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setFont(font)
        self.setWordWrap(wrap)
        self.set_colour(colour)

    def set_colour(self, colour: str) -> None:
        self.colour = colour
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.WindowText, theme.colour(colour))
        self.setPalette(palette)


def draw_heading(drawing: Drawing, y: int, height: int, text: str, aside: str = "") -> int:
    """Brass capitals, a rule, and a note at the right. Returns the y of its foot."""
    room = QRect(2, y, drawing.width - 4, height)
    left = drawing.line(room, text.upper(), theme.capitals(), theme.BRASS) + 10
    right = drawing.line(room, aside, theme.sans(12), theme.MUTED, RIGHT) + 10 if aside else 2
    drawing.box(QRect(left, y + height // 2, max(0, drawing.width - left - right), 1), theme.EDGE)
    return y + height


class Heading(QWidget):
    def __init__(self, text: str, height: int = 24) -> None:
        super().__init__()
        self._text = text
        self.setAccessibleName(text)
        self.setFixedHeight(height)

    def paintEvent(self, event: QPaintEvent) -> None:
        drawing = Drawing(self.width())
        drawing.height = draw_heading(drawing, 0, self.height(), self._text)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, drawing.pixmap(self.devicePixelRatioF()))
