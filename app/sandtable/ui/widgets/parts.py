"""The parts of a drawing as pictures. Most come again and again, and a copy is quickly made.

The pictures are shared between callers: do not paint on them.
"""

from functools import cache, lru_cache
from pathlib import Path
from string import ascii_letters, digits
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QFont, QLinearGradient, QPainter, QPainterPath, QPen, QPixmap

from sandtable.ui.basics import theme
from sandtable.ui.basics.sprites import blank, natural_size, renderer

OVERHANG = 8
"""How far letters may reach outside their line."""
SHIFTS = (0, 0.25, 0.5, 0.75)
"""The parts of a pixel at which a letter may begin."""
_COMMON = f"{ascii_letters}{digits}.,"
_ONE_LINE = Qt.AlignmentFlag.AlignVCenter.value | Qt.TextFlag.TextDontClip.value

Fill = str | tuple[str, str] | None
"""A colour, or two for a gradient from top to bottom."""


class Look(NamedTuple):
    """What a picture depends on, apart from what it shows."""

    ratio: float
    light_theme: bool


def brush(fill: Fill, rect: QRect) -> QBrush:
    if fill is None:
        return QBrush()
    if isinstance(fill, str):
        return QBrush(theme.colour(fill))
    gradient = QLinearGradient(0, rect.top(), 0, rect.bottom())
    gradient.setColorAt(0, theme.colour(fill[0]))
    gradient.setColorAt(1, theme.colour(fill[1]))
    return QBrush(gradient)


@lru_cache(maxsize=1024)
def words(
    text: str,
    font: QFont,
    colour: str,
    align: Qt.AlignmentFlag,
    width: int,
    height: int,
    look: Look,
) -> QPixmap:
    """One line in a box of this size, with a margin of `OVERHANG` all round."""
    pixmap = blank(width + 2 * OVERHANG, height + 2 * OVERHANG, look.ratio)
    with QPainter(pixmap) as painter:
        paint_words(painter, QRect(OVERHANG, OVERHANG, width, height), text, font, colour, align)
    return pixmap


def paint_words(
    painter: QPainter, rect: QRect, text: str, font: QFont, colour: str, align: Qt.AlignmentFlag
) -> None:
    painter.setFont(font)
    painter.setPen(theme.colour(colour))
    painter.drawText(rect, align.value | _ONE_LINE, text)


@cache
def prepare_letters(font: QFont, ratio: float, shift: float) -> None:
    """Have Qt draw and keep a font's common letters. It does so for each of `SHIFTS`."""
    pixmap = blank(1, 1, ratio)
    with QPainter(pixmap) as painter:
        painter.setFont(font)
        for letter in _COMMON:
            painter.drawText(QPointF(shift / ratio, 1), letter)


def paint_box(
    painter: QPainter, rect: QRect, fill: Fill, edge: str | None, radius: float, weight: float
) -> None:
    if not radius and not edge:
        painter.fillRect(rect, brush(fill, rect))
        return
    inset = weight / 2 if edge else 0
    painter.setPen(QPen(theme.colour(edge), weight) if edge else QPen(Qt.PenStyle.NoPen))
    painter.setBrush(brush(fill, rect))
    painter.drawRoundedRect(QRectF(rect).adjusted(inset, inset, -inset, -inset), radius, radius)


@lru_cache(maxsize=192)
def box(
    width: int, height: int, fill: Fill, edge: str | None, radius: float, weight: float, look: Look
) -> QPixmap:
    pixmap = blank(width, height, look.ratio)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_box(painter, QRect(0, 0, width, height), fill, edge, radius, weight)
    return pixmap


@lru_cache(maxsize=96)
def cropped(path: Path, size: QSize, radius: float, look: Look) -> QPixmap:
    """A drawing scaled to fill a rounded rectangle."""
    rect, frame = QRectF(QPointF(), size), QPainterPath()
    frame.addRoundedRect(rect, radius, radius)
    filling = Qt.AspectRatioMode.KeepAspectRatioByExpanding
    whole = QRectF(QPointF(), natural_size(path).scaled(size, filling))
    whole.moveCenter(rect.center())
    pixmap = blank(size.width(), size.height(), look.ratio)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setClipPath(frame)
        renderer(path).render(painter, whole)
    return pixmap
