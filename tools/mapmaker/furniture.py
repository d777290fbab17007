"""Where each space's name, value, slots and markers are, and where pieces stand on a route."""

from dataclasses import dataclass, field

import numpy as np
import shapely
from PySide6.QtGui import QPainterPath
from shapely import Point
from shapely.geometry.base import BaseGeometry

from mapmaker import lettering
from mapmaker.survey import TOWN_RADIUS, Survey

VALUE, MARKER, ROW = 17.0, 17.0, 19.0
SLOT = 23.0
STOP = 22.0
FEW_STOPS, MOST_STOPS = 4, 8
CITY_MARKERS = 5
FLAG = (27.0, 19.0)


def box_at(centre: Point, width: float, height: float) -> BaseGeometry:
    x, y = centre.x, centre.y
    return shapely.box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


@dataclass
class Furniture:
    """The fixed things of one space."""

    value: Point
    """Where its Population or Econ is printed."""
    gather: Point
    """Where its pieces gather."""
    name: QPainterPath | None = None
    plate: BaseGeometry | None = None
    slots: list[Point] = field(default_factory=list)
    shelf: BaseGeometry | None = None
    stops: list[Point] = field(default_factory=list)
    flag: BaseGeometry | None = None
    """Kept free for the price tag or pawn that the view shows during a turn."""

    def printed(self) -> list[BaseGeometry]:
        """What nothing may cover."""
        name = [] if self.name is None else [lettering.extent(self.name)]
        return [*name, box_at(self.value, VALUE + 1, VALUE + 1)]

    def taken(self) -> list[BaseGeometry]:
        """What is printed, and what is kept free for this space's markers and pieces."""
        return [
            *self.printed(),
            *(shape for shape in (self.plate, self.shelf, self.flag) if shape is not None),
            *(box_at(slot, SLOT, ROW) for slot in self.slots),
            *(box_at(stop, STOP, STOP) for stop in self.stops),
        ]


def town_names(survey: Survey) -> list[QPainterPath]:
    offsets = {name: town.name_offset for name, town in survey.design.towns.items()}
    return [
        lettering.TOWN.set(name, point.x + offsets[name][0], point.y + offsets[name][1])
        for name, point in survey.towns.items()
    ]


def town_shapes(survey: Survey) -> list[BaseGeometry]:
    dots = [point.buffer(TOWN_RADIUS) for point in survey.towns.values()]
    return [*dots, *map(lettering.extent, town_names(survey))]


def furnish(survey: Survey) -> dict[str, Furniture]:
    """Lay out every space."""
    placed = {space: _region(survey, space) for space in survey.regions}
    placed |= {space: _city(survey, space) for space in survey.discs}
    for space, line in survey.routes.items():
        badge = line.interpolate(survey.design.routes[space].badge, normalized=True)
        placed[space] = Furniture(value=badge, gather=badge)
    fixed = [*town_shapes(survey), survey.all_discs]
    tracks = {space: line.buffer(3) for space, line in survey.routes.items()}

    def blocked(*more: BaseGeometry) -> BaseGeometry:
        taken = (shape for furniture in placed.values() for shape in furniture.taken())
        return shapely.union_all([*fixed, *taken, *more])

    for space in survey.routes:
        placed[space].flag = flag(placed[space], None, blocked(*tracks.values()))
    # Short routes choose first, since they have the fewest places to choose from.
    for space in sorted(survey.routes, key=lambda space: survey.routes[space].length):
        # A piece must never seem to stand on the wrong route.
        others = (track.buffer(3) for other, track in tracks.items() if other != space)
        placed[space].stops = _stops(survey.routes[space], placed[space].value, blocked(*others))
    for space in [*survey.discs, *survey.regions]:
        region = survey.regions.get(space)
        placed[space].flag = flag(placed[space], region, blocked(*tracks.values()))
    return placed


