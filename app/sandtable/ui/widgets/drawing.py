"""A drawing that is laid out once, and then measured, painted and hit-tested from that layout."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import ceil
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect, Qt
from PySide6.QtGui import (
    QFont,
    QFontMetrics,
    QPainter,
    QPen,
    QPixmap,
    QTextLayout,
    QTextLine,
    QTextOption,
)

from sandtable.ui.basics import theme
from sandtable.ui.basics.sprites import blank, natural_size, sprite
from sandtable.ui.widgets import parts
from sandtable.ui.widgets.parts import OVERHANG, Fill, Look

LEFT = Qt.AlignmentFlag.AlignLeft
RIGHT = Qt.AlignmentFlag.AlignRight
CENTRE = Qt.AlignmentFlag.AlignHCenter
_LARGEST_KEPT_BOX = 30_000
"""In pixels. A larger one would take more memory than it is worth."""
_WIDEST_KEPT_LINE = 260
"""A longer one is a sentence, which seldom comes again soon enough to repay making a picture."""

_Stroke = Callable[[QPainter, Look], object]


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


class Drawing:
    """Text is always plain, so a player's name is never read as markup."""

    def __init__(self, width: int) -> None:
        self.width = width
        self.height = 0
        self.spots: list[Spot] = []
        self._strokes: list[tuple[QRect | None, _Stroke]] = []
        """Each with the area that it keeps within, if that is known."""
        self._lines: list[tuple[QRect, str, QFont]] = []
        self._paragraphs: list[tuple[int, int, QTextLayout]] = []
        self._pixmap: QPixmap | None = None
        self._painted = False
        self._drawn_for = (0.0, False)

    def line(
        self, rect: QRect, text: str, font: QFont, colour: str, align: Qt.AlignmentFlag = LEFT
    ) -> int:
        """One line, centred on the height of `rect` and elided to its width. Returns its width."""
        room = rect.width()
        if (width := width_of(text, font)) > room:
            text = QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, room)
            width = width_of(text, font)

        def stroke(painter: QPainter, look: Look) -> None:
            if width > _WIDEST_KEPT_LINE:
                parts.paint_words(painter, rect, text, font, colour, align)
                return
            # The picture is no wider than the words, and puts them on the same part of a pixel.
            spare = room - width
            before = 0 if align is LEFT else spare if align is RIGHT else spare // 2
            tight = width + (spare % 2 if align is CENTRE else 0)
            picture = parts.words(text, font, colour, align, tight, rect.height(), look)
            painter.drawPixmap(rect.x() + before - OVERHANG, rect.y() - OVERHANG, picture)

        if text:
            self._strokes.append((rect, stroke))
        if align is LEFT:
            self._lines.append((rect, text, font))
        return width

    def text(self, x: int, y: int, width: int, text: str, font: QFont, colour: str) -> int:
        """A wrapped paragraph. Returns the y of its foot."""
        if not text:
            return y
        layout, height = _wrapped(text, font, width)

        def stroke(painter: QPainter, look: Look) -> None:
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

        def stroke(painter: QPainter, look: Look) -> None:
            x, y, width, height = rect.x(), rect.y(), rect.width(), rect.height()
            if min(width, height) > 0 and width * height <= _LARGEST_KEPT_BOX:
                painter.drawPixmap(x, y, parts.box(width, height, fill, edge, radius, weight, look))
            else:
                parts.paint_box(painter, rect, fill, edge, radius, weight)

        self._strokes.insert(0 if behind else len(self._strokes), (rect, stroke))

    def stroke(self, points: Sequence[tuple[float, float]], colour: str, weight: float = 2) -> None:
        """A line through some points."""

        def stroke(painter: QPainter, look: Look) -> None:
            painter.setPen(QPen(theme.colour(colour), weight, c=Qt.PenCapStyle.RoundCap))
            painter.drawPolyline([QPointF(*point) for point in points])

        self._strokes.append((None, stroke))

    def picture(self, path: Path | None, x: int, y: int, height: int, opacity: float = 1) -> int:
        """A drawing at its own proportions. Returns its width."""
        if path is not None:

            def stroke(painter: QPainter, look: Look) -> None:
                painter.setOpacity(opacity)
                painter.drawPixmap(x, y, sprite(path, height, look.ratio))
                painter.setOpacity(1)

            self._strokes.append((None, stroke))
        return picture_width(path, height)

    def stamp(self, pixmap: QPixmap, rect: QRect) -> None:
        """A finished picture, scaled to fit in the middle of `rect`."""
        area = QRect(
            QPoint(), pixmap.size().scaled(rect.size(), Qt.AspectRatioMode.KeepAspectRatio)
        )
        area.moveCenter(rect.center())

        def stroke(painter: QPainter, look: Look) -> None:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawPixmap(area, pixmap)

        self._strokes.append((None, stroke))

    def cover(self, path: Path, rect: QRect, radius: float = 3) -> None:
        """A drawing scaled to fill `rect`, and cropped to it."""

        def stroke(painter: QPainter, look: Look) -> None:
            painter.drawPixmap(rect.topLeft(), parts.cropped(path, rect.size(), radius, look))

        self._strokes.append((None, stroke))

    def spot(self, rect: QRect, tip: Tip | None = None, key: object = None) -> None:
        """Make a part respond to the mouse. Of two that overlap, the earlier one does."""
        self.spots.append(Spot(rect, tip, key))

    def paint(self, painter: QPainter, area: QRect | None = None) -> None:
        """For a drawing that is large and seldom shown twice, this is quicker than `pixmap`."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        near = area and area.adjusted(-OVERHANG, -OVERHANG, OVERHANG, OVERHANG)
        self._painted = True
        look = Look(painter.device().devicePixelRatioF(), theme.is_light())
        for within, stroke in self._strokes:
            if near is None or within is None or near.intersects(within):
                stroke(painter, look)

    def show(self, painter: QPainter, top: int, ratio: float) -> None:
        """Copy its `pixmap` if that has been made. Making one now would be the slower way.

        At a fractional ratio the two ways round differently, so only the copy is used.
        """
        if self._pixmap is not None or ratio % 1:
            painter.drawPixmap(0, top, self.pixmap(ratio))
            return
        painter.save()
        painter.translate(0, top)
        painter.setClipRect(0, 0, self.width, self.height)
        self.paint(painter)
        painter.restore()

    def prepare_parts(self, ratio: float) -> None:
        """Have the pictures of its parts made, so that it will be quick to paint."""
        if not self._painted:
            pixmap = blank(1, 1, ratio)
            with QPainter(pixmap) as painter:
                self.paint(painter)

    def pixmap(self, ratio: float) -> QPixmap:
        if self._pixmap is None or self._drawn_for != (ratio, theme.is_light()):
            self._drawn_for = ratio, theme.is_light()
            self._pixmap = blank(self.width, self.height, ratio)
            with QPainter(self._pixmap) as painter:
                self.paint(painter)
        return self._pixmap
