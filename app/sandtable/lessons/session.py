"""A lesson as a session: it takes the answers that the lesson wants, and plays the others."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, replace
from typing import Protocol, TypeVar

from sandtable.core.errors import InputError
from sandtable.files.autosave import Autosave
from sandtable.lessons import cues, progress
from sandtable.lessons.lesson import Highlight, Lesson, PageState
from sandtable.lessons.run import LessonRun, play_through
from sandtable.session import requests
from sandtable.session.frames import Frame, Viewer
from sandtable.session.interface import Session
from sandtable.session.local import LocalSession
from sandtable.session.workers import at_once

Value = TypeVar("Value")


@dataclass(frozen=True, slots=True)
class PageStatus:
    """How far the learner has got on the page that is open."""

    index: int
    state: PageState
    table: int
    """The index of the page on which this table was laid out."""
    begin: int
    """The cursor at which the page opened."""
    may_go_on: bool
    mover: str
    """The faction that has a move to make on this page, if any has."""
    wanted: tuple[str, ...]
    """The answers that may come next."""
    cue: str
    targets: tuple[Highlight, ...]
    goals: tuple[tuple[str, bool], ...]
    """Each part of the page's goal, and whether it is met."""
    names: dict[str, str]
    fault: str
    """Why the learner's place could not be read or kept, if it could not."""


class LessonSession(Session, Protocol):
    @property
    def lesson(self) -> Lesson: ...

    def page(self) -> PageStatus: ...

    def turn_to(self, index: int) -> Future[None]: ...

    def show(self, whole_page: bool) -> Future[bool]:
        """Give the author's next answer, or all the page's. True if there is more to show."""

    def rename(self, names: dict[str, str]) -> Future[None]: ...

    def play_on(self, factions: tuple[str, ...]) -> Session:
        """The same game from here, with bots in the other seats."""


def open_lesson(lesson: Lesson, *, remembers: bool = True) -> LessonSession:
    """Open a lesson where it was left. Unless it `remembers`, it reads and writes no file."""
    play_through(lesson)  # better refused now than found broken half-way
    return _LocalLesson(lesson, remembers)


class _LocalLesson(LocalSession):
    one_person = scripted = True

    def __init__(self, lesson: Lesson, remembers: bool) -> None:
        self.lesson, self._remembers, self._fault = lesson, remembers, ""
        bookmark = progress.Bookmark()
        try:
            bookmark = progress.bookmark_of(lesson) if remembers else bookmark
        except InputError as error:
            self._fault = str(error)
        self.run = LessonRun(lesson, bookmark.names)
        self.run.go_to(bookmark.page_in(lesson))
        self._furthest = self._noted = self.run.index
        super().__init__(self.run.match)

    def page(self) -> PageStatus:
        run = self.run
        return PageStatus(
            index=run.index,
            state=run.state,
            table=max(n for n in range(run.index + 1) if self.lesson.pages[n].layout),
            begin=run.begin,
            # A page with moves can be skipped only by someone who has been past it.
            may_go_on=not run.last and (run.state is PageState.DONE or run.index < self._furthest),
            mover=run.mover,
            wanted=run.script.wanted,
            cue=cues.cue(run),
            targets=tuple(cues.targets(run)),
            goals=tuple((each.text, met) for each, met in run.checklist()),
            names=dict(run.names),
            fault=self._fault,
        )

    def frame(self, seat: Viewer, at: int | None = None, since: int | None = None) -> Frame:
        return replace(super().frame(seat, at, since), redo=None, held={})

    def turn_to(self, index: int) -> Future[None]:
        return self._turning(lambda: self.run.go_to(index))

    def show(self, whole_page: bool) -> Future[bool]:
        run = self.run

        def show() -> bool:
            (run.finish_page if whole_page else run.show)()
            more = run.state is not PageState.DONE
            # The words were for the table as it stood. Only a goal stays, to show its ticks.
            if not more and run.step.goal is None and not run.last:
                run.go_to(run.index + 1)
            return more

        return self._turning(show)

    def rename(self, names: dict[str, str]) -> Future[None]:
        self._noted = -1
        return self._turning(lambda: self.run.rename(names))

    def play_on(self, factions: tuple[str, ...]) -> Session:
        match = self.run.play_on(factions)
        return LocalSession(match, Autosave(match))

    def _turning(self, change: Callable[[], Value]) -> Future[Value]:
        done = at_once(change)
        self._changed()
        return done

    def _do(self, seat: Viewer, request: requests.Request) -> None:
        run = self.run
        match request:
            case requests.Answer(options):
                if not (taken := run.admit(options)):
                    raise InputError(cues.correction(run, options))
                super()._do(seat, replace(request, options=taken))
                if run.step.moves and run.state is PageState.DONE and not run.last:
                    run.go_to(run.index + 1)
            case requests.Seek(cursor):
                run.undo_to(cursor)
            case _:
                raise InputError("That cannot be done in a lesson.")

    def _changed(self) -> None:
        run = self.run
        self.match, self._furthest = run.match, max(self._furthest, run.index)
        super()._changed()
        if run.index != self._noted and self._remembers:
            self._noted = run.index
            try:
                progress.remember(run)
            except InputError as error:
                self._fault = str(error)
            else:
                self._fault = ""
