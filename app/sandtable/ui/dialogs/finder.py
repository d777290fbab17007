"""What the rules reference and the card browser share: a searchable list beside a page."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from sandtable.ui.basics import theme
from sandtable.ui.widgets.drawing import RIGHT, Drawing
from sandtable.ui.widgets.labels import Label
from sandtable.ui.widgets.rows import RowsView


class Item(NamedTuple):
    number: str
    title: str
    text: str
    """Searched, with the number and the title."""
    major: bool = False


class _Row(NamedTuple):
    place: int
    item: Item
    current: bool
    mark: str
    numbered: bool

    def __str__(self) -> str:
        return f"{self.item.number} {self.item.title} {self.mark}".strip()


class Finder(QDialog):
    """It is not modal, so that it can stay open beside the game."""

    def __init__(self, parent: QWidget, title: str, items: Sequence[Item], page: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.current = 0
        self.found = list(range(len(items)))
        self.marks = [""] * len(items)
        """A word or two to show beside each item."""
        self._items = items
        self.search = QLineEdit(placeholderText="Search", clearButtonEnabled=True)
        self.search.textChanged.connect(self.filter)
        self.contents = RowsView("Contents", _draw_row, scrolls=True)
        self.contents.pressed_spot.connect(self.turn_to)
        self._nothing = Label("Nothing matches.", theme.sans(14), theme.MUTED)
        self._nothing.hide()
        side = QWidget()
        side.setFixedWidth(290)
        self.side = QVBoxLayout(side)
        self.side.setContentsMargins(0, 0, 0, 0)
        self.side.addWidget(self.search)
        self.side.addWidget(self._nothing)
        self.side.addWidget(self.contents, 1)
        columns = QHBoxLayout(self)
        columns.setContentsMargins(14, 14, 14, 14)
        columns.setSpacing(12)
        columns.addWidget(side)
        columns.addWidget(page, 1)

    @property
    def words(self) -> list[str]:
        return self.search.text().casefold().split()

    def admits(self, place: int) -> bool:
        item = self._items[place]
        text = f"{item.number} {item.title} {item.text}".casefold()
        return all(word in text for word in self.words)

    def show_page(self, place: int) -> None:
        raise NotImplementedError

    def filter(self) -> None:
        self.found = [place for place in range(len(self._items)) if self.admits(place)]
        self._nothing.setVisible(not self.found)
        words = self.words
        titles = ((place, self._items[place].title.casefold()) for place in self.found)
        named = [place for place, title in titles if words and all(w in title for w in words)]
        candidates = named or self.found or [self.current]
        self.turn_to(self.current if self.current in candidates else candidates[0])

    def open_at(self, place: int | None) -> None:
        """Come to the front, at this item or else where the reader was."""
        self.show()
        self.raise_()
        self.activateWindow()
        if place is not None:
            self.search.clear()
        if self._items:
            self.turn_to(self.current if place is None else place)

    def turn_to(self, place: int) -> None:
        self.current, numbered = place, any(item.number for item in self._items)
        rows = [
            _Row(each, self._items[each], each == place, self.marks[each], numbered)
            for each in self.found
        ]
        self.contents.rows.set_rows(rows)
        if place in self.found:
            self.contents.scroll_to(self.found.index(place))
        self.show_page(place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Up.value: -1, Qt.Key.Key_Down.value: 1}.get(event.key())
        if step is None or self.current not in self.found:
            super().keyPressEvent(event)
        else:
            self.turn_to(self.found[(self.found.index(self.current) + step) % len(self.found)])


def _draw_row(drawing: Drawing, row: _Row, _: int) -> int:
    item = row.item
    font = theme.serif(17) if item.major else theme.sans(14)
    colour = theme.GOLD if row.current else theme.TEXT
    used = drawing.line(
        QRect(0, 4, drawing.width - 5, 18), row.mark, theme.sans(11), theme.MUTED, RIGHT
    )
    x = 50 if row.numbered else 8 if item.major else 20
    height = drawing.text(x, 4, drawing.width - x - 12 - used, item.title, font, colour) + 5
    drawing.line(QRect(8, 4, 40, font.pixelSize() + 4), item.number, theme.sans(12), theme.BRASS)
    whole = QRect(0, 0, drawing.width, height)
    if row.current:
        drawing.box(whole, theme.RAISED, behind=True)
    drawing.spot(whole, key=row.place)
    return height
