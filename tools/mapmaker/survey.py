"""The shapes of one map in map units: land, water and every space."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from mapmaker import borders, sources
from mapmaker.design import Design, Tint
from mapmaker.projection import Projection

TOWN_RADIUS = 6.0
ROUTE_WIDTH = 5.4


class Survey:
    """A design laid out on real geography. `spaces` are the game's own, from board.json."""

    def __init__(self, design: Design, spaces: Mapping[str, Any]) -> None:
        self.design, self.spaces = design, spaces
        world = list(sources.countries())
        home = shapely.union_all(
            [land.buffer(0) for name, land in world if name in design.countries]
        )
        # Closing the shape first joins deltas to the mainland and fills disputed gaps.
        closed = max(shapely.get_parts(home.buffer(0.06).buffer(-0.06)), key=lambda part: part.area)
        mainland = Polygon(closed.exterior)
        self.projection = project = Projection(design, mainland)
        width, height = design.size
        self.sheet = shapely.box(-design.bleed, 0, width + design.bleed, height)
        corners = shapely.get_coordinates(self.sheet.buffer(40).segmentize(20))
        self._window = LineString(np.column_stack(project.inverse(*corners.T))).envelope

        self.area = project.shape(mainland).simplify(0.1)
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
        seeds = {space: project.point(region.name_at) for space, region in design.regions.items()}
        self.regions = borders.cut(self.area, lines, seeds)

    def tint(self, space: str) -> Tint:
        """The design's most specific tint for a space."""
        facts = self.spaces[space]
        flagged = [f"{facts['kind']}+{flag}" for flag, value in facts.items() if value is True]
        return next(
            self.design.tints[k] for k in [*flagged, facts["kind"]] if k in self.design.tints
        )

    def _visible(self, shapes: Iterable[BaseGeometry]) -> list[BaseGeometry]:
        clipped = (shape.intersection(self._window) for shape in shapes)
        return [self.projection.shape(s.segmentize(1)) for s in clipped if not s.is_empty]
