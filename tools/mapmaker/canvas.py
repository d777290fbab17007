"""Painting shapely shapes with Qt, in map units."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import shapely
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QPolygonF
from shapely.geometry.base import BaseGeometry

INK, PAPER, BRASS = "#33261b", "#fbf4e0", "#d2ad63"


@contextmanager
def painting(pixels: NDArray[np.uint8], sheet: BaseGeometry) -> Iterator[QPainter]:
    """A painter that draws into an RGBX array which shows `sheet`."""
    height, width, _ = pixels.shape
    image = QImage(pixels.data, width, height, QImage.Format.Format_RGBX8888)
    left, top, right, bottom = sheet.bounds
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(width / (right - left), height / (bottom - top))
        painter.translate(-left, -top)
        yield painter


def trace(shape: BaseGeometry) -> QPainterPath:
    path = QPainterPath()
    for part in shapely.get_parts(shape):
        for line in shapely.get_rings(part) if part.geom_type == "Polygon" else [part]:
            path.addPolygon(QPolygonF([QPointF(x, y) for x, y in shapely.get_coordinates(line)]))
    return path


def colour(name: str, opacity: float = 1) -> QColor:
    result = QColor(name)
    result.setAlphaF(opacity)
    return result


def pen(name: str, width: float, opacity: float = 1, dashes: tuple[float, ...] = ()) -> QPen:
    """A round-jointed pen. `dashes` are in map units."""
    result = QPen(colour(name, opacity), width)
    result.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    result.setCapStyle(Qt.PenCapStyle.FlatCap if dashes else Qt.PenCapStyle.RoundCap)
    if dashes:
        result.setDashPattern([length / width for length in dashes])
    return result


def shadow(painter: QPainter, shape: BaseGeometry, depth: float) -> None:
    """A soft shadow, as of light from the upper left."""
    for spread in np.linspace(-0.3, 1.2, 9) * depth:
        path = trace(shape.buffer(spread)).translated(depth * 0.25, depth * 0.5)
        painter.fillPath(path, colour("#1c1208", 0.055))
