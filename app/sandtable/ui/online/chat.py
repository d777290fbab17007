"""The chat, which lies over the log."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QWidget

from sandtable.core.seats import people_of
from sandtable.online.limits import LONGEST_CHAT
from sandtable.online.messages import Chat
from sandtable.ui.basics import theme
from sandtable.ui.online.controller import OnlineController
from sandtable.ui.widgets.button import Button, Tone
from sandtable.ui.widgets.choices import Choices
from sandtable.ui.widgets.drawing import Drawing
from sandtable.ui.widgets.floating import Floating
from sandtable.ui.widgets.labels import Label
from sandtable.ui.widgets.rows import RowsView

_LEAST_HEIGHT = 250
_INNER = 236
_LONGEST_NAME = 10


def heading_of(controller: OnlineController, said: Chat) -> str:
    """Who spoke, and to whom if it was not to everyone."""
    if not said.to:
        return said.sender
    whom = "you" if said.to in controller.company.yours else controller.name_of(said.to)
    return f"{said.sender}, only to {whom}"


def _cut(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"


class _Field(QLineEdit):
    def __init__(self, leave: Callable[[], object]) -> None:
        super().__init__(maxLength=LONGEST_CHAT, placeholderText="Write a message, and press Enter")
        self._leave = leave
        self.setAccessibleName("Message")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._leave()
        else:
            super().keyPressEvent(event)


class ChatPanel(Floating):
    """It stays open during play, so Enter is the chat's only while the cursor is in it."""

    modal = False

    def __init__(self, controller: OnlineController, over: QWidget, table: QWidget) -> None:
        super().__init__(over, "Chat", _INNER, table)
        self._table = table
        self._controller = controller
        self._others: dict[str, str] = {}
        self.to: Choices | None = None
        self.messages = RowsView("Messages", partial(_draw, controller), scrolls=True)
        self.field = _Field(self.cancel)
        self.field.returnPressed.connect(self.confirm)
        self.title.setFont(theme.serif(20))
        self.put_away = Button("Close", self.cancel, Tone.QUIET, height=24)
        head = QHBoxLayout()
        head.addWidget(self.title, 1)
        head.addWidget(self.put_away)
        self.column.setContentsMargins(10, 5, 10, 8)
        self.column.addLayout(head)
        self.column.addWidget(self.messages, 1)
        self.column.addWidget(self.field)
        tip = "Right-click a space to point it out."
        self.column.addWidget(Label(tip, theme.sans(12), theme.MUTED, wrap=True))

    def refresh(self) -> None:
        controller, chat = self._controller, self._controller.session.chat
        if len(chat) != len(self.messages.rows.rows):
            self.messages.rows.set_rows(chat)
            self.messages.scroll_to_foot()
        yours = controller.company.yours
        firsts = [each[0] for each in people_of(controller.status.seats) if each[0] not in yours]
        seats, about = controller.status.seats, controller.game.about
        others = {f: f"To {_cut(seats[f].name or about.faction(f).short)}" for f in firsts}
        if yours and others != self._others:
            self._offer(others)

    def present(self) -> None:
        super().present()
        self.messages.scroll_to_foot()
        self.field.setFocus()

    def confirm(self) -> None:
        controller, text = self._controller, self.field.text().strip()
        if not text:
            return

        def failed(error: BaseException) -> None:
            self.field.setText(self.field.text() or text)
            controller.report("The message could not be sent.", error)

        self.field.clear()
        said = controller.session.say(self.to.value if self.to else "", text)
        controller.later.when_done(said, lambda _: None, failed)

    def cancel(self) -> None:
        self.hide()

    def place(self) -> None:
        table, width = self._table, self._over.width() - 6
        height = min(max(_LEAST_HEIGHT, self._over.height()), table.height() - 8)
        self.setFixedSize(width, height)
        self.move(table.width() - width - 8, table.height() - height - 4)
        self.messages.set_width(width - 32)

    def _offer(self, others: dict[str, str]) -> None:
        chosen = self.to.value if self.to else ""
        if self.to:
            self.to.hide()
            self.to.deleteLater()
        self._others = others
        self.to = Choices({"": "To all"} | others, lambda _: self.field.setFocus(), 22, _INNER)
        if chosen and chosen not in others:
            self.field.clear()  # it was meant for one seat, and must not go to all
        self.to.select(chosen if chosen in others else "")
        self.column.insertWidget(2, self.to)


def _draw(controller: OnlineController, drawing: Drawing, said: Chat, _: int) -> int:
    known = said.faction in controller.status.seats
    style = controller.game.about.faction(said.faction) if known else None
    ink = theme.legible(style.colour) if style else theme.MUTED
    top = QRect(8, 2, drawing.width - 8, 16)
    drawing.line(top, heading_of(controller, said), theme.sans(12, 700), theme.BRASS)
    foot = drawing.text(8, 18, drawing.width - 8, said.text, theme.sans(14), theme.TEXT)
    drawing.box(QRect(0, 4, 3, foot - 4), ink, radius=1)
    return foot + 5
