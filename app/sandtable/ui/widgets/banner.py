"""A message that floats over the window and blocks nothing."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt, QTimer
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from sandtable.ui.basics import theme
from sandtable.ui.widgets.button import Button, Tone
from sandtable.ui.widgets.drawing import Drawing, width_of

Reply = tuple[str, Callable[[], object] | None]
"""A button's label, and what it does besides closing the banner."""
_GAP = 14


class Banner(QWidget):
    """Without replies it goes by itself, and lets clicks through to what lies under it."""

    def __init__(self, parent: QWidget, *, at_foot: bool = False) -> None:
        super().__init__(parent)
        self.text = ""
        self.buttons: list[Button] = []
        self.margin = _GAP
        """Its distance from the parent's edge."""
        self._host = parent
        self._at_foot = at_foot
        self._raised = False
        self._said = 0
        self._drawing = Drawing(1)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.dismiss)
        self.hide()

    def say(self, text: str, *replies: Reply, edge: str = theme.BRASS) -> int:
        """Returns a number by which to `withdraw` the message."""
        self.dismiss()
        self._said += 1
        self.text, self._raised = text, bool(replies)  # a question stays, and the tools are below
        self.setAccessibleName(text)
        for label, act in replies:
            button = Button(label, self.dismiss, Tone.PLAIN if self.buttons else Tone.PRIMARY)
            if act is not None:
                button.clicked.connect(lambda _=False, act=act: act())
            button.setParent(self)
            button.adjustSize()
            self.buttons.append(button)
        self._lay_out(edge)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not replies)
        if not replies:
            self._timer.start(3500 + 40 * len(text))
        self._host.installEventFilter(self)  # only while it is shown, since it slows each event
        self.raise_()
        self.show()
        self.update()
        return self._said

    def withdraw(self, message: int) -> None:
        if message == self._said:
            self.dismiss()

    def keep_clear_of(self, points: Sequence[QPoint]) -> None:
        """Go to the parent's head, if fewer of these points are hidden there than at its foot."""

        def hidden(raised: bool) -> int:
            self._raised = raised
            self._place()
            return sum(map(self.geometry().adjusted(-30, -45, 30, 45).contains, points))

        hidden(min((False, True), key=hidden))

    def dismiss(self) -> None:
        self._host.removeEventFilter(self)
        self._timer.stop()
        self.hide()
        self.text = ""
        for button in self.buttons:
            button.hide()
            button.deleteLater()
        self.buttons = []

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._drawing.pixmap(self.devicePixelRatioF()))

    def _lay_out(self, edge: str) -> None:
        font = theme.sans(15)
        replies = sum(button.width() + 8 for button in self.buttons)
        room = max(200, min(560, self._host.width() - replies - 70))
        words = min(width_of(self.text, font) + 4, room)
        drawing = self._drawing = Drawing(words + replies + 36)
        drawing.height = drawing.text(18, 15, words, self.text, font, theme.TEXT) + 15
        whole = QRect(0, 0, drawing.width, drawing.height)
        drawing.box(whole, "#0e161a", edge, 9, weight=1.5, behind=True)
        x = words + 32
        for button in self.buttons:
            button.move(x, (drawing.height - button.height()) // 2)
            button.show()
            x += button.width() + 8
        self.resize(whole.size())
        self._place()

    def _place(self) -> None:
        y = self.margin
        if self._at_foot:
            y = _GAP if self._raised else self._host.height() - self.height() - self.margin
        self.move((self._host.width() - self.width()) // 2, y)
