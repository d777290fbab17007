"""The screen that hides the table while the computer is passed on."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from sandtable.ui.basics import theme
from sandtable.ui.basics.art import emblem
from sandtable.ui.play.controller import Controller
from sandtable.ui.widgets.button import Button, Tone
from sandtable.ui.widgets.drawing import CENTRE, Drawing


class Cover(QWidget):
    def __init__(self, controller: Controller, parent: QWidget) -> None:
        super().__init__(parent)
        self._controller = controller
        self.ready = Button("Show my table", controller.hand_over, Tone.PRIMARY, height=44)
        self.ready.setParent(self)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)  # nothing under it is painted
        self.hide()

    def refresh(self) -> None:
        controller = self._controller
        self.setVisible(bool(controller.awaited) and not controller.mode)
        if controller.awaited:
            name = controller.status.seats[controller.awaited].name
            name = name or f"whoever plays {controller.game.called(controller.awaited)}"
            self.setAccessibleName(f"Pass the computer to {name}")
            self.raise_()
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.ready.setGeometry(self.width() // 2 - 110, self.height() // 2 + 76, 220, 44)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def paintEvent(self, event: QPaintEvent) -> None:
        controller, width = self._controller, self.width()
        drawing = Drawing(width)
        drawing.picture(emblem(controller.game, controller.awaited), width // 2 - 48, 0, 96)
        font = theme.sans(13, 700, 3)
        drawing.line(QRect(0, 116, width, 18), "HIDDEN INFORMATION", font, theme.BRASS, CENTRE)
        words = self.accessibleName()
        drawing.line(QRect(0, 138, width, 52), words, theme.serif(40), theme.TEXT, CENTRE)
        words = "Everyone else, look away."
        drawing.line(QRect(0, 194, width, 22), words, theme.sans(16), theme.MUTED, CENTRE)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.colour(theme.GROUND))
            painter.translate(0, self.height() // 2 - 170)
            drawing.paint(painter)