def flag(furniture: Furniture, region: BaseGeometry | None, blocked: BaseGeometry) -> BaseGeometry:
    """The free spot closest to a space's name or badge, inside it and away from its pieces."""
    label = furniture.plate or furniture.printed()[0]
    left, top, right, bottom = label.buffer(70).bounds
    x, y = (axis.ravel() for axis in np.mgrid[left:right:1.5, top:bottom:1.5])
    spots = shapely.box(x - FLAG[0] / 2, y - FLAG[1] / 2, x + FLAG[0] / 2, y + FLAG[1] / 2)
    blocked = blocked.buffer(0.4)
    shapely.prepare(blocked)
    spots = spots[~shapely.intersects(blocked, spots)]
    if not len(spots):
        raise SystemExit(f"The map is too crowded for a price tag near {label.centroid}.")
    centres = shapely.centroid(spots)
    cost = shapely.distance(centres, label) + 0.1 * shapely.distance(centres, label.centroid)
    if region is not None:
        cost += 2 * shapely.distance(centres, region.buffer(-7))
        cost += np.clip(50 - shapely.distance(centres, furniture.gather), 0, None)
    best: BaseGeometry = spots[np.argmin(cost)]
    return best


def _region(survey: Survey, space: str) -> Furniture:
    region, facts = survey.design.regions[space], survey.spaces[space]
    at = survey.locate(space, region.name_at)
    if facts["kind"] in survey.design.italic_kinds:
        name = lettering.ITALICS.set(region.name, at.x, at.y)
    else:
        name = lettering.CAPITALS.set(region.name.upper(), at.x, at.y)
    slots = facts["base_slots"]
    y = name.boundingRect().bottom() + 1.5 + ROW / 2
    left = at.x - (VALUE + 2 + slots * SLOT + region.shelf * MARKER) / 2
    after_value = left + VALUE + 2
    shelf = Point(after_value + slots * SLOT + region.shelf * MARKER / 2, y)
    gather = survey.locate(space, region.pieces_at) if region.pieces_at else Point(at.x, y + 26)
    return Furniture(
        value=Point(left + VALUE / 2, y),
        gather=gather,
        name=name,
        slots=[Point(after_value + (index + 0.5) * SLOT, y) for index in range(slots)],
        shelf=box_at(shelf, region.shelf * MARKER, MARKER) if region.shelf else None,
    )


def _city(survey: Survey, space: str) -> Furniture:
    city, facts = survey.design.cities[space], survey.spaces[space]
    centre = survey.discs[space].centroid
    outward = 1 if city.plate == "below" else -1
    x, y = centre.x + city.plate_shift, centre.y + outward * (city.radius + 1)
    text, slots = facts["name"].upper(), facts["base_slots"]
    lettered = lettering.PLATE.set(text, 0, 0).boundingRect().width() + 8
    width = VALUE + lettered + slots * SLOT + 5
    after_value = x - width / 2 + VALUE + 2.5
    return Furniture(
        value=Point(after_value - VALUE / 2, y),
        gather=Point(centre.x, centre.y - outward * 2),
        name=lettering.PLATE.set(text, after_value + lettered / 2, y),
        plate=box_at(Point(x, y), width, ROW + 2).buffer(-8).buffer(8),
        slots=[Point(after_value + lettered + (i + 0.5) * SLOT, y) for i in range(slots)],
        shelf=box_at(Point(x, y + outward * (ROW + 1)), CITY_MARKERS * MARKER, MARKER),
    )


def _stops(line: BaseGeometry, badge: Point, blocked: BaseGeometry) -> list[Point]:
    """Free places on the line, nearest to its badge first. On a short line they are two abreast."""
    in_file = _stops_beside(line, badge, blocked, (0, 4, -4))
    if len(in_file) >= FEW_STOPS:
        return in_file
    abreast = _stops_beside(line, badge, blocked, (STOP / 2 + 0.6, -STOP / 2 - 0.6))
    return max(in_file, abreast[: FEW_STOPS + 1], key=len)


def _stops_beside(
    line: BaseGeometry, badge: Point, blocked: BaseGeometry, offsets: tuple[float, ...]
) -> list[Point]:
    middle = line.project(badge)
    blocked = blocked.intersection(line.buffer(2 * STOP))
    stops: list[Point] = []
    for along in sorted(np.arange(1, line.length - 1), key=lambda along: abs(along - middle)):
        here, ahead = line.interpolate(along), line.interpolate(along + 1)
        for offset in offsets:
            stop = Point(here.x + offset * (ahead.y - here.y), here.y - offset * (ahead.x - here.x))
            if len(stops) < MOST_STOPS and not blocked.intersects(
                box_at(stop, STOP + 0.4, STOP + 0.4)
            ):
                stops.append(stop)
                blocked = blocked.union(box_at(stop, STOP, STOP))
    return stops
