"""A widget that shows one drawing, and is as large as that."""

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from sandtable.ui.widgets.drawing import Drawing


class DrawingView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._drawing = Drawing(1)

    def show_drawing(self, drawing: Drawing) -> None:
        self._drawing = drawing
        self.setFixedSize(drawing.width, drawing.height)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._drawing.paint(painter)
