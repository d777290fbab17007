"""A list model over immutable rows."""

from collections.abc import Hashable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt

from sandtable.core.display import Notice, TrackDisplay

Row = TypeVar("Row", bound=Hashable)
Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class RowsModel(QAbstractListModel, Generic[Row]):
    """Rows are compared by value, so views hear only of those that differ.

    `str(row)` is what a screen reader says of one.
    """

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Row] = []

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return _spoken(self.rows[index.row()])
        return None

    def set_rows(self, rows: Sequence[Row], start: int = 0) -> None:
        """Replace the rows from `start` on."""
        end = start + len(rows)
        if end < len(self.rows):
            self.beginRemoveRows(_ROOT, end, len(self.rows) - 1)
            del self.rows[end:]
            self.endRemoveRows()
        held = len(self.rows)
        for number, row in zip(range(start, held), rows, strict=False):
            if self.rows[number] != row:
                self.set_row(number, row)
        if end > held:
            self.beginInsertRows(_ROOT, held, end - 1)
            self.rows += rows[held - start :]
            self.endInsertRows()

    def set_row(self, number: int, row: Row) -> None:
        self.rows[number] = row
        self.dataChanged.emit(self.index(number), self.index(number))


def _spoken(row: object) -> str:
    if isinstance(row, TrackDisplay):
        return f"{row.name}: {row.value}"
    if isinstance(row, Notice):
        return f"{row.heading}: {row.title}. {row.text}"
    return str(row)
