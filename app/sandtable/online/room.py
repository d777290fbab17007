"""One hosted game while people are connected to it. One thread at a time may use it."""

import logging
import time
import traceback
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from itertools import count

from sandtable.core.decision import DONE, INTERRUPT
from sandtable.core.errors import InputError
from sandtable.core.log import Line
from sandtable.core.match import OUTDATED, Match
from sandtable.core.seats import HUMAN, Seat
from sandtable.files.autosave import Autosave
from sandtable.online import limits
from sandtable.online.hosted import Guest, HostedGame
from sandtable.online.messages import Client, Proposal
from sandtable.session import requests
from sandtable.session.frames import REFEREE, Frame, Status, Viewer
from sandtable.session.local import LocalSession
from sandtable.session.undo import missed_interrupt
from sandtable.session.workers import Workers

BOT_PACE = 0.55
"""The seconds for which each thing that a bot does stays in view, if a window is watching."""
CHANCE_TO_INTERRUPT = 4.0
"""The seconds for which bots wait at a new card, if someone at a window could break in."""
_BOT_SLICE = 0.02
_CURSORS = 10_000_000
"""More entries than a save can hold."""

_log = logging.getLogger(__name__)


class _HostedSession(LocalSession):
    apart = True


@dataclass
class _Proposed:
    number: int
    sentence: str
    request: requests.Seek | requests.SwitchBranch
    waits_for: list[Guest] = field(default_factory=list)


