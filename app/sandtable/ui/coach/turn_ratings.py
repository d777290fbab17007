"""Having the session rate a person's turns, which come in one by one."""

from collections.abc import Sequence
from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import QObject, Signal

from sandtable.bots.effort import REVIEW
from sandtable.session.coaching import Rating, TurnPlayed
from sandtable.ui.play.controller import Controller


class TurnRatings(QObject):
    progressed = Signal()

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.effort = REVIEW
        self.turns: Sequence[TurnPlayed] = ()
        self.verdicts: list[Rating] = []
        """On as many of `turns` as have been rated."""
        self.broken = False
        self._controller = controller
        self._jobs: list[Future[Rating]] = []

    @property
    def finished(self) -> bool:
        return len(self.verdicts) == len(self.turns)

    def begin(self, factions: tuple[str, ...]) -> None:
        self.stop()
        controller, session = self._controller, self._controller.session
        self.turns, self.verdicts, self.broken = (
            session.turns(controller.viewer, factions),
            [],
            False,
        )
        self._jobs = [session.rate(controller.viewer, turn, self.effort) for turn in self.turns]
        for job in self._jobs:
            controller.later.when_done(job, partial(self._take, job), partial(self._fail, job))
        self.progressed.emit()

    def stop(self) -> None:
        jobs, self._jobs = self._jobs, []
        for job in reversed(jobs):
            job.cancel()

    def _take(self, job: Future[Rating], verdict: Rating) -> None:
        if job in self._jobs:
            self.verdicts.append(verdict)
            self.progressed.emit()

    def _fail(self, job: Future[Rating], error: BaseException) -> None:
        if job in self._jobs:
            self.stop()
            self.broken = True
            self.progressed.emit()
            self._controller.report("The review ran into a fault, and has stopped.", error)
