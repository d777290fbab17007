"""Pre-drawn highlights of whole spaces. A glow stays inside its space, or neighbours look lit."""

from collections.abc import Sequence
from enum import Enum
from math import cos, pi, sin
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from sandtable.ui.board.geometry import MapGeometry, Site
from sandtable.ui.board.stamps import ACT, INK, Stamp, blank, faded, painting, pen

Mode = QPainter.CompositionMode
MOST_DENSITY = 2.6  # glows are large and soft: more pixels would only cost memory


class Style(NamedTuple):
    colour: str
    wash: float
    """The opacity over the whole space."""
    band: float
    """The opacity of the soft band inside the edge."""
    edge: float
    """The width of the sharp edge."""
    rule: str = INK
    """The dark line that keeps two lit neighbours two, and sets white off from pale ground."""


class Glow(Enum):
    LIT = Style(ACT, 0, 0.8, 2.6, "#0b3d55")
    LIT_AMONG_MANY = Style(ACT, 0, 0.3, 1.7, "#0b3d55")
    LEFT_OUT = Style("#3a4448", 0.21, 0, 0)
    CHOSEN = Style("#ffffff", 0.16, 1, 2.8)
    CHANGED = Style("#d98a00", 0, 0.42, 2.6, "#4a2c00")
    HOVERED = Style("#ffffff", 0.2, 0, 0)


def draw_glow(site: Site, glow: Glow, chart: MapGeometry, density: float) -> Stamp:
    """The highlight of one space, placed at the scene's origin."""
    area = QRectF(site.outline.boundingRect().toAlignedRect().adjusted(-12, -12, 12, 12))
    stamp = blank(area, min(density, MOST_DENSITY))
    if site.shape == "line":
        _along_line(stamp, site, glow)
    else:
        _inside_outline(stamp, site, glow, chart)
    return stamp


def shared_glow(site: Site, glow: Glow, chart: MapGeometry, density: float) -> Stamp:
    """For a grid of hexes: all that have no lettering near them use one picture, to save memory."""
    box = site.outline.boundingRect()
    if site.printed or any(map(box.intersects, chart.lettering)):
        return draw_glow(site, glow, chart, density)
    key = glow, density, round(box.width()), round(box.height())
    if key not in chart.shared:
        for stale in [each for each in chart.shared if each[1] != density]:
            del chart.shared[stale]
        pixmap, offset = draw_glow(site, glow, chart, density)
        chart.shared[key] = pixmap, offset - box.topLeft()
    pixmap, offset = chart.shared[key]
    return Stamp(pixmap, offset + box.topLeft())


def _along_line(stamp: Stamp, site: Site, glow: Glow) -> None:
    """Recolour the track itself, which tells a lit line from two lit regions beside it."""
    colour, _, band, edge, _ = glow.value
    with painting(stamp) as painter:
        painter.setClipPath(site.outline)
        painter.strokePath(site.line, pen(colour, 13, 0.4 * (band or 1)))
        if edge:
            painter.strokePath(site.line, pen(INK, 3.2 + 2 * edge, 0.85))
            painter.strokePath(site.line, pen(colour, 1 + 2 * edge))
            sleepers = pen(INK if glow is Glow.CHOSEN else "white", 0.7 * edge)
            sleepers.setDashPattern([2.6, 4.4])
            painter.strokePath(site.line, sleepers)
        painter.setClipping(False)
        painter.setPen(pen(INK, 1, 0.85 if edge else 0))
        painter.setBrush(faded(colour, 1 if edge else 0.4))
        painter.drawEllipse(site.handle, 11.6, 11.6)
        painter.setCompositionMode(Mode.CompositionMode_Clear)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.drawEllipse(site.handle, 8.2, 8.2)


def _inside_outline(stamp: Stamp, site: Site, glow: Glow, chart: MapGeometry) -> None:
    # Shifted and rescaled copies of a mask: stroking a coast with wide pens is far slower.
    colour, wash, band, edge, rule = glow.value
    area = QRectF(stamp.offset, stamp.pixmap.deviceIndependentSize())
    outside = Stamp(stamp.pixmap.copy(), stamp.offset)
    outside.pixmap.fill(faded(colour, 1))
    with painting(outside) as painter:
        painter.setCompositionMode(Mode.CompositionMode_DestinationOut)
        painter.fillPath(site.outline, faded(colour, 1))
    with painting(stamp) as painter:
        painter.fillRect(area, faded(colour, wash))
        if band:
            painter.setOpacity(band)
            near, far = _blurred(outside.pixmap, 5), _blurred(outside.pixmap, 11)
            for layer in (near, near) if site.shape == "disc" else (far, far, near, near):
                painter.drawPixmap(stamp.offset, layer)
        if edge:
            painter.setOpacity(1)
            for angle in (step * pi / 4 for step in range(8)):
                shift = (
                    QPointF(cos(angle), sin(angle)) * edge * (1.6 if site.shape == "disc" else 1)
                )
                painter.drawPixmap(stamp.offset + shift, outside.pixmap)
        painter.setOpacity(1)
        painter.setCompositionMode(Mode.CompositionMode_DestinationOut)
        painter.drawPixmap(stamp.offset, outside.pixmap)
        painter.fillPath(chart.overprint, faded(colour, 1))
        if edge:
            painter.setCompositionMode(Mode.CompositionMode_SourceAtop)
            painter.strokePath(site.outline, pen(rule, 1.3))
        if edge and site.shape == "region":
            _clear_behind(painter, [box for box in chart.lettering if box.intersects(area)])


def _clear_behind(painter: QPainter, boxes: Sequence[QRectF]) -> None:
    """Take the glow off print altogether, and let it fade back in around it."""
    painter.setCompositionMode(Mode.CompositionMode_DestinationOut)
    painter.setPen(Qt.PenStyle.NoPen)
    for spread, opacity in ((0.5, 1), (1.5, 0.45), (2.5, 0.3), (3.5, 0.15)):
        painter.setBrush(faded(INK, opacity))
        for box in boxes:
            corner = 2 + spread if box.width() > box.height() + 1 else box.width()
            painter.drawRoundedRect(box.adjusted(-spread, -spread, spread, spread), corner, corner)


def _blurred(pixmap: QPixmap, radius: float) -> QPixmap:
    stretch, smooth = (
        Qt.AspectRatioMode.IgnoreAspectRatio,
        Qt.TransformationMode.SmoothTransformation,
    )
    size = pixmap.deviceIndependentSize()
    # Two coarse grids that do not line up leave no visible steps.
    small = pixmap.scaled((size / radius).toSize(), stretch, smooth)
    small = small.scaled((size / radius * 3).toSize(), stretch, smooth)
    small = small.scaled((size / radius * 0.83).toSize(), stretch, smooth)
    return small.scaled(pixmap.size(), stretch, smooth)
