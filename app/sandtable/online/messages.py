"""All that passes between a player and the server. Each end checks each message with pydantic.

A connection opens with a Hello, which is answered by a Welcome. From then on the player sends
Calls, which `visit.Visit` lists, and each gets a Reply. An Update comes whenever anything changes.
"""

import logging
from dataclasses import dataclass, replace
from functools import cache
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field, JsonValue, TypeAdapter

from sandtable.core.edition import Edition
from sandtable.online import limits
from sandtable.session.frames import Frame, LogEntry, Snapshot, Status
from sandtable.session.story.moments import Happening

PROTOCOL = 1
"""Raised by any release that changes a message, or the data in one."""
REFUSED = 4000
"""The code that closes a connection for good. Its reason is a sentence for the player."""
BUSY = 4001
"""The same, for a refusal after which the player may try again."""

QUIET = logging.Logger("websockets", logging.CRITICAL)
"""The library's own log would hold every message, tokens and all, and every stranger's slip."""

Client = Literal["window", "program", "list"]
"""A `list` of games wants only the Welcome."""


class Hello(BaseModel):
    """Later versions keep `protocol`, `game` and `token`, so that they can be told so."""

    protocol: int
    game: str = Field(max_length=64)
    token: str = Field(max_length=64, repr=False)
    host_key: str = Field("", max_length=64, repr=False)
    name: str = Field("", max_length=limits.LONGEST_NAME)
    client: Client = "window"


class Call(BaseModel):
    id: int = Field(ge=0, lt=2**53)
    name: str = Field(max_length=40)
    """That of a method of Visit, or `cancel` to give up the call with this id."""
    arguments: list[JsonValue] = []


class Summary(NamedTuple):
    """A game as a list of games shows it."""

    game: str
    title: str
    scenario: str
    progress: str
    factions: tuple[str, ...]
    """The names of this player's factions. A watcher has none."""
    waits_for_you: bool
    over: bool


@dataclass(frozen=True, slots=True)
class Welcome:
    summary: Summary
    edition: Edition
    is_host: bool
    chat_read: str
    """The key of the latest message that this seat's player has read, if any."""
    kind: Literal["welcome"] = "welcome"


class Chat(NamedTuple):
    key: str
    """Made up by the sender, so that a message which is sent again is shown once."""
    sender: str
    faction: str
    """The sender's, or empty for a watcher."""
    to: str
    """The faction that it is for, or empty for everyone."""
    text: str


class Proposal(NamedTuple):
    """A going back that needs everyone's consent."""

    number: int
    sentence: str
    waits_for: tuple[str, ...]
    """The factions of those who have yet to agree."""


@dataclass(frozen=True, slots=True)
class Company:
    """Who is at the table, and what they have to say."""

    yours: tuple[str, ...]
    present: tuple[str, ...]
    """The factions whose people are connected."""
    watchers: int
    hints: bool
    proposal: Proposal | None
    notice: str
    """Something that everyone should know, such as that a request to go back was declined."""
    seconds_left: float | None
    """In which to play the armed card that is being asked about."""


@dataclass(frozen=True, slots=True)
class Update:
    """A window gets `frame`, `happenings` and `news`, and a program gets `snapshot`."""

    status: Status
    viewer: str | None
    since: int
    """The cursor of the last Update, from which the moves and happenings run."""
    log: list[LogEntry]
    whole_log: bool
    """Whether `log` replaces the lines that were sent before, instead of adding to them."""
    company: Company
    chat: list[Chat]
    """The messages that this connection has not been sent."""
    undo_from: int
    """The earliest cursor to which this player may go back without asking the others."""
    frame: Frame | None = None
    happenings: tuple[Happening, ...] = ()
    whole_map: bool = True
    """Otherwise the frame holds only the spaces that have changed since the last Update."""
    news: bool = False
    """Whether play has just come back to this player, so that there is a recap to ask for."""
    snapshot: Snapshot | None = None
    kind: Literal["update"] = "update"

    def after(self, last: "Update | None") -> "Update":
        """With the whole map, of which the rest is taken from the Update before."""
        if self.whole_map or not (self.frame and last and last.frame):
            return self
        display = self.frame.display
        spaces = {**last.frame.display.spaces, **display.spaces}
        frame = replace(self.frame, display=replace(display, spaces=spaces))
        return replace(self, frame=frame, whole_map=True)


@dataclass(frozen=True, slots=True)
class Ping:
    """Someone points at a space on the map."""

    sender: str
    space: str
    kind: Literal["ping"] = "ping"


@dataclass(frozen=True, slots=True)
class Reply:
    id: int
    result: JsonValue = None
    refusal: str = ""
    late: bool = False
    """Whether it was refused because the game had moved on."""
    kind: Literal["reply"] = "reply"


FromServer = Welcome | Update | Ping | Reply


@cache
def from_server() -> TypeAdapter[FromServer]:
    return TypeAdapter(Annotated[FromServer, Field(discriminator="kind")])
