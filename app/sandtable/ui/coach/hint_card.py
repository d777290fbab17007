"""A hint's words and buttons, in a corner of the map that it does not use, or else beside it."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QRect, Signal
from PySide6.QtWidgets import QWidget

from sandtable.bots.coach.hints import Hint
from sandtable.core.log import Line
from sandtable.ui.basics import theme
from sandtable.ui.board.view import BoardView
from sandtable.ui.coach.badge import draw_badge
from sandtable.ui.coach.hint_map import overlap
from sandtable.ui.coach.tracing import Tracing
from sandtable.ui.widgets.button import Button, Tone
from sandtable.ui.widgets.drawing import Drawing
from sandtable.ui.widgets.drawing_view import DrawingView
from sandtable.ui.widgets.floating import Floating

_WIDTH = 284
_INNER = _WIDTH - 30
_MOST_LINES = 6
_UNFINISHED = "This goes as far as the first roll or reply. Ask for a Hint again after that."
_BRANCH = "Play this or any other turn: the game as it went is kept as a branch."


class HintCard(Floating):
    play_wanted = Signal()
    dismiss_wanted = Signal()
    review_wanted = Signal()

    def __init__(
        self, board: BoardView, table: QWidget, keep_clear: Callable[[], list[QRect]]
    ) -> None:
        super().__init__(board, "Hint", _WIDTH)
        self._board, self._table, self._keep_clear = board, table, keep_clear
        self.gives_focus_to = table
        self.title.hide()
        self.words = DrawingView()
        self.play = Button("Play it", self.confirm, Tone.PRIMARY, height=29)
        self.dismiss = Button("Dismiss", self.cancel, height=29)
        self.back = Button("Back to review", self.review_wanted.emit, Tone.QUIET, height=29)
        self.column.setContentsMargins(14, 10, 14, 12)
        self.column.setSpacing(5)
        self.column.addWidget(self.words)
        self.add_buttons(self.back, self.dismiss, self.play)
        QWidget.setTabOrder(self.play, self.dismiss)
        board.moved.connect(self.place)

    def show_hint(self, hint: Hint, tracing: Tracing, *, reviewed: bool) -> None:
        notes = [_UNFINISHED] * (not hint.complete) + [_BRANCH] * reviewed
        drawing = Drawing(_INNER)
        kicker = "A BETTER TURN" if reviewed else "HINT"
        drawing.line(QRect(0, 0, _INNER, 15), kicker, theme.capitals(), theme.BRASS)
        font = theme.serif(22 if len(hint.title) < 40 else 18)
        y = drawing.text(0, 16, _INNER, hint.title, font, theme.TEXT)
        y = drawing.text(0, y + 2, _INNER, hint.reason, theme.sans(14), theme.PROSE)
        y = _draw_lines(drawing, y + 3, hint, tracing)
        for note in notes:
            y = drawing.text(0, y + 5, _INNER, note, theme.sans(13), theme.GOLD)
        drawing.height = y + 1
        self.words.show_drawing(drawing)
        self.back.setVisible(reviewed)
        told = [f"{hint.title}.", hint.reason, *(line.text for line in hint.lines), *notes]
        self.setAccessibleDescription(" ".join(told))
        self.present()

    def confirm(self) -> None:
        self.play_wanted.emit()

    def cancel(self) -> None:
        self.dismiss_wanted.emit()

    def place(self) -> None:
        if self.isHidden():
            return
        self.column.activate()
        self.resize(_WIDTH, self.sizeHint().height())
        board, wanted = self._board, self._keep_clear()
        spaces = [board.space_rect(space) for space in board.board.spaces]
        right, foot = board.width() - _WIDTH - 8, max(8, board.height() - self.height() - 8)
        beside_the_zoom = right - 44
        corners = [QPoint(right, 8), QPoint(8, 8), QPoint(8, foot), QPoint(beside_the_zoom, foot)]
        areas = [QRect(corner, self.size()) for corner in corners]
        if clear := [area for area in areas if not overlap(area, wanted)]:
            best = min(clear, key=lambda area: overlap(area, spaces))
            self._stand(board.parentWidget(), best.topLeft())
        else:
            over_the_log = board.mapTo(self._table, board.rect().topRight()).x() + 3
            self._stand(self._table, QPoint(over_the_log, self._table.height() - self.height() - 4))

    def _stand(self, parent: QWidget | None, corner: QPoint) -> None:
        if parent is not self.parentWidget():
            self.setParent(parent)
            self.show()
        self.move(corner)


def _in_brief(lines: list[Line]) -> list[Line]:
    """Of too many, keep first the headings and each space's first line."""
    if len(lines) <= _MOST_LINES:
        return lines

    def is_minor(index: int) -> bool:
        last = lines[index].spaces[-1:]
        told = not last or any(line.spaces[-1:] == last for line in lines[:index])
        return told and lines[index].style != "action"

    kept = sorted(range(len(lines)), key=is_minor)[: _MOST_LINES - 1]
    return [lines[index] for index in sorted(kept)]


def _draw_lines(drawing: Drawing, y: int, hint: Hint, tracing: Tracing) -> int:
    """What the log would say, each line by the number of its space."""
    lines = [
        line
        for line in hint.lines
        if line.style == "detail" or (line.style == "action" and line.text not in hint.title)
    ]
    shown = _in_brief(lines)
    if shown:
        drawing.box(QRect(0, y + 3, _INNER, 1), theme.EDGE, radius=0)
        y += 6
    font = theme.sans(13)
    for line in shown:
        if line.style == "action":
            y = drawing.text(0, y + 2, _INNER, line.text, theme.sans(13, 700), theme.TEXT)
            continue
        if numbers := [n for space in line.spaces if (n := tracing.number_of(space))]:
            draw_badge(drawing, QPoint(8, y + 10), numbers[-1], 16)
        else:
            drawing.box(QRect(6, y + 8, 4, 4), theme.MUTED, radius=2)
        y = drawing.text(22, y + 2, _INNER - 22, line.text, font, theme.TEXT)
    if more := len(lines) - len(shown):
        y = drawing.text(22, y + 2, _INNER - 22, f"and {more} more steps", font, theme.MUTED)
    return y
