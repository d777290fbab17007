"""All that a connected player can ask of the server."""

import inspect
from collections.abc import Callable
from concurrent.futures import Future
from functools import cache
from typing import Any, NamedTuple, TypeVar, get_args, get_origin, get_type_hints

from pydantic import TypeAdapter

from sandtable.bots.coach.hints import Hint
from sandtable.bots.effort import LEVELS, Effort
from sandtable.bots.roster import make_bot
from sandtable.core.commands import Move
from sandtable.core.display import Display
from sandtable.core.errors import InputError
from sandtable.core.seats import HUMAN, Seat
from sandtable.core.story import CardState
from sandtable.core.wording import listed
from sandtable.files.saves import dump
from sandtable.online import limits
from sandtable.online.going_back import concerns_only, earliest_alone
from sandtable.online.hosted import Guest, same_token
from sandtable.online.messages import Chat, Hello, Ping, Welcome
from sandtable.online.room import Room
from sandtable.online.updates import Updates
from sandtable.session import requests
from sandtable.session.coaching import GameReview, Rating, TurnPlayed
from sandtable.session.frames import REFEREE, BranchSummary, Viewer
from sandtable.session.local import LocalSession
from sandtable.session.looking_back import check_stopping_place
from sandtable.session.piles import Pile
from sandtable.session.preview import Preview
from sandtable.session.story.moments import RoundSummary
from sandtable.session.story.recap import Recap
from sandtable.session.undo import missed_interrupt

Method = TypeVar("Method", bound=Callable[..., Any])
CALLS: dict[str, Callable[..., Any]] = {}
"""The methods of Visit that can be called over the network. No other can."""
SEARCHES = ("hint", "threats", "rate", "think_for_me")
"""Those that occupy a worker. A connection has one of them running at a time."""


class LateError(InputError):
    """A request was made for an earlier revision."""


class SeatInvitation(NamedTuple):
    factions: tuple[str, ...]
    link: str


def call(method: Method) -> Method:
    CALLS[method.__name__] = method
    return method


@cache
def types_of(name: str) -> tuple[TypeAdapter[Any], TypeAdapter[Any]]:
    """What checks a call's arguments, and what checks its result, going by its annotations."""
    hints, names = get_type_hints(CALLS[name]), list(inspect.signature(CALLS[name]).parameters)
    arguments: Any = tuple.__class_getitem__(tuple(hints[each] for each in names[1:]))
    result = hints["return"]
    result = get_args(result)[0] if get_origin(result) is Future else result
    return TypeAdapter(arguments), TypeAdapter(result)


def _plain(text: str) -> str:
    return " ".join("".join(c if c.isprintable() or c == "\u200d" else " " for c in text).split())


def _modest(effort: Effort) -> Effort:
    positions = min(effort.positions or limits.THINKING_POSITIONS, limits.THINKING_POSITIONS)
    seconds = effort.seconds or 0
    within = 0 < seconds < limits.THINKING_SECONDS
    return Effort(max(1, positions), seconds if within else limits.THINKING_SECONDS)


