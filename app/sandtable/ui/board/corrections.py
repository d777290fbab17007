"""What is drawn over the painted map where an owner's corrections have made it wrong."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsScene

from sandtable.core.wording import counted
from sandtable.files.changes import MapChanges
from sandtable.ui.board import stamps
from sandtable.ui.board.geometry import MapGeometry, Site
from sandtable.ui.board.items import Layer

MARK = "#6a2c91"
"""No piece or printed line has this colour."""
PARTED = "#c4201a"
_FIGURE = 10.2
_KEY_NOTE = "This key shows our figures. Yours are in the rules reference."


class CorrectionMarks:
    """They are shapes and not pictures, so they stay sharp at any zoom."""

    def __init__(self, scene: QGraphicsScene, chart: MapGeometry) -> None:
        self._scene, self._chart = scene, chart
        self._pool: list[QGraphicsPathItem] = []
        self._used = 0
        self.shown: MapChanges | None = None

    def show(self, changes: MapChanges) -> None:
        self.shown, self._used, sites = changes, 0, self._chart.sites
        for one, other in changes.joined:
            self._join(sites[one], sites[other])
        for one, other in changes.parted:
            self._part(sites[one], sites[other])
        for space, figure in changes.figures.items():
            self._figure(sites[space], figure)
        for space, count in changes.slots.items():
            self._slots(sites[space], count)
        for space, notes in changes.notes.items():
            for number, note in enumerate(notes):
                self._tag(_note_place(sites[space]) - QPointF(0, 14 * number), note[:40])
        if changes.outdated_key:
            frame = self._chart.frame
            self._tag(QPointF(frame.center().x(), frame.bottom() - 7), _KEY_NOTE)
        for item in self._pool[self._used :]:
            item.hide()

    def _draw(
        self,
        path: QPainterPath,
        fill: str = "",
        edge: str = "",
        width: float = 1,
        dashed: bool = False,
    ) -> None:
        if self._used == len(self._pool):
            self._pool.append(item := QGraphicsPathItem())
            item.setZValue(Layer.LEADER)
            self._scene.addItem(item)
        item = self._pool[self._used]
        self._used += 1
        pen = stamps.pen(edge or "black", width, bool(edge))
        if dashed:
            pen.setDashPattern([2.2, 2.2])
        item.setPath(path)
        item.setPen(pen)
        item.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
        item.show()

    def _figure(self, site: Site, figure: str) -> None:
        """A hex has its figure at the edge, clear of the pile."""
        at, radius = (site.handle + QPointF(-3, 4), 7.6) if site.pile else (site.handle, _FIGURE)
        self._draw(_disc(at, radius), stamps.PAPER, MARK, radius / 5)
        self._draw(
            stamps.lettering(figure, stamps.SANS, min(13, radius * 1.5)).translated(at), MARK
        )

    def _slots(self, site: Site, count: int) -> None:
        for slot in site.slots[count:]:
            self._draw(_cross(slot.center(), 5), edge=stamps.PAPER, width=3.6)
            self._draw(_cross(slot.center(), 5), edge=MARK, width=1.8)
        if (more := count - len(site.slots)) > 0 and site.slots:
            last = site.slots[-1]
            self._tag(QPointF(last.center().x(), last.bottom() + 5), f"+{counted(more, 'Base')}")

    def _tag(self, at: QPointF, words: str) -> None:
        text = stamps.lettering(words, stamps.SANS, 11)
        width = text.boundingRect().width() + 9
        plate = QPainterPath()
        plate.addRoundedRect(QRectF(at.x() - width / 2, at.y() - 6.5, width, 13), 4, 4)
        self._draw(plate, MARK, stamps.PAPER, 0.8)
        self._draw(text.translated(at), "white")

    def _join(self, one: Site, other: Site) -> None:
        line = _between(one, other)
        path = QPainterPath(line.p1())
        path.lineTo(line.p2())
        self._draw(path, edge=stamps.PAPER, width=4.6)
        self._draw(path, edge=MARK, width=2.4, dashed=True)
        for end in (line.p1(), line.p2()):
            self._draw(_disc(end, 3.6), MARK, stamps.PAPER, 1)

    def _part(self, one: Site, other: Site) -> None:
        """A bar across the way from one to the other."""
        line = _between(one, other)
        path = QPainterPath(line.p1())
        path.lineTo(line.p2())
        self._draw(path, edge=stamps.PAPER, width=3.4)
        self._draw(path, edge=PARTED, width=1.4)
        self._draw(_disc(line.center(), 6.4), PARTED, stamps.PAPER, 1.2)
        self._draw(_cross(line.center(), 2.6), edge="white", width=1.6)


def _note_place(site: Site) -> QPointF:
    if site.pile and not site.printed:
        return site.gather
    return site.flag.center() + QPointF(0, 3)


def _between(one: Site, other: Site) -> QLineF:
    """From just inside one space to just inside the other, where the two come nearest."""
    points = [_along(site) for site in (one, other)]
    gaps = [QLineF(here, there) for here in points[0] for there in points[1]]
    least = min(gap.length() for gap in gaps)
    middle = (one.gather + other.gather) / 2
    near = (gap for gap in gaps if gap.length() <= least + 6)
    gap = min(near, key=lambda line: QLineF(line.center(), middle).length())
    return QLineF(_inward(one, gap.p1()), _inward(other, gap.p2()))


def _along(site: Site) -> list[QPointF]:
    path = site.line if site.shape == "line" else site.outline
    return [path.pointAtPercent(step / 60) for step in range(3, 58)]


def _inward(site: Site, point: QPointF) -> QPointF:
    if site.shape == "line":
        return point
    way = QLineF(point, site.gather)
    way.setLength(min(way.length(), 15))
    return way.p2()


def _disc(at: QPointF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(at, radius, radius)
    return path


def _cross(at: QPointF, reach: float) -> QPainterPath:
    path = QPainterPath()
    for slant in (-reach, reach):
        path.moveTo(at + QPointF(-reach, slant))
        path.lineTo(at + QPointF(reach, -slant))
    return path
