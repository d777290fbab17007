"""Pre-drawn pictures of the small things on the board.

`density` is device pixels per map unit. Each picture is drawn for exactly that, so showing it is a
plain copy and it is as sharp as the screen.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from math import cos, pi, sin
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QPixmap, QTransform

from sandtable.ui.basics import sprites
from sandtable.ui.basics.sprites import natural_size, renderer
from sandtable.ui.board.layout import TRAY_TITLE, Token

GROUND, PANEL, TEXT, BRASS = "#11191c", "#1a2529", "#efe6d0", "#d2ad63"
INK, PAPER, PLATE, ACT = "#281c12", "#f6edd5", "#2b2118", "#19c8ff"
SERIF, SANS = "EB Garamond", "Source Sans 3"
HALO = 6.5
HALO_RINGS = ((ACT, HALO, 0.1), ("#0b3d55", 4.6, 0.7), (ACT, 3.7, 1), ("white", 1.2, 0.8))


class Stamp(NamedTuple):
    """A picture, and where its upper left corner is from the point that it is placed at."""

    pixmap: QPixmap
    offset: QPointF


def blank(area: QRectF, density: float) -> Stamp:
    return Stamp(sprites.blank(area.width(), area.height(), density), area.topLeft())


@contextmanager
def painting(stamp: Stamp) -> Iterator[QPainter]:
    with QPainter(stamp.pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(-stamp.offset)
        yield painter


def faded(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def pen(colour: str, width: float, opacity: float = 1) -> QPen:
    result = QPen(faded(colour, opacity), width)
    result.setCapStyle(Qt.PenCapStyle.RoundCap)
    result.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return result


@lru_cache(maxsize=256)
def lettering(text: str, family: str, size: float) -> QPainterPath:
    """Bold type as an outline centred on the origin; outlines scale without hinting's jumps."""
    font = QFont(family)
    font.setPixelSize(100)
    font.setBold(True)
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addText(0, 33, font, text)
    path.translate(-path.boundingRect().center().x(), 0)
    return QTransform.fromScale(size / 100, size / 100).map(path)


def _pill(painter: QPainter, box: QRectF, text: QPainterPath, ink: str, edge: QPen) -> None:
    painter.setPen(edge)
    painter.setBrush(QColor(GROUND))
    painter.drawRoundedRect(box, 4.5, 4.5)
    painter.fillPath(text.translated(box.center()), QColor(ink))


@lru_cache(maxsize=512)
def token(shown: Token, scale: float, density: float) -> Stamp:
    """A piece or marker with its count, placed by its upper left corner."""
    stamp = blank(QRectF(0, 0, shown.width * scale, shown.height * scale), density)
    with painting(stamp) as painter:
        painter.scale(scale, scale)
        renderer(shown.art).render(painter, QRectF(QPointF(), natural_size(shown.art)))
        if shown.n > 1:
            width = 6 + 6 * len(str(shown.n))
            box = QRectF(shown.width - width - 0.6, shown.height - 14, width, 13.4)
            _pill(painter, box, lettering(str(shown.n), SANS, 13), "white", pen(PAPER, 0.8))
        if shown.label:
            box = QRectF(0.6, shown.height * 0.46, shown.width - 2, shown.height * 0.51)
            text = lettering(shown.label, SANS, box.height() * 1.15)
            _pill(painter, box, text, "white", pen(PAPER, 0.9))
    return stamp


@lru_cache(maxsize=64)
def ground(art: Path, density: float) -> Stamp:
    """A picture that is placed by its middle."""
    area = QRectF(QPointF(), natural_size(art))
    area.moveCenter(QPointF())
    stamp = blank(area, density)
    with painting(stamp) as painter:
        renderer(art).render(painter, area)
    return stamp


@lru_cache(maxsize=256)
def halo(shown: Token, scale: float, density: float) -> Stamp:
    """The glow behind a token that can be picked: its silhouette, in white, cyan and a dark rim."""
    picture = token(shown, scale, density).pixmap
    area = QRectF(QPointF(), picture.deviceIndependentSize()).adjusted(-HALO, -HALO, HALO, HALO)
    stamp = blank(area, density)
    with painting(stamp) as painter:
        for colour, spread, opacity in HALO_RINGS:
            silhouette = picture.copy()
            with QPainter(silhouette) as tinter:
                tinter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
                tinter.fillRect(area, QColor(colour))
            painter.setOpacity(opacity)
            for angle in (step * pi / 6 for step in range(12)):
                painter.drawPixmap(QPointF(cos(angle), sin(angle)) * spread, silhouette)
    return stamp


