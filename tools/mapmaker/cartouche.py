"""The legend and the compass rose."""

from math import atan2, degrees
from pathlib import Path

import shapely
from PySide6.QtCore import QRectF
from PySide6.QtGui import QFont, QPainter
from PySide6.QtSvg import QSvgRenderer
from shapely import LineString, Point, Polygon, affinity

from mapmaker import signs
from mapmaker.canvas import INK, colour, pen, shadow, trace
from mapmaker.design import Design, Tint
from mapmaker.lettering import SANS, SERIF, Face
from mapmaker.survey import Survey

RULE, FOAM = "#8c6d3c", "#f0eedb"
ENTRY = Face(SANS, 12, QFont.Weight.DemiBold)


def legend(painter: QPainter, design: Design, art: Path) -> None:
    x, y, width, height = design.legend.box
    card, middle = shapely.box(x, y, x + width, y + height), x + width / 2
    shadow(painter, card, 5)
    painter.fillPath(trace(card), colour("#f3e9cf"))
    for inset, weight in ((0, 1.2), (4, 1.1), (6.2, 0.4)):
        painter.strokePath(trace(card.buffer(-inset)), pen(RULE if inset else INK, weight))
    painter.fillPath(
        Face(SERIF, 22, spacing=0.1).set(design.legend.title, middle, y + 25), colour(INK)
    )
    subtitle = Face(SERIF, 13.5, QFont.Weight.Normal, italic=True)
    painter.fillPath(subtitle.set(design.legend.subtitle, middle, y + 44), colour(INK))
    painter.strokePath(
        trace(LineString([(x + 22, y + 57), (x + width - 22, y + 57)])), pen(RULE, 0.6)
    )
    painter.fillPath(trace(Point(middle, y + 57).buffer(3.2, quad_segs=1)), colour(RULE))
    columns = design.legend.columns
    pitch = (height - 74) / max(map(len, columns))
    for across, column in enumerate(columns):
        for down, (symbol, text) in enumerate(column):
            at = Point(x + 24 + across * (width - 42) / len(columns), y + 64 + (down + 0.5) * pitch)
            _symbol(painter, design, art, symbol, at)
            painter.fillPath(ENTRY.set(text, at.x + 14, at.y, centred=False), colour(INK))


def _symbol(painter: QPainter, design: Design, art: Path, symbol: str, at: Point) -> None:
    match symbol:
        case "population":
            signs.population(painter, at, 2)
        case "econ":
            signs.econ(painter, at, 4)
        case "slot":
            signs.slot(painter, at)
        case "town":
            signs.town(painter, at)
        case _ if symbol.split("|")[0] in design.tints:
            _swatch(painter, [design.tints[name] for name in symbol.split("|")], at)
        case _:
            box = QRectF(at.x - 7.5, at.y - 7.5, 15, 15)
            QSvgRenderer(str(art / f"{symbol}.svg")).render(painter, box)


def _swatch(painter: QPainter, tints: list[Tint], at: Point) -> None:
    width = 18 / len(tints)
    for index, tint in enumerate(tints):
        left = at.x - 9 + index * width
        patch = shapely.box(left, at.y - 6, left + width, at.y + 6)
        painter.fillPath(trace(patch), colour(tint.fill))
        if tint.hatched:
            for _ in range(3):  # a patch this small needs darker lines to read as hatched
                signs.hatch(painter, patch)
        painter.strokePath(trace(patch), pen(tint.edge, 1.4 / len(tints)))


def compass(painter: QPainter, survey: Survey) -> None:
    longitude, latitude = survey.design.compass
    at = survey.projection.point((longitude, latitude))
    north = survey.projection.point((longitude, latitude + 1))
    painter.save()
    painter.translate(at.x, at.y)
    painter.rotate(degrees(atan2(north.x - at.x, at.y - north.y)))
    for radius, weight in ((31, 0.9), (27.5, 0.5), (16, 0.5)):
        painter.strokePath(trace(Point(0, 0).buffer(radius)), pen(FOAM, weight, 0.7))
    for angle in range(0, 360, 10):
        tick = affinity.rotate(LineString([(0, 27.5), (0, 31)]), angle, (0, 0))
        painter.strokePath(trace(tick), pen(FOAM, 0.5, 0.7))
    for first, length, breadth in ((45, 27, 4), (0, 44, 5.5)):
        for angle in range(first, 360, 90):
            for side, fill in ((-breadth, FOAM), (breadth, "#2f5157")):
                half = Polygon([(0, 0), (side, -breadth), (0, -length)])
                path = trace(affinity.rotate(half, angle, (0, 0)))
                painter.fillPath(path, colour(fill))
                painter.strokePath(path, pen(FOAM, 0.5))
    painter.fillPath(Face(SERIF, 14).set("N", 0, -53), colour(FOAM))
    painter.restore()