class Visit:
    """One connection. It never names a seat: its token has settled which is its own."""

    def __init__(self, room: Room, guest: Guest, hello: Hello) -> None:
        self.room, self.guest, self.client = room, guest, hello.client
        self.token = guest.token
        self.updates = Updates(room, guest, hello.client)
        self.pings: list[Ping] = []
        """Those that the server has yet to pass on."""
        self._is_host = same_token(hello.host_key, room.record.host_key)
        self._given_name = _plain(hello.name)
        self._reviewing_as: Viewer = None
        """The viewer for whom turns were last listed. With two factions, the viewer changes."""

    @property
    def cancelled(self) -> bool:
        return self.room.record.guest_with(self.token) is None

    @property
    def name(self) -> str:
        if not self.guest.factions:
            return f"{self._given_name} (watching)" if self._given_name else "A watcher"
        match, faction = self.room.match, self.guest.factions[0]
        return match.seats[faction].name or match.game.about.faction(faction).name

    def welcome(self) -> Welcome:
        edition = self.room.match.game.edition
        return Welcome(self.updates.summary(), edition, self._is_host, self.guest.chat_read)

    def arrive(self) -> None:
        room, guest, program = self.room, self.guest, self.client == "program"
        most = limits.CONNECTIONS_A_SEAT if guest.factions else limits.WATCHERS
        if sum(each is guest for each, _ in room.connected) >= most:
            raise InputError(
                f"This invitation is in use on {most} connections, which is the limit."
            )
        if guest.factions and guest.program != program:
            guest.program = program
            room.keep_record()
            room.mark_programs()
        if self._given_name:
            room.rename(guest, self._given_name)
        room.connected.append((guest, self.client))
        room.changes += 1

    def leave(self) -> None:
        self.room.connected.remove((self.guest, self.client))
        self.room.changes += 1

    # Playing.

    @call
    def catch_up(self) -> None:
        """Do nothing. Like every reply, this one comes after any Update that is due."""

    @call
    def submit(self, revision: int, request: requests.Request) -> None:
        room, own = self.room, self._own()
        if isinstance(request, requests.AddNote):
            room.play(None, requests.AddNote(f"{self.name}: {_plain(request.text)}"))
        elif isinstance(request, requests.Arm) and request.faction in own:
            room.play(request.faction, request)
        elif revision != room.revision:
            raise LateError("The game has moved on since that was asked for.")
        elif isinstance(request, requests.Answer) and not request.for_bot:
            room.play(self._asked(), request)
        elif isinstance(request, requests.AskBot):
            seat, effort = self._asked(), self._bot_effort(request.who, request.effort)
            if not (thinking := self.think_for_me(request.who, request.effort)).done():
                raise InputError("That bot has not finished thinking.")
            thinking.result()
            room.play(seat, requests.AskBot(request.who, effort))
        elif isinstance(request, requests.Seek):
            self._seek(request)
        elif isinstance(request, requests.SwitchBranch):
            self._switch(request)
        else:
            raise InputError("That cannot be done in a game over a network.")

    @call
    def think_for_me(self, who: str, effort: Effort | None) -> Future[None]:
        """Have a search bot do its thinking in a worker, before it is asked to answer."""
        self._asked()
        if who in LEVELS:
            self._note_help("has let a search bot play")
        self._session.bots.stand_in(who, self._bot_effort(who, effort))
        return self._session.think()

    @call
    def consent(self, number: int, agrees: bool) -> None:
        self._own()
        self.room.consent(self.guest, self.name, number, agrees)

    # What an answer would do.

    @call
    def preview(self, option: str, closing: bool) -> Future[Preview]:
        return self._session.preview(self._asked(), option, closing)

    @call
    def achieves_nothing(self, answers: tuple[str, ...]) -> Future[bool]:
        return self._session.achieves_nothing(self._asked(), answers)

    @call
    def why_not(self, space: str) -> Future[str]:
        return self._session.why_not(self._asked(), self._space(space))

    @call
    def destinations(self, pile: Pile) -> Future[dict[str, int]]:
        return self._session.destinations(self._asked(), pile)

    @call
    def route(self, pile: Pile, target: str, count: int | None) -> Future[tuple[str, ...]]:
        return self._session.route(self._asked(), pile, self._space(target), count)

    @call
    def repeats(self, option: str) -> Future[tuple[str, ...]]:
        return self._session.repeats(self._asked(), option)

    # The coach.

    @call
    def hint(self, effort: Effort) -> Future[list[Hint]]:
        seat = self._asked()
        self._note_help("has asked for a hint")
        return self._session.hint(seat, _modest(effort))

    @call
    def threats(self, effort: Effort) -> Future[list[Hint]]:
        seat = self._asked()
        self._note_help("has asked what the others are threatening")
        return self._session.threats(seat, _modest(effort))

    @call
    def review(self) -> GameReview:
        review, own = self._session.review(self._viewer), self.guest.factions
        if self.room.match.over:
            return review
        return review._replace(people=(own,) if own and self.room.record.hints else ())

    @call
    def turns(self, factions: tuple[str, ...]) -> list[TurnPlayed]:
        if factions and not self.room.match.over:
            if factions != self._own():
                raise InputError("Until the game is over, you can review only your own turns.")
            self._note_help("has reviewed their turns")
        self._reviewing_as = self._viewer
        return self._session.turns(self._reviewing_as, factions)

    @call
    def rate(self, turn: TurnPlayed, effort: Effort) -> Future[Rating]:
        return self._session.rate(self._reviewing_as, turn, _modest(effort))

    # Looking back.

    @call
    def scene(self, at: int, since: int) -> tuple[Display, tuple[Move, ...]]:
        frame = self._session.frame(self._viewer, self._played(at), self._played(since))
        return frame.display, frame.moves

    @call
    def recap(self) -> Recap | None:
        return self._session.recap(self._viewer, self._own())

    @call
    def round_summary(self, end: int) -> RoundSummary:
        return self._session.round_summary(self._viewer, self._played(end))

    @call
    def card_states(self) -> dict[str, CardState]:
        return self._session.card_states(self._viewer)

    @call
    def branches(self) -> list[BranchSummary]:
        return self._session.branches(self._viewer)

    @call
    def last_turn(self) -> int:
        return self._session.last_turn(self.guest.factions)

    @call
    def choice_from(self, cursor: int) -> int | None:
        first = max(self._played(cursor), self.room.record.first_cursor)
        return self._session.choice_from(first) if self.guest.factions else None

    @call
    def whole_game(self) -> str:
        """The text of a save."""
        if not self.room.match.over:
            raise InputError("A save holds every secret, so it can be made only after the game.")
        return dump(self.room.match).decode()

    # Talking.

    @call
    def say(self, key: str, to: str, text: str) -> None:
        room, own, text = self.room, self.guest.factions, _plain(text)
        if not 0 < len(text) <= limits.LONGEST_CHAT or len(key) > 32:
            raise InputError(f"A message needs from 1 to {limits.LONGEST_CHAT} letters.")
        if to and not (own and any(to in guest.factions for guest in room.record.guests)):
            raise InputError("Only a player can write to one seat, and only to a person's.")
        if all(each.key != key for each in room.record.chat):
            said = Chat(key, self.name, own[0] if own else "", to, text)
            room.record.chat = [*room.record.chat, said][-limits.CHAT_KEPT :]
            room.changes += 1
            room.keep_record()

    @call
    def mark_read(self, key: str) -> None:
        """This seat's player has read the chat as far as that message."""
        if self.guest.factions and any(each.key == key for each in self.room.record.chat):
            self.guest.chat_read = key
            self.room.keep_record()

    @call
    def ping(self, space: str) -> None:
        self.pings.append(Ping(self.name, self._space(space)))

    # For the host alone.

    @call
    def invitations(self) -> list[SeatInvitation]:
        record = self._hosting().record
        return [SeatInvitation(g.factions, record.invitation(g).link) for g in record.guests]

    @call
    def give_seat(self, faction: str, who: str) -> None:
        """To a bot, or to a person with a new invitation. An empty faction means the watchers."""
        room = self._hosting()
        record, match = room.record, room.match
        if faction not in match.seats and (faction, who) != ("", HUMAN):
            raise InputError(f"This game has no seat {faction[:40]!r}.")
        old = next((g for g in record.guests if faction in (g.factions or ("",))), None)
        factions = old.factions if old else (faction,)
        if who != HUMAN:
            make_bot(match.game, who)  # refuses a bot that this game does not have
        if old is None or who != HUMAN:
            room.play(REFEREE, requests.Reseat(dict.fromkeys(factions, Seat(who))))
        guests = [each for each in record.guests if each is not old]
        guests += [Guest(factions=factions)] * (who == HUMAN)
        order = [*match.seats, ""]
        record.guests = sorted(guests, key=lambda guest: order.index((*guest.factions, "")[0]))
        room.keep_record()
        room.mark_programs()
        room.changes += 1
        if faction:
            called = listed([match.game.called(each) for each in factions])
            done = (
                f"made a new invitation for {called}"
                if who == HUMAN
                else f"given {called} to a bot"
            )
            room.remark(f"The host has {done}.", match.cursor)

    @property
    def _session(self) -> LocalSession:
        return self.room.session

    @property
    def _viewer(self) -> Viewer:
        return self.updates.viewer

    def _own(self) -> tuple[str, ...]:
        if not self.guest.factions:
            raise InputError("You are watching this game, and have no seat in it.")
        return self.guest.factions

    def _asked(self) -> str:
        own, decision = self._own(), self.room.match.decision
        if decision is None:
            raise InputError("The game is over.")
        if decision.faction not in own:
            raise InputError("Another seat is being asked.")
        return decision.faction

    def _hosting(self) -> Room:
        if not self._is_host:
            raise InputError("Only the host can do that.")
        return self.room

    def _space(self, space: str) -> str:
        if space not in self.room.match.game.board.by_id:
            raise InputError("There is no such space.")
        return space

    def _played(self, cursor: int) -> int:
        if not 0 <= cursor <= self.room.match.cursor:
            raise InputError("The game has no such moment.")
        return cursor

    def _bot_effort(self, who: str, effort: Effort | None) -> Effort | None:
        return _modest(effort) if effort and who in LEVELS else None

    def _note_help(self, what: str) -> None:
        if not self.room.record.hints:
            raise InputError("The host has turned hints off for this game.")
        match, text = self.room.match, f"{self.name} {what}."
        # The note goes where the player cannot undo it without the others.
        at = earliest_alone(match, self.guest.factions, self.room.record.first_cursor)
        turn = match.history[max(0, min(match.step_start, at - 1)) : at]
        if all(line.text != text for entry in turn for line in entry.lines):
            self.room.remark(text, at)

    def _seek(self, request: requests.Seek) -> None:
        room, own, cursor = self.room, self.guest.factions, request.cursor
        match, first = room.match, room.record.first_cursor
        check_stopping_place(match, cursor)
        if cursor < first:
            raise InputError("Play cannot go back to before the game went online.")
        if cursor > match.cursor:
            alone = all(concerns_only(match, n, own) for n in range(match.cursor, cursor))
            words = "redo what was taken back"
        else:
            missed = [missed_interrupt(match, faction) for faction in own]
            alone = cursor >= earliest_alone(match, own, first) or cursor in missed
            lines = (entry.line for entry in self._session.log(None, cursor))
            undone = next((each.text for each in lines if each.style != "reason"), "")
            words = f"take back “{undone.rstrip('.')}” and everything after it" if undone else ""
            words = words or "take back the last choice"
        if alone:
            room.play(REFEREE, request)
        else:
            room.propose(self.guest, f"{self.name} asks to {words}.", request)

    def _switch(self, request: requests.SwitchBranch) -> None:
        branch = next((b for b in self._session.branches(None) if b.number == request.number), None)
        if branch is None:
            raise InputError("There is no such line of play.")
        sentence = f"{self.name} asks to go to another line of play: {branch.text}."
        self.room.propose(self.guest, sentence, request)
