"""Asking for plans or threats, showing them for as long as they hold, and playing a plan."""

from collections.abc import Sequence
from concurrent.futures import Future
from functools import cached_property, partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from sandtable.bots.coach.hints import Hint
from sandtable.bots.effort import HINT
from sandtable.ui.coach.hint_card import HintCard
from sandtable.ui.coach.hint_map import HintMap
from sandtable.ui.coach.hint_text import Purpose
from sandtable.ui.coach.tracing import Tracing, trace
from sandtable.ui.panels.centre import Centre
from sandtable.ui.panels.rails import CardRail
from sandtable.ui.play.controller import Controller

_LOOKING = {
    Purpose.PLAN: "Looking for a good turn…",
    Purpose.THREAT: "Looking at what the others could do next…",
}
_NO_THREAT = "No threat was found in the turns that come next."


class Hints(QObject):
    """A hint belongs to one Decision, and shows only while that is put to its own person."""

    def __init__(
        self, controller: Controller, centre: Centre, rail: CardRail, table: QWidget
    ) -> None:
        super().__init__(table)
        self.effort = HINT
        self._controller, self._centre = controller, centre
        self._revision: int | None = None
        self._job: Future[list[Hint]] | None = None
        self._found: dict[Purpose, Sequence[Hint]] = {}
        self._purpose, self._index, self._step = Purpose.PLAN, 0, 0
        self._notice = 0
        self.map = HintMap(controller.game, centre.board)
        self._rail, self._table = rail, table

    @cached_property
    def card(self) -> HintCard:
        card = HintCard(self._controller.game, self._rail, self._table)
        card.play_wanted.connect(self._play)
        card.dismiss_wanted.connect(self.dismiss)
        card.other_wanted.connect(self._turn_over)
        card.plan_chosen.connect(lambda index: self._show(self._purpose, index))
        card.step_chosen.connect(lambda step: self._show(self._purpose, self._index, step))
        return card

    @property
    def hint(self) -> Hint | None:
        """The one that is on show."""
        hints = self._found.get(self._purpose)
        return hints[self._index] if hints else None

    def ask(self) -> None:
        self._look_for(Purpose.PLAN)

    def ask_for_threats(self) -> None:
        self._look_for(Purpose.THREAT)

    def offer(self, hints: Sequence[Hint], purpose: Purpose = Purpose.PLAN) -> None:
        """Show hints that were made for the pending Decision."""
        self._stop_looking()
        if not hints:
            self._centre.banner.say(_NO_THREAT)
            return
        self._found[purpose], self._revision = hints, self._controller.status.revision
        self._show(purpose)

    def dismiss(self) -> None:
        self._stop_looking()
        self._found, self._revision = {}, None
        self._hide()

    def refresh(self) -> None:
        controller = self._controller
        if self._revision is None:
            return
        if self._revision != controller.status.revision or controller.bot_to_play:
            self.dismiss()
        elif (hint := self.hint) and controller.may_hint:
            tracing, step = trace(controller.game, hint, controller.display), self._step
            drawn = tracing.only(hint.steps[step - 1].space) if step else tracing.overview()
            self.map.show_tracing(drawn)
            hints = self._found[self._purpose]
            self.card.show_hint(hints, self._index, step, tracing, self._purpose)
        else:
            self._hide()

    def _look_for(self, purpose: Purpose) -> None:
        controller, session = self._controller, self._controller.session
        if not controller.may_hint or self._job:
            return
        if purpose in self._found:
            self._show(purpose)
            return
        self._revision = controller.status.revision
        look = session.threats if purpose is Purpose.THREAT else session.hint
        job = self._job = look(controller.viewer, self.effort)
        self._notice = self._centre.banner.say(_LOOKING[purpose])
        controller.later.when_done(job, partial(self._take, job, purpose), self._fail)

    def _take(self, job: Future[list[Hint]], purpose: Purpose, hints: list[Hint]) -> None:
        if job is self._job:
            self.offer(hints, purpose)

    def _stop_looking(self) -> None:
        job, self._job = self._job, None
        if job:
            job.cancel()
            self._centre.banner.withdraw(self._notice)

    def _show(self, purpose: Purpose, index: int = 0, step: int = 0) -> None:
        self._purpose, self._index, self._step = purpose, index, step
        self.refresh()

    def _turn_over(self) -> None:
        self._look_for(Purpose.PLAN if self._purpose is Purpose.THREAT else Purpose.THREAT)

    def _hide(self) -> None:
        self.card.hide()
        self.map.show_tracing(Tracing())

    def _play(self) -> None:
        if hint := self.hint:
            self.dismiss()
            self._controller.answer(*hint.answers)

    def _fail(self, error: BaseException) -> None:
        self.dismiss()
        self._controller.report("The search for a hint ran into a fault.", error)
