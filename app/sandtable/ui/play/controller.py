"""A session at the window: people's requests, and the bots on a timer."""

import logging
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QTimer, Signal

from sandtable.core.errors import InputError
from sandtable.session import requests
from sandtable.session.checklist import ChecklistItem, ChecklistProgress
from sandtable.session.interface import Session
from sandtable.session.marks import changed_spaces
from sandtable.session.preview import Preview
from sandtable.session.story.recap import Recap
from sandtable.ui.play.later import Later, trace_of
from sandtable.ui.play.mode import CHECKLIST, Mode
from sandtable.ui.play.stops import Stops, mode_for
from sandtable.ui.play.table_state import TableState

_log = logging.getLogger(__name__)
Value = TypeVar("Value")


class Pace(NamedTuple):
    name: str
    wait_ms: int
    """How long each thing that a bot does stays in view before the next."""


PACES = (Pace("Slow", 1200), Pace("Normal", 550), Pace("Fast", 160), Pace("Instant", 0))
_INSTANT_SLICE = 0.03
"""The seconds for which bots may run before the window gets to repaint."""


class Controller(TableState):
    """Holds no widget."""

    changed = Signal(object)
    """There is a new Frame. Carries the Moves that led to it."""
    pacing_changed = Signal()
    thinking_changed = Signal()
    preview_came = Signal()
    refused = Signal(str)
    failed = Signal(str, str)
    """A rule or a bot raised: a sentence, and the traceback."""

    def __init__(self, session: Session, *, paused: bool = False) -> None:
        session.autosave()
        super().__init__(session)
        status = self.status
        self.later = Later()
        self.checklist: list[ChecklistItem] = []
        """What has yet to be done on the real board, in a game beside the cardboard."""
        self.stops = Stops(status)
        self._settled, ticked = session.kept_checklist()
        self._listed = self._settled
        """The cursor from which the checklist runs."""
        if self._settled < status.cursor:
            self._follow_the_checklist()
            self.tick(*ticked)
        self.pace = PACES[1]
        self.marked: frozenset[str] = frozenset()
        """The spaces that bots have changed since a person last acted."""
        # A bot that played on would wipe out what waits for Redo.
        self.paused = paused or (self.bot_to_play and status.cursor < status.end)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._tick)
        self._thought: Future[None] | None = None
        self._due = False
        """Whether the bot has waited long enough, and is to move as soon as it has a plan."""
        self._previews: dict[tuple[str, bool], Future[Preview]] = {}
        self._schedule()

    @property
    def stopped(self) -> bool:
        """Whether play waits at a round's end or the like, until Continue is pressed."""
        return self.mode is not None and self.mode.kind == "stop"

    @property
    def thinking(self) -> bool:
        return self._thought is not None

    def answer(self, *options: str, then: Callable[[], object] | None = None) -> None:
        """Give a person's answers in turn. Every click, drag and key comes through here."""
        asking = self.asking
        if asking is None or not options or asking.option(options[0]) is None:
            return
        before, for_bot = self.status.cursor, self.overruling

        def answered() -> None:
            self.marked, self.overruling = frozenset(), False
            self.paused &= not for_bot
            self._publish(before)
            if for_bot:
                self.pacing_changed.emit()
            if then:
                then()

        fault = "That choice ran into a fault in the rules, and has been taken back."
        self._submit(requests.Answer(options, for_bot), answered, fault)

    def change(self, request: requests.Request, then: Callable[[], object] | None = None) -> None:
        """Edit the game, reseat it or switch its branch, and `then` go on unless it is refused."""

        def changed() -> None:
            self.overruling, self.marked = False, frozenset()
            self._settled = self.session.status().cursor
            self._publish()
            self.pacing_changed.emit()
            if then:
                then()

        fault = "That change ran into a fault in the rules, and has been taken back."
        self._submit(request, changed, fault)

    def toggle_armed(self, faction: str) -> None:
        request = requests.Arm(faction, not self.frame.held[faction].armed)
        self._submit(request, self._publish, "That card could not be armed.")

    def toggle_skipping(self) -> None:
        """Have people asked even when they have nothing worth deciding, or no longer."""
        here = tuple(faction for person in self.people for faction in person)
        self._arm(self.game.factions if self.local else here, not self.status.armed)

    def _arm(self, factions: tuple[str, ...], armed: bool) -> None:
        self._publish()
        if factions:
            rest = partial(self._arm, factions[1:], armed)
            self._submit(requests.Arm(factions[0], armed), rest, "That could not be changed.")

    def redo(self) -> None:
        if self.frame.redo is not None:
            self.go_to(self.frame.redo)

    def go_to(self, cursor: int, then: Callable[[], object] | None = None) -> None:
        """Undo or redo to a place in the history."""
        before = self.shown_cursor

        def arrived() -> None:
            self.mode, self.overruling = self.mode if self.editing else None, False
            self.checklist, self._settled, self.marked = [], cursor, frozenset()
            status = self.session.status()
            self.stops = Stops(status, self.stops.kinds)
            if status.asked in self.bots and cursor < status.end:
                self.set_paused(True)
            self._publish(before, recall=True)
            if then:
                then()

        self._submit(requests.Seek(cursor), arrived, "Going back ran into a fault.")

    def ask(self, future: Future[Value], done: Callable[[Value], object], fault: str = "") -> None:
        """Use the session's answer to a question, unless the game has moved on by then."""
        revision, fault = self.status.revision, fault or "Trying that out ran into a fault."
        self.later.when_done(
            future,
            lambda value: done(value) if revision == self.status.revision else None,
            lambda error: self.report(fault, error) if revision == self.status.revision else None,
        )

    def preview(self, option: str, closing: bool = False) -> Preview | None:
        """What an answer would do. If that is not known yet, `preview_came` says when it is."""
        if (future := self._previews.get((option, closing))) is None:
            future = self.session.preview(self.viewer, option, closing)
            self._previews[option, closing] = future
            late = not future.done()
            self.ask(future, lambda _: self.preview_came.emit() if late else None)
        return future.result() if future.done() and not future.exception() else None

    def with_recap(self, person: tuple[str, ...], use: Callable[[Recap | None], object]) -> None:
        use(self.session.recap(self.viewer, person))

    def overrule(self, wanted: bool = True) -> None:
        """Put the paused bot's question to a person, or give it back."""
        self.set_paused(True)
        self.overruling = wanted and self.may_overrule
        self._publish()

    def set_mode(self, mode: Mode | None) -> None:
        """Turn from play to something else or, with None, back to it."""
        if mode is None and self.mode == CHECKLIST:
            self.checklist, self.marked = [], frozenset()
        if mode is None and self.stopped:
            self.stops.go_on()
        before, self.mode = self.shown_cursor, mode
        self._publish(before)

    def tick(self, *places: str) -> None:
        """Tick entries of the checklist off, or back on, and have the session keep it."""
        self.checklist = [c._replace(done=c.done != (c.where in places)) for c in self.checklist]
        since = self._listed if self.checklist else self._settled
        ticked = tuple(each.where for each in self.checklist if each.done)
        self.session.keep_checklist(ChecklistProgress(since, ticked))

    def hand_over(self) -> None:
        """The person who was awaited has the computer."""
        self.hot_seat.seat(self.awaited)
        self._publish()

    def try_autosave(self) -> bool:
        saved, self.status = self.session.autosave(), self.session.status()
        return saved

    def set_pace(self, pace: Pace) -> None:
        self.pace = pace
        self._schedule()
        self.pacing_changed.emit()

    def set_thinking_seconds(self, seconds: int) -> None:
        self.session.set_thinking_seconds(seconds)
        self._schedule()

    def move_now(self) -> None:
        """Have the bot that is thinking play the best turn that it has found."""
        if self.thinking and not self.mode:
            self.session.move_now()
            self._timer.stop()
            self._due = True

    def set_paused(self, paused: bool) -> None:
        self.paused = paused
        self._schedule()
        self.pacing_changed.emit()

    @contextmanager
    def held(self) -> Iterator[None]:
        """Keep the bots still while the player is busy with something else."""
        paused = self.paused
        self.set_paused(True)
        try:
            yield
        finally:
            self.set_paused(paused)

    def step(self) -> None:
        """Pause, and let the bots do one thing."""
        self.set_paused(True)
        if self.bot_to_play and not self.mode:
            self._let_bots(0)

    def close(self) -> None:
        self.paused = True
        self._timer.stop()
        self.later.close()
        self.session.close()

    def report(self, sentence: str, error: BaseException) -> None:
        """Own up to a fault in a rule or a worker."""
        _log.error("%s", sentence, exc_info=error)
        self.failed.emit(sentence, trace_of(error))

    def _submit(self, request: requests.Request, done: Callable[[], object], fault: str) -> None:
        future = self.session.submit(self.viewer, self.status.revision, request)
        self.later.when_done(future, lambda _: done(), partial(self._fail, request, fault))

    def _fail(self, request: object, sentence: str, error: BaseException) -> None:
        if isinstance(error, InputError) and not isinstance(request, requests.PlayBots):
            if self.session.status().revision != self.status.revision:
                self._publish()
            self.refused.emit(str(error))
            return
        error.add_note(f"The request was {request}.")
        self.set_paused(True)
        self._publish()
        self.report(sentence, error)

    def _tick(self) -> None:
        self._let_bots(0 if self.pace.wait_ms or self.paused else _INSTANT_SLICE)

    def _let_bots(self, seconds: float) -> None:
        before = self.status

        def played() -> None:
            if self.session.status().revision != before.revision:
                self._publish(before.cursor, mark=True)
            if (
                self.bot_to_play
                and not self.mode
                and not self.session.log(self.viewer, before.cursor)
            ):
                self._timer.stop()  # there is nothing to look at, so do not wait again
                self._due = True
                self._think()

        fault = "A bot's move ran into a fault and has been taken back. Bots are paused."
        self._submit(requests.PlayBots(seconds), played, fault)

    def _publish(
        self, since: int | None = None, *, mark: bool = False, recall: bool = False
    ) -> None:
        """Fetch and show a new Frame, with the moves from the cursor `since`."""
        session, viewer, old = self.session, self.viewer, self.display
        status = self.status = session.status()
        if self.mode is None or self.mode.kind != "review":
            self.hot_seat.follow(status)
        if status.manual_chance and self.mode is None:
            self._follow_the_checklist()
            self.tick()
        self.stops.follow(session, status, self.viewer)
        if self.mode is None or self.stopped:
            self.mode = mode_for(self.game, stop) if (stop := self.stops.current) else None
        same_eyes = viewer == self.viewer
        self.frame = session.frame(self.viewer, self.shown_cursor, since if same_eyes else None)
        self._previews = {}
        if mark and same_eyes:
            self.marked |= changed_spaces(old, self.display)
        if recall and not self.mode:
            self.marked = session.changed_by_bots(self.viewer)
        self._schedule()
        self.changed.emit(self.frame.moves)

    def _follow_the_checklist(self) -> None:
        if (due := self.session.checklist(self.viewer, self._settled)) is not None:
            self.checklist, self._listed, self._settled = due, self._settled, self.status.cursor
        self.mode = CHECKLIST if self.checklist else None

    def _schedule(self) -> None:
        self._due = False
        self._timer.stop()
        if self._thought and self.overruling:
            self._thought.cancel()
        if self._thought and self._thought.cancelled():
            self._set_thought(None)
        if self.paused or self.mode or self.over or self.overruling or not self.bots:
            return
        if self.bot_to_play:
            self._timer.start(self.pace.wait_ms)
        self._think()  # during the wait, and not after it

    def _think(self) -> None:
        if (thought := self.session.think()) is self._thought:
            return

        def planned(_: None) -> None:
            if thought is self._thought:
                self._set_thought(None)
                if self._due:
                    self._timer.start(0)

        def failed(error: BaseException) -> None:
            self._set_thought(None)
            self.set_paused(True)
            self.report("A bot ran into a fault while it was thinking. Bots are paused.", error)

        if not thought.done():
            self._set_thought(thought)
        elif self._due:
            self._timer.start(0)
        self.later.when_done(thought, planned, failed)

    def _set_thought(self, thought: Future[None] | None) -> None:
        self._thought = thought
        self.thinking_changed.emit()
