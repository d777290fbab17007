"""Pre-drawn highlights of whole spaces. A glow stays inside its space, or neighbours look lit."""

from collections.abc import Sequence
from enum import Enum
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPixmap

from sandtable.ui.board.chart import Site
from sandtable.ui.board.stamps import ACT, INK, Stamp, blank, faded, painting, pen

Mode = QPainter.CompositionMode
MOST_DENSITY = 2.6  # glows are large and soft: more pixels would only cost memory


class Glow(Enum):
    """A colour, and the opacities of its wash over the space, its soft band and its sharp edge."""

    LIT = (ACT, 0.0, 1.0, 1.0)
    CHOSEN = ("#ffffff", 0.16, 1.0, 1.0)
    CHANGED = ("#b07f22", 0.0, 0.2, 0.6)
    HOVERED = ("#ffffff", 0.2, 0.0, 0.0)


def draw_glow(site: Site, glow: Glow, overprint: QPainterPath, density: float) -> Stamp:
    """The highlight of one space, placed at the scene's origin."""
    area = QRectF(site.outline.boundingRect().toAlignedRect().adjusted(-12, -12, 12, 12))
    stamp = blank(area, min(density, MOST_DENSITY))
    if site.shape == "line":
        _along_line(stamp, site, glow)
    else:
        _inside_outline(stamp, site, glow, overprint)
    return stamp


def _along_line(stamp: Stamp, site: Site, glow: Glow) -> None:
    """Recolour the track itself, which tells a lit line from two lit regions beside it."""
    colour, _, _, edge = glow.value
    with painting(stamp) as painter:
        painter.setClipPath(site.outline)
        painter.strokePath(site.line, pen(colour, 13, 0.4))
        if edge:
            painter.strokePath(site.line, pen(INK, 8.4, 0.85))
            painter.strokePath(site.line, pen(colour, 6.2))
            sleepers = pen(INK if glow is Glow.CHOSEN else "white", 1.8)
            sleepers.setDashPattern([2.6, 4.4])
            painter.strokePath(site.line, sleepers)
        painter.setClipping(False)
        painter.setPen(pen(INK, 1, 0.85 * edge))
        painter.setBrush(faded(colour, edge or 0.4))
        painter.drawEllipse(site.handle, 11.6, 11.6)
        painter.setCompositionMode(Mode.CompositionMode_Clear)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.drawEllipse(site.handle, 8.2, 8.2)


def _inside_outline(stamp: Stamp, site: Site, glow: Glow, overprint: QPainterPath) -> None:
    # Shifted and rescaled copies of a mask: stroking a coast with wide pens is far slower.
    colour, wash, band, edge = glow.value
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
        _clear_behind(painter, site.printed if site.shape == "region" else ())
        if edge:
            painter.setOpacity(edge * edge * edge)
            for angle in (step * pi / 4 for step in range(8)):
                shift = QPointF(cos(angle), sin(angle)) * (4 if site.shape == "disc" else 2.8)
                painter.drawPixmap(stamp.offset + shift, outside.pixmap)
        painter.setOpacity(1)
        painter.setCompositionMode(Mode.CompositionMode_DestinationOut)
        painter.drawPixmap(stamp.offset, outside.pixmap)
        painter.fillPath(overprint, faded(colour, 1))
    if edge == 1:
        # A dark line keeps two lit neighbours two, and sets white off from pale ground.
        with painting(stamp) as painter:
            painter.setCompositionMode(Mode.CompositionMode_SourceAtop)
            painter.strokePath(site.outline, pen("#0b3d55" if glow is Glow.LIT else INK, 1.5))


def _clear_behind(painter: QPainter, boxes: Sequence[QRectF]) -> None:
    """Thin the glow over print, with no hard edge."""
    painter.save()
    painter.setCompositionMode(Mode.CompositionMode_DestinationOut)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded(INK, 0.24))
    painter.setOpacity(1)
    for box in boxes:
        for spread in range(-1, 5):
            painter.drawRoundedRect(box.adjusted(-spread, -spread, spread, spread), 8, 8)
    painter.restore()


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
