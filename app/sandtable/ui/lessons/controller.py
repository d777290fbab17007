"""A lesson at the window: it takes the answers that the lesson wants, and plays the others."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QTimer

from sandtable.core.errors import InputError
from sandtable.core.history import lines_of
from sandtable.core.log import seen_by
from sandtable.lessons import progress
from sandtable.lessons.lesson import Lesson
from sandtable.lessons.run import Run, State, play_through
from sandtable.ui.lessons.cues import correction
from sandtable.ui.play.controller import Controller


class LessonController(Controller):
    """Opens a lesson where it was left. Unless it `remembers`, it reads and writes no file."""

    _between_people = False

    def __init__(self, lesson: Lesson, *, remembers: bool = True) -> None:
        play_through(lesson)  # better refused now than found broken half-way
        self.progress_fault = ""
        """Why the learner's place could not be read or kept, if it could not."""
        bookmark = progress.Bookmark()
        try:
            bookmark = progress.bookmark_of(lesson) if remembers else bookmark
        except InputError as error:
            self.progress_fault = str(error)
        self.run = Run(lesson, bookmark.names)
        self.run.go_to(bookmark.page_in(lesson))
        self.showing = False
        """Whether the lesson is playing moves by itself."""
        self._remembers = remembers
        self._furthest = self._noted = self.run.index
        super().__init__(self.run.match)
        self._player = QTimer(self, singleShot=True)
        self._player.timeout.connect(self._show_one)

    @property
    def waiting(self) -> str:
        run = self.run
        if self.showing:
            beats = self.match.history[run.begin : self.match.cursor]
            told = [
                line.text for line in seen_by(lines_of(beats), self.viewer) if line.style != "card"
            ]
            return told[-1] if told else "Watch the map."
        if run.state is State.MISSED:
            return "The goal was missed. Undo, or try again."
        if run.state is State.PLAYING:
            return "Read the lesson at the right, then press Watch." if run.step.watch else ""
        if run.last:
            return "The lesson is over. Choose how to go on, at the right."
        return "Read the lesson at the right, then press Next."

    @property
    def viewer(self) -> str | None:
        """With hidden hands, the learner sees their own, or else that of whoever is to play."""
        decision = self.match.decision
        return self.run.lesson.form.faction or (decision.faction if decision else None)

    @property
    def awaited(self) -> str:
        return ""

    @property
    def may_hint(self) -> bool:
        """Only where the learner is free to reach a goal in any way."""
        step = self.run.step
        return super().may_hint and step.goal is not None and not step.moves

    @property
    def may_go_on(self) -> bool:
        """A page with moves can be skipped only by someone who has been past it."""
        run = self.run
        return not run.last and (run.state is State.DONE or run.index < self._furthest)

    def answer(self, *options: str) -> None:
        run, asking = self.run, self.asking
        if asking is None or not options or asking.option(options[0]) is None:
            return
        if not (taken := run.admit(options)):
            self.refused.emit(correction(run, options))
            return
        super().answer(*taken)
        if run.step.moves and run.state is State.DONE and not run.last:
            self._change(partial(run.go_to, run.index + 1))

    def turn_to(self, index: int) -> None:
        self.showing = False
        self.marked = frozenset()
        self._change(partial(self.run.go_to, index))

    def show_me(self) -> None:
        """Play the rest of the page at the bots' pace or, if asked again, at once."""
        if self.run.state is State.DONE:
            return
        if self.showing:
            self._show_one(self.run.finish_page)
        else:
            self.showing = True
            self._show_one()

    def rename(self, names: Mapping[str, str]) -> None:
        self.run.rename(names)
        self._note()
        self._publish(())

    def may_interrupt(self, faction: str) -> bool:
        return False

    def redo_point(self) -> int | None:
        return None

    def go_to(self, cursor: int) -> None:
        self.showing = False
        self.marked = frozenset()
        self._change(partial(self.run.undo_to, cursor))

    def close(self) -> None:
        self._player.stop()
        super().close()

    def _show_one(self, play: Callable[[], None] | None = None) -> None:
        run = self.run
        if not self.showing:
            return

        def show() -> None:
            (play or run.show)()
            self.showing = run.state is not State.DONE
            # The words were for the table as it stood. Only a goal stays, to show its ticks.
            if not self.showing and run.step.goal is None and not run.last:
                run.go_to(run.index + 1)

        self._change(show, mark=bool(run.step.watch))
        if self.showing:
            self._player.start(self.pace.wait_ms)

    def _change(self, change: Callable[[], None], *, mark: bool = False) -> None:
        run, match, before, page = self.run, self.match, self.match.cursor, self.run.index
        try:
            change()
        except Exception:  # noqa: BLE001 (`_fail` logs and shows it)
            self.showing = False
            self._fail("The lesson ran into a fault. Go back a step, or choose a chapter.")
        self.match = run.match
        self._furthest = max(self._furthest, run.index)
        if run.index != self._noted:
            self._note()
        near = run.match is match and abs(run.index - page) <= 1
        self._publish(self._moves(before) if near else (), mark=mark)

    def _note(self) -> None:
        self._noted = self.run.index
        try:
            if self._remembers:
                progress.remember(self.run)
        except InputError as error:
            self.progress_fault = str(error)
        else:
            self.progress_fault = ""
