"""Gold frames round the parts of the table that a lesson points at."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from sandtable.lessons.lesson import CARDS, Highlight
from sandtable.ui.table.screen import TableScreen
from sandtable.ui.widgets.rows import RowsView

_STROKES = (("#40ffd45e", 8), ("#c0241a0e", 4.6), ("#ffd45e", 2.6))


class Pointer(QWidget):
    """Lies over the whole table and lets every click through. The map rings its own spaces."""

    def __init__(self, table: TableScreen) -> None:
        super().__init__(table)
        self.targets: Sequence[Highlight] = ()
        self._table = table
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def point_at(self, targets: Sequence[Highlight]) -> None:
        self.targets = targets
        self._table.point_at([each.id for each in targets if each.kind == "space"])
        self.update()

    def frames(self) -> Iterator[tuple[Highlight, QRect]]:
        """Measured afresh, since the rails and the prompt rearrange themselves as they like."""
        for target in self.targets:
            if found := self._find(target):
                widget, area = found
                area &= widget.visibleRegion().boundingRect()
                if not area.isEmpty():
                    yield target, area.translated(widget.mapTo(self._table, QPoint()))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for _, area in self.frames():
                frame = QRectF(area).adjusted(-2, -1, 2, 1) & QRectF(self.rect())
                for colour, weight in _STROKES:
                    painter.setPen(QPen(QColor(colour), weight))
                    painter.drawRoundedRect(frame, 8, 8)

    def _find(self, target: Highlight) -> tuple[QWidget, QRect] | None:
        table, display = self._table, self._table.controller.display
        left, right = table.left, table.right
        match target:
            case Highlight("faction", name):
                return _row(left.factions, [each.id for each in display.factions], name)
            case Highlight("track", name) if display.race and name in display.race.tracks:
                return left.race, left.race.rect()
            case Highlight("track", name) if any(name == each.track for each in display.gauges):
                return table.centre.gauges, table.centre.gauges.rect()
            case Highlight("track", name):
                return _row(left.tracks, [each.id for each in left.tracks.rows.rows], name)
            case Highlight("box", name):
                views = (left.boxes, right.hands)
                rows = (_row(view, [row.box.id for row in view.rows.rows], name) for view in views)
                return next(filter(None, rows), None)
            case Highlight("card", name):
                return _row(right.cards, CARDS[: len(display.cards)], name)
            case Highlight("panel", "prompt"):
                return table.prompt, table.prompt.rect().adjusted(5, 3, -5, -4)
            case Highlight("panel", name):
                panels = {"factions": left.factions, "notices": left.notices}
                view = (panels | {"eligibility": right.standings})[name]
                return view, view.rect()
            case Highlight("button", name) if button := table.prompt.button(name):
                return button, button.rect()
        return None


def _row(view: RowsView, ids: Sequence[str], name: str) -> tuple[QWidget, QRect] | None:
    if name not in ids:
        return None
    return view, view.row_rect(ids.index(name))
