"""Having the workers weigh a person's turns, each of them only once."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from sandtable.bots.coach.review import Played, Verdict
from sandtable.bots.effort import Effort
from sandtable.ui.play.controller import Controller
from sandtable.ui.thinking import worker
from sandtable.ui.thinking.pool import Job


class Weighing(QObject):
    progressed = Signal()

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.effort = Effort(300)
        self.turns: Sequence[Played] = ()
        self.verdicts: list[Verdict] = []
        """On as many of `turns` as have been weighed."""
        self.broken = False
        self._controller = controller
        self._known: list[Verdict] = []
        self._jobs: list[Job] = []

    @property
    def finished(self) -> bool:
        return len(self.verdicts) == len(self.turns)

    def begin(self, turns: Sequence[Played]) -> None:
        self.stop()
        self.turns, self.verdicts, self.broken = turns, [], False
        controller = self._controller
        for turn in turns:
            # A turn is compared whole, since another branch may have one at the same cursor.
            if known := next((each for each in self._known if each.played == turn), None):
                self.verdicts.append(known)
            else:
                work = partial(worker.verdict, controller.game.id, turn, self.effort)
                self._jobs.append(controller.pool.submit(work, self._take, self._fail))
        self.progressed.emit()

    def stop(self) -> None:
        while self._jobs:
            self._jobs.pop().cancelled = True

    def _take(self, verdict: Verdict) -> None:
        self._known.append(verdict)
        self.verdicts.append(verdict)
        self.progressed.emit()

    def _fail(self, trace: str) -> None:
        self.stop()
        self.broken = True
        self.progressed.emit()
        self._controller.report("The review ran into a fault, and has stopped.", trace)
