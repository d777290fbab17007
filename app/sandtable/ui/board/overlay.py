"""What changes on a political map: the colours of spaces, and lines between them."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainterPath
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsScene

from sandtable.core.display import Link, SpaceDisplay
from sandtable.ui.board import stamps
from sandtable.ui.board.geometry import MapGeometry
from sandtable.ui.board.glows import MOST_DENSITY
from sandtable.ui.board.items import Layer, StampItem

_TINT_OPACITY = 0.35
_BOW = 0.13
"""How far a link's control point lies from the straight line, as a share of its length."""
_HEAD = 9
_LinkItems = tuple[QGraphicsPathItem, StampItem]
"""A line and its label."""


def _line_of(link: Link) -> object:
    return link.origin, link.target, link.colour, bool(link.label)


class Overlay:
    def __init__(self, scene: QGraphicsScene, chart: MapGeometry) -> None:
        self._scene, self._chart = scene, chart
        self._density = 0.0
        self._tints: dict[str, tuple[str, StampItem]] = {}
        self._links: Sequence[Link] = ()
        self._drawn: dict[object, _LinkItems] = {}
        self._spare: list[_LinkItems] = []

    def set_density(self, density: float) -> None:
        self._density = density
        for space, (colour, _) in self._tints.items():
            self._tint(space, colour)
        self._draw_links()

    def show_tints(self, spaces: Mapping[str, SpaceDisplay]) -> None:
        for space, shown in spaces.items():
            if shown.tint != (self._tints[space][0] if space in self._tints else ""):
                self._tint(space, shown.tint)

    def show_links(self, links: Sequence[Link]) -> None:
        if links != self._links:
            self._links = links
            if self._density:
                self._draw_links()

    def _tint(self, space: str, colour: str) -> None:
        item = self._tints[space][1] if space in self._tints else StampItem(self._scene, Layer.TINT)
        self._tints[space] = colour, item
        outline, stamp = self._chart.sites[space].outline, None
        if colour and self._density:
            area = QRectF(outline.boundingRect().toAlignedRect())
            stamp = stamps.blank(area, min(self._density, MOST_DENSITY))
            with stamps.painting(stamp) as painter:
                painter.fillPath(outline, stamps.faded(colour, _TINT_OPACITY))
        item.set_smooth(self._density > MOST_DENSITY)
        item.show_stamp(stamp)

    def _draw_links(self) -> None:
        """Lines that are drawn already are left alone, since a long one has much repainted."""
        wanted = {_line_of(link): link for link in self._links}
        for gone in self._drawn.keys() - wanted.keys():
            self._spare.append(items := self._drawn.pop(gone))
            for item in items:
                item.hide()
        for number, (key, link) in enumerate(wanted.items()):
            if key not in self._drawn:
                self._drawn[key] = self._spare.pop() if self._spare else self._new_link()
                self._draw_link(link, *self._drawn[key])
            tag = self._drawn[key][1]
            tag.show_stamp(stamps.tag(link.label, self._density) if link.label else None)
            tag.setZValue(Layer.MAT + number / 1000)

    def _new_link(self) -> _LinkItems:
        line = QGraphicsPathItem()
        self._scene.addItem(line)
        return line, StampItem(self._scene, Layer.MAT)

    def _draw_link(self, link: Link, line: QGraphicsPathItem, tag: StampItem) -> None:
        start, end = (self._chart.sites[space].gather for space in (link.origin, link.target))
        way = end - start
        control = (start + end) / 2 + QPointF(way.y(), -way.x()) * _BOW
        path = QPainterPath(start)
        path.quadTo(control, end)
        tag.setPos(path.pointAtPercent(0.5))
        path.addEllipse(start, 1.6, 1.6)
        if link.label:
            for turn in (-24, 24):
                path.moveTo(end)
                path.lineTo(end + QLineF.fromPolar(_HEAD, QLineF(end, control).angle() + turn).p2())
        else:
            path.addEllipse(end, 1.6, 1.6)
        line.setZValue(Layer.LEADER + (0.5 if link.label else 0))
        line.show()
        line.setPath(path)
        line.setPen(stamps.pen(link.colour, *((2.2, 0.85) if link.label else (1.6, 0.8))))
