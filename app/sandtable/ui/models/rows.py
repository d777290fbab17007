"""A list of immutable rows that says which of them have changed."""

from collections.abc import Hashable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal

from sandtable.core.display import Notice, TrackDisplay

Row = TypeVar("Row", bound=Hashable)


class RowsModel(QObject, Generic[Row]):
    """Rows are compared by value, so views hear only of those that differ."""

    changed = Signal(object)
    """The numbers of the rows that are new or different. Others may have gone from the end."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Row] = []

    def set_rows(self, rows: Sequence[Row], start: int = 0) -> None:
        """Replace the rows from `start` on."""
        held = self.rows
        differ = [n for n, row in enumerate(rows, start) if n >= len(held) or held[n] != row]
        if differ or start + len(rows) != len(held):
            held[start:] = rows
            self.changed.emit(differ)


def spoken(row: object) -> str:
    """What a screen reader says of a row."""
    if isinstance(row, TrackDisplay):
        return f"{row.name}: {row.value}"
    if isinstance(row, Notice):
        return f"{row.heading}: {row.title}. {row.text}"
    return str(row)
