"""The printed signs, which the map and its legend share."""

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath
from shapely import Point, Polygon
from shapely.geometry.base import BaseGeometry

from mapmaker.canvas import INK, PAPER, colour, pen, trace
from mapmaker.lettering import FIGURE
from mapmaker.survey import ROUTE_WIDTH, TOWN_RADIUS


def population(painter: QPainter, at: Point, value: int) -> None:
    _outlined(painter, at.buffer(7.6), PAPER, 1)
    painter.fillPath(FIGURE.set(str(value), at.x, at.y), colour(INK))


def econ(painter: QPainter, at: Point, value: int) -> None:
    angles = np.arange(6) * np.pi / 3
    hexagon = Polygon(np.column_stack([at.x + 9.2 * np.cos(angles), at.y + 9.2 * np.sin(angles)]))
    _outlined(painter, hexagon, "#e9c979", 1.2)
    painter.fillPath(FIGURE.set(str(value), at.x, at.y), colour(INK))


def slot(painter: QPainter, at: Point, ink: str = INK) -> None:
    oval = QPainterPath()
    oval.addEllipse(QRectF(at.x - 9.6, at.y - 7, 18.2, 13))
    painter.fillPath(oval, colour(ink, 0.09))
    painter.strokePath(oval, pen(ink, 0.8, 0.62, dashes=(2.1, 1.45)))


def town(painter: QPainter, at: Point) -> None:
    _outlined(painter, at.buffer(TOWN_RADIUS - 0.7), PAPER, 1.5)
    painter.fillPath(trace(at.buffer(2)), colour(INK))


def track(painter: QPainter, line: BaseGeometry) -> None:
    path = trace(line)
    painter.strokePath(path, pen(PAPER, ROUTE_WIDTH + 1.8, 0.5))
    painter.strokePath(path, pen("#2a1f16", ROUTE_WIDTH - 0.6))
    painter.strokePath(path, pen(PAPER, 2.3, dashes=(6.5, 6.5)))


def hatch(painter: QPainter, shape: BaseGeometry) -> None:
    left, top, right, bottom = shape.bounds
    lines = QPainterPath()
    # Lines lie on one grid, so that they run on from a region into its neighbour.
    for reach in range(int(left + top) // 6 * 6, int(right + bottom) + 6, 6):
        lines.moveTo(reach - top, top)
        lines.lineTo(reach - bottom, bottom)
    painter.save()
    painter.setClipPath(trace(shape))
    painter.strokePath(lines, pen("#3f7a45", 0.9, 0.17))
    painter.restore()


def _outlined(painter: QPainter, shape: BaseGeometry, fill: str, width: float) -> None:
    painter.fillPath(trace(shape), colour(fill))
    painter.strokePath(trace(shape), pen(INK, width))