class Room:
    def __init__(self, record: HostedGame, workers: Workers) -> None:
        self.record = record
        self.connected: list[tuple[Guest, Client]] = []
        self.changes = 0
        """Goes up whenever everyone needs an Update."""
        self.rewritten = 0
        """Goes up whenever the log changes other than by growing."""
        self.notice = ""
        self._workers = workers
        self._session: LocalSession | None = None
        self._rewinds = 0
        self._frames: dict[tuple[Viewer, int], Frame] = {}
        self._proposed: _Proposed | None = None
        self._numbers = count(1)
        self._bots_wait_until = 0.0
        self._waited_at = -1
        self._fault_at = -1
        self._short_deadline: tuple[int, float] | None = None
        """Like the record's, but only for as long as the holder and another player are here."""
        self._used = time.monotonic()

    @property
    def session(self) -> LocalSession:
        """The game is read from its file when it is wanted."""
        if self._session is None:
            try:
                autosave = Autosave.hold(self.record.save_path, self._programs())
            except InputError as error:  # its sentence names the host's files
                _log.error("%s", error)
                raise InputError("The host cannot read this game from its disk.") from error
            self._session = _HostedSession(autosave.match, autosave, self._workers)
            self._rewinds = 0
        self._used = time.monotonic()
        return self._session

    @property
    def match(self) -> Match:
        return self.session.match

    @property
    def revision(self) -> int:
        """It comes from what is on the disk, so it is the same after the server starts again."""
        return self.record.turnings_back * _CURSORS + self.match.cursor

    def status(self) -> Status:
        """Without the host's paths."""
        status = self.session.status()
        return replace(
            status, revision=self.revision, rewinds=self.rewritten, autosave="", save_fault=""
        )

    def frame(self, viewer: Viewer, since: int) -> Frame:
        """In a game without secrets, one Frame serves every seat."""
        key = viewer if self.session.game.secrets else None, since
        if key not in self._frames:
            self._frames[key] = self.session.frame(viewer, None, since)
        return self._frames[key]

    def is_present(self, faction: str, client: Client | None = None) -> bool:
        return any(faction in g.factions and client in (None, c) for g, c in self.connected)

    def mark_programs(self) -> None:
        self.match.programs = self._programs()

    def _programs(self) -> set[str]:
        return {f for guest in self.record.guests if guest.program for f in guest.factions}

    def put_away(self) -> None:
        """Free the memory. All of the game is in its file."""
        session, self._session, self._frames = self._session, None, {}
        if session:
            session.bots.stop_thinking()
            session.close_files()

    # Changing the game.

    def play(self, seat: Viewer, request: requests.Request) -> None:
        """When this returns, the change is in the file."""
        session, decision = self.session, self.match.decision
        forward = requests.Answer | requests.AskBot | requests.PlayBots
        if not isinstance(request, forward | requests.Arm | requests.AddNote) or (
            isinstance(request, forward) and decision and decision.purpose == OUTDATED
        ):
            self.record.turnings_back += 1
            self.keep_record()  # first, or a revision could come round again after a crash
        try:
            session.submit(seat, session.status().revision, request).result()
        finally:
            self._note_change()
        if not isinstance(request, requests.PlayBots | requests.Arm | requests.AddNote):
            self._proposed, self.notice = None, ""

    def remark(self, text: str, cursor: int) -> None:
        """Write a line in the log, for everyone, after all that had been played at a cursor."""
        self.match.annotate(max(0, cursor - 1), [Line(text, "reason")], after=True)
        self.rewritten += 1
        self.session.autosave()
        self._note_change()

    def rename(self, guest: Guest, name: str) -> None:
        """Seats with one name are one person's, so nobody gets a name that another has."""
        seats = self.match.seats
        taken = {seat.name for faction, seat in seats.items() if faction not in guest.factions}
        name = next(n for n in (name, *(f"{name} {k}" for k in range(2, 99))) if n not in taken)
        if any(seats[faction].name != name for faction in guest.factions):
            seats |= dict.fromkeys(guest.factions, Seat(HUMAN, name))
            self.session.autosave()
            self._note_change()

    def keep_record(self) -> None:
        try:
            self.record.keep()
        except InputError as error:
            raise self._not_stored(str(error)) from error

    def _note_change(self) -> None:
        status, self._frames = self.session.status(), {}
        self.changes += 1
        self.rewritten += status.rewinds != self._rewinds
        self._rewinds = status.rewinds
        if status.save_fault:
            self.put_away()  # the game goes on from what is in the file
            self.rewritten += 1
            raise self._not_stored(status.save_fault)

    def _not_stored(self, fault: str) -> InputError:
        _log.error("%s", fault)
        return InputError("The host could not write to its disk, so that has been taken back.")

    def own_up(self, error: Exception) -> str:
        """Keep a report of a fault in a rule or a bot. Its words could give a secret away."""
        _log.error("A hosted game ran into a fault.", exc_info=error)
        try:
            self.session.write_report("".join(traceback.format_exception(error)))
        except InputError as unwritten:
            _log.error("%s", unwritten)
        return "That ran into a fault in Sandtable, and was taken back. The host has a report."

    # Going back by consent.

    @property
    def proposal(self) -> Proposal | None:
        if (proposed := self._proposed) is None:
            return None
        factions = tuple(faction for guest in proposed.waits_for for faction in guest.factions)
        return Proposal(proposed.number, proposed.sentence, factions)

    def propose(
        self, guest: Guest, sentence: str, request: requests.Seek | requests.SwitchBranch
    ) -> None:
        others = [each for each in self.record.guests if each.factions and each is not guest]
        self._proposed, self.notice = _Proposed(next(self._numbers), sentence, request, others), ""
        self._settle(self._proposed)

    def consent(self, guest: Guest, name: str, number: int, agrees: bool) -> None:
        if (proposed := self._proposed) is None or proposed.number != number:
            raise InputError("That request to go back no longer stands.")
        proposed.waits_for = [each for each in proposed.waits_for if each is not guest]
        if agrees:
            self._settle(proposed)
            if not proposed.waits_for:
                self.notice = "Everyone has agreed, and play goes on from there."
        else:
            self._proposed, self.notice = None, f"{name} would rather not go back."
            self.changes += 1

    def _settle(self, proposed: _Proposed) -> None:
        self.changes += 1
        if not proposed.waits_for:
            self._proposed = None
            self.play(REFEREE, proposed.request)

    # What happens by itself.

    def seconds_left(self) -> float | None:
        deadlines = filter(None, (self.record.deadline, self._short_deadline))
        ends = [end for revision, end in deadlines if revision == self.revision]
        return max(0, min(ends) - time.time()) if ends else None

    def go_on(self) -> Future[None] | float | None:
        """Let a bot move, or a chance to interrupt run out.

        Returns when to call again: after a Future or so many seconds, or with None at a change.
        """
        if self._session is None:
            return None
        idle, session = time.monotonic() - self._used, self._session
        decision, match = session.match.decision, session.match
        if decision is None or match.seats[decision.faction].who == HUMAN:
            if decision and decision.purpose == INTERRUPT and decision.option(DONE):
                return self._time_the_interrupt(decision.faction)
            if idle < limits.IDLE_SECONDS and self.connected:
                return limits.IDLE_SECONDS - idle
            self.put_away()
            return None
        if self._fault_at == self.revision:
            return None
        try:
            return self._let_bots_play()
        except Exception as error:  # noqa: BLE001 (the bots stop, and everyone is told)
            self._fault_at, self.changes = self.revision, self.changes + 1
            cause = str(error) if isinstance(error, InputError) else self.own_up(error)
            self.notice = f"A bot could not move. {cause}"
            return None

    def _time_the_interrupt(self, faction: str) -> float | None:
        """The time is short only while its holder is here, and is keeping someone waiting."""
        players = {guest.factions for guest, _ in self.connected if guest.factions}
        live = self.is_present(faction) and len(players) > 1
        revision, now, short = self.revision, time.time(), self._short_deadline
        if self.seconds_left() is None:
            self.record.deadline = revision, now + limits.ABSENT_INTERRUPT_SECONDS
            self.keep_record()
            self.changes += 1
        if live != bool(short and short[0] == revision):
            self._short_deadline = (revision, now + limits.INTERRUPT_SECONDS) if live else None
            self.changes += 1
        if left := self.seconds_left():
            return left if self.connected else None
        self.play(REFEREE, requests.Answer((DONE,)))
        return 0

    def _let_bots_play(self) -> Future[None] | float:
        match, now = self.match, time.monotonic()
        watched = any(client == "window" for _, client in self.connected)
        if (
            watched
            and self._waited_at != match.step_start
            and not match.chosen_since(match.step_start)
        ):
            self._waited_at = match.step_start
            holders = (f for f in match.seats if self.is_present(f, "window"))
            if any(missed_interrupt(match, faction) is not None for faction in holders):
                self._bots_wait_until = now + CHANCE_TO_INTERRUPT
        if not (thinking := self.session.think()).done():
            return thinking
        thinking.result()
        if watched and now < self._bots_wait_until:
            return self._bots_wait_until - now
        before = match.cursor
        self.play(None, requests.PlayBots(0 if watched else _BOT_SLICE))
        if self.session.log(None, before):
            self._bots_wait_until = now + BOT_PACE
        return 0
