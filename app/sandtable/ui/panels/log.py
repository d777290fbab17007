"""The record of the game, newest at the foot."""

from functools import lru_cache, partial
from typing import NamedTuple

from PySide6.QtCore import QRect, Signal
from PySide6.QtGui import QLinearGradient, QMouseEvent, QPainter, QPaintEvent

from sandtable.core.display import CardDisplay
from sandtable.core.game import Game
from sandtable.ui.basics import theme
from sandtable.ui.basics.art import emblem
from sandtable.ui.models.log import LogModel, LogRow
from sandtable.ui.panels.cards import CardKey, card_tip
from sandtable.ui.panels.episodes import place_names
from sandtable.ui.play.controller import Controller
from sandtable.ui.widgets.drawing import RIGHT, Drawing, Tip, width_of
from sandtable.ui.widgets.rows import RowsView

_INDENT = 34
_LEAST_PLACES = 50
_FADE = 20
_CLOSED_TURN = 22
"""The height that `_draw_row` gives every turn that is closed."""


class RuleKey(NamedTuple):
    number: str


class LineKey(NamedTuple):
    """The key of a row of the log: a click opens it, and a double click shows its moment."""

    spaces: tuple[str, ...]
    opens: bool


class LogView(RowsView):
    """Follows the newest line, unless the reader has scrolled back."""

    row_chosen = Signal(object)
    """The LogRow whose moment is wanted."""

    def __init__(self, game: Game) -> None:
        self.log = LogModel(game)
        super().__init__("Log", partial(_draw_row, game), self.log, scrolls=True)
        self._following = True
        self._marked = -1
        assert self.bar is not None
        self._bar = self.bar
        self._bar.actionTriggered.connect(self._scrolled)
        self._bar.rangeChanged.connect(self._keep_up)

    def follow(self, controller: Controller, *, jump: bool) -> None:
        self._following |= jump
        self.log.follow(controller.session, controller.status, controller.viewer)
        self._keep_up()

    def height_of(self, row: LogRow, room: int) -> int:
        closed = row.kind == "turn" and row.key and not row.open
        return _CLOSED_TURN if closed else super().height_of(row, room)

    def likely_rows(self) -> list[LogRow]:
        """The newest turn closes when the next begins."""
        turns = (row for row in self.rows_in_view() if row.kind == "turn" and row.open)
        return [row._replace(open=False) for row in turns]

    def mark(self, cursor: int) -> None:
        """Pick out the row of a moment and bring it into view or, with -1, go to the newest."""
        number = self.log.row_at(cursor)
        self._marked, self._following = number, number < 0
        self.scroll_to(number)
        self._keep_up()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if 0 <= self._marked < len(self.log.rows):
            with QPainter(self) as painter:
                painter.fillRect(self.row_rect(self._marked), theme.colour(theme.RAISED))
        super().paintEvent(event)
        if self.scrolled:  # the top line may be cut, so let it fade out
            shade, clear = QLinearGradient(0, 0, 0, _FADE), theme.colour(theme.GROUND)
            shade.setColorAt(0.2, clear)
            clear.setAlpha(0)
            shade.setColorAt(1, clear)
            with QPainter(self) as painter:
                painter.fillRect(0, 0, self.width(), _FADE, shade)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """One click never leaves the game: it may be a near miss of a reason or a rule."""
        spot = self.spot_at(event.position().toPoint())
        moment = spot and isinstance(spot.key, LineKey) and not spot.key.opens
        if not moment or self._marked >= 0:
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        number, spot = (
            self.row_at(int(event.position().y())),
            self.spot_at(event.position().toPoint()),
        )
        if spot and isinstance(spot.key, LineKey):
            row = self.log.rows[number]
            if row.kind == "turn" or not row.key:
                self.row_chosen.emit(row)
                return
        self.mousePressEvent(event)

    def press(self, number: int, key: object) -> None:
        if not isinstance(key, LineKey):
            super().press(number, key)
        elif not key.opens:
            self.row_chosen.emit(self.log.rows[number])
        else:
            self._following = False
            self.log.toggle(number)
            self.scroll_to(number)
            self._scrolled()

    def _scrolled(self) -> None:
        self._following = self._bar.sliderPosition() >= self._bar.maximum() - 4

    def _keep_up(self) -> None:
        if self._following:
            self.scroll_to_foot()


