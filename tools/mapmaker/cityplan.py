"""A plan of one city: districts on the banks of a river, joined across it by bridges.

No survey of a city is at hand at this scale, so a plan is drawn in map units. It shares the
paper, lettering and signs of the other maps.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from PySide6.QtCore import QRectF
from PySide6.QtGui import QFont, QPainter, QRadialGradient, QTransform
from PySide6.QtSvg import QSvgRenderer
from shapely import LinearRing, LineString, Point, Polygon, affinity
from shapely.geometry.base import BaseGeometry

from mapmaker import adjacency, borders, furniture, lettering, rooms, signs
from mapmaker.canvas import INK, PAPER, colour, pen, shadow, trace
from mapmaker.design import Conic, Design, Legend, Place, Tint
from mapmaker.engraving import RIVER, haloed
from mapmaker.furniture import MARKER, ROW, VALUE, Furniture, box_at
from mapmaker.survey import Survey

WATER, BRIDGE_LENGTH, BRIDGE_WIDTH = "#8fb7b8", 40, 9
PIECE_SCALE = 2.1
OBJECTIVE = lettering.Face(lettering.SERIF, 12.5, QFont.Weight.DemiBold, italic=True)


@dataclass(frozen=True)
class CityPlan:
    size: tuple[int, int]
    bleed: int
    limit: Sequence[Place]
    rivers: Sequence[tuple[float, Sequence[Place]]]
    """Each arm's width and course."""
    borders: Sequence[Sequence[Place]]
    names: Mapping[str, Place]
    bridges: Mapping[str, Place]
    tints: Mapping[str, Tint]
    """By sector."""
    legend: Legend
    river_name: tuple[str, Place, float]


class CitySurvey(Survey):
    """A plan laid out, in the shape that the rest of the package expects of a survey."""

    def __init__(self, plan: CityPlan, board: Mapping[str, Any]) -> None:
        self.plan = plan
        flat = Conic(0, (0, 0), {}, {})
        self.design = Design(
            plan.size, plan.bleed, flat, (), (), {}, {}, plan.tints, (), (), plan.legend, (0, 0)
        )
        self.spaces = {place["id"]: place for place in board["districts"] + board["staging_areas"]}
        self.sectors = {sector["id"]: sector for sector in board["sectors"]}
        self.sheet = shapely.box(-plan.bleed, 0, plan.size[0] + plan.bleed, plan.size[1])
        self.courses = [borders.smooth(LineString(course), 40) for _, course in plan.rivers]
        arms = (
            line.buffer(width / 2)
            for line, (width, _) in zip(self.courses, plan.rivers, strict=True)
        )
        self.water = shapely.union_all(list(arms)).buffer(5).buffer(-5)
        self.land = self.sheet
        self.area = Polygon(borders.wander(LinearRing(plan.limit))).buffer(0)
        lines = [borders.wander(LineString(border)) for border in plan.borders]
        seeds = {space: Point(at) for space, at in plan.names.items()}
        self.regions = borders.cut(self.area - self.water, lines, seeds)
        self.bridges = {name: self._bridge(Point(at)) for name, at in plan.bridges.items()}
        self.crossings = {bridge["name"]: set(bridge["between"]) for bridge in board["bridges"]}
        self.towns, self.discs, self.routes, self.all_discs = {}, {}, {}, Polygon()

    def tint(self, space: str) -> Tint:
        return self.plan.tints[self.spaces[space]["sector"]]

    def _bridge(self, near: Point) -> BaseGeometry:
        """A deck square across the nearest arm of the river."""
        course = min(self.courses, key=near.distance)
        here, ahead = (course.interpolate(course.project(near) + step) for step in (0, 4))
        heading = np.degrees(np.arctan2(ahead.y - here.y, ahead.x - here.x))
        return affinity.rotate(box_at(here, BRIDGE_WIDTH, BRIDGE_LENGTH), heading)

    def faults(self) -> list[str]:
        """Each pair of spaces that a border or a bridge joins otherwise than board.json says."""
        found = []
        for name, deck in self.bridges.items():
            ends = {space for space, shape in self.regions.items() if shape.intersects(deck)}
            if ends != self.crossings[name]:
                found.append(f"{name} joins {' and '.join(sorted(ends))}.")
        near = {
            space: each.get("adjacent", each.get("enters")) for space, each in self.spaces.items()
        }
        for (a, first), (b, second) in combinations(self.regions.items(), 2):
            by_land = (b in near[a] or a in near[b]) and {a, b} not in self.crossings.values()
            contact = first.buffer(0.6).intersection(second.buffer(0.6)).length / 2
            if by_land and contact < adjacency.SHORTEST_BORDER:
                found.append(f"{a} and {b} are adjacent but do not visibly touch.")
            elif not by_land and first.distance(second) < adjacency.CLEARANCE:
                found.append(f"{a} and {b} share no border but seem to touch.")
        return found


