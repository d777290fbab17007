"""Turns a few points per border into natural-looking lines, and the lines into regions."""

from collections.abc import Mapping, Sequence

import numpy as np
import shapely
from shapely import LineString, Point
from shapely.geometry.base import BaseGeometry

from mapmaker.projection import Floats

WAVES = ((52, 2.3), (24, 1.4), (11, 0.75), (5, 0.35))  # wavelength, amplitude
SNAP, FREE = 6, 14  # a border lies on a route within SNAP of it, and ignores one beyond FREE


def smooth(line: BaseGeometry, reach: int = 16) -> LineString:
    """Round a line's corners over about `reach` units, keeping its ends."""
    steps = np.linspace(0, line.length, int(line.length))
    points = shapely.get_coordinates([line.interpolate(step) for step in steps])
    before, after = (
        2 * points[0] - points[reach:0:-1],
        2 * points[-1] - points[-2 : -reach - 2 : -1],
    )
    padded = np.concatenate([before, points, after])
    window = np.hanning(2 * reach + 1)
    axes = [np.convolve(axis, window / window.sum(), "valid") for axis in padded.T]
    return LineString(np.column_stack(axes))


def wander(line: BaseGeometry) -> LineString:
    """Make a line wander freely."""
    points = shapely.get_coordinates(line.segmentize(1))
    return LineString(points + _noise(points))


def roughen(line: BaseGeometry, routes: BaseGeometry, towns: BaseGeometry) -> LineString:
    """Make a border wander, except where it follows a route or runs into a town.

    The displacement depends on position alone, so lines that met still meet.
    """
    if routes.is_empty:
        return wander(line)
    points = shapely.get_coordinates(line.segmentize(1))
    nearest = shapely.get_coordinates(shapely.shortest_line(shapely.points(points), routes))[1::2]
    freedom = np.clip((np.hypot(*(nearest - points).T) - SNAP) / (FREE - SNAP), 0, 1)[:, None]
    moved = nearest + freedom * (points + _noise(points) - nearest)
    if towns.is_empty:
        return LineString(moved)
    # Near a town every border keeps its own heading, so that each region still reaches it.
    away = np.clip(shapely.distance(shapely.points(points), towns) / FREE - 1, 0, 1)[:, None]
    return LineString(points + away * (moved - points))


def _noise(points: Floats) -> Floats:
    random = np.random.default_rng(1)
    shift = np.zeros_like(points)
    for wavelength, amplitude in WAVES:
        for _ in range(5):
            heading = random.uniform(0, np.pi)
            along = points @ [np.cos(heading), np.sin(heading)] / random.uniform(0.8, 1.3)
            phase = 2 * np.pi * along[:, None] / wavelength + random.uniform(0, 2 * np.pi, 2)
            shift += amplitude / 2 * np.sin(phase)
    return shift


def cut(
    area: BaseGeometry, lines: Sequence[BaseGeometry], seeds: Mapping[str, Point]
) -> dict[str, BaseGeometry]:
    """Cut `area` along `lines` and name the cells by the seeds that they hold."""
    edges = shapely.union_all([area.boundary, *lines], grid_size=0.01)
    faces = shapely.get_parts(shapely.polygonize(shapely.get_parts(edges)))
    cells = [cell for cell in faces if area.contains(cell.representative_point())]
    seeded = {name: min(cells, key=seed.distance) for name, seed in seeds.items()}
    for name, cell in seeded.items():
        if others := [other for other in seeded if other != name and seeded[other] is cell]:
            raise SystemExit(f"No border separates {name} from {', '.join(others)}.")
    parts = {name: [cell] for name, cell in seeded.items()}
    # Islands, and slivers between a border and the coast, join the nearest region.
    for cell in cells:
        if not any(cell is taken for taken in seeded.values()):
            inside = cell.representative_point()
            parts[min(seeded, key=lambda name: seeded[name].distance(inside))].append(cell)
    return {name: shapely.union_all(found) for name, found in parts.items()}
