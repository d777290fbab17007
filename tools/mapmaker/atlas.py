"""A political map in panels: whole countries, left pale for the board to colour in play."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from PySide6.QtGui import QFont, QPainter, QPainterPath
from shapely import LineString, Point, Polygon
from shapely.geometry.base import BaseGeometry
from shapely.ops import nearest_points

from mapmaker import lettering, sources
from mapmaker.canvas import INK, PAPER, colour, pen, trace
from mapmaker.design import Conic, Design, Legend, Place, Tint
from mapmaker.engraving import haloed
from mapmaker.rooms import box_of, rings_of
from mapmaker.survey import Survey

NATION = lettering.Face(lettering.SERIF, 12.2, spacing=0.03)
TERRITORY = lettering.Face(lettering.SERIF, 13, QFont.Weight.DemiBold, italic=True, leading=0.8)
_GROUND = Tint("#f4ecd4", "#d9c9a0")
_MARKER = 17
_SPECK = 0.03
"""In square degrees."""


class Panel(NamedTuple):
    """Longitudes with their x and latitudes with their y, so that crowded parts are enlarged."""

    across: Mapping[float, float]
    down: Mapping[float, float]

    @property
    def window(self) -> BaseGeometry:
        return shapely.box(min(self.across), min(self.down), max(self.across), max(self.down))

    def project(self, shape: BaseGeometry) -> BaseGeometry:
        def convert(points: NDArray[np.float64]) -> NDArray[np.float64]:
            axes = zip(
                points.T, (sorted(self.across.items()), sorted(self.down.items())), strict=True
            )
            return np.column_stack([np.interp(axis, *np.transpose(pins)) for axis, pins in axes])

        return shapely.transform(shapely.segmentize(shape & self.window, 0.5), convert)


class Realm(NamedTuple):
    """One space. A later one takes its ground from earlier ones."""

    text: str
    at: Place
    """Its name's place, in map units."""
    countries: str = ""
    """Today's, with commas between. With none, the space is just its name plate."""
    part: Sequence[Place] = ()
    """Only so much of them, in longitude and latitude."""
    more: Sequence[Sequence[Place]] = ()
    """Whatever land lies in these as well."""
    markers: int = 1
    shelf: str = "below"
    anchor: Place = (0, -11)
    """Where lines to other spaces end, from its name."""
    town: Place | None = None


@dataclass(frozen=True)
class Atlas:
    size: tuple[int, int]
    bleed: int
    panels: Sequence[tuple[Panel, Mapping[str, Realm]]]
    legend: Legend
    tints: Mapping[str, Tint] = field(default_factory=dict)


def _land_of(realm: Realm, countries: Mapping[str, BaseGeometry], land: BaseGeometry) -> Any:
    own = shapely.union_all([countries[name] for name in realm.countries.split(", ") if name])
    if realm.part:
        own &= Polygon(realm.part)
    return shapely.union_all([own, *(land & Polygon(ring) for ring in realm.more)])


def _tidy(shape: BaseGeometry) -> BaseGeometry:
    """Without specks, slivers or detail that nobody could see."""
    for distance in (0.5, -0.9, 0.4):
        shape = shape.simplify(0.15, preserve_topology=False).buffer(distance, quad_segs=2)
    parts = shapely.get_parts(shape.simplify(0.25))
    return shapely.union_all([part for part in parts if part.area > 5])


