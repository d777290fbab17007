"""A drawing that is laid out once, and then measured, painted and hit-tested from that layout."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import ceil
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QFont,
    QFontMetrics,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QTextLayout,
    QTextLine,
    QTextOption,
)

from sandtable.ui.basics import theme
from sandtable.ui.basics.sprites import natural_size, renderer, sprite

LEFT = Qt.AlignmentFlag.AlignLeft
RIGHT = Qt.AlignmentFlag.AlignRight
CENTRE = Qt.AlignmentFlag.AlignHCenter
_ONE_LINE = Qt.AlignmentFlag.AlignVCenter.value | Qt.TextFlag.TextDontClip.value
_FILLING = Qt.AspectRatioMode.KeepAspectRatioByExpanding
_OVERHANG = 8
"""How far letters may reach outside their line."""

Fill = str | tuple[str, str] | None
"""A colour, or two for a gradient from top to bottom."""


class Entry(NamedTuple):
    """One labelled value on a hover card."""

    label: str
    value: str = ""
    picture: Path | None = None


class Tip(NamedTuple):
    """What a hover card says. `outcome` and `then` tell what a click would do."""

    title: str
    subtitle: str = ""
    entries: Sequence[Entry] = ()
    text: str = ""
    outcome: Sequence[Entry] = ()
    then: str = ""


class Spot(NamedTuple):
    """A part of a drawing that explains itself, or that stands for `key` when it is clicked."""

    rect: QRect
    tip: Tip | None
    key: object


@lru_cache(maxsize=4096)
def width_of(text: str, font: QFont) -> int:
    return QFontMetrics(font).horizontalAdvance(text)


def first_that_fits(fonts: Sequence[QFont], text: str, width: int) -> QFont:
    """The first font in which a text is no wider than `width`, or else the last."""
    return next((font for font in fonts if width_of(text, font) <= width), fonts[-1])


def picture_width(path: Path | None, height: float) -> int:
    if path is None:
        return 0
    size = natural_size(path)
    return ceil(height * size.width() / size.height())


@lru_cache(maxsize=256)
def _wrapped(text: str, font: QFont, width: int) -> tuple[QTextLayout, int]:
    """A paragraph broken into lines, and its height."""
    layout = QTextLayout(text.replace("\n", "\u2028"), font)
    layout.setCacheEnabled(True)
    wrapping = QTextOption()
    wrapping.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(wrapping)
    pitch, height = round(font.pixelSize() * 1.2), 0
    layout.beginLayout()
    while (row := layout.createLine()).isValid():
        row.setLineWidth(width)
        row.setPosition(QPointF(0, round(height + (pitch - row.height()) / 2)))
        height += pitch
    layout.endLayout()
    return layout, height


@lru_cache(maxsize=32)
def _cropped(path: Path, size: QSize, radius: float, ratio: float) -> QPixmap:
    rect, frame = QRectF(QPointF(), size), QPainterPath()
    frame.addRoundedRect(rect, radius, radius)
    whole = QRectF(QPointF(), natural_size(path).scaled(size, _FILLING))
    whole.moveCenter(rect.center())
    pixmap = blank(size.width(), size.height(), ratio)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setClipPath(frame)
        renderer(path).render(painter, whole)
    return pixmap


def blank(width: int, height: int, ratio: float) -> QPixmap:
    pixmap = QPixmap(ceil(width * ratio), ceil(height * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


class Drawing:
    """Text is always plain, so a player's name is never read as markup."""

    def __init__(self, width: int) -> None:
        self.width = width
        self.height = 0
        self.spots: list[Spot] = []
        self._strokes: list[tuple[QRect | None, Callable[[QPainter], object]]] = []
        """Each with the area that it keeps within, if that is known."""
        self._lines: list[tuple[QRect, str, QFont]] = []
        self._paragraphs: list[tuple[int, int, QTextLayout]] = []
        self._pixmap: QPixmap | None = None
        self._drawn_for = (0.0, False)

    def line(
        self, rect: QRect, text: str, font: QFont, colour: str, align: Qt.AlignmentFlag = LEFT
    ) -> int:
        """One line, centred on the height of `rect` and elided to its width. Returns its width."""
        if width_of(text, font) > rect.width():
            text = QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, rect.width())

        def stroke(painter: QPainter) -> None:
            painter.setFont(font)
            painter.setPen(theme.colour(colour))
            painter.drawText(rect, align.value | _ONE_LINE, text)

        if text:
            self._strokes.append((rect, stroke))
        if align == LEFT:
            self._lines.append((rect, text, font))
        return width_of(text, font)

    def text(self, x: int, y: int, width: int, text: str, font: QFont, colour: str) -> int:
        """A wrapped paragraph. Returns the y of its foot."""
        if not text:
            return y
        layout, height = _wrapped(text, font, width)

        def stroke(painter: QPainter) -> None:
            painter.setPen(theme.colour(colour))
            layout.draw(painter, QPointF(x, y))

        self._strokes.append((QRect(x, y, width, height), stroke))
        self._paragraphs.append((x, y, layout))
        return y + height

    def letter_at(self, point: QPoint) -> tuple[str, int, QRect] | None:
        """The text under a point, the place in it of the letter there, and that line's area."""
        lines = [
            (r.left(), r.center().y() - font.pixelSize() * 3 // 5, _wrapped(text, font, 10_000)[0])
            for r, text, font in self._lines
        ]
        for x, y, layout in (*self._paragraphs, *lines):
            for row in map(layout.lineAt, range(layout.lineCount())):
                area = row.naturalTextRect().translated(x, y).toRect()
                if area.contains(point):
                    on = QTextLine.CursorPosition.CursorOnCharacter
                    return layout.text(), row.xToCursor(point.x() - x, on), area
        return None

    def box(
        self,
        rect: QRect,
        fill: Fill,
        edge: str | None = None,
        radius: float = 6,
        *,
        weight: float = 1,
        behind: bool = False,
    ) -> None:
        """A rounded rectangle. One drawn `behind` can be sized after its contents."""

        def stroke(painter: QPainter) -> None:
            if not radius and not edge:
                painter.fillRect(rect, brush(fill, rect))
                return
            inset = weight / 2 if edge else 0
            painter.setPen(QPen(theme.colour(edge), weight) if edge else QPen(Qt.PenStyle.NoPen))
            painter.setBrush(brush(fill, rect))
            shape = QRectF(rect).adjusted(inset, inset, -inset, -inset)
            painter.drawRoundedRect(shape, radius, radius)

        self._strokes.insert(0 if behind else len(self._strokes), (rect, stroke))

    def stroke(self, points: Sequence[tuple[float, float]], colour: str, weight: float = 2) -> None:
        """A line through some points."""

        def stroke(painter: QPainter) -> None:
            painter.setPen(QPen(theme.colour(colour), weight, c=Qt.PenCapStyle.RoundCap))
            painter.drawPolyline([QPointF(*point) for point in points])

        self._strokes.append((None, stroke))

    def picture(self, path: Path | None, x: int, y: int, height: int, opacity: float = 1) -> int:
        """A drawing at its own proportions. Returns its width."""
        if path is not None:

            def stroke(painter: QPainter) -> None:
                painter.setOpacity(opacity)
                painter.drawPixmap(x, y, sprite(path, height, painter.device().devicePixelRatioF()))
                painter.setOpacity(1)

            self._strokes.append((None, stroke))
        return picture_width(path, height)

    def stamp(self, pixmap: QPixmap, rect: QRect) -> None:
        """A finished picture, scaled to fit in the middle of `rect`."""
        area = QRect(
            QPoint(), pixmap.size().scaled(rect.size(), Qt.AspectRatioMode.KeepAspectRatio)
        )
        area.moveCenter(rect.center())

        def stroke(painter: QPainter) -> None:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawPixmap(area, pixmap)

        self._strokes.append((None, stroke))

    def cover(self, path: Path, rect: QRect, radius: float = 3) -> None:
        """A drawing scaled to fill `rect`, and cropped to it."""

        def stroke(painter: QPainter) -> None:
            ratio = painter.device().devicePixelRatioF()
            painter.drawPixmap(rect.topLeft(), _cropped(path, rect.size(), radius, ratio))

        self._strokes.append((None, stroke))

    def spot(self, rect: QRect, tip: Tip | None = None, key: object = None) -> None:
        """Make a part respond to the mouse. Of two that overlap, the earlier one does."""
        self.spots.append(Spot(rect, tip, key))

    def paint(self, painter: QPainter, area: QRect | None = None) -> None:
        """For a drawing that is large and seldom shown twice, this is quicker than `pixmap`."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        near = area and area.adjusted(-_OVERHANG, -_OVERHANG, _OVERHANG, _OVERHANG)
        for within, stroke in self._strokes:
            if near is None or within is None or near.intersects(within):
                stroke(painter)

    def pixmap(self, ratio: float) -> QPixmap:
        if self._pixmap is None or self._drawn_for != (ratio, theme.is_light()):
            self._drawn_for = ratio, theme.is_light()
            self._pixmap = blank(self.width, max(1, self.height), ratio)
            with QPainter(self._pixmap) as painter:
                self.paint(painter)
        return self._pixmap


def brush(fill: Fill, rect: QRect) -> QBrush:
    if fill is None:
        return QBrush()
    if isinstance(fill, str):
        return QBrush(theme.colour(fill))
    gradient = QLinearGradient(0, rect.top(), 0, rect.bottom())
    gradient.setColorAt(0, theme.colour(fill[0]))
    gradient.setColorAt(1, theme.colour(fill[1]))
    return QBrush(gradient)
