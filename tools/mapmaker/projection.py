"""From longitude and latitude to map units and back."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import LineString, Point
from shapely.geometry.base import BaseGeometry

from mapmaker.design import Conic, Design, Inset, Pinned, Place

Floats = NDArray[np.float64]
MARGIN = 12


class Projection(ABC):
    @abstractmethod
    def forward(self, places: Floats) -> Floats:
        """Project an (n, 2) array."""

    @abstractmethod
    def inverse(self, x: Floats, y: Floats) -> tuple[Floats, Floats]:
        """The longitudes and latitudes of map points."""

    def shape(self, geometry: BaseGeometry) -> BaseGeometry:
        return shapely.transform(geometry, self.forward)

    def point(self, place: Place) -> Point:
        return Point(self.forward(np.array([place]))[0])

    def window(self, shown: BaseGeometry) -> BaseGeometry:
        """The box of longitudes and latitudes that holds a part of the map, with a margin."""
        edge = shapely.get_coordinates(shown.buffer(40).segmentize(20))
        return LineString(np.column_stack(self.inverse(*edge.T))).envelope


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


class ConicProjection(Projection):
    """An equidistant conic projection, seen through two lenses and fitted to the playing area."""

    def __init__(self, conic: Conic, size: tuple[int, int], playing_area: BaseGeometry) -> None:
        south, north = np.radians(conic.parallels)
        self._cone = (np.cos(south) - np.cos(north)) / (north - south)
        self._apex = np.cos(south) / self._cone + south
        self._meridian = conic.meridian
        self._across = Lens(conic.widen, conic.meridian)
        self._up = Lens(conic.heighten, sum(conic.parallels) / 2)
        self._scale, self._shift = 1.0, np.zeros(2)
        low, high = np.reshape(self.shape(playing_area).bounds, (2, 2))
        self._scale = float(min((np.array(size) - 2 * MARGIN) / (high - low)))
        self._shift = np.array(size) / 2 - self._scale * (low + high) / 2

    def forward(self, places: Floats) -> Floats:
        angle = self._cone * np.radians(self._across.apply(places[:, 0]) - self._meridian)
        radius = self._apex - np.radians(self._up.apply(places[:, 1]))
        points = np.column_stack([radius * np.sin(angle), radius * np.cos(angle)])
        return np.asarray(points * self._scale + self._shift)

    def inverse(self, x: Floats, y: Floats) -> tuple[Floats, Floats]:
        x, y = (x - self._shift[0]) / self._scale, (y - self._shift[1]) / self._scale
        longitude = np.degrees(np.arctan2(x, y) / self._cone) + self._meridian
        return self._across.undo(longitude), self._up.undo(np.degrees(self._apex - np.hypot(x, y)))


class RubberSheet(Projection):
    """A thin-plate spline: the smoothest surface that takes every pinned place to its point."""

    GRID, REACH = 8, 80

    def __init__(self, pinned: Pinned, sheet: BaseGeometry) -> None:
        places, points = np.array(list(pinned.pins)), np.array(list(pinned.pins.values()))
        self._pins = places
        terms = self._terms(places)
        balance = np.column_stack([terms[:, -3:].T, np.zeros((3, 3))])
        self._weights = np.linalg.solve(
            np.vstack([terms, balance]), np.pad(points, ((0, 3), (0, 0)))
        )
        # The spline has no closed inverse: it is solved once on a grid and interpolated from there.
        left, top, right, bottom = sheet.buffer(self.REACH).bounds
        self._corner = left, top
        grid = np.moveaxis(np.mgrid[left : right : self.GRID, top : bottom : self.GRID], 0, -1)
        wanted = grid.reshape(-1, 2)
        nearest = np.linalg.norm(wanted[:, None] - points, axis=2).argmin(axis=1)
        self._places = self._solve(wanted, places[nearest]).reshape(grid.shape)

    def forward(self, places: Floats) -> Floats:
        return np.asarray(self._terms(places) @ self._weights)

    def inverse(self, x: Floats, y: Floats) -> tuple[Floats, Floats]:
        across, u = np.divmod((x - self._corner[0]) / self.GRID, 1)
        down, v = np.divmod((y - self._corner[1]) / self.GRID, 1)
        i, j = across.astype(int), down.astype(int)
        longitude, latitude = (
            (known[i, j] * (1 - u) + known[i + 1, j] * u) * (1 - v)
            + (known[i, j + 1] * (1 - u) + known[i + 1, j + 1] * u) * v
            for known in np.moveaxis(self._places, -1, 0)
        )
        return longitude, latitude

    def _terms(self, places: Floats) -> Floats:
        squared = ((places[:, None] - self._pins) ** 2).sum(axis=2)
        return np.column_stack([squared * np.log(squared + 1e-12), np.ones(len(places)), places])

    def _solve(self, points: Floats, places: Floats) -> Floats:
        """The places that land on `points`, by Newton's method in steps of at most a degree."""
        nudge = 1e-3
        for _ in range(24):
            here = self.forward(places)
            if np.abs(points - here).max() < 0.01:
                return places
            slopes = [(self.forward(places + step) - here) / nudge for step in np.eye(2) * nudge]
            move = np.linalg.solve(np.stack(slopes, axis=-1), (points - here)[..., None])[..., 0]
            places = places + move / np.maximum(1, np.linalg.norm(move, axis=1, keepdims=True))
        raise SystemExit("The pins fold the map over itself.")


class InsetProjection(Projection):
    """Evenly spaced meridians and parallels, true to shape at the inset's centre."""

    def __init__(self, inset: Inset) -> None:
        x, y, width, height = inset.box
        stretch = 1 / np.cos(np.radians(inset.centre[1]))
        self._scale = np.array([1, -stretch]) * width / inset.degrees_wide
        self._shift = np.array([x + width / 2, y + height / 2]) - self._scale * inset.centre

    def forward(self, places: Floats) -> Floats:
        return np.asarray(places * self._scale + self._shift)

    def inverse(self, x: Floats, y: Floats) -> tuple[Floats, Floats]:
        return (x - self._shift[0]) / self._scale[0], (y - self._shift[1]) / self._scale[1]


def projection_for(design: Design, playing_area: BaseGeometry, sheet: BaseGeometry) -> Projection:
    if isinstance(design.projection, Pinned):
        return RubberSheet(design.projection, sheet)
    return ConicProjection(design.projection, design.size, playing_area)
