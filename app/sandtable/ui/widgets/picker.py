"""Choosing one of many by typing its number or part of its name."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from typing import NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from sandtable.ui.basics import theme
from sandtable.ui.widgets.button import Button
from sandtable.ui.widgets.drawing import Drawing
from sandtable.ui.widgets.floating import Floating
from sandtable.ui.widgets.rows import RowsView

_ROW = 26
_ROWS = 8


class PickRow(NamedTuple):
    key: str
    label: str
    current: bool = False

    def __str__(self) -> str:
        return self.label


def by_label(labels: Mapping[str, str]) -> dict[str, str]:
    """In an order that depends on the labels alone, with 9 before 10."""

    def order(key: str) -> list[str]:
        return [part.zfill(9) for part in re.findall(r"\d+|\D+", labels[key].casefold())]

    return {key: labels[key] for key in sorted(labels, key=order)}


class Picker(Floating):
    def __init__(self, over: QWidget, *, optional: bool) -> None:
        super().__init__(over, "", 400)
        self._labels: Mapping[str, str] = {}
        self._found: list[str] = []
        self._current = -1
        self._pick: Callable[[str], object] = str
        self.search = QLineEdit(placeholderText="Type a number, or part of a name")
        self.search.setAccessibleName("Search")
        self.search.textChanged.connect(self._find)
        self.list = RowsView("Matches", _draw, scrolls=True)
        self.list.setFixedHeight(_ROW * _ROWS)
        self.list.pressed_spot.connect(self._choose)
        self.column.addWidget(self.search)
        self.column.addWidget(self.list)
        self._optional = optional
        if optional:
            self.add_buttons(Button("Cancel", self.cancel))

    def ask(self, title: str, labels: Mapping[str, str], pick: Callable[[str], object]) -> None:
        self._labels, self._pick = labels, pick
        self.title.setText(title)
        self.setAccessibleName(title)
        self.search.clear()
        self._find("")
        self.present()
        self.search.setFocus()

    def confirm(self) -> None:
        if self._current >= 0:
            self._choose(self._found[self._current])

    def cancel(self) -> None:
        self.setHidden(self._optional)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and self._found:
            by = 1 if event.key() == Qt.Key.Key_Down else -1
            self._show(max(0, min(self._current + by, len(self._found) - 1)))
        else:
            event.ignore()

    def _choose(self, key: str) -> None:
        self.hide()
        self._pick(key)

    def _find(self, text: str) -> None:
        """A number is taken only when it is whole, so that a slip picks nothing else."""
        words = _plain(text).split()
        labels = {key: _plain(label) for key, label in self._labels.items()}
        self._found = [key for key in labels if all(word in labels[key] for word in words)]
        exact = [key for key in self._found if words and re.findall(r"^\d+", labels[key]) == words]
        self._found.sort(key=lambda key: key not in exact)
        sure = exact or (self._found and words and not text.strip().isdigit())
        self._show(0 if sure else -1)

    def _show(self, current: int) -> None:
        self._current = current
        rows = [PickRow(key, self._labels[key], n == current) for n, key in enumerate(self._found)]
        self.list.rows.set_rows(rows or [PickRow("", "Nothing here matches that.")])
        self.list.scroll_to(max(0, current))


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold().replace("\u2019", "'"))
    return "".join(each for each in letters if not unicodedata.combining(each))


def _draw(drawing: Drawing, row: PickRow, _: int) -> int:
    whole = QRect(0, 0, drawing.width, _ROW)
    if row.current:
        drawing.box(whole, theme.RAISED, theme.CYAN, 5)
    colour = theme.TEXT if row.key else theme.MUTED
    drawing.line(whole.adjusted(8, 0, -4, 0), row.label, theme.sans(14), colour)
    drawing.spot(whole, key=row.key or None)
    return _ROW
