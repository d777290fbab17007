"""On a map of hexes, a printed name that a counter covers is written again where there is room."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QGraphicsScene

from sandtable.ui.board import stamps
from sandtable.ui.board.geometry import MapGeometry, Site
from sandtable.ui.board.items import Layer, StampItem

_GAP = 3
_STILL_READABLE = 6
"""How much of either end of a printed name may be covered."""


def _overlap(box: QRectF, others: Iterable[QRectF]) -> float:
    shared = (box.intersected(each) for each in filter(box.intersects, others))
    return sum(each.width() * each.height() for each in shared)


class CoveredNames:
    def __init__(self, scene: QGraphicsScene, chart: MapGeometry) -> None:
        self._chart = chart
        named = (site for site in chart.sites.values() if site.pile and site.printed)
        self._shown: object = None
        self.tags = {site.id: StampItem(scene, Layer.FLAG) for site in named}

    def show(self, occupied: Sequence[Site], density: float) -> None:
        piles = {site.id: site.pile for site in occupied if site.pile}
        if (piles.keys(), density) == self._shown:
            return
        self._shown = piles.keys(), density
        taken = [*piles.values(), *self._chart.lettering]
        for space, item in self.tags.items():
            site, stamp = self._chart.sites[space], None
            name = site.printed[0].adjusted(_STILL_READABLE, 0, -_STILL_READABLE, 0)
            if _overlap(name, (box for at, box in piles.items() if at != space)):
                stamp = stamps.tag(site.name, density)
                box = self._clearest(site, QRectF(stamp.offset, -stamp.offset), taken)
                item.setPos(box.center())
                taken.append(box)
            item.show_stamp(stamp)

    def _clearest(self, site: Site, tag: QRectF, taken: Sequence[QRectF]) -> QRectF:
        """Above the place, to either side, or over its printed name."""
        assert site.pile is not None
        middle = site.pile.center()
        across = (site.pile.width() + tag.width()) / 2 + _GAP
        up = (site.pile.height() + tag.height()) / 2 + _GAP
        aside = (tag.width() - site.pile.width()) / 2
        shifts = ((0, -up), (aside, -up), (-aside, -up), (across, 0), (-across, 0), (0, up))
        boxes = (tag.translated(middle + QPointF(*shift)) for shift in shifts)
        in_view = filter((self._chart.focus or self._chart.frame).contains, boxes)
        return min(in_view, key=lambda box: _overlap(box, taken))
