"""The card that explains whatever the mouse rests on."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPoint, QRect, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from sandtable.ui.basics import theme
from sandtable.ui.widgets.drawing import RIGHT, Drawing, Entry, Spot, Tip, picture_width, width_of

_WIDTH = 290
_MARGIN = 12
_INNER = _WIDTH - 2 * _MARGIN
_DELAY_MS = 220


class HoverCard(QWidget):
    """A tip is worked out only once the mouse rests, so that a passing mouse costs nothing."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.tip: Tip | None = None
        self._drawing = Drawing(_WIDTH)
        self._pending: tuple[Callable[[], Tip | None], QRect, bool, QRect | None] | None = None
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._appear)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def offer(
        self,
        make: Callable[[], Tip | None],
        beside: QRect,
        *,
        above: bool = False,
        within: QRect | None = None,
    ) -> None:
        """Show a tip shortly, beside or above a rectangle in screen coordinates.

        It keeps `within` a part of the parent, if one is given.
        """
        self.dismiss()
        self._pending = make, beside, above, within
        self._timer.start()

    def offer_spot(self, spot: Spot | None) -> None:
        """Show the tip of a spot whose rectangle is in screen coordinates, if it has one."""
        if spot and (tip := spot.tip):
            self.offer(lambda: tip, spot.rect)
        else:
            self.dismiss()

    def renew(self) -> None:
        """Work the tip that is showing out again, since more is now known."""
        if self.tip is not None:
            self._appear()

    def dismiss(self) -> None:
        self._timer.stop()
        self.tip = self._pending = None
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._drawing.pixmap(self.devicePixelRatioF()))

    def _appear(self) -> None:
        parent = self.parentWidget()
        if self._pending is None or parent is None:
            return
        make, beside, above, within = self._pending
        self.tip = make()
        if self.tip is None:
            return
        self._drawing = _draw(self.tip)
        self.resize(_WIDTH, self._drawing.height)
        beside = QRect(parent.mapFromGlobal(beside.topLeft()), beside.size())
        self.move(self._corner(beside, (within or parent.rect()).adjusted(4, 4, -4, -4), above))
        self.raise_()
        self.show()

    def _corner(self, beside: QRect, room: QRect, above: bool) -> QPoint:
        x = beside.right() + 12
        if x + _WIDTH > room.right():
            x = beside.left() - 12 - _WIDTH
        y = beside.top()
        if y + self.height() > room.bottom():
            y = min(beside.bottom(), room.bottom()) - self.height()
        if above or x < room.left():
            x, y = beside.center().x() - _WIDTH // 2, beside.top() - self.height() - 6
        return QPoint(max(room.left(), x), max(room.top(), y))


def _draw(tip: Tip) -> Drawing:
    drawing = Drawing(_WIDTH)
    y = drawing.text(_MARGIN, 9, _INNER, tip.title, theme.serif(19), theme.TEXT)
    y = drawing.text(_MARGIN, y, _INNER, tip.subtitle, theme.sans(12), theme.MUTED)
    if tip.entries:
        y = _draw_entries(drawing, y + 5, tip.entries, theme.TEXT)
    if tip.text:
        y = drawing.text(_MARGIN, y + 6, _INNER, tip.text, theme.sans(13), theme.PROSE)
    previews = bool(tip.outcome or tip.then)
    if previews:
        drawing.box(QRect(_MARGIN, y + 8, _INNER, 1), theme.EDGE)
        heading = QRect(_MARGIN, y + 12, _INNER, 18)
        drawing.line(heading, "IF YOU CHOOSE THIS", theme.capitals(), theme.CYAN)
        y = _draw_entries(drawing, y + 31, tip.outcome, theme.PALE_CYAN)
        y = drawing.text(_MARGIN, y + 2, _INNER, tip.then, theme.sans(13), theme.MUTED)
    drawing.height = y + 11
    edge = theme.DIM_CYAN if previews else theme.TRAY
    drawing.box(QRect(0, 0, _WIDTH, drawing.height), "#0e161a", edge, 8, behind=True)
    return drawing


def _draw_entries(drawing: Drawing, y: int, entries: Sequence[Entry], colour: str) -> int:
    label, value = theme.sans(13), theme.sans(13, 700)
    x = _MARGIN + 25 * any(entry.picture for entry in entries)
    for entry in entries:
        if entry.picture:
            left = _MARGIN + (20 - picture_width(entry.picture, 16)) // 2
            drawing.picture(entry.picture, left, y + 1, 16)
        room = _WIDTH - _MARGIN - x
        needed = width_of(entry.value, value)
        if needed > room * 2 // 3 and needed + width_of(entry.label, label) + 8 > room:
            y = drawing.text(x, y + 1, room, entry.label, label, theme.TEXT)
            y = drawing.text(x + 10, y, room - 10, entry.value, value, colour) + 2
        else:
            drawing.line(QRect(x, y, room, 18), entry.value, value, colour, RIGHT)
            y = drawing.text(x, y + 1, room - needed - 8, entry.label, label, theme.TEXT) + 2
    return y
