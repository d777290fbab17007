"""A widget that shows one sheet, and is as large as that."""

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from sandtable.ui.widgets.sheet import Sheet


class SheetView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._sheet = Sheet(1)

    def show_sheet(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self.setFixedSize(sheet.width, sheet.height)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._sheet.pixmap(self.devicePixelRatioF()))
