"""Asking for a hint, showing it for as long as it holds, and playing it."""

from concurrent.futures import Future

from PySide6.QtCore import QObject, QRect
from PySide6.QtWidgets import QWidget

from sandtable.bots.coach.hints import Hint
from sandtable.bots.effort import Effort
from sandtable.ui.coach.hint_card import HintCard
from sandtable.ui.coach.hint_map import HintMap
from sandtable.ui.coach.tracing import Tracing, trace
from sandtable.ui.panels.centre import Centre
from sandtable.ui.play.controller import Controller

_LOOKING = "Looking for a good turn…"


class Hints(QObject):
    """A hint belongs to one Decision, and shows only while that is put to its own person."""

    def __init__(self, controller: Controller, centre: Centre, table: QWidget) -> None:
        super().__init__(table)
        self.effort = Effort(seconds=1)
        self.hint: Hint | None = None
        self._controller, self._centre = controller, centre
        self._revision: int | None = None
        self._job: Future[Hint] | None = None
        self._reviewed = False
        self._notice = 0
        self.map = HintMap(controller.game, centre.board)
        self.card = HintCard(centre.board, table, self._in_use)
        self.card.play_wanted.connect(self._play)
        self.card.dismiss_wanted.connect(self.dismiss)

    def ask(self) -> None:
        controller = self._controller
        if not controller.may_hint or self._job or self.hint:
            return
        self._revision = controller.status.revision
        job = self._job = controller.session.hint(controller.viewer, self.effort)
        self._notice = self._centre.banner.say(_LOOKING)
        controller.later.when_done(
            job, lambda hint: self.offer(hint) if job is self._job else None, self._fail
        )

    def offer(self, hint: Hint, *, reviewed: bool = False) -> None:
        """Show a hint that was made for the pending Decision."""
        self.dismiss()
        self.hint, self._revision, self._reviewed = hint, self._controller.status.revision, reviewed
        self.refresh()

    def dismiss(self) -> None:
        if self._job:
            self._job.cancel()
            self._centre.banner.withdraw(self._notice)
        self.hint = self._revision = self._job = None
        self._hide()

    def refresh(self) -> None:
        controller = self._controller
        if self._revision is None:
            return
        if self._revision != controller.status.revision or controller.bot_to_play:
            self.dismiss()
        elif self.hint and controller.may_hint:
            tracing = trace(self.hint, controller.display)
            self.map.show_tracing(tracing)
            self.card.show_hint(self.hint, tracing, reviewed=self._reviewed)
        else:
            self._hide()

    def _hide(self) -> None:
        self.card.hide()
        self.map.show_tracing(Tracing())

    def _in_use(self) -> list[QRect]:
        figures = self._centre.figures
        return self.map.covered + [figures.geometry()] * (not figures.isHidden())

    def _play(self) -> None:
        if hint := self.hint:
            self.dismiss()
            self._controller.answer(*hint.answers)

    def _fail(self, error: BaseException) -> None:
        self.dismiss()
        self._controller.report("The search for a hint ran into a fault.", error)