def _draw_row(game: Game, drawing: Drawing, row: LogRow, _: int) -> int:
    line = row.line
    top = 8 if row.kind == "heading" else 4 if row.kind == "turn" else 1
    right = drawing.width - 2
    if line.rule and (row.open or row.kind != "turn"):
        label, font = f"§{line.rule}", theme.sans(11)
        link = QRect(0, top, width_of(label, font) + 6, 17)
        link.moveRight(right)
        drawing.line(link, label, font, "#a08c5c", RIGHT)
        drawing.spot(link, Tip(f"Rule {line.rule}", text="Click to read it."), RuleKey(line.rule))
        right = link.left()
    room, card = right - _INDENT, _card_named(game, line.text)
    tip = card_tip(card) if card else None
    if row.kind == "heading":
        y = drawing.text(2, top, right, line.text, theme.serif(16, 600, italic=True), theme.BRASS)
    elif row.kind == "turn":
        y = _draw_turn(game, drawing, row, top, room)
        where = place_names(game, line.spaces, 8)
        tip = tip or (None if row.open or not where else Tip(str(row), text=f"In {where}."))
    elif row.kind == "reasons" or line.style == "reason":
        y = _draw_reason(drawing, row, top, room)
    elif line.style == "action":
        y = drawing.text(_INDENT, top + 1, room, line.text, theme.sans(13, 600), theme.TEXT)
    else:
        y = drawing.text(_INDENT, top, room, line.text, theme.sans(13), "#b4beb8")
    if row.found:
        whole = QRect(_INDENT - 5, 0, drawing.width - _INDENT + 5, y + 1)
        drawing.box(whole, theme.RAISED, radius=3, behind=True)
    if card and row.kind == "heading":
        drawing.spot(QRect(0, 0, drawing.width, y + 1), tip, CardKey(card.key))
    drawing.spot(QRect(0, 0, drawing.width, y + 1), tip, LineKey(line.spaces, bool(row.key)))
    return y + 1


def _draw_turn(game: Game, drawing: Drawing, row: LogRow, top: int, room: int) -> int:
    """One line while it is closed: what was done, and where."""
    line, font = row.line, theme.sans(14, 600) if row.line.style == "action" else theme.sans(13)
    if not drawing.picture(emblem(game, line.faction), 12, top - 1, 17):
        drawing.box(QRect(17, top + 5, 7, 7), theme.BRASS, radius=4)
    if row.key:
        drawing.line(QRect(0, top, 12, 17), "▾" if row.open else "▸", theme.sans(14), theme.MUTED)
    if row.open or not row.key:
        return drawing.text(_INDENT, top, room, line.text, font, theme.TEXT)
    area = QRect(_INDENT, top, room, 17)
    area = area.adjusted(drawing.line(area, line.text, font, theme.TEXT) + 7, 0, 0, 0)
    if area.width() > _LEAST_PLACES:
        drawing.line(area, place_names(game, line.spaces, 8), theme.sans(12), theme.MUTED)
    return top + 17


def _draw_reason(drawing: Drawing, row: LogRow, top: int, room: int) -> int:
    line, colour = row.line, "#c9b98f"
    x = _INDENT + (12 if row.kind == "reasons" else 22 if line.faction else 0)
    room -= x - _INDENT
    if row.key:
        drawing.line(QRect(x - 12, top, 12, 17), "▾" if row.open else "▸", theme.sans(14), colour)
    y = drawing.text(x, top, room, line.text, theme.serif(15, 400, italic=True), colour)
    if row.open and line.working:
        start = y + 2
        for step in line.working:
            y = drawing.text(x + 8, y + 3, room - 8, step, theme.sans(12), theme.MUTED)
        drawing.box(QRect(x, start, 2, y - start + 1), theme.TRAY)
        y += 3
    return y


def _card_named(game: Game, text: str) -> CardDisplay | None:
    """A card's title is a link to the card, wherever the log writes it."""
    for card in _longest_first(game):
        if card.title in text:
            before, _, after = text.partition(card.title)
            if not (before[-1:].isalnum() or after[:1].isalnum()):
                return card
    return None


@lru_cache(maxsize=8)
def _longest_first(game: Game) -> list[CardDisplay]:
    return sorted(game.cards(), key=lambda card: -len(card.title))
