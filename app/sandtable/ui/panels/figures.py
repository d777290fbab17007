"""The figures that a choice turns on, such as a Battle's, laid over a corner of the map."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QRect, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from sandtable.core.decision import Figures
from sandtable.session.frames import Prompt
from sandtable.ui.basics import theme
from sandtable.ui.board.view import BoardView
from sandtable.ui.widgets.drawing import CENTRE, Drawing, width_of

_PAD = 14
_COLUMN = 68
_LABELS = (130, 190)
"""The least and the most width of the rows' labels."""


class FiguresPanel(QWidget):
    """Clicks go through it, and it fades under the mouse, so that it keeps no space from play."""

    def __init__(self, board: BoardView, parent: QWidget) -> None:
        super().__init__(parent)
        self.figures: Figures | None = None
        self._board = board
        self._drawing = Drawing(1)
        self._subject: Sequence[str] = ()
        self._offered: Sequence[str] = ()
        self._faded = False
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        board.viewport().installEventFilter(self)
        board.moved.connect(self.place)
        self.hide()

    def show_prompt(self, prompt: Prompt | None) -> None:
        figures = prompt.figures if prompt else None
        if prompt and figures:
            self._subject = [figures.space or prompt.place]
            self._offered = [each.space or each.origin for each in prompt.options]
            if figures != self.figures:
                self._drawing = _draw(figures)
                self.resize(self._drawing.width, self._drawing.height)
                self.setAccessibleName(figures.title)
                self.setAccessibleDescription(". ".join(map(", ".join, figures.rows)))
                self.update()
        self.figures = figures
        self.place()
        self.setVisible(figures is not None)

    def place(self) -> None:
        if self.figures:
            self.move(self._board.clear_corner(self.size(), self._subject, self._offered))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if self.figures and event.type() in (QEvent.Type.MouseMove, QEvent.Type.Leave):
            under = isinstance(event, QMouseEvent) and self.geometry().contains(
                event.position().toPoint()
            )
            if under != self._faded:
                self._faded = under
                self.update()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setOpacity(0.25 if self._faded else 1)
            painter.drawPixmap(0, 0, self._drawing.pixmap(self.devicePixelRatioF()))


def _draw(figures: Figures) -> Drawing:
    plain, bold = theme.sans(13), theme.sans(14, 700)
    widest = max((width_of(row[0], bold) for row in figures.rows), default=0)
    labels = max(_LABELS[0], min(widest + 4, _LABELS[1]))
    inner = labels + _COLUMN * len(figures.columns)
    drawing = Drawing(inner + 2 * _PAD)
    top = y = drawing.text(_PAD, 10, inner, figures.title, theme.serif(21), theme.TEXT) + 4
    for number, column in enumerate(figures.columns):
        for place, words in enumerate(filter(None, column.rpartition(" ")[::2])):
            cell = QRect(_PAD + labels + number * _COLUMN, top + 14 * place, _COLUMN, 14)
            drawing.line(cell, words, theme.sans(12, 700), theme.BRASS, CENTRE)
            y = max(y, cell.bottom() + 4)
    for number, (label, *cells) in enumerate(figures.rows):
        total = number in figures.totals
        font, ink = (bold, theme.TEXT) if total else (plain, theme.PROSE)
        foot = drawing.text(_PAD, y + 3, labels, label, font, ink) + 3
        for place, text in enumerate(cells):
            cell = QRect(_PAD + labels + place * _COLUMN, y, _COLUMN, foot - y)
            drawing.line(cell, text, bold, theme.GOLD if total else theme.TEXT, CENTRE)
        if total:
            drawing.box(
                QRect(_PAD - 6, y, inner + 12, foot - y), theme.RAISED, radius=4, behind=True
            )
        elif number + 1 not in figures.totals:
            drawing.box(QRect(_PAD, foot - 1, inner, 1), theme.EDGE, radius=0)
        y = foot
    font = theme.serif(15, 400, italic=True)
    drawing.height = drawing.text(_PAD, y + 7, inner, figures.note, font, theme.BRASS) + 11
    whole = QRect(0, 0, drawing.width, drawing.height)
    drawing.box(whole, ("#1f2d32", theme.GROUND), theme.BRASS, 10, weight=1.5, behind=True)
    return drawing
