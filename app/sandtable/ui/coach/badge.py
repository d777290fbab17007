"""The numbered gold disc that ties a place on the map or the chart to its words."""

from PySide6.QtCore import QPoint, QRect

from sandtable.ui.basics import theme
from sandtable.ui.widgets.drawing import CENTRE, Drawing

GOLD = "#ffd45e"


def draw_badge(drawing: Drawing, centre: QPoint, number: int, size: int = 22) -> None:
    disc = QRect(centre.x() - size // 2, centre.y() - size // 2, size, size)
    drawing.box(disc, GOLD, theme.INK, size / 2, weight=1.5 if size > 18 else 1)
    font = theme.sans(round(size * (0.66 if number < 10 else 0.56)), 700)
    drawing.line(disc, str(number), font, theme.INK, CENTRE)
