"""A list of corrections over the window: those in use, or those that a file would make."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from sandtable.files.changes import Change
from sandtable.ui.basics import theme
from sandtable.ui.widgets.button import Button, Tone, draw_chip
from sandtable.ui.widgets.drawing import Drawing
from sandtable.ui.widgets.floating import Floating
from sandtable.ui.widgets.labels import Label
from sandtable.ui.widgets.rows import ROOMY, RowsView

_WIDTH = 620
_TALLEST = 400


class ChangeRow(NamedTuple):
    place: str
    name: str
    value: str
    can_undo: bool

    def __str__(self) -> str:
        return f"{self.name}: {self.value}"


class ChangeList(Floating):
    undo_wanted = Signal(object)
    """The place of a correction."""

    def __init__(self, over: QWidget, parent: QWidget | None = None) -> None:
        super().__init__(over, "", _WIDTH, parent)
        self._act: Callable[[], object] | None = None
        self.note = Label("", theme.sans(14), theme.PROSE, wrap=True)
        self.fault = Label("", theme.sans(13), theme.WARNING, wrap=True)
        self.list = RowsView("Corrections", _draw, scrolls=True)
        self.list.setAutoFillBackground(False)
        self.list.set_width(_WIDTH - 38)
        self.list.pressed_spot.connect(self.undo_wanted)
        self.act = Button("Undo all", self._do, Tone.PLAIN)
        self.close_button = Button("Close", self.cancel)
        for widget in (self.note, self.list, self.fault):
            self.column.addWidget(widget)
        row = QHBoxLayout()
        row.addStretch(1)
        row.addWidget(self.close_button)
        row.addWidget(self.act)
        self.column.addLayout(row)

    def show_changes(
        self,
        title: str,
        note: str,
        changes: Sequence[Change],
        undoable: Collection[str] = (),
        action: tuple[str, Callable[[], object], Tone] | None = None,
    ) -> None:
        self.title.setText(title)
        self.setAccessibleName(title)
        self.note.setText(note)
        self.fault.hide()
        rows = [
            ChangeRow(c.place, c.name, str(c)[len(c.name) + 2 :], c.place in undoable)
            for c in changes
        ]
        self.list.rows.set_rows(rows)
        self.list.setFixedHeight(min(_TALLEST, self.list.height_with(ROOMY)))
        self.act.setVisible(action is not None)
        if action:
            text, self._act, tone = action
            self.act.dress(text, tone, 32, None, "")
            self.act.updateGeometry()
        self.present()

    def refuse(self, sentence: str) -> None:
        self.fault.setText(sentence)
        self.fault.show()
        self.place()

    def cancel(self) -> None:
        self.hide()

    def event(self, event: QEvent) -> bool:
        # While it has the focus, Escape belongs to it and not to a shortcut of the window.
        escape = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape
        if escape and event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.cancel()
        else:
            event.ignore()

    def _do(self) -> None:
        if self._act:
            self._act()


def _draw(drawing: Drawing, row: ChangeRow, _: int) -> int:
    width = drawing.width - 64
    y = drawing.text(2, 5, width, row.name, theme.sans(14, 600), theme.TEXT)
    y = drawing.text(2, y + 1, width, row.value, theme.sans(13), theme.GOLD) + 6
    if row.can_undo:
        room = QRect(0, y // 2 - 12, drawing.width - 2, 24)
        drawing.spot(draw_chip(drawing, room, "Undo", Tone.PLAIN, 50), key=row.place)
    drawing.box(QRect(0, y - 1, drawing.width, 1), theme.EDGE, radius=0)
    return y
