"""The lines of a save. docs/files.md describes them.

A header comes first, then a line for each entry, then a mark that says where the cursor stands.
An autosave goes on with more entries and marks, and only what a mark closes counts.
"""

import re
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from sandtable.core.commands import Command, Move, MoveCard, SetFlag, SetTrack
from sandtable.core.edition import DATA_VERSION, Edition
from sandtable.core.errors import InputError
from sandtable.core.history import By, HistoryEntry, shared_length
from sandtable.core.log import Line, Style
from sandtable.core.match import Match
from sandtable.files.reading import MAX_DIGITS, parse_object
from sandtable.files.validation import parse, resolve

FORMAT = "sandtable-save"
VERSION = 2

_SIGNATURE = re.compile(rf'"format"\s*:\s*"{FORMAT}"')
_PLAIN_LINE = Line("")
_STYLES, _ANSWERERS = get_args(Style), get_args(By)


class _Record(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class SeatRecord(_Record):
    who: str
    name: str = ""


class EditionRecord(_Record):
    data_version: Annotated[int, Field(ge=1)]
    corrections: dict[str, Any] = Field(default_factory=dict)


class Header(_Record):
    format: Literal["sandtable-save"]
    version: Annotated[int, Field(ge=1)]
    autosave: bool = False
    game: str
    edition: EditionRecord = Field(default_factory=lambda: EditionRecord(data_version=1))
    """Format version 1 had none."""
    scenario: str = ""
    seed: int
    """Written as text if it is longer than a number in a file may be."""
    dice: list[Annotated[int, Field(ge=1, le=10)]] = []
    typed: bool = False
    seats: dict[str, SeatRecord]
    armed: list[str] = []
    start: dict[str, Any]


class MoveRecord(_Record):
    do: Literal["move"]
    kind: str
    n: int
    src: str = Field(alias="from")
    dst: str = Field(alias="to")
    becomes: str | None = None


class TrackRecord(_Record):
    do: Literal["track"]
    name: str
    old: int
    new: int


class FlagRecord(_Record):
    do: Literal["flag"]
    name: str
    old: str
    new: str


class CardRecord(_Record):
    do: Literal["card"]
    card: str
    src: str = Field(alias="from")
    src_depth: int = Field(alias="from_depth")
    dst: str = Field(alias="to")
    dst_depth: int = Field(alias="to_depth")


CommandRecord = MoveRecord | TrackRecord | FlagRecord | CardRecord


def _spelled(key: str, valid: Sequence[str], noun: str, data: Any) -> Any:
    """A record with the word under `key` as the format spells it."""
    if not isinstance(data, dict) or key not in data or (word := data[key]) in valid:
        return data
    return data | {key: resolve(str(word), valid, key, noun)}


def _tagged(data: Any) -> Any:
    if isinstance(data, dict) and "do" not in data:
        raise InputError("do: this is missing.")
    return _spelled("do", ("move", "track", "flag", "card"), "command", data)


_Command = Annotated[CommandRecord, Field(discriminator="do"), BeforeValidator(_tagged)]


class LineRecord(_Record):
    text: str
    style: Style = "detail"
    faction: str = ""
    spaces: tuple[str, ...] = ()
    rule: str = ""
    many: str = ""
    n: int = 1
    working: tuple[str, ...] = ()
    secret: str = ""
    public: str = ""

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, data: Any) -> Any:
        return _spelled("style", _STYLES, "style", data)


class EntryRecord(_Record):
    option: str | None
    faction: str = ""
    by: By = "auto"
    commands: tuple[_Command, ...] = ()
    log: tuple[LineRecord, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, data: Any) -> Any:
        return _spelled("by", _ANSWERERS, "kind of player", data)


class Keep(_Record):
    """Play has gone another way: only so many of the entries so far still stand."""

    keep: int = Field(ge=0)
    branch: bool = False
    """Whether the line that is left is kept as a branch."""


