"""Asking for a hint, showing it for as long as it holds, and playing it."""

from functools import partial

from PySide6.QtCore import QObject, QRect
from PySide6.QtWidgets import QWidget

from sandtable.bots.coach.hints import Hint
from sandtable.bots.effort import Effort
from sandtable.core.decision import Decision
from sandtable.ui.coach.hint_card import HintCard
from sandtable.ui.coach.hint_map import HintMap
from sandtable.ui.coach.tracing import Tracing, trace
from sandtable.ui.panels.stage import Stage
from sandtable.ui.play.controller import Controller
from sandtable.ui.thinking import worker
from sandtable.ui.thinking.pool import Job

_LOOKING = "Looking for a good turn…"


class Hints(QObject):
    """A hint belongs to one Decision, and shows only while that is put to its own person."""

    def __init__(self, controller: Controller, stage: Stage, table: QWidget) -> None:
        super().__init__(table)
        self.effort = Effort(seconds=1)
        self.hint: Hint | None = None
        self._controller, self._stage = controller, stage
        self._decision: Decision | None = None
        self._job: Job | None = None
        self._reviewed = False
        self.map = HintMap(controller.game, stage.board)
        self.card = HintCard(stage.board, table, self._in_use)
        self.card.play_wanted.connect(self._play)
        self.card.dismiss_wanted.connect(self.dismiss)

    def ask(self) -> None:
        controller = self._controller
        if not controller.may_hint or self._job or self.hint:
            return
        work = partial(worker.hint, controller.game.id, controller.match.point(), self.effort)
        self._decision = controller.decision
        self._job = controller.pool.submit(work, self.offer, self._fail)
        self._stage.banner.say(_LOOKING)

    def offer(self, hint: Hint, *, reviewed: bool = False) -> None:
        """Show a hint that was made for the pending Decision."""
        self.dismiss()
        self.hint, self._decision, self._reviewed = hint, self._controller.decision, reviewed
        self.refresh()

    def dismiss(self) -> None:
        if self._job:
            self._job.cancelled = True
        if self._stage.banner.text == _LOOKING:
            self._stage.banner.dismiss()
        self.hint = self._decision = self._job = None
        self._hide()

    def refresh(self) -> None:
        controller = self._controller
        if self._decision is None:
            return
        if self._decision is not controller.decision or controller.bot_to_play:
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
        figures = self._stage.figures
        return self.map.covered + [figures.geometry()] * (not figures.isHidden())

    def _play(self) -> None:
        if hint := self.hint:
            self.dismiss()
            self._controller.answer_as_one(*hint.answers)

    def _fail(self, trace: str) -> None:
        self.dismiss()
        self._controller.report("The search for a hint ran into a fault.", trace)
