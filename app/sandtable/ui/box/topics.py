"""The list of topics, with how much of each has been confirmed."""

from typing import NamedTuple

from PySide6.QtCore import QRect

from sandtable.ui.basics import theme
from sandtable.ui.widgets.drawing import RIGHT, Drawing


class TopicRow(NamedTuple):
    name: str
    confirmed: int
    total: int
    current: bool

    def __str__(self) -> str:
        return f"{self.name}, {self.confirmed} of {self.total} confirmed"


def draw_topic(drawing: Drawing, row: TopicRow, _: int) -> int:
    card, done = QRect(0, 0, drawing.width, 38), row.confirmed == row.total
    drawing.box(
        card,
        "#3d3a2b" if row.current else theme.PANEL,
        theme.BRASS if row.current else theme.EDGE,
        7,
    )
    line = card.adjusted(10, 3, -10, -11)
    count = "✓ Done" if done else f"{row.confirmed} of {row.total}"
    used = drawing.line(
        line, count, theme.sans(12, 600), theme.GOOD if done else theme.MUTED, RIGHT
    )
    ink = theme.GOLD if row.current else theme.TEXT
    drawing.line(line.adjusted(0, 0, -used - 4, 0), row.name, theme.serif(16), ink)
    bar = QRect(10, 28, drawing.width - 20, 4)
    drawing.box(bar, theme.NIGHT, radius=2)
    if row.confirmed:
        bar.setWidth(max(4, bar.width() * row.confirmed // row.total))
        drawing.box(bar, theme.GOOD, radius=2)
    drawing.spot(card, key=row.name)
    return card.height() + 4
