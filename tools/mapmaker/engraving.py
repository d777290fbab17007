"""The line work and lettering that is printed over the wash."""

from collections.abc import Mapping

import numpy as np
import shapely
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont, QPainter, QPainterPath, QRadialGradient, QTransform
from shapely import LineString

from mapmaker import signs
from mapmaker.canvas import BRASS, INK, PAPER, colour, pen, shadow, trace
from mapmaker.furniture import Furniture, town_names
from mapmaker.lettering import SERIF, Face
from mapmaker.survey import Survey

RIVER, INSET_SEA = "#5d93a3", "#b3cfc6"


def engrave(painter: QPainter, survey: Survey, placed: Mapping[str, Furniture]) -> None:
    _graticule(painter, survey)
    _waters(painter, survey)
    _borders(painter, survey)
    _captions(painter, survey)
    for space in survey.inset_lands:
        _inset(painter, survey, space)
    for line in survey.routes.values():
        signs.track(painter, line)
    for town in survey.towns.values():
        signs.town(painter, town)
    for name in town_names(survey):
        haloed(painter, name)
    for space, furniture in placed.items():
        facts = survey.spaces[space]
        if space in survey.routes:
            signs.econ(painter, furniture.value, facts["econ"])
            continue
        if space in survey.discs:
            _city(painter, survey, space, furniture)
        elif furniture.name is not None:
            haloed(painter, furniture.name)
        signs.population(painter, furniture.value, facts["population"])
        for slot in furniture.slots:
            signs.slot(painter, slot, PAPER if space in survey.discs else INK)


def _graticule(painter: QPainter, survey: Survey) -> None:
    corners = shapely.get_coordinates(survey.sheet.exterior.segmentize(50))
    longitudes, latitudes = survey.projection.inverse(*corners.T)
    west, east = longitudes.min() // 5 * 5, longitudes.max() + 5
    south, north = latitudes.min() // 5 * 5, latitudes.max() + 5
    lines = [LineString([(x, south), (x, north)]) for x in np.arange(west, east, 5)]
    lines += [LineString([(west, y), (east, y)]) for y in np.arange(south, north, 5)]
    for line in lines:
        outside = survey.projection.shape(line.segmentize(0.5)).difference(survey.area)
        painter.strokePath(trace(outside), pen("#22343a", 0.5, 0.16))


def _waters(painter: QPainter, survey: Survey) -> None:
    large = [part for part in shapely.get_parts(survey.land) if part.area > 12]
    coast = shapely.union_all(large).simplify(0.4)
    for distance, opacity in ((2.4, 0.5), (5.2, 0.36), (8.8, 0.25), (13.4, 0.16), (19.4, 0.09)):
        ripple = coast.buffer(distance + 2).buffer(-2)
        painter.strokePath(trace(ripple), pen("#e9f4ec", 0.6, opacity))
    for river in survey.rivers:
        painter.strokePath(trace(river.intersection(survey.land)), pen(RIVER, 0.9, 0.62))
    for lake in survey.lakes:
        painter.fillPath(trace(lake), colour("#9dbdb9"))
        painter.strokePath(trace(lake), pen(RIVER, 0.5))
    painter.strokePath(trace(survey.land), pen("#3d4a44", 0.6, 0.8))


def _borders(painter: QPainter, survey: Survey) -> None:
    if survey.design.frontiers:
        frontiers = trace(shapely.line_merge(survey.frontiers))
        painter.strokePath(frontiers, pen(INK, 0.7, 0.36, dashes=(4, 2, 1, 2)))
    for space, shape in survey.regions.items():
        if survey.tint(space).hatched:
            signs.hatch(painter, shape)
    for shape in survey.regions.values():
        painter.strokePath(trace(shape), pen("#58402b", 1.15))
    painter.strokePath(trace(survey.area), pen("#463222", 1.5))


def _inset(painter: QPainter, survey: Survey, space: str) -> None:
    frame, land, tint = survey.regions[space], survey.inset_lands[space], survey.tint(space)
    shadow(painter, frame.buffer(4, join_style="mitre"), 5)
    painter.fillPath(trace(frame.buffer(4, join_style="mitre")), colour("#f3e9cf"))
    painter.strokePath(trace(frame.buffer(4, join_style="mitre")), pen(INK, 1.2))
    painter.fillPath(trace(frame), colour(INSET_SEA))
    for distance, opacity in ((7, 0.16), (4, 0.22), (1.8, 0.4)):
        painter.fillPath(trace(land.buffer(distance) & frame), colour("#f2f8ee", opacity))
    painter.fillPath(trace(land & frame), colour(tint.fill))
    painter.strokePath(trace(land & frame), pen(tint.edge, 0.55))
    painter.strokePath(trace(frame), pen(INK, 0.9))


def _captions(painter: QPainter, survey: Survey) -> None:
    for caption in survey.design.captions:
        at, sea = survey.projection.point(caption.at), caption.style == "sea"
        face = Face(SERIF, caption.size, QFont.Weight.DemiBold, sea, 0.16 if sea else 0.3, 1.15)
        turned = QTransform().translate(at.x, at.y).rotate(caption.angle)
        ink = colour("#eef5ec", 0.78) if sea else colour("#52432f", 0.82)
        text = turned.map(face.set(caption.text, 0, 0))
        if not QRectF(0, 0, *survey.design.size).contains(text.boundingRect()):
            raise SystemExit(f"The caption {caption.text} runs off the map's frame.")
        painter.fillPath(text, ink)


def haloed(painter: QPainter, text: QPainterPath) -> None:
    for width, opacity in ((5, 0.18), (3.4, 0.3), (2, 0.55)):
        painter.strokePath(text, pen(PAPER, width, opacity))
    painter.fillPath(text, colour("#281c12"))


def _city(painter: QPainter, survey: Survey, space: str, furniture: Furniture) -> None:
    assert furniture.plate is not None
    assert furniture.name is not None
    disc, tint = survey.discs[space], survey.tint(space)
    shadow(painter, disc, 4)
    centre, radius = disc.centroid, survey.design.cities[space].radius
    face = QRadialGradient(QPointF(centre.x - 5, centre.y - 7), radius * 1.15)
    face.setStops([(0.45, colour(tint.fill)), (1, colour(tint.edge))])
    painter.fillPath(trace(disc), face)
    if tint.hatched:
        signs.hatch(painter, disc)
    painter.strokePath(trace(disc.buffer(-1.3)), pen(INK, 3.6))
    painter.strokePath(trace(disc.buffer(-1.4)), pen(BRASS, 1.7))
    plate = furniture.plate
    shadow(painter, plate, 2)
    painter.fillPath(trace(plate), colour("#2b2118"))
    painter.strokePath(trace(plate), pen(BRASS, 0.8))
    painter.fillPath(furniture.name, colour("#f8ebc6"))
