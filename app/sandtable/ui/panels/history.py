"""The foot of the right column, which shows either the recap or the log."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QStackedLayout, QVBoxLayout, QWidget

from sandtable.core.game import Game
from sandtable.session.story.recap import Recap
from sandtable.ui.panels.log import LogView
from sandtable.ui.panels.recap import RecapView
from sandtable.ui.play.controller import Controller
from sandtable.ui.widgets.button import Button, Tone

_AFTER_MS = 120
"""The recap waits for so long, so that the move that brought it is drawn first."""


class HistoryPanel(QWidget):
    """The recap comes up when play returns to a person, and gives way at their first choice."""

    enlarge_wanted = Signal()
    recap_came = Signal(str)
    """All that it says."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.log, self.recap = LogView(game), RecapView(game)
        self.recaps = True
        self._controller: Controller | None = None
        self._person: tuple[str, ...] = ()
        self._seen: object = None
        self._waiting = False
        """Whether the game has changed since it was last asked for news."""
        self._timer = QTimer(self, singleShot=True, interval=_AFTER_MS)
        self._timer.timeout.connect(self._offer_recap)
        self.recap_tab = Button("Since your last turn", self.open_recap, Tone.QUIET, height=22)
        self.log_tab = Button("Log", self.open_log, Tone.QUIET, height=22)
        self.enlarge = Button("Enlarge", self.enlarge_wanted.emit, Tone.QUIET, height=22)
        self.enlarge.setToolTip("Open the log in a window of its own, to search and filter it (L)")
        tabs, self._pages = QHBoxLayout(), QStackedLayout()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(tabs)
        column.addLayout(self._pages, 1)  # before its pages, or the first would open as a window
        tabs.setContentsMargins(0, 4, 10, 3)
        tabs.setSpacing(4)
        for tab, page in ((self.recap_tab, self.recap), (self.log_tab, self.log)):
            tab.setCheckable(True)
            tabs.addWidget(tab)
            page.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            page.setParent(self)  # or the first page would be shown as a window of its own
            self._pages.addWidget(page)
        tabs.addStretch(1)
        tabs.addWidget(self.enlarge)
        self.setMinimumHeight(105)
        self.open_log()

    @property
    def showing_recap(self) -> bool:
        return self._pages.currentWidget() is self.recap

    def set_width(self, width: int) -> None:
        self.log.set_width(width)
        self.recap.set_width(width)

    def follow(self, controller: Controller) -> None:
        self._controller, status = controller, controller.status
        self.log.follow(
            controller, jump=not (controller.bot_to_play or controller.elsewhere or controller.mode)
        )
        people = controller.people if self.recaps else []
        hidden = controller.game.secrets
        at_the_window = controller.viewer if hidden else status.asked
        person = next((each for each in people if at_the_window in each), None)
        self._person = person or (self._person if self._person in people and not hidden else ())
        if len(people) == 1 and not hidden:
            self._person = people[0]
        self.recap_tab.setVisible(bool(people))
        self.recap_tab.setEnabled(bool(self._person))
        if (seen := (status.revision, self._person)) != self._seen:
            self._seen = seen
            self.open_log()
            self.recap.show_recap(None)
            self._waiting = True
        if controller.asking and self._person and self._waiting:
            self._timer.start()

    def open_log(self) -> None:
        self._show(self.log)

    def open_recap(self, *, unasked: bool = False) -> None:
        def show(recap: Recap | None) -> None:
            self.recap.show_recap(recap)
            self._show(self.recap)
            if unasked:
                self.recap_came.emit(self.recap.text)

        if self._controller and self._person:
            self._controller.with_recap(self._person, show)

    def _offer_recap(self) -> None:
        controller = self._controller
        if controller is None or not controller.asking or not self._person:
            return
        self._waiting = False
        if controller.session.has_news(controller.viewer, self._person):
            self.open_recap(unasked=True)

    def _show(self, page: QWidget) -> None:
        self._pages.setCurrentWidget(page)
        self.recap_tab.setChecked(page is self.recap)
        self.log_tab.setChecked(page is self.log)
