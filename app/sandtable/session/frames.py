"""What a session tells a seat. All of it is plain data, which can be written as JSON."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from sandtable.core.commands import Move
from sandtable.core.decision import Figures, Kind, Option, OptionCard
from sandtable.core.display import Display
from sandtable.core.log import Line
from sandtable.core.seats import Seat
from sandtable.core.table import Result

Viewer = str | None
"""Whom something is for: a faction, None for an onlooker, or REFEREE."""
REFEREE = "*"
"""Sees every secret and answers for every seat, as a program that drives the engine does."""


@dataclass(frozen=True, slots=True)
class Status:
    """What everyone may know. A cursor is a place in the history: so many entries are played."""

    revision: int
    """Goes up with every change. A request names the revision that it was made for."""
    rewinds: int
    """Goes up with every change other than playing on, after which a log must be read afresh."""
    cursor: int
    end: int
    """The last cursor that Redo can reach."""
    turn_start: int
    """The cursor at which the running turn or phase began."""
    asked: str
    """The faction that must answer, or chance. Empty once the game is over."""
    seats: dict[str, Seat]
    scenario: str
    manual_chance: bool
    begun: bool
    """Whether anyone has chosen anything yet."""
    turn_begun: bool
    """Whether anyone has chosen anything in the running turn or phase."""
    result: Result | None
    autosave: str
    """The file that the game is automatically saved in, if any."""
    save_fault: str
    """Why the last automatic save failed, if it did."""
    armed: tuple[str, ...] = ()
    """The factions that want to be asked even when they would usually be passed over."""


@dataclass(frozen=True, slots=True)
class Prompt:
    """A Decision, with its reasons and figures worked out. The fields mean what they do there."""

    faction: str
    kind: Kind
    text: str
    options: tuple[Option, ...]
    source: str = ""
    purpose: str = ""
    title: str = ""
    pieces: tuple[str, ...] = ()
    place: str = ""
    chosen: tuple[str, ...] = ()
    terms: str = ""
    paid: int = 0
    rule: str = ""
    barred: tuple[Option, ...] = ()
    figures: Figures | None = None
    invites_a_drag: bool = False
    """Whether choosing a space leads on to moving pieces, so that one drag can do both."""
    order: tuple[str, ...] = ()
    up_to: int = 0
    must: tuple[str, ...] = ()
    safe_to_end: bool = False
    """Whether `done` is offered and gives nothing away."""
    cards: tuple[OptionCard, ...] = ()
    suggested: str = ""
    following: "Prompt | None" = None
    """The choice of the next space, where `done` finishes the present one and leads to it."""

    def option(self, option_id: str) -> Option | None:
        return next((option for option in self.options if option.id == option_id), None)


class HeldCards(NamedTuple):
    """How a seat stands with the cards that it can play out of turn."""

    armed: bool
    missed: int | None
    """The cursor at which a chance to play one has just gone by, if one has."""


@dataclass(frozen=True, slots=True)
class Frame:
    """The table as one seat sees it. Only `display` and `moves` can be of an earlier moment."""

    status: Status
    display: Display
    moves: tuple[Move, ...]
    """Those that the seat may watch on the way to this display."""
    prompt: Prompt | None
    """None if the seat may not see the question, or the game is over."""
    undo: int | None
    """The cursor to which Undo goes, if it can be used. So are `redo` and `restart`."""
    redo: int | None
    restart: int | None
    held: dict[str, HeldCards]


class LogEntry(NamedTuple):
    cursor: int
    """Just after what the line tells of."""
    line: Line
    turn: int
    """The same for all the lines of one turn, phase or edit."""


class BranchSummary(NamedTuple):
    number: int
    fork: int
    """The cursor at which it leaves the present line of play."""
    text: str


@dataclass(frozen=True, slots=True)
class Snapshot:
    """The game as a seat may know it, for a program rather than a person."""

    position: dict[str, Any]
    """In the file format."""
    prompt: Prompt | None
    undo: int | None
    redo: int | None
