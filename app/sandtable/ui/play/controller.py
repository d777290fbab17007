"""A match at the window: people's answers, bots on a timer, undo, and the autosave."""

import logging
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import NamedTuple

from PySide6.QtCore import QTimer, Signal

from sandtable.bots.effort import LEVELS
from sandtable.core.commands import Move
from sandtable.core.errors import InputError
from sandtable.core.log import Line
from sandtable.core.match import Match
from sandtable.files.autosave import Autosave
from sandtable.files.results import record_result
from sandtable.ui.play import taking_back
from sandtable.ui.play.aside import CHECKLIST, Aside
from sandtable.ui.play.chores import Chore, chores_due
from sandtable.ui.play.marks import changed_by_bots, changed_spaces
from sandtable.ui.play.seating import keep_terms
from sandtable.ui.play.standpoint import Standpoint
from sandtable.ui.thinking.pool import Pool
from sandtable.ui.thinking.thinker import Thinker

_log = logging.getLogger(__name__)


class Pace(NamedTuple):
    name: str
    wait_ms: int
    """How long each thing that a bot does stays in view before the next."""


PACES = (Pace("Slow", 1200), Pace("Normal", 550), Pace("Fast", 160), Pace("Instant", 0))
_INSTANT_SLICE = 0.03
"""The seconds for which bots may run before the window gets to repaint."""
_OVERRULED = Line("A player makes this choice for the bot.", "reason")