class Mark(_Record):
    """`progress` and `over` let a list of games be made without opening each."""

    cursor: int = Field(ge=0)
    progress: str = ""
    over: bool = False
    asked: str = ""
    """Whose turn it is. Only an autosave says."""


def is_save(text: str) -> bool:
    """Whether the text claims to be a save, sound or not."""
    return _SIGNATURE.search(text.lstrip().partition("\n")[0]) is not None


def read_header(line: str) -> Header:
    data = parse_object(line)
    # Before anything else, since a newer format may differ in any other way.
    if isinstance(version := data.get("version"), int) and version > VERSION:
        raise InputError(
            f"this save has format version {version}, from a newer Sandtable; "
            f"this one reads up to version {VERSION}."
        )
    header = parse(Header, data)
    if header.edition.data_version > DATA_VERSION:
        raise InputError(
            f"this game was played with version {header.edition.data_version} of the games' data, "
            f"from a newer Sandtable; this one has up to version {DATA_VERSION}."
        )
    return header


def header_line(match: Match, *, autosave: bool = False) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "version": VERSION,
        "autosave": autosave,
        "game": match.game.id,
        "edition": _edition(match.game.edition),
        "scenario": match.scenario,
        "seed": seed if abs(seed := match.chance.seed) < 10**MAX_DIGITS else str(seed),
        "dice": match.chance.dice,
        "typed": match.manual_chance,
        "seats": {faction: seat._asdict() for faction, seat in match.seats.items()},
        **({"armed": sorted(match.armed)} if match.armed else {}),
        "start": match.game.write(match.start),
    }


def _edition(edition: Edition) -> dict[str, Any]:
    corrections = {"corrections": edition.within()} if edition.corrections else {}
    return {"data_version": edition.data_version} | corrections


def entry_line(entry: HistoryEntry) -> dict[str, Any]:
    record: dict[str, Any] = {"option": entry.option}
    if entry.faction:
        record["faction"] = entry.faction
    if entry.by != "auto":
        record["by"] = entry.by
    if entry.commands:
        record["commands"] = [_command(command) for command in entry.commands]
    if entry.lines:
        record["log"] = [_line(line) for line in entry.lines]
    return record


def history_lines(match: Match, skip: int = 0) -> Iterator[dict[str, Any]]:
    """Each branch but the oldest `skip`, and then the line in play, as far as it is new."""
    previous: list[HistoryEntry] = []
    for shared, entries in match.branches.differences(skip):
        if previous:
            yield {"keep": shared, "branch": True}
        yield from map(entry_line, entries)
        previous[shared:] = entries
    shared = shared_length(previous, match.history)
    if previous:
        yield {"keep": shared, "branch": True}
    yield from map(entry_line, match.history[shared:])


def mark_line(match: Match, progress: str, *, autosave: bool) -> dict[str, Any]:
    mark = {"cursor": match.cursor, "progress": progress, "over": match.over}
    return mark | {"asked": match.decision.faction} if autosave and match.decision else mark


def progress_of(match: Match) -> str:
    return match.game.progress(match.game.view(match.position, None))


def _command(command: Command) -> dict[str, Any]:
    match command:
        case Move(src, dst, kind, becomes, n):
            move = {"do": "move", "kind": kind, "n": n, "from": src, "to": dst}
            return move if becomes == kind else move | {"becomes": becomes}
        case SetTrack(name, old, new):
            return {"do": "track", "name": name, "old": old, "new": new}
        case SetFlag(name, old, new):
            return {"do": "flag", "name": name, "old": old, "new": new}
        case MoveCard(card, src, src_depth, dst, dst_depth):
            source = {"from": src, "from_depth": src_depth}
            return {"do": "card", "card": card, **source, "to": dst, "to_depth": dst_depth}


def _line(line: Line) -> dict[str, Any]:
    return {"text": line.text} | {
        name: value
        for name, value, plain in zip(Line._fields, line, _PLAIN_LINE, strict=True)
        if value != plain
    }
