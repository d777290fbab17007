"""A hint drawn over the map: the rest is dimmed, and its spaces are ringed and numbered."""

from PySide6.QtCore import QLineF, QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from sandtable.core.game import Game
from sandtable.core.wording import signed
from sandtable.ui.basics import theme
from sandtable.ui.basics.art import art
from sandtable.ui.board.stamps import INK, PAPER, faded, pen
from sandtable.ui.board.view import BoardView
from sandtable.ui.coach.badge import GOLD, draw_badge
from sandtable.ui.coach.tracing import Arrow, Stop, Tracing
from sandtable.ui.widgets.drawing import CENTRE, Drawing, picture_width, width_of

_BOW = 0.16
_HEAD = 14
_BADGE = 22
_ICON = 15
_GAIN, _LOSS = "#17632f", "#a82814"


class HintMap(QWidget):
    """Drawn in the screen's pixels, so that it reads the same on every map and at every zoom."""

    def __init__(self, game: Game, board: BoardView) -> None:
        super().__init__(board)
        self.tracing = Tracing()
        self._game, self._board = game, board
        self._rings: list[QRect] = []
        self._paths: list[QPainterPath] = []
        self._outline = QPainterPath()
        self._labels = Drawing(1)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.lower()
        board.viewport().lower()
        board.moved.connect(self._lay_out)
        self.hide()

    def show_tracing(self, tracing: Tracing) -> None:
        self.tracing = tracing
        self._lay_out()
        self.setVisible(bool(tracing.stops))

    def paintEvent(self, event: QPaintEvent) -> None:
        veil = QPainterPath()
        veil.addRect(QRectF(self.rect()).adjusted(-1, -1, 1, 1))
        veil.addPath(self._outline)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(veil, faded("#0b1114", 0.3))
            painter.strokePath(self._outline, pen(INK, 5))
            painter.strokePath(self._outline, pen(GOLD, 2.6))
            for path in self._paths:
                _draw_arrow(painter, path)
            painter.drawPixmap(0, 0, self._labels.pixmap(self.devicePixelRatioF()))

    def _lay_out(self) -> None:
        stops, arrows = self.tracing
        self.setGeometry(self._board.rect())
        self._labels = Drawing(self.width())
        self._labels.height = self.height()
        self._rings = [self._ring(stop.space) for stop in stops]
        self._paths = [self._path(arrow) for arrow in arrows]
        self._outline = _joined(self._rings)
        along = [path.pointAtPercent(n / 10).toPoint() for path in self._paths for n in range(11)]
        taken = [QRect(point - QPoint(4, 4), point + QPoint(4, 4)) for point in along]
        for arrow, path in zip(arrows, self._paths, strict=True):
            if path.length() > 3 * _HEAD:
                taken.append(self._draw_count(arrow.n, path.pointAtPercent(0.42).toPoint()))
        for stop, ring in zip(stops, self._rings, strict=True):
            taken.append(self._draw_tag(stop, ring, taken))
        self.update()

    def _ring(self, space: str) -> QRect:
        site = self._board.board.chart.sites[space]
        if site.pile:
            return self._board.mapFromScene(site.outline.boundingRect()).boundingRect()
        if site.shape == "line":  # its pieces are strung out along the whole track
            centre = self._board.mapFromScene(site.handle)
            return QRect(centre - QPoint(17, 17), centre + QPoint(17, 17))
        area = self._board.space_rect(space)
        if site.shape == "disc":
            area |= self._board.mapFromScene(site.outline.boundingRect()).boundingRect()
        return area.adjusted(-6, -5, 6, 4)

    def _path(self, arrow: Arrow) -> QPainterPath:
        """Bowed, so that the ways there and back are two."""
        start, end = (QRectF(self._ring(space)) for space in (arrow.origin, arrow.target))
        way = end.center() - start.center()
        control = (start.center() + end.center()) / 2 + QPointF(way.y(), -way.x()) * _BOW
        path = QPainterPath(_towards(start, control))
        path.quadTo(control, _towards(end, control))
        return path

    def _draw_count(self, n: int, centre: QPoint) -> QRect:
        """With a times sign, so that it is not taken for a stop's number."""
        text, font = f"×{n}", theme.sans(12, 700)
        box = QRect(0, 0, width_of(text, font) + 8, 16)
        box.moveCenter(centre)
        self._labels.box(box, INK, GOLD, 5)
        self._labels.line(box, text, font, PAPER, CENTRE)
        return box

    def _draw_tag(self, stop: Stop, ring: QRect, taken: list[QRect]) -> QRect:
        """The stop's number, and after it what is placed and removed there."""
        drawing, font = self._labels, theme.sans(14, 700)
        parts = [(signed(n), art(self._game, name), n) for name, n in stop.changes]
        widths = [width_of(text, font) + picture_width(path, _ICON) + 7 for text, path, _ in parts]
        tag = self._clear_place(ring, _BADGE + sum(widths) + 5 * bool(parts), taken)
        if parts:
            drawing.box(tag, PAPER, INK, _BADGE / 2, weight=1.5)
        draw_badge(drawing, tag.topLeft() + QPoint(_BADGE // 2, _BADGE // 2), stop.number, _BADGE)
        x = tag.left() + _BADGE + 3
        for (text, path, n), width in zip(parts, widths, strict=True):
            cell = QRect(x, tag.top(), width, _BADGE)
            used = drawing.line(cell, text, font, _GAIN if n > 0 else _LOSS)
            drawing.picture(path, x + used + 2, tag.top() + 3, _ICON)
            x += width
        return tag

    def _clear_place(self, ring: QRect, width: int, taken: list[QRect]) -> QRect:
        """On the ring's edge, where it hides least of the other rings, tags and arrows."""
        xs = (ring.center().x() - width // 2, ring.left() - 8, ring.right() + 8 - width)
        places = [
            QRect(x, y, width, _BADGE)
            for y in (ring.top() - _BADGE + 3, ring.bottom() - 2)
            for x in xs
        ]
        middle = ring.center().y() - _BADGE // 2
        places += [QRect(x, middle, width, _BADGE) for x in (ring.left() - width + 5, ring.right())]
        others = [each for each in self._rings if each != ring]

        def hidden(place: QRect) -> tuple[bool, int]:
            cut_off = not self.rect().contains(place)
            return cut_off, 4 * _overlap(place, taken) + _overlap(place, others)

        return min(places, key=hidden)


def _overlap(area: QRect, others: list[QRect]) -> int:
    return sum(both.width() * both.height() for both in map(area.intersected, others))


def _joined(rings: list[QRect]) -> QPainterPath:
    """One line round rings that overlap, so that none runs through another's name."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for ring in rings:
        corner = min(ring.width(), ring.height(), 44) / 2
        path.addRoundedRect(ring, corner, corner)
    return path.simplified()


def _towards(ring: QRectF, point: QPointF) -> QPointF:
    """A little inside the ring, on the way from its middle to a point."""
    line = QLineF(ring.center(), point)
    line.setLength(min(line.length() * 0.45, min(ring.width(), ring.height()) * 0.35))
    return line.p2()


def _draw_arrow(painter: QPainter, path: QPainterPath) -> None:
    tip, angle = path.pointAtPercent(1), path.angleAtPercent(1)
    barbs = [tip + QLineF.fromPolar(_HEAD, angle + 180 + turn).p2() for turn in (-27, 27)]
    head = QPolygonF([tip, *barbs]).translated(QLineF.fromPolar(6, angle).p2())
    for colour, shaft, rim in ((INK, 6.5, 3), (GOLD, 3.5, 0.1)):
        painter.strokePath(path, pen(colour, shaft))
        painter.setPen(pen(colour, rim))
        painter.setBrush(QColor(colour))
        painter.drawPolygon(head)