class Controller(Standpoint):
    """Holds no widget. Without an autosave it writes nothing, results included."""

    _between_people = True
    """Whether different people's seats are really different people."""

    changed = Signal(object)
    """The match stands somewhere new. Carries the Moves that took it there."""
    pacing_changed = Signal()
    refused = Signal(str)
    failed = Signal(str, str)
    """A rule or a bot raised: a sentence, and the traceback."""

    def __init__(
        self, match: Match, autosave: Autosave | None = None, *, paused: bool = False
    ) -> None:
        super().__init__(match)
        self.autosave = autosave
        self.save_fault = ""
        """Why the last autosave failed, if it did."""
        self.revision = 0
        """Goes up with each change to what a save would hold."""
        self._kept: object = None
        self.chores: list[Chore] = []
        """What has yet to be done on the real board, in a game beside the cardboard."""
        self._settled = match.cursor
        self.pace = PACES[1]
        self.marked: frozenset[str] = frozenset()
        """The spaces that bots have changed since a person last acted."""
        # A bot that played on would wipe out what waits for Redo.
        self.paused = paused or (self.bot_to_play and match.cursor < len(match.history))
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._tick)
        self.pool = Pool(self)
        self.thinker = Thinker(self.pool)
        self.thinker.planned.connect(self._go_on)
        self.thinker.failed.connect(self._fail_to_think)
        self._due = False
        """Whether the bot has waited long enough, and is to move as soon as it has a plan."""
        self._came_finished = match.over
        self._keep()
        self._schedule()

    def answer(self, *options: str) -> None:
        """Give a person's answers in turn. Every click, drag and key comes through here."""
        before, asked = self.match.cursor, self.decision
        if self.waiting:
            return
        try:
            with self._noting():
                keep_terms(self.match)
            if self.overruling and asked and options and asked.option(options[0]):
                with self._noting():
                    self.match.choose(
                        options[0], "person", _OVERRULED._replace(faction=asked.faction)
                    )
                self.overruling, options = False, ()
                self.set_paused(False)
            for option_id in options:
                decision = self.match.decision
                if decision is None or decision.faction in self.bots:
                    break
                if decision.option(option_id) is None:
                    break
                if self.game.secrets and asked and decision.faction != asked.faction:
                    break
                with self._noting():
                    self.match.choose(option_id)
        except Exception:  # noqa: BLE001 (`_fail` logs and shows it)
            sentence = "That choice ran into a fault in the rules, and has been taken back."
            self._fail(sentence, f"The answers given: {', '.join(options)}\n")
        if self.match.cursor != before or self.match.decision is not asked:
            self.marked = frozenset()
            self._publish(self._moves(before))

    def answer_as_one(self, *options: str) -> None:
        """Give answers that one Undo takes back together."""
        first = self.match.cursor
        self.answer(*options)
        if (last := self.match.last_choice(("person",))) is not None and last > first:
            self._bundle = first, self.match.history[last]

    def overrule(self, wanted: bool = True) -> None:
        """Put the paused bot's Decision to a person, or give it back."""
        self.set_paused(True)
        self.overruling = wanted and self.may_overrule
        self._publish(())

    def change(self, act: Callable[[Match], object]) -> bool:
        """Edit the match, reseat it or switch its branch. False if that is refused."""
        try:
            with self._noting():
                act(self.match)
        except InputError as error:
            self.refused.emit(str(error))
            return False
        except Exception:  # noqa: BLE001 (`_fail` logs and shows it)
            self._fail("That change ran into a fault in the rules, and has been taken back.")
            return False
        self.bots, self.overruling, self.marked = self._seat_bots(), False, frozenset()
        self._settled = self.match.cursor
        self._publish(())
        self.pacing_changed.emit()
        return True

    def set_aside(self, aside: Aside | None) -> None:
        """Turn from play to something else or, with None, back to it."""
        if aside is None and self.aside == CHECKLIST:
            self.chores, self.marked = [], frozenset()
        before, self.aside = self.shown_cursor, aside
        self._publish(self._moves(before))

    def hand_over(self) -> None:
        """The person who was awaited has the computer."""
        self.sight.seat(self.awaited)
        self._publish(())

    def toggle_armed(self, faction: str) -> None:
        self.match.armed ^= {faction}
        self._keep()
        self.changed.emit(())

    def redo(self) -> None:
        if (cursor := self.redo_point()) is not None:
            self.go_to(cursor)

    def go_to(self, cursor: int) -> None:
        """Undo or redo to a place in the history."""
        before, self.overruling = self.shown_cursor, False
        self.aside = self.aside if self.editing else None
        self.match.seek(cursor)
        self.chores, self._settled = [], cursor
        self.marked = frozenset()
        decision = self.match.decision
        if decision and decision.faction in self.bots and cursor < len(self.match.history):
            self.set_paused(True)
        self._publish(self._moves(before), recall=True)

    def set_pace(self, pace: Pace) -> None:
        self.pace = pace
        self._schedule()
        self.pacing_changed.emit()

    def set_thinking_seconds(self, seconds: int) -> None:
        if seconds != self.thinking_seconds:
            self.thinking_seconds = seconds
            self.bots = self._seat_bots()
            self._schedule()

    def move_now(self) -> None:
        """Have the bot that is thinking play the best turn that it has found."""
        if self.thinker.busy and not self.aside:
            self.thinker.hurry()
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
        if self.bot_to_play and not self.aside:
            self._let_bots(0)

    def close(self) -> None:
        self.paused = True
        self._timer.stop()
        self.thinker.drop()
        self.pool.close()
        autosave, self.autosave = self.autosave, None
        try:
            if autosave is not None:
                autosave.close()
        except InputError as error:  # all is written by now; only its lock is left behind
            _log.warning("%s", error)

    def report(self, sentence: str, trace: str) -> None:
        """Own up to a fault in a worker."""
        _log.error("%s\n%s", sentence, trace)
        self.failed.emit(sentence, trace)

    def warning(self, cursor: int) -> str:
        """What a person must agree to before going back to a place in the history."""
        return taking_back.warning(self.match, cursor, between_people=self._between_people)

    def _noting(self) -> AbstractContextManager[None]:
        return taking_back.noted_in_the_log(self.match, between_people=self._between_people)

    def _go_on(self) -> None:
        if self._due and self.paused:
            self._let_bots(0)
        elif self._due:
            self._tick()

    def _tick(self) -> None:
        self._let_bots(0 if self.pace.wait_ms else _INSTANT_SLICE)

    def _let_bots(self, seconds: float) -> None:
        """Let bots answer until there is something to see and `seconds` have passed."""
        match = self.match
        before, deadline = match.cursor, time.monotonic() + seconds
        shown = held_up = False
        try:
            with self._noting():
                keep_terms(match)
            while (decision := match.decision) and decision.faction in self.bots:
                if held_up := self.thinker.think_for(self.bots[decision.faction], match):
                    break
                with self._noting():
                    match.let(self.bots[decision.faction])
                shown = any(beat.lines for beat in match.history[before : match.cursor])
                turn_ended = match.typed and match.step_start >= before
                if turn_ended or (shown and time.monotonic() >= deadline):
                    break
        except Exception:  # noqa: BLE001 (`_fail` logs and shows it)
            self._fail("A bot's move ran into a fault and has been taken back. Bots are paused.")
        if not held_up or match.decision is not self.decision:
            self._publish(self._moves(before), mark=True)
        if held_up and not shown and not self.aside:
            self._timer.stop()
            self._due = True

    def _fail_to_think(self, trace: str) -> None:
        self.set_paused(True)
        self.report("A bot ran into a fault while it was thinking. Bots are paused.", trace)

    def _fail(self, sentence: str, context: str = "") -> None:
        _log.exception(sentence)
        self.decision = self.match.decision
        self.set_paused(True)
        self.failed.emit(sentence, context + traceback.format_exc())

    def _publish(self, moves: Sequence[Move], *, mark: bool = False, recall: bool = False) -> None:
        viewer, self.decision = self.viewer, self.match.decision
        if self.aside is None or self.aside.kind != "review":
            self.sight.follow(self.match, self.decision)
        if self.match.typed and self.aside is None:
            if (due := chores_due(self.match, self._settled, self.viewer)) is not None:
                self.chores, self._settled = due, self.match.cursor
            self.aside = CHECKLIST if self.chores else None
        old, self.display = self.display, self._display()
        if viewer != self.viewer:
            moves = ()
        elif mark:
            self.marked |= changed_spaces(old, self.display)
        if recall and not self.aside:
            self.marked = changed_by_bots(self.match, self.viewer)
        self._keep()
        self._schedule()
        self.changed.emit(moves)

    def _keep(self) -> None:
        """A finished game that was only opened may be someone else's, so it is not counted."""
        match = self.match
        state = (
            match.cursor,
            id(match.history[-1:] and match.history[-1]),
            dict(match.seats),
            set(match.armed),
        )
        self.revision += state != self._kept
        self._kept = state
        self._came_finished &= self.match.over
        if self.autosave is None:
            return
        try:
            if self.try_autosave() and self.match.over and not self._came_finished:
                record_result(self.match)
        except InputError as error:
            self.save_fault = str(error)

    def try_autosave(self) -> bool:
        """Whether the autosave, if there is one, now holds the whole game."""
        try:
            if self.autosave:
                self.autosave.sync()
        except InputError as error:
            self.save_fault = str(error)
            return False
        self.save_fault = ""
        return True

    def _schedule(self) -> None:
        decision, self._due = self.decision, False
        bot = self.bots[decision.faction] if decision and self.bot_to_play else None
        self.thinker.keep_to(bot, decision)
        self._timer.stop()
        if self.paused or self.aside or decision is None:
            return
        if bot:
            self._timer.start(self.pace.wait_ms)
            self.thinker.think_for(bot, self.match)  # during the wait, and not after it
        if any(seat.who in LEVELS for seat in self.match.seats.values()):
            self.thinker.warm_up(self.game.id)
