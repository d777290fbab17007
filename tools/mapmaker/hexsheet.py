"""A hex map: its geometry, the map.json that describes it, and the terrain painted on it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import cos, pi, sin, sqrt
from random import Random
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image, ImageFilter
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont, QPainter, QPainterPath, QPolygonF
from shapely import LineString, Point, Polygon

from mapmaker.canvas import INK, PAPER, colour, painting, pen, trace
from mapmaker.lettering import SANS, SERIF, Face
from sandtable.core.wording import capital
from sandtable.games.turkestan.hex_names import hex_name

RADIUS = 27.6
HEIGHT = RADIUS * sqrt(3)
COUNTER = 35
GROUND = {
    "steppe": "#cdd09a",
    "oasis": "#93bb78",
    "desert": "#efd6a0",
    "mountain": "#bfa07c",
    "sea": "#5f9ba3",
}
WATER = "#3f7fa0"
NUMBER = Face(SANS, 6.4, QFont.Weight.DemiBold)
NAME = Face(SERIF, 14)


@dataclass(frozen=True)
class HexDesign:
    """Labels are a text and a place in columns and rows, counted from 1."""

    title: str
    subtitle: str
    regions: tuple[tuple[str, float, float], ...]
    waters: tuple[tuple[str, float, float], ...]
    halts: dict[str, str]
    """By hex, the towns on the railway that are no places."""
    size: tuple[int, int] = (1025, 800)
    bleed: int = 200
    focus: tuple[int, int, int, int] = (66, 4, 948, 690)


def point(column: float, row: float) -> tuple[float, float]:
    return 9 + RADIUS + (column - 1) * 1.5 * RADIUS, 9 + HEIGHT * (row - 0.5)


def centre(at: str) -> tuple[float, float]:
    column, row = int(at[:2]), int(at[2:])
    return point(column, row + (column % 2 == 0) / 2)


def hexagon(x: float, y: float, radius: float = RADIUS) -> Polygon:
    return Polygon([(x + radius * cos(n * pi / 3), y + radius * sin(n * pi / 3)) for n in range(6)])


def terrain_of(board: dict[str, Any]) -> dict[str, str]:
    names = {terrain["sign"]: name for name, terrain in board["terrain"].items()}
    return {
        f"{column:02}{row:02}": names[sign]
        for row, signs in enumerate(board["rows"], 1)
        for column, sign in enumerate(signs, 1)
    }


def union(hexes: Iterable[str]) -> Any:
    return shapely.union_all([hexagon(*centre(at), RADIUS + 0.02) for at in hexes])


def place_name(text: str, at: str) -> QPainterPath:
    x, y = centre(at)
    return NAME.set(text, x, y + 22)


def describe(design: HexDesign, board: dict[str, Any]) -> dict[str, Any]:
    names = {place["hex"]: place["name"] for place in board["places"]}
    spaces, rivers = {}, {at for hexes in board["rivers"].values() for at in hexes}
    for at, terrain in terrain_of(board).items():
        if terrain == "sea":
            continue
        x, y = centre(at)
        label = place_name(names[at], at).boundingRect().getRect() if at in names else None
        spaces[at] = {
            "name": capital(hex_name(at, "river" if at in rivers else terrain, names)),
            "shape": "region",
            "outline": [shapely.get_coordinates(hexagon(x, y)).ravel().tolist()],
            "handle": [x - 24.5, y],
            "gather": [x, y],
            "printed": [label] if label else [],
            "flag": [x - 33, y - 28, 20, 16],
            "slots": [],
            "shelf": [x + 15, y - 25, 15, 15],
            "pile": [x - COUNTER / 2, y - COUNTER / 2 - 4, COUNTER, COUNTER],
        }
    width, height = design.size
    return {
        "frame": [0, 0, width, height],
        "focus": design.focus,
        "picture": [-design.bleed, 0, width + 2 * design.bleed, height],
        "overprint": [],
        "printed": [],
        "berths": [],
        "spaces": _rounded(spaces),
    }


def _rounded(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _rounded(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_rounded(each) for each in value]
    return round(value, 1) if isinstance(value, float) else value


def _noise(size: tuple[int, int], grain: int, seed: int) -> NDArray[np.float32]:
    coarse = np.random.default_rng(seed).normal(size=(size[1] // grain + 2, size[0] // grain + 2))
    return np.asarray(Image.fromarray(coarse.astype(np.float32)).resize(size, Image.BICUBIC))


def _relief(terrain: dict[str, str], sheet: Polygon, size: tuple[int, int]) -> NDArray[np.float32]:
    """Light from the north-west on ridges, which are high in the mountains and low in the dunes."""
    rough = np.zeros((size[1], size[0], 4), np.uint8)
    with painting(rough, sheet) as painter:
        for at, kind in terrain.items():
            grey = {"mountain": "#ffffff", "desert": "#262626"}.get(kind, "#181818")
            painter.fillPath(trace(hexagon(*centre(at), RADIUS + 0.6)), colour(grey))
    mask = np.asarray(Image.fromarray(rough[..., 0]).filter(ImageFilter.GaussianBlur(6))) / 255
    ridges = sum(grain * (1 - abs(_noise(size, grain, grain))) for grain in (30, 14, 7, 3))
    down, across = np.gradient(mask * (ridges + 20))
    return np.clip(9 * (down + across), -52, 40).astype(np.float32)


def wash(terrain: dict[str, str], sheet: Polygon, size: tuple[int, int]) -> NDArray[np.uint8]:
    """The ground in watercolour: each hex's tint, run a little into its neighbours'."""
    small = size[0] // 3, size[1] // 3
    flat = np.full((small[1], small[0], 4), 255, np.uint8)
    with painting(flat, sheet) as painter:
        painter.fillPath(trace(sheet), colour(GROUND["desert"]))
        for at, kind in terrain.items():
            tint = GROUND["steppe" if kind == "sea" else kind]
            painter.fillPath(trace(hexagon(*centre(at), RADIUS + 0.6)), colour(tint))
    rows, columns = np.indices(flat.shape[:2])
    rows = np.clip(rows + 2 * _noise(small, 9, 1), 0, small[1] - 1).astype(int)
    columns = np.clip(columns + 2 * _noise(small, 9, 2), 0, small[0] - 1).astype(int)
    soft = np.asarray(Image.fromarray(flat[rows, columns]).filter(ImageFilter.GaussianBlur(1.8)))
    mottle = 2.6 * _noise(small, 40, 3) + 1.6 * _noise(small, 6, 4)
    mottle += _relief(terrain, sheet, small)
    tinted = np.clip(soft[..., :3] + mottle[..., None], 0, 255).astype(np.uint8)
    return np.array(Image.fromarray(tinted).resize(size, Image.BICUBIC).convert("RGBA"))


def _smooth(points: list[tuple[float, float]], random: Random, wander: float) -> LineString:
    line = shapely.get_coordinates(LineString(points).segmentize(11))
    line[1:-1] += [[random.uniform(-wander, wander) for _ in "xy"] for _ in line[1:-1]]
    for _ in range(3):
        cuts = np.stack([line[:-1] * 0.75 + line[1:] * 0.25, line[:-1] * 0.25 + line[1:] * 0.75], 1)
        line = np.vstack([line[:1], cuts.reshape(-1, 2), line[-1:]])
    return LineString(line)


def _scatter(x: float, y: float, n: int, gap: float, random: Random) -> Iterator[Point]:
    inside, placed = hexagon(x, y + 2, RADIUS - 7), list[Point]()
    for _ in range(60):
        spot = Point(x + random.uniform(-22, 22), y + random.uniform(-20, 22))
        if (
            len(placed) < n
            and inside.contains(spot)
            and all(spot.distance(p) > gap for p in placed)
        ):
            placed.append(spot)
    yield from sorted(placed, key=lambda spot: spot.y)


def _polygon(x: float, y: float, *offsets: tuple[float, float]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(x + dx, y + dy) for dx, dy in offsets]))
    return path


def signs(painter: QPainter, kind: str, x: float, y: float, random: Random) -> None:
    """Peaks, dunes, groves or tufts of grass, scattered over one hex."""
    many, gap = {"mountain": (2, 16), "desert": (4, 13), "oasis": (7, 9), "steppe": (3, 14)}[kind]
    for spot in _scatter(x, y, many, gap, random):
        a, b, s = spot.x, spot.y, random.uniform(0.8, 1.2)
        if kind == "mountain":
            peak = _polygon(a, b + 4, (-9 * s, 0), (-4 * s, -6 * s), (0, -12 * s), (9 * s, 0))
            painter.fillPath(peak, colour("#dcc8a6"))
            shade = _polygon(a, b + 4, (0, -12 * s), (9 * s, 0), (2, 0), (-1, -5 * s))
            painter.fillPath(shade, colour("#85684a", 0.75))
            painter.strokePath(peak, pen("#5d452f", 0.7, 0.85))
        elif kind == "desert":
            dune = QPainterPath(QPointF(a - 7 * s, b))
            dune.cubicTo(a - 2, b - 1, a, b - 5 * s, a + 6 * s, b)
            painter.strokePath(dune, pen("#bd9550", 0.7, 0.7))
        elif kind == "oasis":
            painter.strokePath(_polygon(a, b, (0, 0), (0, 4)), pen("#5d452f", 0.7))
            painter.fillPath(trace(spot.buffer(2.5 * s)), colour("#5c8c4e", 0.85))
        else:
            for lean in (-1, 0, 1):
                blade = _polygon(a, b, (lean, 0), (2.2 * lean, -3 + abs(lean) * 0.8))
                painter.strokePath(blade, pen("#7f8a4c", 0.55, 0.7))


def river(painter: QPainter, points: list[tuple[float, float]], random: Random) -> None:
    course = trace(_smooth(points, random, 4))
    for line in (pen("#8fbd7c", 11, 0.35), pen(WATER, 4.2), pen("#a9d3e2", 2.2)):
        painter.strokePath(course, line)


def seas(painter: QPainter, hexes: Iterable[str], field: Polygon, random: Random) -> None:
    for body in shapely.get_parts(union(hexes)):
        beyond = body.buffer(30).difference(field)
        shore = shapely.union_all([body, beyond.buffer(0.1)]).buffer(5).buffer(-12).buffer(7)
        for part in shapely.get_parts(shore):
            water = Polygon(_smooth(list(part.exterior.coords), random, 1.1).coords).buffer(0)
            painter.fillPath(trace(water), colour("#a5d0d0"))
            for depth in range(2, 34, 2):
                painter.fillPath(trace(water.buffer(-depth)), colour("#3f7a84", 0.13))
            for inset, opacity in ((0, 0.9), (2.5, 0.4), (5.5, 0.25), (9.5, 0.13)):
                painter.strokePath(trace(water.buffer(-inset)), pen(WATER, 0.7, opacity))


def survey_line(painter: QPainter, points: list[tuple[float, float]]) -> None:
    line = trace(LineString(points))
    painter.strokePath(line, pen(PAPER, 3.4, 0.5))
    painter.strokePath(line, pen("#7a2f22", 1.5, 0.85, dashes=(4, 3)))


def place(painter: QPainter, kind: str, x: float, y: float) -> None:
    """Walls, a quay or a camp, large enough to show round a counter."""
    if kind == "fortress":
        bastions = [Point(x + dx, y + dy).buffer(5) for dx in (-18.5, 18.5) for dy in (-21, 11)]
        shape = shapely.union_all([shapely.box(x - 21, y - 24, x + 21, y + 14), *bastions])
    elif kind == "port":
        shape = Point(x, y - 3).buffer(23)
    else:
        shape = hexagon(x, y, RADIUS - 4)
    fill = {"fortress": "#b5563a", "port": "#4f8bab", "base": "#6f6a5e"}[kind]
    painter.fillPath(trace(shape), colour(fill))
    painter.strokePath(trace(shape), pen(INK, 0.9))
    painter.fillPath(trace(shape.buffer(-3.4)), colour(PAPER, 0.92))
    if kind == "base":
        painter.fillPath(_polygon(x, y, (-10, 6), (0, -11), (10, 6)), colour(fill))
        painter.fillPath(_polygon(x, y, (-3, 6), (0, -2), (3, 6)), colour(PAPER))
    elif kind == "port":
        anchor = _polygon(x, y, (0, -10), (0, 8))
        anchor.addPath(_polygon(x, y, (-4, -6), (4, -6)))
        anchor.arcMoveTo(QRectF(x - 8, y - 6, 16, 14), 185)
        anchor.arcTo(QRectF(x - 8, y - 6, 16, 14), 185, 170)
        painter.strokePath(anchor, pen(fill, 2))
    else:
        dome = Point(x, y - 3).buffer(6).union(shapely.box(x - 8, y - 2, x + 8, y + 7))
        painter.fillPath(trace(dome), colour(fill))


def letter(painter: QPainter, text: QPainterPath, ink: str = INK, opacity: float = 1) -> None:
    painter.strokePath(text, pen(PAPER, 3.2, 0.9 * opacity))
    painter.fillPath(text, colour(ink, opacity))


def grid(painter: QPainter, hexes: Iterable[str]) -> None:
    for at in hexes:
        x, y = centre(at)
        painter.strokePath(trace(hexagon(x, y)), pen(INK, 0.5, 0.22))
        painter.fillPath(NUMBER.set(at, x, y - 19.5), colour(INK, 0.4))
