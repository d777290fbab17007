"""Shows what the controller says has happened, and what play has stopped for."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QHBoxLayout, QWidget

from sandtable.session.piles import by_pile, by_space
from sandtable.session.story.episodes import PlayedEvent
from sandtable.session.story.moments import Happening
from sandtable.ui.basics import theme
from sandtable.ui.panels.centre import Centre
from sandtable.ui.play.controller import Controller
from sandtable.ui.story.happenings import HappeningCard
from sandtable.ui.story.summary import SummaryPanel
from sandtable.ui.widgets.button import Button, Tone
from sandtable.ui.widgets.labels import Label

_HOW_TO_CHOOSE = "To stop more or less often, use “Stop play for” in the View menu."
_AFTER_MS = 120
"""A summary waits for so long, so that the round's last move is drawn first."""


class Telling(QObject):
    def __init__(self, controller: Controller, centre: Centre) -> None:
        super().__init__(centre)
        self._controller, self._centre = controller, centre
        self._stop: Happening | None = None
        self._rewinds = controller.status.rewinds
        self._ringed = False
        self.card = HappeningCard(controller.game, centre)
        self.card.stackUnder(centre.prompt)
        self.summary = SummaryPanel(controller, centre.board)
        self._timer = QTimer(self, singleShot=True, interval=_AFTER_MS)
        self._timer.timeout.connect(self._show_summary)
        self.strip = QWidget()
        self.go_on = Button("Continue", lambda: controller.set_mode(None), Tone.PRIMARY, height=36)
        self.go_on.setMinimumWidth(130)
        row = QHBoxLayout(self.strip)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(Label(_HOW_TO_CHOOSE, theme.sans(13), theme.MUTED), 1)
        row.addWidget(self.go_on)
        centre.prompt.dock(self.strip)

    def refresh(self) -> None:
        controller = self._controller
        stop = controller.stops.current if controller.stopped else None
        if stop is not self._stop or controller.status.rewinds != self._rewinds:
            self._stop, self._rewinds = stop, controller.status.rewinds
            self.card.dismiss()
            self.summary.hide()
            about = stop.announcement.spaces if stop and stop.announcement else ()
            if about or self._ringed:
                self._centre.board.point_at(about)
            self._ringed = bool(about)
            if stop and stop.ends_round:
                self._timer.start()
            elif stop and (shown := stop.event or stop.roll or stop.announcement):
                self.card.present(shown, stays=True)
        if controller.awaited or controller.over or (controller.mode and not stop):
            self.card.dismiss()
        elif not stop and (latest := controller.stops.take_latest(self._others())):
            self.card.present(latest, stays=False)
        self.strip.setVisible(stop is not None)
        self.place_card()

    def place_card(self) -> None:
        controller = self._controller
        if self.card.shown:
            options = controller.asking.options if controller.asking else ()
            wanted = [
                *by_space(options),
                *(pile.place for pile in by_pile(options)),
                *controller.marked,
            ]
            if isinstance(self.card.shown, PlayedEvent) and not self.card.shown.option:
                # Such a card comes every turn, so it must keep off the pieces as well.
                wanted += [name for name, each in controller.display.spaces.items() if each.stacks]
            self.card.keep_clear_of(wanted)

    def _others(self) -> list[str]:
        """The factions that nobody at this window plays."""
        here = {faction for person in self._controller.people for faction in person}
        return [faction for faction in self._controller.status.seats if faction not in here]

    def _show_summary(self) -> None:
        controller = self._controller
        if self._stop and self._stop.ends_round:
            self.summary.show_summary(
                controller.session.round_summary(controller.viewer, self._stop.cursor)
            )
