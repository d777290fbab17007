"""The table with a lesson on it."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from sandtable.ui.basics import theme
from sandtable.ui.lessons.controller import LessonController
from sandtable.ui.lessons.names import NamesDialog
from sandtable.ui.lessons.panel import LessonPanel
from sandtable.ui.lessons.pointer import Pointer
from sandtable.ui.models.log import LogRow
from sandtable.ui.table.screen import TableScreen

_PANEL_HEIGHT = 302
_ROOM_FOR_THE_LOG = 880


class LessonTable(TableScreen):
    """The lesson takes the log's place, so that it covers nothing and the map keeps its size."""

    play_wanted = Signal(object)
    """The Session in which the learner plays on."""
    leave_wanted = Signal()

    def __init__(
        self, controller: LessonController, history: Sequence[QAction], parent: QWidget
    ) -> None:
        super().__init__(controller, history, parent)
        self.lesson = controller
        self._told = ""
        self.panel = LessonPanel(controller)
        self.pointer = Pointer(self)
        self.centre.ending.review.hide()
        self.right.history.recaps = False
        self.right.history.follow(controller)
        self.columns.removeWidget(self.right)
        side, foot = QVBoxLayout(), QVBoxLayout()
        foot.setContentsMargins(8, 0, 8, 8)
        foot.addWidget(self.panel)
        side.addWidget(self.right, 1)
        side.addLayout(foot)
        self.columns.addLayout(side)
        self.panel.play_on_wanted.connect(self._play_on)
        self.panel.term_pointed.connect(self.hover.offer_spot)
        self.panel.leave_wanted.connect(self.leave_wanted)
        self.panel.names_wanted.connect(self.ask_for_names)
        controller.changed.connect(self._point)
        self._point()

    def confirm(self) -> None:
        if self.banner.buttons or self.controller.asking:
            super().confirm()
        elif not self.lesson.on_last_page:  # leaving takes a click, not one Enter too many
            self.panel.go_on()

    def look_at_row(self, row: LogRow) -> None:
        """A lesson has its own way back, page by page."""

    def ask_for_names(self) -> None:
        dialog = NamesDialog(self, self.controller.game, self.lesson.page.names)
        dialog.named.connect(self.lesson.rename)
        dialog.open()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        tall = self.height() >= _ROOM_FOR_THE_LOG
        self.panel.setFixedSize(self.right.width() - 16, _PANEL_HEIGHT + 42 * tall)
        self.panel.page.body.setFont(theme.sans(15 if tall else 14))
        self.right.make_way(keep_log=tall)
        self.pointer.setGeometry(self.rect())
        self.pointer.raise_()
        self.hover.raise_()

    def _point(self) -> None:
        page = self.lesson.page
        self.pointer.point_at(page.targets)
        if page.cue:
            self.prompt.give_way(() if self.lesson.written.predict else page.wanted)
        if (fault := page.fault) and fault != self._told:
            words = f"Your place in the lesson is not being kept. {fault}"
            self.banner.say(words, ("Close", None), edge=theme.WARNING)
        self._told = fault

    def _play_on(self, faction: str) -> None:
        factions = (faction,) if faction else tuple(self.lesson.page.names)
        self.play_wanted.emit(self.lesson.session.play_on(factions))
