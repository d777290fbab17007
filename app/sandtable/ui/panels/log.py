"""The record of the game, newest at the foot."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRect, Signal
from PySide6.QtGui import QLinearGradient, QMouseEvent, QPainter, QPaintEvent, QResizeEvent

from sandtable.core.game import Game
from sandtable.ui.basics import theme
from sandtable.ui.basics.art import emblem
from sandtable.ui.models.log import LogModel, LogRow
from sandtable.ui.play.controller import Controller
from sandtable.ui.widgets.drawing import RIGHT, Drawing, Tip, width_of
from sandtable.ui.widgets.rows import RowsView

_INDENT = 27
_FADE = 20


class RuleKey(NamedTuple):
    number: str


class LineKey(NamedTuple):
    """The key of a log line, which opens on a click, or else shows its moment on a double one."""

    spaces: tuple[str, ...]
    opens: bool


class LogView(RowsView):
    """Follows the newest line, unless the reader has scrolled back."""

    row_chosen = Signal(int)
    """The row whose moment is wanted."""

    def __init__(self, game: Game) -> None:
        self.log = LogModel()
        super().__init__("Log", partial(_draw_line, game), self.log, scrolls=True)
        self._following = True
        self._marked = -1
        self.verticalScrollBar().actionTriggered.connect(self._scrolled)
        self.verticalScrollBar().rangeChanged.connect(self._keep_up)

    def follow(self, controller: Controller, *, jump: bool) -> None:
        self._following |= jump
        self.log.follow(controller.session, controller.status, controller.viewer)
        self._keep_up()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._keep_up()

    def mark(self, number: int) -> None:
        """Pick out one row and bring it into view or, with -1, go back to the newest."""
        self._marked, self._following = number, number < 0
        if number >= 0:
            self.scrollTo(self.log.index(number))
        self._keep_up()
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._marked >= 0:
            with QPainter(self.viewport()) as painter:
                row = self.visualRect(self.log.index(self._marked))
                painter.fillRect(row, theme.colour(theme.RAISED))
        super().paintEvent(event)
        if self.verticalScrollBar().value():  # the top line may be cut, so let it fade out
            shade, clear = QLinearGradient(0, 0, 0, _FADE), theme.colour(theme.GROUND)
            shade.setColorAt(0.2, clear)
            clear.setAlpha(0)
            shade.setColorAt(1, clear)
            with QPainter(self.viewport()) as painter:
                painter.fillRect(0, 0, self.width(), _FADE, shade)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self.viewport().update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """One click never leaves the game: it may be a near miss of a reason or a rule."""
        spot = self.spot_at(event.position().toPoint())
        moment = spot and isinstance(spot.key, LineKey) and not spot.key.opens
        if not moment or self._marked >= 0 or event.type() == event.Type.MouseButtonDblClick:
            super().mousePressEvent(event)

    def press(self, number: int, key: object) -> None:
        if not isinstance(key, LineKey):
            super().press(number, key)
        elif not key.opens:
            self.row_chosen.emit(number)
        else:
            self._following = False
            self.log.toggle(number)
            self.updateGeometries()
            self.scrollTo(self.log.index(number))
            self._scrolled()

    def _scrolled(self) -> None:
        bar = self.verticalScrollBar()
        self._following = bar.sliderPosition() >= bar.maximum() - 4

    def _keep_up(self) -> None:
        if self._following:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())


def _draw_line(game: Game, drawing: Drawing, row: LogRow, _: int) -> int:
    line = row.line
    top = {"card": 9, "action": 6}.get(line.style, 1)
    right = drawing.width - 2
    if line.rule:
        label, font = f"§{line.rule}", theme.sans(11)
        link = QRect(0, top, width_of(label, font) + 6, 17)
        link.moveRight(right)
        drawing.line(link, label, font, "#a08c5c", RIGHT)
        drawing.spot(link, Tip(f"Rule {line.rule}", text="Click to read it."), RuleKey(line.rule))
        right = link.left()
    room = right - _INDENT
    if line.style == "card":
        y = drawing.text(2, top, right, line.text, theme.serif(16, 600, italic=True), theme.BRASS)
    elif line.style == "action":
        if not drawing.picture(emblem(game, line.faction), 2, top - 1, 18):
            drawing.box(QRect(8, top + 5, 7, 7), theme.BRASS, radius=4)
        y = drawing.text(_INDENT, top, room, line.text, theme.sans(14, 600), theme.TEXT)
    elif line.style == "reason":
        y = _draw_reason(drawing, row, top, room)
    else:
        y = drawing.text(_INDENT, top, room, line.text, theme.sans(13), "#b4beb8")
    drawing.spot(QRect(0, 0, drawing.width, y + 1), key=LineKey(line.spaces, bool(line.working)))
    return y + 1


def _draw_reason(drawing: Drawing, row: LogRow, top: int, room: int) -> int:
    line, colour = row.line, "#c9b98f"
    if line.working:
        drawing.line(QRect(12, top, 14, 18), "▾" if row.open else "▸", theme.sans(15), colour)
    y = drawing.text(_INDENT, top, room, line.text, theme.serif(15, 400, italic=True), colour)
    if row.open:
        start = y + 2
        for step in line.working:
            y = drawing.text(_INDENT + 8, y + 3, room - 8, step, theme.sans(12), theme.MUTED)
        drawing.box(QRect(_INDENT, start, 2, y - start + 1), theme.TRAY)
        y += 3
    return y
