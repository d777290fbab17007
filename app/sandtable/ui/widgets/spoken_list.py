"""A stand-in through which a screen reader reads a list that paints itself."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QListWidget, QWidget


class SpokenList(QListWidget):
    """It is never painted, and takes neither the mouse nor the focus."""

    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self._over = over
        self._rows: Sequence[tuple[str, int]] = []
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAutoFillBackground(False)
        self.setUpdatesEnabled(False)
        self.show()

    def follow(self, rows: Sequence[tuple[str, int]], scrolled: int) -> None:
        """`rows` has the words and the height of each."""
        self.setAccessibleName(self._over.accessibleName())
        self.resize(self._over.size())
        for number in reversed(range(len(rows), self.count())):
            self.takeItem(number)
        self.addItems([""] * (len(rows) - self.count()))
        for number, (words, height) in enumerate(rows):
            if self._rows[number : number + 1] != [(words, height)]:
                self.item(number).setText(words)
                self.item(number).setSizeHint(QSize(1, height))
        self._rows = rows
        self.executeDelayedItemsLayout()
        self.verticalScrollBar().setValue(scrolled)