def _furnish_one(survey: CitySurvey, space: str) -> Furniture:
    """The name, and under it one row: the cost of flight, then the objective, then markers."""
    facts, (x, y) = survey.spaces[space], survey.plan.names[space]
    name = lettering.CAPITALS.set(facts["name"].upper(), x, y)
    note = facts.get("objective") or ("" if "number" in facts else "Staging area")
    y += 4.5 + ROW / 2 + 2
    width = (
        OBJECTIVE.set(note, 0, 0).boundingRect().width() + 14 * ("objective" in facts)
        if note
        else 0
    )
    left = x - (VALUE + 3 + width) / 2
    if note:
        name.addPath(
            OBJECTIVE.set(note, left + VALUE + 3 + 14 * ("objective" in facts), y, centred=False)
        )
    return Furniture(value=Point(left + VALUE / 2, y), gather=Point(x, y + 28), name=name)


def furnish(survey: CitySurvey) -> dict[str, Furniture]:
    placed = {space: _furnish_one(survey, space) for space in survey.regions}
    for space, each in placed.items():
        taken = [shape for other in placed.values() for shape in other.taken()]
        each.flag = furniture.flag(
            each, survey.regions[space], shapely.union_all([*taken, *survey.bridges.values()])
        )
    return placed


def describe(survey: CitySurvey, placed: Mapping[str, Furniture]) -> dict[str, Any]:
    """The contents of map.json. A district has room for large pieces."""
    description = rooms.describe(survey, placed)
    for space in description["spaces"].values():
        space["piece_scale"] = PIECE_SCALE
    return description


def _streets(
    painter: QPainter, shape: BaseGeometry, seed: int, pitch: float, opacity: float
) -> None:
    """Blocks of houses on a grid of the district's own, thinning out at random."""
    random, centre = np.random.default_rng(seed), shape.centroid
    reach, angle = (
        np.hypot(*np.ptp(np.reshape(shape.bounds, (2, 2)), axis=0)) / 2,
        random.uniform(0, 90),
    )
    xs, ys = (
        np.cumsum(random.uniform(0.7, 1.5, int(2.6 * reach / pitch))) * pitch - reach for _ in "xy"
    )
    blocks = [
        shapely.box(x0 + 1.3, y0 + 1.3, x1 - 1.3, y1 - 1.3)
        for x0, x1 in pairwise(xs)
        for y0, y1 in pairwise(ys)
        if random.random() < 0.86
    ]
    town = affinity.translate(
        affinity.rotate(shapely.multipolygons(blocks), angle, (0, 0)), centre.x, centre.y
    )
    painter.fillPath(trace(town.intersection(shape.buffer(-4))), colour("#6b4a2c", opacity))


def _contours(painter: QPainter, survey: CitySurvey) -> None:
    """The hills and fields beyond the city limit."""
    outside = survey.sheet - survey.area.buffer(3) - survey.water
    for distance in range(12, 260, 13):
        ring = borders.wander(survey.area.simplify(8).buffer(distance).exterior)
        painter.strokePath(trace(ring.intersection(outside)), pen("#6d5b3c", 0.5, 0.2))


