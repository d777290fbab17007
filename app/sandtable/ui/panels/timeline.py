"""Looking back through the game without changing it."""

from bisect import bisect_left, bisect_right
from functools import partial
from operator import attrgetter

from PySide6.QtCore import QPoint, QTimer, Signal
from PySide6.QtWidgets import QHBoxLayout, QMenu, QVBoxLayout, QWidget

from sandtable.core.log import Line
from sandtable.session.frames import BranchSummary
from sandtable.session.requests import SwitchBranch
from sandtable.ui.models.log import LogModel, LogRow
from sandtable.ui.play.controller import Controller
from sandtable.ui.play.mode import Mode
from sandtable.ui.widgets.button import Button, Tone
from sandtable.ui.widgets.scrubber import Scrubber

_LEAST_WAIT_MS = 60


class Timeline(QWidget):
    """Its stops are the start, each moment that the viewer's log tells of, and the present."""

    shown = Signal(int, object)
    """The cursor of the moment that is shown, or -1, and the spaces that it concerns."""
    take_up_wanted = Signal(object)
    """The cursor from which to play on."""
    switch_wanted = Signal(str, object)
    """What to ask first, if anything, and the function that goes to another line of play."""

    def __init__(self, controller: Controller, log: LogModel) -> None:
        super().__init__()
        self._controller, self._log = controller, log
        self._stops = [0]
        self._catching_up = False
        self._until: int | None = None
        """The cursor at which a replay ends, and play goes on."""
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._play_one)
        self.scrubber = Scrubber("Timeline")
        self.scrubber.valueChanged.connect(self._scrub)
        self.back = Button("Back", partial(self._step, -1), height=30)
        self.forward = Button("Forward", partial(self._step, 1), height=30)
        self.play = Button("Play", self._toggle, height=30)
        self.play.setMinimumWidth(70)
        self.branches = Button("Branches", self._offer_branches, Tone.QUIET, height=30)
        self.take_up = Button("Play on from here", self._take_up, Tone.QUIET, height=30)
        self.leave = Button("Back to the game", self.close_up, Tone.PRIMARY, height=30)
        self.menu = QMenu(self)
        row = QHBoxLayout()
        for button in (self.back, self.play, self.forward):
            row.addWidget(button)
        row.addStretch(1)
        for button in (self.branches, self.take_up, self.leave):
            row.addWidget(button)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(5)
        column.addWidget(self.scrubber)
        column.addLayout(row)

    @property
    def active(self) -> bool:
        aside = self._controller.mode
        return aside is not None and aside.kind == "review"

    def open(self) -> None:
        self.look_at(self._controller.status.cursor)
        self.scrubber.setFocus()

    def close_up(self) -> None:
        self._controller.set_mode(None)

    def look_at_row(self, row: LogRow) -> None:
        self._halt()
        self.look_at(row.cursor, row.line)

    def look_at(self, cursor: int, line: Line | None = None) -> None:
        """Show a moment, and say one line of the log: unless it is given, the moment's last."""
        if not self.active:
            self._measure()
        entries, key = self._log.entries, attrgetter("cursor")
        last = bisect_right(entries, cursor, key=key)
        told = (
            [line]
            if line
            else [each.line for each in entries[bisect_left(entries, cursor, key=key) : last]]
        )
        heading = "Since your last turn" if self._catching_up else "Looking back"
        sentence = (line or entries[last - 1].line).text if last else "The game is set up."
        self._controller.set_mode(Mode("review", heading, sentence, cursor))
        self.scrubber.blockSignals(True)
        self.scrubber.setValue(bisect_left(self._stops, cursor))
        self.scrubber.blockSignals(False)
        point = self._controller.session.choice_from(cursor)
        self.take_up.setEnabled(point is not None)
        self.shown.emit(cursor, list(dict.fromkeys(s for each in told for s in each.spaces)))

    def catch_up(self, cursor: int, until: int | None = None) -> None:
        """Play back all from a moment to another, or to the present, and return to the game."""
        self._halt()
        self._catching_up, self._until = True, until
        self.look_at(cursor)
        self._toggle()

    def refresh(self) -> None:
        if not self.active and not self.isHidden():
            self._halt()
            self.shown.emit(-1, [])
        self.setVisible(self.active)

    def _measure(self) -> None:
        controller, log = self._controller, self._log
        now, branches = controller.status.cursor, controller.session.branches(controller.viewer)
        stops = self._stops = sorted({0, *(entry.cursor for entry in log.entries), now})
        heads = (entry.cursor for entry in log.entries if entry.line.style == "card")
        forks = (min(branch.fork, now) for branch in branches)
        self.scrubber.ticks = [bisect_left(stops, moment) for moment in heads]
        self.scrubber.forks = [bisect_left(stops, moment) for moment in forks]
        self.scrubber.blockSignals(True)
        self.scrubber.setRange(0, len(stops) - 1)
        self.scrubber.blockSignals(False)
        self.branches.setText(f"Branches ({len(branches)})")
        self.branches.setVisible(bool(branches))

    def _scrub(self, stop: int) -> None:
        self._halt()
        self.look_at(self._stops[stop])

    def _step(self, by: int) -> None:
        self.scrubber.setValue(self.scrubber.value() + by)

    def _toggle(self) -> None:
        if self._timer.isActive():
            self._halt()
            return
        if self.scrubber.value() == self.scrubber.maximum() and not self._catching_up:
            self.look_at(0)
        self._timer.start(max(_LEAST_WAIT_MS, self._controller.pace.wait_ms))
        self.play.setText("Pause")

    def _halt(self) -> None:
        self._timer.stop()
        self._catching_up = False
        self.play.setText("Play")

    def _play_one(self) -> None:
        stop = bisect_right(self._stops, self._controller.shown_cursor)
        limit = self._until if self._catching_up else None
        if stop < len(self._stops) and (limit is None or self._stops[stop] <= limit):
            self.look_at(self._stops[stop])
        elif self._catching_up:
            self.close_up()
        else:
            self._halt()

    def _take_up(self) -> None:
        controller = self._controller
        self._halt()
        self.take_up_wanted.emit(controller.session.choice_from(controller.shown_cursor))

    def _offer_branches(self) -> None:
        controller = self._controller
        self._halt()
        self.menu.clear()
        self.menu.addAction("Go to the end of another line of play; this one is kept").setEnabled(
            False
        )
        for branch in controller.session.branches(controller.viewer):
            action = self.menu.addAction(branch.text.replace("&", "&&"))
            action.triggered.connect(partial(self._ask_to_switch, branch))
        self.menu.popup(self.branches.mapToGlobal(QPoint(0, -self.menu.sizeHint().height() - 4)))

    def _ask_to_switch(self, branch: BranchSummary) -> None:
        warning = self._controller.session.warning(branch.fork)
        self.switch_wanted.emit(warning, partial(self._switch, branch.number))

    def _switch(self, number: int) -> None:
        self._controller.set_paused(bool(self._controller.bots))
        self.close_up()
        self._controller.change(SwitchBranch(number))
