"""The item view and delegate behind every list in the window."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Generic

from PySide6.QtCore import QEvent, QModelIndex, QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QFrame,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from sandtable.ui.basics import theme
from sandtable.ui.models.rows import Index, Row, RowsModel
from sandtable.ui.widgets.drawing import Drawing, Spot

Draw = Callable[[Drawing, Row, int], int]
"""Lays a row out on a drawing, given how much room there is, and returns its height."""

TIGHT, SNUG, ROOMY = range(3)
ARROWS: dict[int, int] = {
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Up: -1,
}


class DrawingDelegate(QStyledItemDelegate, Generic[Row]):
    """Keeps a drawing of each row, so that a repaint costs one copy a row."""

    def __init__(self, model: RowsModel[Row], draw: Draw[Row], kept: int) -> None:
        super().__init__()
        self.width = 240
        self.room = ROOMY
        self._model = model

        @lru_cache(maxsize=kept)
        def lay_out(row: Row, width: int, room: int) -> Drawing:
            drawing = Drawing(width)
            drawing.height = draw(drawing, row, room)
            return drawing

        self._lay_out = lay_out

    def drawing(self, number: int, room: int | None = None) -> Drawing:
        row = self._model.rows[number]
        return self._lay_out(row, self.width, self.room if room is None else room)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(self.width, self.drawing(index.row()).height)


class RowsView(QTableView):
    """As tall as its rows or, if it `scrolls`, as tall as it is made.

    It is a one-column table because a QListView measures every row again when one is added.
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
        self._delegate = DrawingDelegate(self.rows, draw, kept=128 if scrolls else 24)
        self._scrolls = scrolls
        self.explain: Callable[[Drawing, QPoint], Spot | None] | None = None
        """Finds a word to explain at a point of a row, which then comes before any spot."""
        self._pointed: Spot | None = None
        self._reached = (0, -1)
        """The row, and the place among its spots, that the arrow keys have come to."""
        self.setAccessibleName(name)
        self.setModel(self.rows)
        self.setItemDelegate(self._delegate)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setShowGrid(False)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalScrollBar().setSingleStep(16)
        if not scrolls:
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self.setFixedHeight(0)
        self.rows.rowsInserted.connect(self._rows_came)
        self.rows.rowsRemoved.connect(self._rows_went)
        self.rows.dataChanged.connect(self._rows_changed)

    def height_with(self, room: int) -> int:
        return sum(self._delegate.drawing(n, room).height for n in range(len(self.rows.rows)))

    def set_room(self, room: int) -> None:
        if room != self._delegate.room:
            self._delegate.room = room
            self._measure(0, len(self.rows.rows))
            self.viewport().update()

    def set_width(self, width: int) -> None:
        """Lay the rows out for this width, without waiting to be resized."""
        # The scroll bar's lane is always kept free, so that rows do not wrap anew when it comes.
        width -= 9 if self._scrolls else 0
        if width != self._delegate.width:
            self._delegate.width = width
            self._measure(0, len(self.rows.rows))

    def spot_at(self, point: QPoint) -> Spot | None:
        """The spot at a point of the viewport, in the viewport's coordinates."""
        if (number := self.rowAt(point.y())) < 0:
            return None
        return next((spot for spot in self._spots(number) if spot.rect.contains(point)), None)

    def point_of(self, key: object) -> QPoint | None:
        """Where in the viewport to click for a key."""
        for number in range(len(self.rows.rows)):
            for spot in self._spots(number):
                if spot.key == key:
                    return spot.rect.center()
        return None

    def press(self, number: int, key: object) -> None:
        """Act on a key of a row."""
        self.pressed_spot.emit(key)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.set_width(self.width())

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self._reached_spot() is None:
            self._reached = (max(0, self.rowAt(0)), -1)
            self._reach(1)
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._point(None)
        self.viewport().update()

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
        # The table's own painting asks the model and the style about each row, to no purpose.
        area, ratio = event.rect(), self.devicePixelRatioF()
        with QPainter(self.viewport()) as painter:
            if (first := self.rowAt(area.top())) >= 0:
                for number in range(first, len(self.rows.rows)):
                    if (top := self.rowViewportPosition(number)) > area.bottom():
                        break
                    painter.drawPixmap(0, top, self._delegate.drawing(number).pixmap(ratio))
            if self.hasFocus() and (spot := self._reached_spot()):
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                for colour, weight in ((theme.NIGHT, 4), (theme.TEXT, 2)):
                    painter.setPen(QPen(theme.colour(colour), weight))
                    painter.drawRoundedRect(spot.rect.adjusted(1, 1, -1, -1), 5, 5)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        self._point(self._explained_at(point) or self.spot_at(point))

    def _explained_at(self, point: QPoint) -> Spot | None:
        if self.explain is None or (number := self.rowAt(point.y())) < 0:
            return None
        top = self.rowViewportPosition(number)
        spot = self.explain(self._delegate.drawing(number), point - QPoint(0, top))
        return spot._replace(rect=spot.rect.translated(0, top)) if spot else None

    def leaveEvent(self, event: QEvent) -> None:
        self._point(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        spot = self.spot_at(point)
        if event.button() == Qt.MouseButton.LeftButton and spot and spot.key is not None:
            self.grabbed.emit(spot.key)
            self.press(self.rowAt(point.y()), spot.key)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.released.emit(event.globalPosition().toPoint())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def _spots(self, number: int) -> list[Spot]:
        top = self.rowViewportPosition(number)
        spots = self._delegate.drawing(number).spots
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
                self._reached = number, place
                self.setCurrentIndex(self.rows.index(number))
                self.viewport().update()
                return
            number += by
            place = len(self._spots(number)) - 1 if by < 0 <= number else 0

    def _point(self, spot: Spot | None) -> None:
        if spot == self._pointed:
            return
        self._pointed = spot
        if spot and spot.key is not None:
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        else:
            self.viewport().unsetCursor()
        if spot:
            corner = self.viewport().mapToGlobal(spot.rect.topLeft())
            spot = spot._replace(rect=QRect(corner, spot.rect.size()))
        self.pointed.emit(spot)

    def _rows_came(self, _: QModelIndex, first: int, last: int) -> None:
        self._measure(first, last + 1)

    def _rows_went(self) -> None:
        self._measure(0, 0)

    def _rows_changed(self, first: QModelIndex, last: QModelIndex) -> None:
        self._measure(first.row(), last.row() + 1)

    def _measure(self, start: int, stop: int) -> None:
        for number in range(start, stop):
            self.setRowHeight(number, self._delegate.drawing(number).height)
        if not self._scrolls:
            self.setFixedHeight(self.verticalHeader().length())
