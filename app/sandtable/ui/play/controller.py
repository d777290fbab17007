"""A match at the window: people's answers, bots on a timer, undo, and the autosave."""

import logging
import time
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from sandtable.bots.roster import make_bot
from sandtable.core.commands import Move
from sandtable.core.decision import Decision
from sandtable.core.display import Display, SpaceDisplay
from sandtable.core.errors import InputError
from sandtable.core.history import By
from sandtable.core.match import Match
from sandtable.core.seats import HUMAN
from sandtable.files.autosave import Autosave
from sandtable.files.results import record_result

_log = logging.getLogger(__name__)


class Pace(NamedTuple):
    name: str
    wait_ms: int
    """How long each thing that a bot does stays in view before the next."""


PACES = (Pace("Slow", 1200), Pace("Normal", 550), Pace("Fast", 160), Pace("Instant", 0))
_INSTANT_SLICE = 0.03
"""The seconds for which bots may run before the window gets to repaint."""


class Controller(QObject):
    """Holds no widget. Without an autosave it writes nothing, results included."""

    changed = Signal(object)
    """The match stands somewhere new. Carries the Moves that took it there."""
    pacing_changed = Signal()
    refused = Signal(str)
    failed = Signal(str, str)
    """A rule or a bot raised: a sentence, and the traceback."""

    def __init__(
        self, match: Match, autosave: Autosave | None = None, *, paused: bool = False
    ) -> None:
        super().__init__()
        self.match = match
        self.game = match.game
        self.autosave = autosave
        self.save_fault = ""
        """Why the last autosave failed, if it did."""
        self.bots = {
            faction: make_bot(match.game, seat.who)
            for faction, seat in match.seats.items()
            if seat.who != HUMAN
        }
        self.pace = PACES[1]
        self.marked: frozenset[str] = frozenset()
        """The spaces that bots have changed since a person last acted."""
        self.display = self._display()
        self.decision = match.decision
        # A bot that played on would wipe out what waits for Redo.
        self.paused = paused or (self.bot_to_play and match.cursor < len(match.history))
        watching = len(self.bots) == len(match.seats)
        self._by: tuple[By, ...] = ("person", "bot") if watching else ("person",)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._tick)
        self._keep(played=False)
        self._schedule()

    @property
    def bot_to_play(self) -> bool:
        return self.decision is not None and self.decision.faction in self.bots

    @property
    def waiting(self) -> str:
        """Why a person's Decision is held back, if it is: a lesson has something to say first."""
        return ""

    @property
    def asking(self) -> Decision | None:
        """The Decision that waits for a person, if one does."""
        return None if self.bot_to_play or self.waiting else self.decision

    def answer(self, *options: str) -> None:
        """Give a person's answers in turn. Every click, drag and key comes through here."""
        before, asked = self.match.cursor, self.decision
        try:
            for option_id in options:
                decision = self.match.decision
                if decision is None or decision.faction in self.bots:
                    break
                if decision.option(option_id) is None:
                    break
                self.match.choose(option_id)
        except Exception:  # noqa: BLE001 (`_fail` logs and shows it)
            self._fail("That choice ran into a fault in the rules, and has been taken back.")
        if self.match.cursor != before or self.match.decision is not asked:
            self.marked = frozenset()
            self._publish(self._moves(before))

    def undo_point(self) -> int | None:
        return self.match.last_choice(self._by)

    def redo_point(self) -> int | None:
        return self.match.next_choice(self._by)

    def restart_point(self) -> int | None:
        """Just before a person's first choice in the running step."""
        match = self.match
        if self.asking is None:
            return None
        beats = range(match.step_start, match.cursor)
        return next((index for index in beats if match.history[index].by == "person"), None)

    def may_interrupt(self, faction: str) -> bool:
        """Whether whoever is at the window decides when this faction plays a held card."""
        return faction not in self.bots

    def interrupt_point(self, faction: str) -> int | None:
        """Where to go back to, for a person to play a held card that they were not asked about."""
        return None if self.waiting else self.match.missed_interrupt(faction)

    def toggle_armed(self, faction: str) -> None:
        self.match.armed ^= {faction}
        self.changed.emit(())

    def redo(self) -> None:
        if (cursor := self.redo_point()) is not None:
            self.go_to(cursor)

    def go_to(self, cursor: int) -> None:
        """Undo or redo to a place in the history."""
        before = self.match.cursor
        self.match.seek(cursor)
        self.marked = frozenset()
        decision = self.match.decision
        if decision and decision.faction in self.bots and cursor < len(self.match.history):
            self.set_paused(True)
        self._publish(self._moves(before))

    def set_pace(self, pace: Pace) -> None:
        self.pace = pace
        self._schedule()
        self.pacing_changed.emit()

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
        self._let_bots(0)

    def close(self) -> None:
        self.paused = True
        self._timer.stop()
        autosave, self.autosave = self.autosave, None
        try:
            if autosave is not None:
                autosave.close()
        except InputError as error:  # all is written by now; only its lock is left behind
            _log.warning("%s", error)

    def _tick(self) -> None:
        self._let_bots(0 if self.pace.wait_ms else _INSTANT_SLICE)

    def _let_bots(self, seconds: float) -> None:
        """Let bots answer until there is something to see and `seconds` have passed."""
        match = self.match
        before, deadline = match.cursor, time.monotonic() + seconds
        try:
            while (decision := match.decision) and decision.faction in self.bots:
                match.let(self.bots[decision.faction])
                shown = any(beat.lines for beat in match.history[before : match.cursor])
                if shown and time.monotonic() >= deadline:
                    break
        except Exception:  # noqa: BLE001 (`_fail` logs and shows it)
            self._fail("A bot's move ran into a fault and has been taken back. Bots are paused.")
        self._publish(self._moves(before), mark=True)

    def _fail(self, sentence: str) -> None:
        _log.exception(sentence)
        self.decision = self.match.decision
        self.set_paused(True)
        self.failed.emit(sentence, traceback.format_exc())

    def _moves(self, before: int) -> list[Move]:
        """The moves from the cursor `before` to the present one, in either direction."""
        now = self.match.cursor
        beats = self.match.history[min(before, now) : max(before, now)]
        moves = [each for beat in beats for each in beat.commands if isinstance(each, Move)]
        return moves if now >= before else [move.inverse() for move in reversed(moves)]

    def _display(self) -> Display:
        return self.game.display(self.game.view(self.match.position, None))

    def _publish(self, moves: Sequence[Move], *, mark: bool = False) -> None:
        old, self.display = self.display, self._display()
        self.decision = self.match.decision
        if mark:
            self.marked |= {
                space
                for space, new in self.display.spaces.items()
                if _contents(new) != _contents(old.spaces[space])
            }
        self._keep()
        self._schedule()
        self.changed.emit(moves)

    def _keep(self, *, played: bool = True) -> None:
        """A finished game that was only opened may be someone else's, so it is not counted."""
        if self.autosave is None:
            return
        try:
            self.autosave.sync()
            if played and self.match.over:
                record_result(self.match)
        except InputError as error:
            self.save_fault = str(error)
        else:
            self.save_fault = ""

    def _schedule(self) -> None:
        if self.bot_to_play and not self.paused:
            self._timer.start(self.pace.wait_ms)
        else:
            self._timer.stop()


def _contents(space: SpaceDisplay) -> list[tuple[str, int]]:
    return [(m.art, m.n) for m in space.markers] + [(s.art, s.n) for s in space.stacks]
