"""Shows a first game's tips, one at a time, over a corner of the map."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout

from sandtable.core.errors import InputError
from sandtable.lessons.tips import Tip, first_due, read_tips
from sandtable.session.piles import by_pile, by_space
from sandtable.ui.basics import preferences, theme
from sandtable.ui.basics.spare_time import SpareTime
from sandtable.ui.basics.speech import announce
from sandtable.ui.table.screen import TableScreen
from sandtable.ui.widgets.button import Button, Tone
from sandtable.ui.widgets.labels import Label

_WIDTH = 250


class TipCard(QFrame):
    """It appears only while a person is asked something, and goes when that turn ends."""

    off_wanted = Signal()
    refused = Signal(str)

    def __init__(self, table: TableScreen) -> None:
        super().__init__(table.centre)
        table.centre.in_corners.insert(-1, self)  # an Event's card, which soon goes, gives way
        self._table, self._controller = table, table.controller
        self._tips: list[Tip] = []
        self._seen: set[str] = set()
        self._cited: set[str] = set()
        """The rules that have come into play since a person's last turn."""
        self._read_to = self._controller.status.cursor
        self._turn = -1
        self._unsaved = False
        self._spare_time = SpareTime(self)
        self.tip: Tip | None = None
        self.setObjectName("floating")
        self.setAccessibleName("Tip")
        self.title = Label("", theme.serif(18), theme.GOLD)
        self.text = Label("", theme.sans(13), theme.TEXT, wrap=True)
        self.off = Button("No more tips", self.off_wanted.emit, Tone.QUIET, height=24)
        self.ok = Button("Got it", self._go_on, height=24)
        buttons = QHBoxLayout()
        buttons.addWidget(self.off)
        buttons.addWidget(self.ok, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(10, 4, 10, 8)
        column.setSpacing(3)
        column.addWidget(self.title)
        column.addWidget(self.text)
        column.addLayout(buttons)
        self.stackUnder(table.centre.prompt)
        self.hide()
        table.board.moved.connect(self._place)
        self._controller.changed.connect(self._follow)
        QTimer.singleShot(0, self, self.reload)  # the table is drawn first

    def reload(self) -> None:
        """Read again whether tips are wanted, and which have been seen."""
        game, settings = self._controller.game, preferences.recall()
        self._seen, self._tips = set(settings.tips_seen.get(game.id, ())), []
        try:
            self._tips = read_tips(game) if settings.tips else []
        except InputError as error:
            self.refused.emit(str(error))
        self._go_on()

    def hideEvent(self, event: QHideEvent) -> None:
        self._remember()

    def _go_on(self) -> None:
        self.tip = None
        self._follow()

    def _follow(self) -> None:
        controller, status = self._controller, self._controller.status
        if self._turn not in (-1, status.turn_start):
            self.tip, self._cited, self._turn = None, set(), -1
        asking = None if controller.awaited or controller.mode else controller.asking
        if asking and any(tip.id not in self._seen for tip in self._tips):
            log = controller.session.log(controller.viewer, min(self._read_to, status.cursor))
            self._cited |= {asking.rule, *(entry.line.rule for entry in log)}
            self._read_to, self._turn = status.cursor, status.turn_start
            if self.tip is None and (tip := first_due(self._tips, self._cited, self._seen)):
                self._present(tip)
        self.setVisible(bool(asking and self.tip))
        self._place()

    def _present(self, tip: Tip) -> None:
        self.tip = tip
        self._seen.add(tip.id)
        self._unsaved = True
        self._spare_time.plan([self._remember])  # since it waits for the disk
        self.title.setText(f"Tip: {tip.title}")
        self.text.setText(tip.text)
        self.resize(_WIDTH, self.heightForWidth(_WIDTH))
        announce(self, f"Tip: {tip.text}")

    def _remember(self) -> None:
        if self._unsaved:
            self._unsaved, seen = False, {self._controller.game.id: tuple(sorted(self._seen))}
            preferences.remember(tips_seen=preferences.recall().tips_seen | seen)

    def _place(self) -> None:
        if self.tip and (asking := self._controller.asking):
            offered = [*by_space(asking.options), *(pile.place for pile in by_pile(asking.options))]
            self._table.centre.put_in_corner(self, offered, self._controller.marked)
            self._table.telling.place_card()
