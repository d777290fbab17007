"""The session of a game that another process holds. It keeps only what its seat was told."""

import secrets
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, NoReturn

from sandtable.bots.coach.hints import Hint
from sandtable.bots.effort import LEVELS, Effort
from sandtable.core.commands import Move
from sandtable.core.display import Display
from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.core.seats import Seat
from sandtable.core.story import CardState
from sandtable.files.catalogue import game_ids, load_game
from sandtable.files.writing import write_atomically
from sandtable.online import limits
from sandtable.online.invitation import Invitation
from sandtable.online.link import Dropped, Event, Link
from sandtable.online.messages import PROTOCOL, Chat, Client, Company, Hello, Ping, Update, Welcome
from sandtable.online.visit import SeatInvitation
from sandtable.session.checklist import ChecklistItem, ChecklistProgress
from sandtable.session.coaching import GameReview, Rating, TurnPlayed
from sandtable.session.editing import Adjustable
from sandtable.session.frames import BranchSummary, Frame, LogEntry, Snapshot, Status, Viewer
from sandtable.session.piles import Pile
from sandtable.session.preview import Preview
from sandtable.session.requests import AskBot, Request
from sandtable.session.storage import write_report
from sandtable.session.story.moments import Happening, RoundSummary
from sandtable.session.story.recap import Recap
from sandtable.session.workers import at_once

PATIENCE = 30.0
"""The seconds for which a reply is waited for."""
_CONSENT = "Going back that far needs the consent of everyone in the game."


def hello_for(invitation: Invitation, client: Client, name: str = "", host_key: str = "") -> Hello:
    return Hello(
        protocol=PROTOCOL,
        game=invitation.game,
        token=invitation.token,
        host_key=host_key,
        name=name[: limits.LONGEST_NAME],
        client=client,
    )


