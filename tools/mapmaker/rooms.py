"""Finds the ground that is left for pieces, and describes the whole map for the board view."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import shapely
from shapely import LineString, Point
from shapely.geometry.base import BaseGeometry

from mapmaker import furniture
from mapmaker.furniture import Furniture, box_at
from mapmaker.survey import ROUTE_WIDTH, TOWN_RADIUS, Survey

STRIP = 2  # a room is described as horizontal strips of this height
TRAY = (120, 88)
BERTH_GRID, BERTH_REACH = 16, 110
ZOOM_BUTTONS = (70, 170)  # the view's buttons cover the lower right corner


def describe(survey: Survey, placed: Mapping[str, Furniture]) -> dict[str, Any]:
    """The contents of map.json."""
    towns = furniture.town_shapes(survey)
    tracks = [line.buffer(ROUTE_WIDTH / 2) for line in survey.routes.values()]
    taken = shapely.union_all([*towns, *(s for each in placed.values() for s in each.taken())])
    plates = {s: each.plate for s, each in placed.items() if each.plate is not None}
    cities = shapely.union_all([survey.all_discs, *plates.values()])
    blocked = shapely.union_all([taken, cities, *tracks]).buffer(0.5, join_style="mitre")
    dots = shapely.union_all([town.buffer(TOWN_RADIUS) for town in survey.towns.values()])
    badges = [placed[space].value.buffer(9) for space in survey.routes]

    frame = shapely.box(0, 0, *survey.design.size)
    spaces = {space: _fixed(survey.spaces[space]["name"], each) for space, each in placed.items()}
    for space, shape in survey.regions.items():
        left, top, right, bottom = shape.bounds
        # Pieces that gather under the name stay under it: beside it they would look strewn.
        if (under_name := placed[space].value.y + furniture.ROW / 2) < placed[space].gather.y:
            top = under_name
        ground = shape.buffer(-0.5) & shapely.box(left, top, right, bottom) & frame
        room = _room(ground - blocked, placed[space].gather)
        outline = rings_of(shape.difference(cities))
        spaces[space] |= {"shape": "region", "outline": outline, "room": room}
    for space, disc in survey.discs.items():
        room = _room(disc.difference(taken), placed[space].gather)
        spaces[space] |= {"shape": "disc", "outline": rings_of(disc - plates[space]), "room": room}
        spaces[space]["plate"] = box_of(plates[space])
    for space, line in survey.routes.items():
        badge = placed[space].value.buffer(12)
        outline = rings_of(line.buffer(7).union(badge).difference(cities | dots))
        stops = [
            box_of(box_at(stop, furniture.STOP, furniture.STOP)) for stop in placed[space].stops
        ]
        spaces[space] |= {"shape": "line", "outline": outline, "stops": stops}
        visible = line.difference(cities | dots).simplify(0.15)
        spaces[space]["line"] = _rounded(shapely.get_coordinates(visible).ravel())
    return {
        "frame": [0, 0, *survey.design.size],
        "picture": box_of(survey.sheet),
        "overprint": rings_of(shapely.union_all([dots, *tracks, *badges]).difference(cities)),
        "printed": [box_of(shape) for shape in towns],
        "berths": _berths(survey, taken | cities),
        "spaces": spaces,
    }


def _fixed(name: str, placed: Furniture) -> dict[str, Any]:
    return {
        "name": name,
        "handle": _rounded(placed.value.coords[0]),
        "gather": _rounded(placed.gather.coords[0]),
        "printed": [box_of(shape) for shape in placed.printed()],
        "slots": [box_of(box_at(slot, furniture.SLOT, furniture.ROW)) for slot in placed.slots],
        "flag": None if placed.flag is None else box_of(placed.flag),
        "shelf": None if placed.shelf is None else box_of(placed.shelf),
    }


def _room(free: BaseGeometry, gather: Point) -> dict[str, Any]:
    """The free strips above and below `gather`, each the one that best continues the last."""
    left, _, right, _ = free.bounds
    start = round(gather.y)
    strips: dict[int, tuple[float, float]] = {}
    for step in (STRIP, -STRIP):
        last = strips.get(start, (gather.x - 12, gather.x + 12))
        y = start if step > 0 else start + step
        while abs(y - start) < 90:
            band = shapely.box(left - 1, y, right + 1, y + STRIP)
            walls = sorted(part.bounds[::2] for part in shapely.get_parts(band.difference(free)))
            reached = np.maximum.accumulate([wall[1] for wall in walls])
            gaps = [(end, wall[0]) for end, wall in zip(reached, walls[1:], strict=False)]
            shared = {gap: min(gap[1], last[1]) - max(gap[0], last[0]) for gap in gaps}
            if not shared or max(shared.values()) < 12:
                break
            last = strips[y] = max(shared, key=shared.__getitem__)
            y += step
    spans = [[int(np.ceil(strips[y][0])), int(strips[y][1])] for y in sorted(strips)]
    return {"top": min(strips, default=start), "step": STRIP, "spans": spans}


def _berths(survey: Survey, taken: BaseGeometry) -> list[list[float]]:
    """Places for trays near the playing area. They overlap: the view chooses among them."""
    width, height = survey.design.size
    x, y, w, h = survey.design.legend.box
    blocked = shapely.union_all(
        [
            survey.area.simplify(1),
            *(survey.regions[space] for space in survey.design.insets),
            taken,
            shapely.box(x, y, x + w, y + h),
            shapely.box(width - ZOOM_BUTTONS[0], height - ZOOM_BUTTONS[1], width, height),
        ]
    ).buffer(4)
    shapely.prepare(blocked)
    near = survey.area.simplify(4).buffer(BERTH_REACH)
    candidates = (
        shapely.box(x, y, x + TRAY[0], y + TRAY[1])
        for x in range(6, width - TRAY[0] - 6, BERTH_GRID)
        for y in range(6, height - TRAY[1] - 6, BERTH_GRID)
    )
    return [
        box_of(box) for box in candidates if near.intersects(box) and not blocked.intersects(box)
    ]


def rings_of(shape: BaseGeometry) -> list[list[float]]:
    """A shape's rings, each as x, y, x, y... Specks are left out."""
    parts = [part for part in shapely.get_parts(shape.simplify(0.25)) if part.area > 30]
    rings: list[LineString] = list(shapely.get_rings(parts))
    return [_rounded(shapely.get_coordinates(ring).ravel()) for ring in rings]


def box_of(shape: BaseGeometry) -> list[float]:
    left, top, right, bottom = shape.bounds
    return _rounded((left, top, right - left, bottom - top))


def _rounded(numbers: Any) -> list[float]:
    return [round(float(number), 1) for number in numbers]