def _night(painter: QPainter, survey: CitySurvey) -> None:
    """Darken all that has been drawn, and then light windows and fires."""
    random = np.random.default_rng(1956)
    painter.save()
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
    painter.fillPath(trace(survey.sheet), colour("#424e84"))
    painter.fillPath(trace(survey.sheet - survey.area), colour("#707898"))
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Screen)
    painter.fillPath(trace(survey.water), colour("#1c3552"))
    for space, shape in survey.regions.items():
        tint = survey.tint(space).edge
        painter.fillPath(trace(shape), colour(tint, 0.1))
        painter.strokePath(trace(shape.buffer(-2)), pen(tint, 3, 0.6))
        if "enters" in survey.spaces[space]:
            continue
        inside = shape.buffer(-8)
        points = random.uniform(inside.bounds[:2], inside.bounds[2:], (70, 2))
        points = points[shapely.contains_xy(inside, *points.T)]
        for x, y in points:
            painter.fillRect(QRectF(x, y, 1.7, 1.7), colour("#ffd27a", random.uniform(0.2, 0.7)))
        for x, y in points[: 2 if survey.spaces[space]["objective"] else 0]:
            glow = QRadialGradient(x, y, reach := random.uniform(34, 58))
            stops = ((0, "#ffb347", 0.6), (0.25, "#e8591a", 0.34), (1, "#b3260c", 0))
            glow.setStops([(at, colour(name, opacity)) for at, name, opacity in stops])
            painter.fillPath(trace(Point(x, y).buffer(reach)), glow)
    painter.restore()


def engrave(
    painter: QPainter,
    survey: CitySurvey,
    placed: Mapping[str, Furniture],
    art: Path,
    night: bool = False,
) -> None:
    _contours(painter, survey)
    for number, (space, shape) in enumerate(survey.regions.items()):
        if "enters" in survey.spaces[space]:
            painter.fillPath(trace(shape), colour("#efe9dc", 0.55))
            signs.hatch(painter, shape)
        else:
            _streets(painter, shape, number, 13 if survey.spaces[space]["objective"] else 19, 0.075)
    painter.fillPath(trace(survey.water), colour(WATER))
    for inset, opacity in ((2.5, 0.55), (5.5, 0.35), (9, 0.2)):
        painter.strokePath(trace(survey.water.buffer(-inset)), pen("#e9f4ec", 0.6, opacity))
    painter.strokePath(trace(survey.water), pen(RIVER, 1))
    for shape in survey.regions.values():
        painter.strokePath(trace(shape), pen("#58402b", 1.1))
    for sector in survey.sectors:
        own = [
            shape.buffer(0.1)
            for space, shape in survey.regions.items()
            if survey.spaces[space]["sector"] == sector
        ]
        painter.strokePath(trace(shapely.union_all(own)), pen("#3b2a1c", 2.6))
    if night:
        _night(painter, survey)
    for deck in survey.bridges.values():
        shadow(painter, deck, 2.5)
        painter.fillPath(trace(deck), colour(PAPER))
        painter.strokePath(trace(deck), pen(INK, 1.5))
    text, (x, y), angle = survey.plan.river_name
    river = lettering.Face(lettering.SERIF, 11, QFont.Weight.DemiBold, True, 0.3).set(text, 0, 0)
    painter.fillPath(
        QTransform().translate(x, y).rotate(angle).map(river),
        colour("#b9cdea" if night else "#274b55"),
    )
    for space, each in placed.items():
        assert each.name is not None
        if night:
            painter.strokePath(each.name, pen("#10162c", 3.4, 0.6))
            painter.fillPath(each.name, colour(PAPER))
        else:
            haloed(painter, each.name)
        _label(painter, survey.spaces[space], each, art)


def _label(painter: QPainter, facts: Mapping[str, Any], placed: Furniture, art: Path) -> None:
    x, y = placed.value.x, placed.value.y
    if "enters" in facts:
        QSvgRenderer(str(art / "emblem_soviet.svg")).render(
            painter, QRectF(x - 8, y - 8, MARKER - 1, MARKER - 1)
        )
        return
    signs.population(painter, placed.value, facts["flee_cost"])
    if facts["objective"]:
        QSvgRenderer(str(art / "objective.svg")).render(
            painter, QRectF(x + VALUE / 2 + 2, y - 6.5, 13, 13)
        )
