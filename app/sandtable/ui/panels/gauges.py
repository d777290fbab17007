"""The strip above the map: figures that race toward a goal, each with the pace that it needs."""

from PySide6.QtCore import QRect

from sandtable.core.display import Gauge
from sandtable.core.game import Game
from sandtable.core.wording import MINUS
from sandtable.ui.basics import theme
from sandtable.ui.basics.art import art
from sandtable.ui.widgets.drawing import RIGHT, Drawing, Tip, first_that_fits, width_of

HEIGHT = 46
_PAD = 12
_CHIEF_SHARE = 0.6


class Gauges(tuple[Gauge, ...]):
    __slots__ = ()

    def __str__(self) -> str:
        return " ".join(f"{_title(each)}. {each.verdict}." for each in self)


def _title(gauge: Gauge) -> str:
    return f"{gauge.name}: {gauge.value}" + f" of {gauge.goal}" * bool(gauge.goal)


def draw_gauges(game: Game, drawing: Drawing, gauges: Gauges, room: int) -> int:
    drawing.box(QRect(0, 0, drawing.width, HEIGHT), ("#1f2d32", "#131e22"), radius=0)
    chief = round(drawing.width * _CHIEF_SHARE) if len(gauges) > 1 else drawing.width
    x = 0
    for gauge in gauges:
        width = (drawing.width - chief) // (len(gauges) - 1) if x else chief
        if x:
            drawing.box(QRect(x, 7, 1, HEIGHT - 14), theme.TRAY, radius=0)
        _draw_gauge(game, drawing, gauge, QRect(x + _PAD, 0, width - 2 * _PAD, HEIGHT), not x)
        x += width
    return HEIGHT


def _draw_gauge(game: Game, drawing: Drawing, gauge: Gauge, area: QRect, chief: bool) -> None:
    drawing.spot(area, Tip(_title(gauge), gauge.verdict, text=gauge.help))
    if used := drawing.picture(art(game, gauge.art), area.x(), 6, 34):
        area = area.adjusted(used + 9, 0, 0, 0)
    line = QRect(area.x(), 2, area.width(), 25)
    for text, font, colour in (
        (gauge.name, theme.serif(21 if chief else 16), theme.TEXT),
        (str(gauge.value).replace("-", MINUS), theme.sans(23 if chief else 17, 700), theme.GOLD),
        (f"of {gauge.goal}" * bool(gauge.goal), theme.sans(13), theme.MUTED),
    ):
        line = line.adjusted(drawing.line(line, text, font, colour) + 6, 0, 0, 0)
    behind = gauge.pace is not None and gauge.value < gauge.pace
    colour = theme.GOLD if gauge.pace is None else theme.WARNING if behind else theme.GOOD
    fonts = [theme.sans(size, 600) for size in (14, 13, 12, 11)]
    verdict = gauge.verdict
    if width_of(verdict, fonts[-2]) > line.width():
        verdict = gauge.brief
    drawing.line(line, verdict, first_that_fits(fonts, verdict, line.width()), colour, RIGHT)
    if gauge.goal:
        _draw_bar(drawing, gauge, QRect(area.x(), 29, area.width(), 10), colour, chief)
    else:
        drawing.line(QRect(area.x(), 26, area.width(), 16), gauge.help, theme.sans(12), theme.MUTED)


def _draw_bar(drawing: Drawing, gauge: Gauge, bar: QRect, colour: str, stepped: bool) -> None:
    def reach(value: int) -> int:
        return bar.width() * max(0, min(value, gauge.goal)) // gauge.goal

    drawing.box(bar, theme.NIGHT, theme.EDGE, 2)
    drawing.box(QRect(bar.x(), bar.y(), reach(gauge.value), bar.height()), colour, radius=2)
    for step in range(1, gauge.goal) if stepped and gauge.goal * 6 < bar.width() else ():
        drawing.box(QRect(bar.x() + reach(step), bar.y(), 2, bar.height()), theme.PANEL, radius=0)
    if gauge.pace is not None:
        mark = QRect(bar.x() + reach(gauge.pace) - 1, bar.y() - 3, 4, bar.height() + 7)
        drawing.box(mark, "#ffffff", theme.INK, 1)
