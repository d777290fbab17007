"""Each side's chance to win and its distance from victory, card by card."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from sandtable.bots.coach.review import Moment
from sandtable.bots.search.reasons import percent
from sandtable.core.game import Game
from sandtable.core.wording import signed
from sandtable.ui.basics import theme
from sandtable.ui.basics.art import emblem
from sandtable.ui.coach.badge import draw_badge
from sandtable.ui.coach.curves import Curve, chance_curves, ink_of, margin_curves, spread, ticks_for
from sandtable.ui.widgets.drawing import CENTRE, RIGHT, Drawing, width_of
from sandtable.ui.widgets.labels import draw_heading

_LEFT = 40
_HEADING = 34
_AXIS = 24
_LABEL = 19
_READ_OUT = 250
_SCORING = "#38d9b25f"
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Home: -9999, Qt.Key.Key_End: 9999}


class _Pane(NamedTuple):
    heading: str
    area: QRect
    curves: Sequence[Curve]
    ticks: range
    unit: str

    def y(self, value: float) -> float:
        share = (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])
        return self.area.bottom() - share * self.area.height()


def chance_text(chance: float) -> str:
    """Only a game that is over is certain."""
    return f"{chance:.0%}" if chance in (0, 1) else percent(chance)


class ReviewChart(QWidget):
    chosen = Signal(object)
    """The Moment that was clicked."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.moments: Sequence[Moment] = ()
        self.chances: Sequence[Curve] = ()
        self.margins: Sequence[Curve] = ()
        self.pointed: int | None = None
        """The index of the moment that is read out."""
        self._game = game
        self._own: Sequence[str] = ()
        self._marks: Sequence[tuple[int, str]] = ()
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName("Chart of the chances and the distance from victory")

    def show_moments(self, moments: Sequence[Moment], sides: Sequence[tuple[str, ...]]) -> None:
        self.moments, self.pointed = moments, None
        self.chances = chance_curves(self._game, sides, moments)
        self.margins = margin_curves(self._game, sides, moments)
        self.update()

    def stress(self, own: Sequence[str], marks: Sequence[tuple[int, str]]) -> None:
        """Thicken these factions' lines, and number some turns, each a cursor and its faction."""
        self._own, self._marks = own, marks
        self.update()

    def x_of(self, index: float) -> int:
        return _LEFT + round(self._span * index / max(1, len(self.moments) - 1))

    def choose(self) -> None:
        if self.pointed is not None:
            self.chosen.emit(self.moments[self.pointed])

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point(round((event.position().x() - _LEFT) / self._span * (len(self.moments) - 1)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        if event.button() == Qt.MouseButton.LeftButton and self.rect().contains(at):
            self.choose()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if by := _STEPS.get(Qt.Key(event.key())):
            self._point((len(self.moments) if self.pointed is None else self.pointed) + by)
        elif event.key() == Qt.Key.Key_Space:
            self.choose()
        else:
            event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._point(len(self.moments) if self.pointed is None else self.pointed)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.leaveEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed = None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.moments:
            return
        panes, ratio = self._panes(), self.devicePixelRatioF()
        under, over = Drawing(self.width()), Drawing(self.width())
        under.height = over.height = self.height()
        for pane in panes:
            self._draw_frame(under, pane)
            self._draw_names(under, pane)
        self._draw_axis(under, panes)
        self._draw_victory_line(under, panes[1])
        self._draw_scoring_rounds(under, panes)
        self._draw_marks(over, panes[0])
        if self.pointed is not None:
            self._draw_read_out(over, panes, self.pointed)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.drawPixmap(0, 0, under.pixmap(ratio))
            for pane in panes:
                for curve in sorted(pane.curves, key=self._is_own):
                    self._draw_curve(painter, pane, curve)
            painter.drawPixmap(0, 0, over.pixmap(ratio))

    @property
    def _span(self) -> int:
        names = (width_of(c.name, theme.sans(13, 700)) for c in (*self.chances, *self.margins))
        return max(1, self.width() - _LEFT - max(names, default=0) - 80)

    def _is_own(self, curve: Curve) -> bool:
        return any(faction in self._own for faction in curve.factions)

    def _point(self, index: int) -> None:
        self.pointed = max(0, min(index, len(self.moments) - 1))
        moment = self.moments[self.pointed]
        word, rows = self._game.story.score_name, self._rows(moment)
        told = (f"{name}: {chance}, {word} {score}" for _, name, chance, score in rows)
        self.setAccessibleDescription(". ".join([moment.heading, *told]))
        self.update()

    def _panes(self) -> tuple[_Pane, _Pane]:
        room = self.height() - 2 * (_HEADING + _AXIS)
        upper = QRect(_LEFT, _HEADING, self._span, room * 58 // 100)
        lower = QRect(_LEFT, upper.bottom() + _AXIS + _HEADING, self._span, room - upper.height())
        return (
            _Pane("Estimated chance to win", upper, self.chances, ticks_for(self.chances, 5), "%"),
            _Pane("Distance from victory", lower, self.margins, ticks_for(self.margins, 5), ""),
        )

    def _draw_frame(self, drawing: Drawing, pane: _Pane) -> None:
        draw_heading(drawing, pane.area.top() - _HEADING, 22, pane.heading)
        drawing.box(pane.area, theme.PANEL, radius=0)
        for tick in pane.ticks:
            y = round(pane.y(tick))
            drawing.box(
                QRect(_LEFT, y, self._span, 1), theme.EDGE if tick else theme.TRAY, radius=0
            )
            text = f"{tick}{pane.unit}".replace("-", "−")
            drawing.line(QRect(0, y - 8, _LEFT - 6, 16), text, theme.sans(12), theme.MUTED, RIGHT)

    def _draw_axis(self, drawing: Drawing, panes: Sequence[_Pane]) -> None:
        """Name as many moments as have room, and always the last."""
        font, last = theme.sans(12), len(self.moments) - 1
        taken: list[QRect] = []
        for index in (last, *range(last)):
            text, x = self.moments[index].heading.partition(" · ")[0], self.x_of(index)
            width = min(width_of(text, font) + 2, 130)
            label = QRect(max(0, x - width // 2), 0, width, 18)
            if not any(map(label.adjusted(-30, 0, 30, 0).intersects, taken)):
                taken.append(label)
                for area in (pane.area for pane in panes):
                    drawing.box(QRect(x, area.top(), 1, area.height() + 4), theme.EDGE, radius=0)
                    under = label.translated(0, area.bottom() + 5)
                    drawing.line(under, text, font, theme.MUTED, CENTRE)

    def _draw_victory_line(self, drawing: Drawing, pane: _Pane) -> None:
        y = round(pane.y(0))
        drawing.box(QRect(_LEFT, y - 1, self._span, 2), theme.MUTED, radius=0)
        above = y - pane.area.top() > 18
        label = QRect(_LEFT + 6, y - 18 if above else y + 2, self._span, 16)
        drawing.line(label, "Victory line", theme.sans(12, 700), theme.TEXT)

    def _draw_scoring_rounds(self, drawing: Drawing, panes: Sequence[_Pane]) -> None:
        """A band from each round's own moment to the next. The first is named."""
        bands = [
            (self.x_of(index), self.x_of(index + 1) - self.x_of(index))
            for index, moment in enumerate(self.moments)
            if moment.scoring
        ]
        for x, width in bands:
            for area in (pane.area for pane in panes):
                drawing.box(QRect(x, area.top(), width, area.height()), _SCORING, radius=0)
        if bands:
            name, font = self._game.story.scoring_round, theme.sans(12)
            key = QRect(self.width() - width_of(name, font) - 22, _HEADING - 30, 14, 14)
            drawing.box(QRect(key.left() - 10, 0, 400, _HEADING - 8), theme.GROUND, radius=0)
            drawing.box(key, _SCORING, theme.BRASS, radius=2)
            drawing.line(key.adjusted(20, -2, 400, 2), name, font, theme.MUTED)

    def _draw_names(self, drawing: Drawing, pane: _Pane) -> None:
        """At the end of each line, with its last value."""
        curves, area = sorted(pane.curves, key=lambda curve: -curve.values[-1]), pane.area
        ends = [pane.y(curve.values[-1]) for curve in curves]
        x = area.right() + 17
        heights = spread(ends, _LABEL, area.top(), area.bottom() - 6)
        for curve, end, y in zip(curves, ends, heights, strict=True):
            ink = ink_of(self._game, curve.factions[0]).name()
            drawing.stroke([(area.right() + 3, end), (x - 2, y)], ink, 1)
            row = QRect(x + 21, round(y) - 9, self.width() - x - 23, 18)
            drawing.picture(emblem(self._game, curve.factions[0]), x, row.top() + 1, 17)
            font = theme.sans(13, 700 if self._is_own(curve) else 400)
            drawing.line(row, curve.name, font, theme.TEXT)
            last = curve.values[-1]
            value = chance_text(last / 100) if pane.unit else signed(round(last))
            drawing.line(row, value, theme.sans(13, 700), theme.TEXT, RIGHT)

    def _draw_curve(self, painter: QPainter, pane: _Pane, curve: Curve) -> None:
        ink = ink_of(self._game, curve.factions[0])
        points = [QPointF(self.x_of(index), pane.y(v)) for index, v in enumerate(curve.values)]
        line = QPen(ink, 3.2 if self._is_own(curve) else 1.8, c=Qt.PenCapStyle.RoundCap)
        line.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        if curve.dashed:
            line.setDashPattern([2.5, 2.5])
        painter.setPen(line)
        painter.drawPolyline(points)
        painter.setPen(QPen(theme.colour(theme.PANEL), 1.5))
        painter.setBrush(ink)
        for index in {len(points) - 1, len(points) - 1 if self.pointed is None else self.pointed}:
            painter.drawEllipse(points[index], 4.5, 4.5)

    def _draw_marks(self, drawing: Drawing, pane: _Pane) -> None:
        cursors, taken = [moment.cursor for moment in self.moments], list[QRect]()
        for cursor, faction in self._marks:
            # On the line, as far between two moments as the turn was.
            index = max(1, min(bisect_right(cursors, cursor), len(cursors) - 1))
            before, after = self.moments[index - 1], self.moments[index]
            share = (cursor - before.cursor) / max(1, after.cursor - before.cursor)
            chance = (1 - share) * before.chances[faction] + share * after.chances[faction]
            x, y = self.x_of(index - 1 + share), round(pane.y(100 * chance))
            away = -24 if y > pane.area.center().y() else 24
            badge = QRect(x - 11, y + away - 11, 22, 22)
            while any(map(badge.intersects, taken)):
                badge.translate(0, away)
            taken.append(badge)
            drawing.stroke([(x, y), (x, badge.center().y())], theme.BRASS, 1.2)
        for number, badge in enumerate(taken, 1):
            draw_badge(drawing, badge.center() + QPoint(1, 1), number)

    def _rows(self, moment: Moment) -> list[tuple[str, str, str, str]]:
        """Each faction, its name, its chance and its score, the favourite first."""
        return [
            (
                f,
                self._game.about.faction(f).short,
                chance_text(chance),
                str(moment.scores.get(f, 0)),
            )
            for f, chance in sorted(moment.chances.items(), key=lambda pair: -pair[1])
        ]

    def _draw_read_out(self, drawing: Drawing, panes: Sequence[_Pane], index: int) -> None:
        moment, x = self.moments[index], self.x_of(index)
        for pane in panes:
            drawing.stroke([(x, pane.area.top()), (x, pane.area.bottom())], theme.BRASS, 1)
        rows = self._rows(moment)
        width = max(_READ_OUT, min(width_of(moment.heading, theme.serif(17)) + 26, 380))
        left = x + 16 if x < _LEFT + self._span // 2 else max(0, x - 16 - width)
        card = QRect(left, _HEADING + 8, width, 78 + 20 * len(rows))
        drawing.box(card, "#0e161a", theme.TEXT if self.hasFocus() else theme.BRASS, 8)
        row = QRect(left + 12, card.top() + 7, width - 24, 22)
        drawing.line(QRect(row), moment.heading, theme.serif(17), theme.TEXT)
        row.translate(0, 21)
        drawing.line(row.adjusted(0, 0, -52, 0), "Chance", theme.sans(12), theme.MUTED, RIGHT)
        word = self._game.story.score_name.capitalize()
        drawing.line(QRect(row), word, theme.sans(12), theme.MUTED, RIGHT)
        for faction, name, chance, score in rows:
            row.translate(0, 20)
            drawing.picture(emblem(self._game, faction), row.left(), row.top() + 3, 16)
            drawing.line(row.adjusted(22, 0, -96, 0), name, theme.sans(13), theme.TEXT)
            drawing.line(row.adjusted(0, 0, -52, 0), chance, theme.sans(13, 700), theme.TEXT, RIGHT)
            drawing.line(QRect(row), score.replace("-", "−"), theme.sans(13), theme.TEXT, RIGHT)
        how = "Space looks at this moment" if self.hasFocus() else "Click to look at this moment"
        drawing.line(row.translated(0, 23), how, theme.sans(12), theme.PALE_CYAN)