class RemoteSession:
    """`Session` says what most methods do. The server decides whose view they give.

    What the host sends is taken in only by `take_news`, so nothing changes under the caller.
    """

    def __init__(
        self, invitation: Invitation, client: Client = "window", name: str = "", host_key: str = ""
    ) -> None:
        """Waits until the host has let the player in, or refused."""
        self.dropped: Dropped | None = None
        self.chat: list[Chat] = []
        self.pings: list[Ping] = []
        self.on_news: Callable[[], object] = lambda: None
        """Called in another thread whenever there is something for `take_news`."""
        self._events: SimpleQueue[Event] = SimpleQueue()
        self._log: list[LogEntry] = []
        self._recent: list[Update] = []
        self._asked: dict[tuple[object, ...], Future[Any]] = {}
        self._scenes: dict[tuple[int, int], tuple[Display, tuple[Move, ...]]] = {}
        self._rewinds = 0
        self._link = Link(invitation, hello_for(invitation, client, name, host_key), self._hear)
        try:
            self.welcome = self._link.welcome.result()
            self.game = _game_of(self.welcome)
            while not self._recent:
                if not self.take_news(PATIENCE) or (self.dropped and self.dropped.for_good):
                    raise InputError(self._silence())
        except BaseException:
            self._link.close()
            raise

    # Keeping up with the host.

    def _hear(self, event: Event) -> None:
        self._events.put(event)
        self.on_news()

    def take_news(self, seconds: float = 0) -> bool:
        """Take in all that has come, waiting so long for the first. False if nothing has."""
        try:
            self._take(self._events.get(timeout=seconds))
        except Empty:
            return False
        while not self._events.empty():
            self._take(self._events.get())
        return True

    def _take(self, event: Event) -> None:
        if isinstance(event, Dropped):
            self.dropped = event
        elif isinstance(event, Ping):
            self.pings.append(event)
        else:
            last = self._recent[-1].status if self._recent else None
            if last is None or last.revision != event.status.revision:
                self._asked = {}
            if event.whole_log:
                self._rewinds, self._scenes = self._rewinds + 1, {}
            self._log = event.log if event.whole_log else [*self._log, *event.log]
            known = {each.key for each in self.chat}
            self.chat += [each for each in event.chat if each.key not in known]
            status = replace(event.status, rewinds=self._rewinds)
            event = event.after(self._recent[-1] if self._recent else None)
            self._recent = [*self._recent[-20:], replace(event, status=status, log=[])]
            self.dropped = None

    def wait_for(self, future: Future[Any], seconds: float = PATIENCE) -> Any:
        try:
            return future.result(seconds)
        except TimeoutError:
            future.cancel()
            raise InputError(self._silence()) from None

    def catch_up(self, seconds: float = PATIENCE) -> None:
        """Learn the host's present state."""
        self.wait_for(self._link.call("catch_up"), seconds)
        self.take_news()

    def _silence(self) -> str:
        return self.dropped.sentence if self.dropped else "The host does not answer."

    def _ask(self, name: str, *arguments: object) -> Future[Any]:
        """Each question is put once for each revision."""
        known = self._asked.get(key := (name, *arguments))
        if known is None or known.cancelled() or (known.done() and known.exception()):
            known = self._asked[key] = self._link.call(name, *arguments)
        return known

    def _ask_and_wait(self, name: str, *arguments: object) -> Any:
        known = self._asked.get((name, *arguments))
        if not (known and known.done() and not known.cancelled() and not known.exception()):
            self._check_connected()
        return self.wait_for(self._ask(name, *arguments))

    def _check_connected(self) -> None:
        """Before a wait that would freeze the window."""
        if self.dropped:
            raise InputError("That needs the host, and you are not connected now.")

    @property
    def _latest(self) -> Update:
        return self._recent[-1]

    @property
    def company(self) -> Company:
        return self._latest.company

    @property
    def viewer(self) -> Viewer:
        return self._latest.viewer

    def _since(self, cursor: int) -> list[Update]:
        """The Updates that led here from a cursor, if they are still kept."""
        starts = [n for n, each in enumerate(self._recent) if each.since == cursor]
        return self._recent[starts[-1] :] if starts else []

    # The Session.

    def status(self) -> Status:
        return self._latest.status

    def frame(self, seat: Viewer, at: int | None = None, since: int | None = None) -> Frame:
        frame, status = self._latest.frame, self.status()
        if frame is None:
            raise InputError("The host sent no picture of the table.")
        if at is None or at >= status.cursor:
            steps = () if since in (None, status.cursor) else self._since(since or 0)
            moves = tuple(move for each in steps if each.frame for move in each.frame.moves)
            return replace(frame, status=status, moves=moves)
        start = at if since is None else min(since, status.cursor)
        scene = self._scenes.get((at, start)) or self._ask_and_wait("scene", at, start)
        self._scenes = {(at, start): scene}  # the past stays as it was while the others play on
        return replace(frame, status=status, display=scene[0], moves=scene[1])

    def snapshot(self, seat: Viewer) -> Snapshot:
        if (snapshot := self._latest.snapshot) is None:
            raise InputError("The host sent no position.")
        return snapshot

    def log(self, seat: Viewer, since: int = 0) -> list[LogEntry]:
        return [entry for entry in self._log if entry.cursor > since]

    def submit(self, seat: Viewer, revision: int, request: Request) -> Future[None]:
        if isinstance(request, AskBot) and request.who in LEVELS:
            thinking = self._link.call("think_for_me", request.who, request.effort)
            self.wait_for(thinking, PATIENCE + limits.THINKING_SECONDS)
        return self._link.call("submit", revision, request)

    def preview(self, seat: Viewer, option: str, closing: bool = False) -> Future[Preview]:
        return self._ask("preview", option, closing)

    def achieves_nothing(self, seat: Viewer, answers: tuple[str, ...]) -> Future[bool]:
        return self._ask("achieves_nothing", answers)

    def why_not(self, seat: Viewer, space: str) -> Future[str]:
        return self._ask("why_not", space)

    def destinations(self, seat: Viewer, pile: Pile) -> Future[dict[str, int]]:
        return self._ask("destinations", pile)

    def route(
        self, seat: Viewer, pile: Pile, target: str, count: int | None
    ) -> Future[tuple[str, ...]]:
        return self._ask("route", pile, target, count)

    def repeats(self, seat: Viewer, option: str) -> Future[tuple[str, ...]]:
        return self._ask("repeats", option)

    def think(self) -> Future[None]:
        """The host runs the bots, so this and the next two have nothing to do."""
        return at_once(lambda: None)

    def move_now(self) -> None: ...

    def set_thinking_seconds(self, seconds: int) -> None: ...

    def hint(self, seat: Viewer, effort: Effort) -> Future[list[Hint]]:
        return self._link.call("hint", effort)

    def threats(self, seat: Viewer, effort: Effort) -> Future[list[Hint]]:
        return self._link.call("threats", effort)

    def review(self, seat: Viewer) -> GameReview:
        review: GameReview = self._ask_and_wait("review")
        return review

    def turns(self, seat: Viewer, factions: tuple[str, ...]) -> list[TurnPlayed]:
        self._check_connected()
        return list(self.wait_for(self._link.call("turns", factions)))

    def rate(self, seat: Viewer, turn: TurnPlayed, effort: Effort) -> Future[Rating]:
        return self._link.call("rate", turn, effort)

    def has_news(self, seat: Viewer, factions: tuple[str, ...]) -> bool:
        return self._latest.news

    def recap(self, seat: Viewer, factions: tuple[str, ...]) -> Recap | None:
        recap: Recap | None = self._ask_and_wait("recap")
        return recap

    def happenings(self, seat: Viewer, since: int) -> list[Happening]:
        updates = self._since(since) if since != self.status().cursor else []
        return [happening for each in updates for happening in each.happenings]

    def round_summary(self, seat: Viewer, end: int) -> RoundSummary:
        summary: RoundSummary = self._ask_and_wait("round_summary", end)
        return summary

    def card_states(self, seat: Viewer) -> dict[str, CardState]:
        return dict(self._ask_and_wait("card_states"))

    def warning(self, cursor: int) -> str:
        held = self.frame(None).held.values()
        alone = cursor >= self._latest.undo_from or any(each.missed == cursor for each in held)
        return "" if alone else _CONSENT

    def branches(self, seat: Viewer) -> list[BranchSummary]:
        return list(self._ask_and_wait("branches"))

    def last_turn(self, factions: tuple[str, ...]) -> int:
        return int(self._ask_and_wait("last_turn"))

    def choice_from(self, cursor: int) -> int | None:
        point: int | None = None if self.dropped else self._ask_and_wait("choice_from", cursor)
        return point

    def changed_by_bots(self, seat: Viewer) -> frozenset[str]:
        return frozenset()

    def checklist(self, seat: Viewer, since: int) -> list[ChecklistItem] | None:
        """A game over a network is never played beside a real board."""
        return None

    def keep_checklist(self, progress: ChecklistProgress) -> None: ...

    def kept_checklist(self) -> ChecklistProgress:
        return ChecklistProgress(self.status().cursor)

    def seating_notes(self, seats: dict[str, Seat]) -> str:
        return ""

    def settings(self, place: str = "") -> list[Adjustable]:
        raise _not_online("Edit mode shows every secret, so it")

    def autosave(self) -> bool:
        """The host has stored every answer that it has acknowledged."""
        return True

    def save(self, path: Path) -> None:
        write_atomically(path, self._ask_and_wait("whole_game").encode())

    def save_scenario(self, title: str, keep_deck: bool) -> Path:
        raise _not_online("A scenario holds every secret, so it")

    def write_report(self, trace: str) -> Path:
        return write_report(self.game.id, None, trace)

    def dealt_again(self) -> NoReturn:
        raise _not_online("The same deal")

    def close(self) -> None:
        self._link.close()

    # Only over a network.

    def coming_recap(self) -> Future[Recap | None]:
        return self._ask("recap")

    def say(self, to: str, text: str) -> Future[None]:
        return self._link.call("say", secrets.token_hex(8), to, text)

    def mark_read(self, key: str) -> Future[None]:
        return self._link.call("mark_read", key)

    def ping(self, space: str) -> Future[None]:
        return self._link.call("ping", space)

    def consent(self, number: int, agrees: bool) -> Future[None]:
        return self._link.call("consent", number, agrees)

    def invitations(self) -> Future[list[SeatInvitation]]:
        return self._link.call("invitations")

    def give_seat(self, faction: str, who: str) -> Future[None]:
        return self._link.call("give_seat", faction, who)


def _not_online(subject: str) -> InputError:
    return InputError(f"{subject} cannot be had in a game over a network.")


def _game_of(welcome: Welcome) -> Game:
    """Built with the host's corrections, whatever this computer's are."""
    game_id, title = welcome.summary.game, welcome.summary.title
    if game_id not in game_ids():
        raise InputError(
            f"To join this game of {title[:60]}, you need the package that adds it to Sandtable; "
            "ask the host for it."
        )
    return load_game(game_id, welcome.edition)