class AtlasSurvey(Survey):
    """An atlas laid out, in the shape that the rest of the package expects of a survey."""

    def __init__(self, atlas: Atlas, board: Mapping[str, Any]) -> None:
        flat = Conic(0, (0, 0), {}, {})
        self.design = Design(
            atlas.size, atlas.bleed, flat, (), (), {}, {}, atlas.tints, (), (), atlas.legend, (0, 0)
        )
        self.atlas = atlas
        self.spaces = {each["id"]: each for each in board["nations"] + board["territories"]}
        self.sheet = shapely.box(-atlas.bleed, 0, atlas.size[0] + atlas.bleed, atlas.size[1])
        self.regions, self.names, self.plates, self.leaders = {}, {}, {}, []
        self.realms = {space: each for _, realms in atlas.panels for space, each in realms.items()}
        pieces: dict[str, list[Polygon]] = {}
        for name, piece in sources.countries():
            if piece.area > _SPECK and name != "Antarctica":
                outline = _unwrapped(piece).simplify(0.03, preserve_topology=False)
                pieces.setdefault(name, []).append(outline)
        countries = {name: shapely.union_all(shapely.make_valid(ps)) for name, ps in pieces.items()}
        world = shapely.union_all([each.buffer(0.04, quad_segs=1) for each in countries.values()])
        self.land = shapely.union_all([_tidy(panel.project(world)) for panel, _ in atlas.panels])
        for panel, realms in atlas.panels:
            for space, realm in realms.items():
                self._claim(space, _tidy(panel.project(_land_of(realm, countries, world))))
        self.area = shapely.union_all([shape.buffer(0.3) for shape in self.regions.values()])
        for panel, realms in atlas.panels:
            for space, realm in realms.items():
                self._name(space, realm, panel)

    def tint(self, space: str) -> Tint:
        return _GROUND

    def _claim(self, space: str, shape: BaseGeometry) -> None:
        for other, ground in self.regions.items():
            if other != space and ground.intersects(shape):
                self.regions[other] = _tidy(ground - shape)
        self.regions[space] = shape

    def _name(self, space: str, realm: Realm, panel: Panel) -> None:
        """A name that does not lie in its own ground gets a plate, which is part of the space."""
        is_nation = "side" in self.spaces[space]
        face, text = (NATION, realm.text.upper()) if is_nation else (TERRITORY, realm.text)
        self.names[space] = name = face.set(text, *realm.at)
        box, ground = lettering.extent(name), self.regions[space]
        if (box & ground).area < 0.7 * box.area:
            self.plates[space] = plate = box.buffer(3)
            home = panel.project(Point(realm.town)) if realm.town else ground.buffer(-1.5)
            if not home.is_empty and not plate.intersects(home):
                self.leaders.append(LineString(nearest_points(plate, home)))
            self._claim(space, ground | plate)

    def shelf(self, space: str) -> BaseGeometry:
        realm, box = self.realms[space], lettering.extent(self.names[space])
        left, top, right, bottom = box.buffer(2 * (space in self.plates) + 1).bounds
        width, (x, y) = _MARKER * realm.markers, realm.at
        corner = {
            "below": (x - width / 2, bottom),
            "above": (x - width / 2, top - _MARKER),
            "right": (right, y - _MARKER / 2),
            "left": (left - width, y - _MARKER / 2),
        }[realm.shelf]
        return shapely.box(*corner, corner[0] + width, corner[1] + _MARKER)

    def faults(self) -> list[str]:
        """Each space that is not drawn, and each pair whose names or markers would overlap."""
        found = [f"{space} is not on the map." for space in self.spaces if space not in self.realms]
        taken = {
            space: self.plates.get(space, lettering.extent(name)) | self.shelf(space)
            for space, name in self.names.items()
        }
        clashes = (
            pair for pair in combinations(taken, 2) if taken[pair[0]].intersects(taken[pair[1]])
        )
        return found + [f"{a} and {b} overlap." for a, b in clashes]


def _unwrapped(piece: Polygon) -> Polygon:
    """A piece of land that crosses the date line, whole on its eastern side."""
    points = shapely.get_coordinates(piece)
    if np.ptp(points[:, 0]) > 300:
        points[points[:, 0] < 0, 0] += 360
    return Polygon(points)


def describe(survey: AtlasSurvey) -> dict[str, Any]:
    x, y, width, height = survey.atlas.legend.box
    spaces, legend = {}, shapely.box(x, y, x + width, y + height)
    for space, facts in survey.spaces.items():
        realm, box = survey.realms[space], lettering.extent(survey.names[space])
        (x, y), left = realm.at, box.bounds[0]
        name = facts["name"].removeprefix("the ")
        flag = (x - 13, box.bounds[1] - 18) if realm.shelf != "above" else (left - 25, y - 9)
        spaces[space] = {
            "name": name[0].upper() + name[1:],
            "shape": "region",
            "outline": rings_of(survey.regions[space] - legend),
            "handle": [x, y],
            "gather": [x + realm.anchor[0], y + realm.anchor[1]],
            "printed": [box_of(box)],
            "slots": [],
            "flag": [round(flag[0], 1), round(flag[1], 1), 27, 19],
            "shelf": box_of(survey.shelf(space)),
        }
    frame = [0, 0, *survey.atlas.size]
    empty: dict[str, Any] = {"overprint": [], "printed": [], "berths": []}
    return {"frame": frame, "picture": box_of(survey.sheet), **empty, "spaces": spaces}


def engrave(painter: QPainter, survey: AtlasSurvey) -> None:
    painter.strokePath(trace(survey.land), pen("#3d5a5c", 0.6, 0.8))
    for shape in survey.regions.values():
        painter.strokePath(trace(shape), pen("#58402b", 0.8))
    for leader in survey.leaders:
        painter.strokePath(trace(leader), pen(INK, 0.9))
        painter.fillPath(trace(Point(leader.coords[-1]).buffer(1.8)), colour(INK))
    for plate in survey.plates.values():
        painter.fillPath(trace(plate), colour(PAPER))
        painter.strokePath(trace(plate), pen(INK, 0.9))
    for panel, _ in survey.atlas.panels[1:]:
        y, (left, _, right, _) = min(panel.down.values()), survey.sheet.bounds
        rule: QPainterPath = trace(LineString([(left, y), (right, y)]))
        painter.strokePath(rule, pen(INK, 6))
        painter.strokePath(rule, pen("#d2ad63", 2))
    for name in survey.names.values():
        haloed(painter, name)
