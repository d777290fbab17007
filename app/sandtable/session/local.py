"""The session that holds the true Match, with all its secrets, in this process."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path

from sandtable.bots.coach.hints import Hint
from sandtable.bots.effort import Effort
from sandtable.core.decision import DONE
from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.core.history import HistoryEntry
from sandtable.core.match import Match
from sandtable.core.seats import HUMAN, Seat
from sandtable.core.story import CardState
from sandtable.core.view import View
from sandtable.files import saves
from sandtable.files.autosave import Autosave
from sandtable.files.matches import dealt_again
from sandtable.files.scenarios import save_scenario
from sandtable.session import editing, jobs, looking_back, playing, requests, taking_back, undo
from sandtable.session.bot_seats import BotSeats
from sandtable.session.checklist import ChecklistItem, ChecklistProgress, checklist_since
from sandtable.session.coaching import GameReview, Rating, Reviewer, TurnPlayed
from sandtable.session.frames import (
    REFEREE,
    BranchSummary,
    Frame,
    HeldCards,
    LogEntry,
    Snapshot,
    Status,
    Viewer,
)
from sandtable.session.gestures import Answers, Drag, achieves_nothing, repeated
from sandtable.session.interface import Session
from sandtable.session.marks import changed_by_bots
from sandtable.session.piles import Pile
from sandtable.session.preview import Preview, preview
from sandtable.session.prompts import bare_prompt, full_prompt
from sandtable.session.seating import reseat, seating_notes
from sandtable.session.storage import Storage, write_report
from sandtable.session.story.episodes import Narrator
from sandtable.session.story.moments import Happening, RoundSummary, happenings, round_summary
from sandtable.session.story.recap import Recap, has_news, latest_recap
from sandtable.session.visibility import Visible, visible_to
from sandtable.session.workers import CORES, Workers, at_once


class LocalSession:
    """`Session` says what each method does. Most hand the work to a module of this package."""

    one_person = False
    """Whether all the people's seats are really one person's, as they are in a lesson."""
    scripted = False
    """Whether a lesson names each answer, so that no question is skipped and no warning added."""
    apart = False
    """Whether the people sit at different computers."""

    def __init__(
        self, match: Match, autosave: Autosave | None = None, workers: Workers | None = None
    ) -> None:
        self.match = match
        self.workers = workers or Workers()
        self.bots = BotSeats(match, self.workers)
        self._reviewer = Reviewer(match, self.workers)
        self._storage = Storage(match, autosave)
        self._undo = undo.UndoPoints()
        self._drags: dict[object, bool] = {}
        self._revision = self._rewinds = 0
        self._reached = self._place()

    @property
    def game(self) -> Game:
        return self.match.game

    def status(self) -> Status:
        match, autosave = self.match, self._storage.autosave
        return Status(
            revision=self._revision,
            rewinds=self._rewinds,
            cursor=match.cursor,
            end=len(match.history),
            turn_start=match.step_start,
            asked=match.decision.faction if match.decision else "",
            seats=dict(match.seats),
            scenario=match.scenario,
            manual_chance=match.manual_chance,
            begun=match.chosen_since(0),
            turn_begun=match.chosen_since(match.step_start),
            result=match.result,
            autosave=str(autosave.path) if autosave else "",
            save_fault=self._storage.fault,
            armed=tuple(sorted(match.armed)),
        )

    def frame(self, seat: Viewer, at: int | None = None, since: int | None = None) -> Frame:
        match, visible = self.match, self._visible(seat)
        shown, decision = match.cursor if at is None else at, visible.decision()
        display = visible.display(shown)
        holders = [each.id for each in display.factions if each.interrupts and not match.over]
        return Frame(
            status=self.status(),
            display=display,
            moves=looking_back.moves_between(
                match, visible, shown if since is None else since, shown
            ),
            prompt=full_prompt(match, decision, self._drags) if decision else None,
            undo=self._undo.undo(match),
            redo=self._undo.redo(match),
            restart=undo.restart_point(match),
            held={
                faction: HeldCards(faction in match.armed, undo.missed_interrupt(match, faction))
                for faction in holders
                if match.seats[faction].who == HUMAN and visible.plays_for(faction)
            },
        )

    def snapshot(self, seat: Viewer) -> Snapshot:
        match, visible = self.match, self._visible(seat)
        position, decision = self.game.write(visible.position(match.cursor)), visible.decision()
        prompt = bare_prompt(decision) if decision else None
        return Snapshot(position, prompt, self._undo.undo(match), self._undo.redo(match))

    def log(self, seat: Viewer, since: int = 0) -> list[LogEntry]:
        return looking_back.log_since(self.match, self._visible(seat), since)

    def submit(self, seat: Viewer, revision: int, request: requests.Request) -> Future[None]:
        def change() -> None:
            if revision != self._revision:
                raise InputError("The game has moved on since that was asked for.")
            if isinstance(request, requests.AddNote):
                playing.add_note(self.match, request.text)
                self._changed()
                return
            try:
                with taking_back.noted_in_the_log(self.match, one_person=self.one_person):
                    self._do(seat, request)
            except InputError:
                if self._place() != self._reached:
                    self._changed()
                raise
            except Exception:  # the answers before the faulty one stand
                self._changed()
                raise
            if not isinstance(request, requests.PlayBots) or self._place() != self._reached:
                self._changed()

        return at_once(change)

    def preview(self, seat: Viewer, option: str, closing: bool = False) -> Future[Preview]:
        before = partial(self._visible(seat).display, self.match.cursor)
        answers, skipping = (DONE,) * closing + (option,), not self.scripted
        return at_once(lambda: preview(self._view(seat), before(), answers, skipping=skipping))

    def achieves_nothing(self, seat: Viewer, answers: Answers) -> Future[bool]:
        return at_once(
            lambda: not self.scripted and achieves_nothing(self._view(seat, is_read=False), answers)
        )

    def why_not(self, seat: Viewer, space: str) -> Future[str]:
        def reason() -> str:
            why_not = self._view(seat).decision.why_not
            return (why_not and why_not(space)) or ""

        return at_once(reason)

    def destinations(self, seat: Viewer, pile: Pile) -> Future[dict[str, int]]:
        return at_once(lambda: Drag(self._view(seat), pile).costs)

    def route(self, seat: Viewer, pile: Pile, target: str, count: int | None) -> Future[Answers]:
        return at_once(lambda: Drag(self._view(seat), pile).answers(target, count))

    def repeats(self, seat: Viewer, option: str) -> Future[Answers]:
        return at_once(lambda: repeated(self._view(seat), option))

    def think(self) -> Future[None]:
        return self.bots.think()

    def move_now(self) -> None:
        self.bots.move_now()

    def set_thinking_seconds(self, seconds: int) -> None:
        self.bots.thinking_seconds, self.bots.cores = seconds, CORES

    def hint(self, seat: Viewer, effort: Effort) -> Future[list[Hint]]:
        game = self._view(seat).game
        return self.workers.submit(
            partial(jobs.hint, game.id, game.edition, self.match.point(), effort)
        )

    def threats(self, seat: Viewer, effort: Effort) -> Future[list[Hint]]:
        game = self._view(seat).game
        return self.workers.submit(
            partial(jobs.threats, game.id, game.edition, self.match.point(), effort)
        )

    def review(self, seat: Viewer) -> GameReview:
        return self._reviewer.review(seat)

    def turns(self, seat: Viewer, factions: tuple[str, ...]) -> list[TurnPlayed]:
        return self._reviewer.turns(seat, factions)

    def rate(self, seat: Viewer, turn: TurnPlayed, effort: Effort) -> Future[Rating]:
        return self._reviewer.rate(seat, turn, effort)

    def has_news(self, seat: Viewer, factions: tuple[str, ...]) -> bool:
        return has_news(self._narrator(seat), factions)

    def recap(self, seat: Viewer, factions: tuple[str, ...]) -> Recap | None:
        return latest_recap(self._narrator(seat), factions)

    def happenings(self, seat: Viewer, since: int) -> list[Happening]:
        return happenings(self._narrator(seat), since)

    def round_summary(self, seat: Viewer, end: int) -> RoundSummary:
        return round_summary(self._narrator(seat), end)

    def card_states(self, seat: Viewer) -> dict[str, CardState]:
        return dict(self.game.story.card_states(self._visible(seat).position(self.match.cursor)))

    def warning(self, cursor: int) -> str:
        return taking_back.warning(self.match, cursor, one_person=self.one_person)

    def branches(self, seat: Viewer) -> list[BranchSummary]:
        return looking_back.summaries(self.match, self._visible(seat))

    def last_turn(self, factions: tuple[str, ...]) -> int:
        return looking_back.last_turn(self.match, factions)

    def choice_from(self, cursor: int) -> int | None:
        return looking_back.choice_from(self.match, cursor)

    def changed_by_bots(self, seat: Viewer) -> frozenset[str]:
        return changed_by_bots(self.match, self._visible(seat))

    def checklist(self, seat: Viewer, since: int) -> list[ChecklistItem] | None:
        return checklist_since(self.match, self._visible(seat), since)

    def keep_checklist(self, progress: ChecklistProgress) -> None:
        self._storage.keep_checklist(progress)

    def kept_checklist(self) -> ChecklistProgress:
        return self._storage.kept_checklist() or ChecklistProgress(self.match.cursor)

    def seating_notes(self, seats: dict[str, Seat]) -> str:
        return seating_notes(self.match, seats)

    def settings(self, place: str = "") -> list[editing.Adjustable]:
        return editing.adjustables(self.match, place)

    def autosave(self) -> bool:
        return self._storage.keep()

    def save(self, path: Path) -> None:
        saves.save(self.match, path)

    def save_scenario(self, title: str, keep_deck: bool) -> Path:
        position = self.match.position_at(self.match.step_start)
        return save_scenario(self.game, position, title, keep_deck=keep_deck)

    def write_report(self, trace: str) -> Path:
        return write_report(self.game.id, self.match, trace)

    def dealt_again(self) -> Session:
        match = dealt_again(self.match)
        return LocalSession(match, Autosave(match))

    def close(self) -> None:
        self.workers.close()
        self.close_files()

    def close_files(self) -> None:
        """For a session whose workers are shared, and go on."""
        self._storage.close()

    def _visible(self, seat: Viewer) -> Visible:
        return visible_to(self.match, seat, every_question=self.one_person, apart=self.apart)

    def _narrator(self, seat: Viewer) -> Narrator:
        return Narrator(self.match, self._visible(seat))

    def _view(self, seat: Viewer, *, is_read: bool = True) -> View:
        """The pending Decision to try answers on, for a seat that may answer it."""
        if not self.match.over and self._visible(seat).decision() is None:
            raise InputError("Another seat is being asked.")
        return self.match.view(fleeting=True, is_read=is_read)

    def _do(self, seat: Viewer, request: requests.Request) -> None:
        match = self.match
        match request:
            case requests.Answer():
                self._view(seat)
                first = match.cursor
                playing.answer(match, request, any_seat=seat == REFEREE, apart=self.apart)
                self._undo.join(match, first)
                self._skip_sole_answers()
            case requests.PlayBots(seconds):
                first = match.cursor
                playing.play_bots(match, self.bots, seconds)
                if match.cursor > first:
                    self._skip_sole_answers()
            case requests.AskBot(who, effort):
                self._view(seat)
                match.play_bot(self.bots.named(who, effort))
            case requests.Seek(cursor):
                looking_back.seek(match, cursor)
            case requests.SwitchBranch(number):
                looking_back.switch(match, number)
            case requests.Reseat(seats):
                reseat(match, seats)
            case requests.Arm(faction, armed):
                match.armed = match.armed | {faction} if armed else match.armed - {faction}
            case requests.ChangeSetting():
                editing.change_setting(match, request)
            case requests.MovePieces():
                editing.move_pieces(match, request)

    def _skip_sole_answers(self) -> None:
        if self.match.interactive and not self.scripted:
            playing.skip_sole_answers(self.match)

    def _place(self) -> tuple[int, HistoryEntry | None]:
        """The cursor, and the entry just before it."""
        match = self.match
        return match.cursor, match.history[match.cursor - 1] if match.cursor else None

    def _changed(self) -> None:
        (cursor, last), match = self._reached, self.match
        played_on = 0 < cursor <= match.cursor and match.history[cursor - 1] is last
        self._revision += 1
        self._rewinds += not played_on
        self._reached = self._place()
        self.bots.drop_stale_thought()
        self._storage.keep()
