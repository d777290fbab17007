"""A small form that lies over the map and blocks nothing else."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QHideEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from sandtable.ui.basics import theme
from sandtable.ui.widgets.labels import Label


class Floating(QFrame):
    """Fill `column`, then `present` it. It keeps to the middle of `over`."""

    modal = True
    """Whether Enter and Escape are meant for it whenever it is shown."""

    def __init__(
        self, over: QWidget, title: str, width: int, parent: QWidget | None = None
    ) -> None:
        super().__init__(parent or over.parentWidget())
        self._over = over
        self.gives_focus_to = over
        self.title = Label(title, theme.serif(24), wrap=True)
        self.setObjectName("floating")
        self.setAccessibleName(title)
        self.setFixedWidth(width)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(18, 10, 18, 16)
        self.column.setSpacing(6)
        self.column.addWidget(self.title)
        self.hide()

    def add_buttons(self, *buttons: QWidget) -> QHBoxLayout:
        row = QHBoxLayout()
        row.addStretch(1)
        for button in buttons:
            row.addWidget(button)
        self.column.addSpacing(4)
        self.column.addLayout(row)
        return row

    def present(self) -> None:
        self._over.installEventFilter(self)  # only until it is hidden, since it slows each event
        self.show()
        self.raise_()
        self.place()
        if not self.isAncestorOf(self.window().focusWidget() or self._over):
            self.setFocus()  # so that Tab goes on to its own controls

    def confirm(self) -> None:
        """Do what Enter should."""

    def cancel(self) -> None:
        """Do what Escape should, if the form can be left unanswered."""

    def hideEvent(self, event: QHideEvent) -> None:
        if self.isHidden():
            self._over.removeEventFilter(self)
        if (focus := self.focusWidget()) and focus.hasFocus():
            self.gives_focus_to.setFocus()

    def place(self) -> None:
        self.column.activate()
        self.resize(self.width(), self.heightForWidth(self.width()))
        area = self._over.rect() if self._over is self.parent() else self._over.geometry()
        corner = area.center() - self.rect().center()
        self.move(corner.x(), max(4, corner.y()))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and not self.isHidden():
            self.place()
        return False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()


class Shade(QWidget):
    """Dims what lies under a form that must be answered first, and keeps clicks from it."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.colour("#a00b1114"))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()
