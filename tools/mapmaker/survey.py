"""The shapes of one map in map units: land, water and every space."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
import shapely
from shapely import LinearRing, LineString, Point, Polygon
from shapely.geometry.base import BaseGeometry

from mapmaker import borders, sources
from mapmaker.design import Design, Inset, Place, Tint
from mapmaker.projection import InsetProjection, projection_for

TOWN_RADIUS = 6.0
ROUTE_WIDTH = 5.4


class Survey:
    """A design laid out on real geography. `spaces` are the game's own, from board.json."""

    def __init__(self, design: Design, spaces: Mapping[str, Any]) -> None:
        self.design, self.spaces = design, spaces
        world = list(sources.countries())
        home = shapely.union_all(
            [
                land.buffer(0)
                for land in _near(design, (p for n, p in world if n in design.countries))
            ]
        )
        # Closing the shape first joins deltas to the mainland and fills disputed gaps.
        closed = home.buffer(0.06).buffer(-0.06)
        mainland = Polygon(_largest(closed).exterior)
        width, height = design.size
        self.sheet = shapely.box(-design.bleed, 0, width + design.bleed, height)
        self.projection = project = projection_for(design, mainland, self.sheet)
        self._window = project.window(self.sheet)

        self.area = project.shape(mainland).simplify(0.1)
        if design.limit:
            ring = LinearRing(project.forward(np.array(design.limit)))
            self.area = _largest(self.area.buffer(0) & Polygon(borders.wander(ring)).buffer(0))
        abroad = self._visible(land.buffer(0) for _, land in world if land.intersects(self._window))
        self.land = shapely.union_all([*abroad, self.area]).buffer(0.2).buffer(-0.2)
        self.frontiers = shapely.union_all([land.boundary for land in abroad]).difference(
            self.area.buffer(1.5).union(self.land.boundary.buffer(1))
        )
        self.rivers = self._visible(sources.rivers())
        estuaries = [p for p in shapely.get_parts(mainland.difference(home)) if p.area > 0.02]
        self.lakes = self._visible([*estuaries, *(lake.buffer(0) for lake in sources.lakes())])

        self.towns = {name: project.point(town.at) for name, town in design.towns.items()}
        self.discs = {
            space: project.point(city.centre).buffer(city.radius, quad_segs=24)
            for space, city in design.cities.items()
        }
        self.all_discs = shapely.union_all(list(self.discs.values()))
        whole = {
            space: borders.smooth(project.shape(LineString(route.through)))
            for space, route in design.routes.items()
        }
        self.routes = {space: line.difference(self.all_discs) for space, line in whole.items()}
        network = shapely.union_all([line.simplify(0.05) for line in whole.values()])
        towns = shapely.union_all(list(self.towns.values()))
        straight = (project.shape(LineString(border)) for border in design.borders)
        lines = [borders.roughen(line, network, towns) for line in straight]
        seeds = {
            space: project.point(region.name_at)
            for space, region in design.regions.items()
            if space not in design.insets
        }
        self.regions = borders.cut(self.area, lines, seeds)
        self.inset_lands: dict[str, BaseGeometry] = {}
        for space, inset in design.insets.items():
            self.regions[space], self.inset_lands[space] = _inset(inset, (p for _, p in world))

    def locate(self, space: str, place: Place) -> Point:
        """Where a place of one space is drawn."""
        inset = self.design.insets.get(space)
        return (self.projection if inset is None else InsetProjection(inset)).point(place)

    def tint(self, space: str) -> Tint:
        """The design's most specific tint for a space."""
        facts = self.spaces[space]
        flagged = [f"{facts['kind']}+{flag}" for flag, value in facts.items() if value is True]
        return next(
            self.design.tints[k] for k in [space, *flagged, facts["kind"]] if k in self.design.tints
        )

    def _visible(self, shapes: Iterable[BaseGeometry]) -> list[BaseGeometry]:
        clipped = (shape.intersection(self._window) for shape in shapes)
        drawn = (self.projection.shape(s.segmentize(0.25)) for s in clipped if not s.is_empty)
        return [shape.buffer(0) if shape.area else shape for shape in drawn]


def _inset(inset: Inset, world: Iterable[BaseGeometry]) -> tuple[BaseGeometry, BaseGeometry]:
    """An inset's frame, and the land in and around it."""
    x, y, width, height = inset.box
    frame, projection = shapely.box(x, y, x + width, y + height), InsetProjection(inset)
    bounds = projection.window(frame).bounds
    lands = [shapely.clip_by_rect(land, *bounds).buffer(0) for land in world]
    return frame, projection.shape(shapely.union_all(lands))


def _near(design: Design, lands: Iterable[BaseGeometry]) -> Iterable[BaseGeometry]:
    """Only the land around the design's limit, since a whole continent is slow to work on."""
    if not design.limit:
        return lands
    bounds = LineString(design.limit).buffer(1).bounds
    return (shapely.clip_by_rect(land, *bounds) for land in lands)


def _largest(shape: BaseGeometry) -> Polygon:
    largest: Polygon = max(shapely.get_parts(shape), key=lambda part: part.area)
    return largest
