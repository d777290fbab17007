"""The widget behind every list in the window."""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import accumulate
from typing import Any

from PySide6.QtCore import QEvent, QPoint, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QAccessible,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QScrollBar, QSizePolicy, QWidget

from sandtable.ui.basics import theme
from sandtable.ui.basics.speech import announce
from sandtable.ui.models.rows import Row, RowsModel, spoken
from sandtable.ui.widgets.drawing import Drawing, Spot
from sandtable.ui.widgets.spoken_list import SpokenList

Draw = Callable[[Drawing, Row, int], int]
"""Lays a row out on a drawing, given how much room there is, and returns its height."""

TIGHT, SNUG, ROOMY = range(3)
ARROWS: dict[int, int] = {
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Up: -1,
}
_BAR = 8
"""The width of the scroll bar."""


class RowsView(QWidget):
    """As tall as its rows or, if it `scrolls`, as tall as it is made.

    It keeps a drawing of each row, so that a repaint costs one copy a row. Qt's own item views
    are made of many widgets, and are slow to build and to lay out.
    """

    pressed_spot = Signal(object)
    """The key of the spot that was clicked."""
    grabbed = Signal(object)
    """The key of the spot on which the mouse button went down."""
    released = Signal(QPoint)
    """Where on the screen the mouse button came up."""
    pointed = Signal(object)
    """The Spot under the mouse, in screen coordinates, or None."""

    def __init__(
        self, name: str, draw: Draw[Any], model: RowsModel[Any] | None = None, scrolls: bool = False
    ) -> None:
        super().__init__()
        self.rows: RowsModel[Any] = RowsModel() if model is None else model
        self.bar = QScrollBar(self) if scrolls else None

        @lru_cache(maxsize=128 if scrolls else 64)
        def lay_out(row: Any, width: int, room: int) -> Drawing:
            drawing = Drawing(width)
            drawing.height = draw(drawing, row, room)
            return drawing

        self._lay_out = lay_out
        self._width, self._room = 240, ROOMY
        self._heights: list[int] = []
        self._tops = [0]
        """Where each row begins, and then where the last one ends."""
        self._totals: dict[int, int] = {}
        """By room, the height of all the rows."""
        self._spoken: SpokenList | None = None
        self.explain: Callable[[Drawing, QPoint], Spot | None] | None = None
        """Finds a word to explain at a point of a row, which then comes before any spot."""
        self._pointed: Spot | None = None
        self._reached = (0, -1)
        """The row, and the place among its spots, that the arrow keys have come to."""
        self.setAccessibleName(name)
        self.setAutoFillBackground(True)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        if self.bar:
            self.bar.setSingleStep(16)
            self._fit_bar()
            self.bar.valueChanged.connect(self._scrolled_to)
        else:
            self.setFixedHeight(0)
        self.rows.changed.connect(self._rows_changed)

    @property
    def scrolled(self) -> int:
        """How many pixels of the list lie above the widget's top."""
        return self.bar.value() if self.bar else 0

    def height_with(self, room: int) -> int:
        if room not in self._totals:
            self._totals[room] = sum(self.height_of(row, room) for row in self.rows.rows)
        return self._totals[room]

    def height_of(self, row: Any, room: int) -> int:
        """A long list can override this, so that rows which are never seen are never laid out."""
        return self._lay_out(row, self._width, room).height

    def prepare(self, row: Any) -> None:
        """Draw a row that is likely to be shown soon, or shown again."""
        ratio = self.devicePixelRatioF()
        self._lay_out(row, self._width, self._room).pixmap(ratio)
        for room in () if self.bar else (TIGHT, SNUG, ROOMY):  # a rail may change to any
            self._lay_out(row, self._width, room).prepare_parts(ratio)

    def rows_in_view(self) -> list[Any]:
        first, last = self.row_at(0), self.row_at(self.height())
        return self.rows.rows[first : None if last < 0 else last + 1]

    def set_room(self, room: int) -> None:
        if room != self._room:
            self._room = room
            self._measure(range(len(self.rows.rows)))

    def set_width(self, width: int) -> None:
        """Lay the rows out for this width, without waiting to be resized."""
        # The scroll bar's lane is always kept free, so that rows do not wrap anew when it comes.
        width -= _BAR + 1 if self.bar else 0
        if width != self._width:
            self._width = width
            self._rows_changed(range(len(self.rows.rows)))

    def row_at(self, y: int) -> int:
        """The number of the row at this height in the widget, or -1."""
        number = bisect_right(self._tops, y + self.scrolled) - 1
        return number if number < len(self._heights) else -1

    def row_rect(self, number: int) -> QRect:
        width = self.width() - (_BAR if self.bar and self.bar.maximum() else 0)
        return QRect(0, self._tops[number] - self.scrolled, width, self._heights[number])

    def scroll_to(self, number: int) -> None:
        """Scroll as little as will bring a row into view. With no such row, do nothing."""
        if self.bar and 0 <= number < len(self._heights):
            top, foot = self._tops[number : number + 2]
            self.bar.setValue(min(top, max(self.scrolled, foot - self.height())))

    def scroll_to_foot(self) -> None:
        if self.bar:
            self.bar.setValue(self.bar.maximum())

    def spot_at(self, point: QPoint) -> Spot | None:
        if (number := self.row_at(point.y())) < 0:
            return None
        return next((spot for spot in self._spots(number) if spot.rect.contains(point)), None)

    def point_of(self, key: object) -> QPoint | None:
        """Where to click for a key."""
        for number in range(len(self.rows.rows)):
            for spot in self._spots(number):
                if spot.key == key:
                    return spot.rect.center()
        return None

    def press(self, number: int, key: object) -> None:
        """Act on a key of a row."""
        self.pressed_spot.emit(key)

    def sizeHint(self) -> QSize:
        return QSize(256, 192)

    def minimumSizeHint(self) -> QSize:
        return QSize(54, 54)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.set_width(self.width())
        self._fit_bar()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.bar:
            self.bar.event(event)
        else:
            event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self._reached_spot() is None:
            self._reached = (max(0, self.row_at(0)), -1)
            self._reach(1)
        self.update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._point(None)
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (by := ARROWS.get(event.key())) is not None:
            self._reach(by)
            self._point(self._reached_spot())
        elif event.key() == Qt.Key.Key_Space and (spot := self._reached_spot()):
            if spot.key is not None:
                self.press(self._reached[0], spot.key)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        area, ratio, scrolled = event.rect(), self.devicePixelRatioF(), self.scrolled
        with QPainter(self) as painter:
            if (first := self.row_at(area.top())) >= 0:
                for number in range(first, len(self._heights)):
                    if (top := self._tops[number] - scrolled) > area.bottom():
                        break
                    self._drawing(number).show(painter, top, ratio)
            if self.hasFocus() and (spot := self._reached_spot()):
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                for colour, weight in ((theme.NIGHT, 4), (theme.TEXT, 2)):
                    painter.setPen(QPen(theme.colour(colour), weight))
                    painter.drawRoundedRect(spot.rect.adjusted(1, 1, -1, -1), 5, 5)
        if QAccessible.isActive():  # whatever changes the list also has it painted
            QTimer.singleShot(0, self, self._tell_the_screen_reader)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        self._point(self._explained_at(point) or self.spot_at(point))

    def _explained_at(self, point: QPoint) -> Spot | None:
        if self.explain is None or (number := self.row_at(point.y())) < 0:
            return None
        top = self._tops[number] - self.scrolled
        spot = self.explain(self._drawing(number), point - QPoint(0, top))
        return spot._replace(rect=spot.rect.translated(0, top)) if spot else None

    def leaveEvent(self, event: QEvent) -> None:
        self._point(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        spot = self.spot_at(point)
        if event.button() == Qt.MouseButton.LeftButton and spot and spot.key is not None:
            self.grabbed.emit(spot.key)
            self.press(self.row_at(point.y()), spot.key)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.released.emit(event.globalPosition().toPoint())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def _spots(self, number: int) -> list[Spot]:
        top = self._tops[number] - self.scrolled
        spots = self._drawing(number).spots
        return [spot._replace(rect=spot.rect.translated(0, top)) for spot in spots]

    def _reached_spot(self) -> Spot | None:
        number, place = self._reached
        spots = self._spots(number) if number < len(self.rows.rows) else []
        return spots[place] if 0 <= place < len(spots) else None

    def _reach(self, by: int) -> None:
        """Go to the next spot in either direction, if there is one."""
        number, place = self._reached[0], self._reached[1] + by
        while 0 <= number < len(self.rows.rows):
            if 0 <= place < len(self._spots(number)):
                if number != self._reached[0] or self._reached[1] < 0:
                    announce(self, spoken(self.rows.rows[number]))
                self._reached = number, place
                self.scroll_to(number)
                self.update()
                return
            number += by
            place = len(self._spots(number)) - 1 if by < 0 <= number else 0

    def _point(self, spot: Spot | None) -> None:
        if spot == self._pointed:
            return
        self._pointed = spot
        if spot and spot.key is not None:
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        else:
            self.unsetCursor()
        if spot:
            corner = self.mapToGlobal(spot.rect.topLeft())
            spot = spot._replace(rect=QRect(corner, spot.rect.size()))
        self.pointed.emit(spot)

    def _drawing(self, number: int) -> Drawing:
        return self._lay_out(self.rows.rows[number], self._width, self._room)

    def _rows_changed(self, numbers: Iterable[int]) -> None:
        self._totals = {}
        self._measure(numbers)

    def _measure(self, numbers: Iterable[int]) -> None:
        """Measure these rows again, and repaint them and any that they have moved."""
        rows, heights, old, numbers = self.rows.rows, self._heights, self._tops, list(numbers)
        heights[len(rows) :] = []
        for number in numbers:
            heights[number : number + 1] = [self.height_of(rows[number], self._room)]
        self._tops = [0, *accumulate(heights)]
        self._totals[self._room] = self._tops[-1]
        if self._tops == old:
            for number in numbers:
                self.update(self.row_rect(number))
            return
        self.update()
        if self.bar:
            self._fit_bar()
        else:
            self.setFixedHeight(self._tops[-1])

    def _fit_bar(self) -> None:
        if bar := self.bar:
            height = self.height()
            bar.setGeometry(self.width() - _BAR, 0, _BAR, height)
            bar.setPageStep(height)
            bar.setMaximum(max(0, self._tops[-1] - height))
            bar.setVisible(self._tops[-1] > height)

    def _scrolled_to(self, _: int) -> None:
        self.update()

    def _tell_the_screen_reader(self) -> None:
        self._spoken = self._spoken or SpokenList(self)
        rows = zip(map(spoken, self.rows.rows), self._heights, strict=True)
        self._spoken.follow(list(rows), self.scrolled)
