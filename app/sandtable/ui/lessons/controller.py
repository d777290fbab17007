"""A lesson at the window: turning its pages, and playing the author's moves at the bots' pace."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer

from sandtable.lessons.format import LessonStep
from sandtable.lessons.lesson import PageState
from sandtable.lessons.session import LessonSession
from sandtable.ui.play.controller import Controller


class LessonController(Controller):
    session: LessonSession

    def __init__(self, session: LessonSession) -> None:
        self.lesson, self.page = session.lesson, session.page()
        self.showing = False
        """Whether the lesson is playing moves by itself."""
        super().__init__(session)
        self._player = QTimer(self, singleShot=True)
        self._player.timeout.connect(self._show)

    @property
    def written(self) -> LessonStep:
        """What the author wrote on the page that is open."""
        return self.lesson.pages[self.page.index].step

    @property
    def on_last_page(self) -> bool:
        return self.page.index == len(self.lesson.pages) - 1

    @property
    def waiting(self) -> str:
        if self.showing:
            log = self.session.log(self.viewer, self.page.begin)
            told = [entry.line.text for entry in log if entry.line.style != "card"]
            return told[-1] if told else "Watch the map."
        if self.page.state is PageState.MISSED:
            return "The goal was missed. Undo, or try again."
        if self.page.state is PageState.PLAYING:
            return "Read the lesson at the right, then press Watch." if self.written.watch else ""
        if self.on_last_page:
            return "The lesson is over. Choose how to go on, at the right."
        return "Read the lesson at the right, then press Next."

    @property
    def viewer(self) -> str | None:
        """With hidden hands, the learner sees their own, or else that of whoever is to play."""
        return self.lesson.form.faction or self.status.asked or None

    @property
    def awaited(self) -> str:
        return ""

    @property
    def may_hint(self) -> bool:
        """Only where the learner is free to reach a goal in any way."""
        return super().may_hint and self.written.goal is not None

    def turn_to(self, index: int) -> None:
        self.showing, self.marked = False, frozenset()
        self._follow(self.session.turn_to(index))

    def show_me(self) -> None:
        """Play the rest of the page at the bots' pace or, if asked again, at once."""
        if self.page.state is not PageState.DONE:
            whole_page, self.showing = self.showing, True
            self._show(whole_page)

    def rename(self, names: Mapping[str, str]) -> None:
        self._follow(self.session.rename(dict(names)))

    def go_to(self, cursor: int, then: Callable[[], object] | None = None) -> None:
        self.showing = False
        super().go_to(cursor, then)

    def close(self) -> None:
        self._player.stop()
        super().close()

    def _show(self, whole_page: bool = False) -> None:
        if not self.showing:
            return
        before, watched = self.status.cursor, bool(self.written.watch)

        def shown(more: bool) -> None:
            self.showing = more
            self._publish(before, mark=watched)
            if more:
                self._player.start(self.pace.wait_ms)

        self.later.when_done(self.session.show(whole_page), shown, self._lesson_failed)

    def _follow(self, change: Future[Any]) -> None:
        publish = partial(self._publish, self.status.cursor)
        self.later.when_done(change, lambda _: publish(), self._lesson_failed)

    def _lesson_failed(self, error: BaseException) -> None:
        self.showing = False
        self._publish()
        self.report("The lesson ran into a fault. Go back a step, or choose a chapter.", error)

    def _publish(
        self, since: int | None = None, *, mark: bool = False, recall: bool = False
    ) -> None:
        old, self.page = self.page, self.session.page()
        near = old.table == self.page.table and abs(old.index - self.page.index) <= 1
        super()._publish(since if near else None, mark=mark)
