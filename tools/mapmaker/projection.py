"""From longitude and latitude to map units and back."""

from collections.abc import Mapping

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Point
from shapely.geometry.base import BaseGeometry

from mapmaker.design import Design, Place

Floats = NDArray[np.float64]
MARGIN = 12


class Lens:
    """Stretches one axis by a magnification that varies smoothly along it."""

    def __init__(self, magnification: Mapping[float, float], fixed: float) -> None:
        step = 0.1
        self._true = np.arange(-180, 180, step)
        factors = np.interp(self._true, list(magnification), list(magnification.values()))
        drawn = np.cumsum(factors) * step
        self._drawn = drawn - np.interp(fixed, self._true, drawn) + fixed

    def apply(self, degrees: Floats) -> Floats:
        return np.asarray(np.interp(degrees, self._true, self._drawn))

    def undo(self, degrees: Floats) -> Floats:
        return np.asarray(np.interp(degrees, self._drawn, self._true))


class Projection:
    """An equidistant conic projection, seen through two lenses and fitted to the playing area."""

    def __init__(self, design: Design, playing_area: BaseGeometry) -> None:
        south, north = np.radians(design.parallels)
        self._cone = (np.cos(south) - np.cos(north)) / (north - south)
        self._apex = np.cos(south) / self._cone + south
        self._meridian = design.meridian
        self._across = Lens(design.widen, design.meridian)
        self._up = Lens(design.heighten, sum(design.parallels) / 2)
        self._scale, self._shift = 1.0, np.zeros(2)
        low, high = np.reshape(self.shape(playing_area).bounds, (2, 2))
        size = np.array(design.size)
        self._scale = float(min((size - 2 * MARGIN) / (high - low)))
        self._shift = size / 2 - self._scale * (low + high) / 2

    def forward(self, places: Floats) -> Floats:
        """Project an (n, 2) array."""
        angle = self._cone * np.radians(self._across.apply(places[:, 0]) - self._meridian)
        radius = self._apex - np.radians(self._up.apply(places[:, 1]))
        points = np.column_stack([radius * np.sin(angle), radius * np.cos(angle)])
        return np.asarray(points * self._scale + self._shift)

    def inverse(self, x: Floats, y: Floats) -> tuple[Floats, Floats]:
        """The longitudes and latitudes of map points."""
        x, y = (x - self._shift[0]) / self._scale, (y - self._shift[1]) / self._scale
        longitude = np.degrees(np.arctan2(x, y) / self._cone) + self._meridian
        return self._across.undo(longitude), self._up.undo(np.degrees(self._apex - np.hypot(x, y)))

    def shape(self, geometry: BaseGeometry) -> BaseGeometry:
        return shapely.transform(geometry, self.forward)

    def point(self, place: Place) -> Point:
        return Point(self.forward(np.array([place]))[0])