@lru_cache(maxsize=64)
def price_tag(price: str, density: float) -> Stamp:
    """Placed by its centre, as are the pawn, the seal and the ring."""
    text = lettering(price, SANS, 13 if len(price) < 3 else 10.5)
    width = max(25, text.boundingRect().width() + 18)
    box = QRectF(-width / 2, -8, width, 16)
    stamp = blank(box.adjusted(-1, -1, 1, 1), density)
    with painting(stamp) as painter:
        _pill(painter, box, text.translated(5, 0), "#ffe7a8", pen(ACT, 1.3))
        # The coin tells a price from a count of pieces.
        painter.setPen(pen("#ffe7a8", 0.9))
        painter.setBrush(QColor("#c99a36"))
        painter.drawEllipse(QPointF(box.left() + 7.4, 0), 3.7, 3.7)
    return stamp


@lru_cache(maxsize=64)
def tag(words: str, density: float) -> Stamp:
    text = lettering(words, SANS, 12)
    width = text.boundingRect().width() + 9
    box = QRectF(-width / 2, -7, width, 14)
    stamp = blank(box.adjusted(-1, -1, 1, 1), density)
    with painting(stamp) as painter:
        _pill(painter, box, text, "white", pen(PAPER, 0.8))
    return stamp


@lru_cache(maxsize=4)
def pawn(density: float) -> Stamp:
    figure = QPainterPath(QPointF(-1.8, -3))
    figure.cubicTo(-2, 2, -4, 4, -6, 6)
    figure.cubicTo(-6, 9.4, 6, 9.4, 6, 6)
    figure.cubicTo(4, 4, 2, 2, 1.8, -3)
    stamp = blank(QRectF(-10, -11, 20, 22), density)
    with painting(stamp) as painter:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(INK, 0.3))
        painter.drawEllipse(QPointF(1.5, 7.4), 7.5, 2.8)
        painter.setPen(pen(INK, 1))
        painter.setBrush(QColor("white"))
        painter.drawPath(figure)
        painter.drawEllipse(QPointF(0, -1.8), 3.8, 1.2)
        painter.drawEllipse(QPointF(0, -5.8), 3.5, 3.5)
    return stamp


@lru_cache(maxsize=4)
def seal(density: float) -> Stamp:
    """The mark of a space that has changed, unlike any game's marker."""
    stamp = blank(QRectF(-11, -11, 22, 22), density)
    with painting(stamp) as painter:
        for line in (pen(INK, 5.6), pen("white", 2.6)):
            painter.setPen(line)
            for x in (-6.5, 1):
                painter.drawPolyline([QPointF(x, -5.5), QPointF(x + 5.5, 0), QPointF(x, 5.5)])
    return stamp


@lru_cache(maxsize=4)
def ring(density: float) -> Stamp:
    """A lesson's pointer."""
    stamp = blank(QRectF(-56, -56, 112, 112), density)
    with painting(stamp) as painter:
        for line in (pen(INK, 7), pen("#ffd45e", 3.2), pen("white", 0.8)):
            painter.setPen(line)
            painter.drawEllipse(QPointF(), 46, 46)
        painter.setPen(pen(INK, 2.6))
        painter.setBrush(QColor("#ffd45e"))
        painter.rotate(45)
        for _ in range(4):
            painter.drawPolygon([QPointF(-9, -60), QPointF(9, -60), QPointF(0, -43)])
            painter.rotate(90)
    return stamp


def tray(box: QRectF, title: str, lit: bool, density: float) -> Stamp:
    """The card that holds an overflowing space's pieces, placed at the scene's origin."""
    stamp = blank(box.adjusted(-3, -3, 4, 5), density)
    text = lettering(title, SERIF, 12.5)
    squeeze = min(1, (box.width() - 8) / max(1, text.boundingRect().width()))
    heading = QRectF(box.x(), box.y(), box.width(), TRAY_TITLE - 2)
    card = QPainterPath()
    card.addRoundedRect(box, 5, 5)
    with painting(stamp) as painter:
        for spread in (1, 3, 5):
            painter.strokePath(card.translated(1, 2), pen(INK, spread, 0.14))
        painter.fillPath(card, QColor(PAPER))
        painter.setClipRect(heading)
        painter.fillPath(card, QColor(PLATE))
        painter.setClipping(False)
        painter.strokePath(card, pen(ACT, 3) if lit else pen(BRASS, 1.2))
        painter.translate(heading.center())
        painter.scale(squeeze, squeeze**0.5)
        painter.fillPath(text, QColor("#f8ebc6"))
    return stamp
