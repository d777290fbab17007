"""A position as JSON, both ways, and what makes one impossible."""

from collections.abc import Mapping
from itertools import compress
from operator import methodcaller
from typing import Annotated, Any

from pydantic import Field

from sandtable.core.board import Space
from sandtable.core.chance import PICKS, ROLLS
from sandtable.core.errors import InputError
from sandtable.core.position import Position
from sandtable.core.table import WINNERS
from sandtable.core.tracks import off_track
from sandtable.files.validation import Count, Form, parse, plain, resolve, resolve_keys
from sandtable.games.budapest import hidden, state, wording
from sandtable.games.budapest.components import (
    DISABLED,
    FACTIONS,
    GARRISON,
    HEADLINE,
    MARKERS,
    NEXT_REBEL,
    OBSTACLES,
    PASSED,
    PHASE,
    PHASES,
    REBELS,
    REGIMENT,
    RESOLVED,
    ROUND,
    SEATS,
    SOVIET,
    TRACKS,
    UP,
)
from sandtable.games.budapest.data import BudapestData, Family


class _SpaceContents(Form):
    pieces: dict[str, Count] = Field(default_factory=dict)
    markers: dict[str, Count] = Field(default_factory=dict)


class _BudapestPosition(Form):
    game: str
    title: str = ""
    note: str | list[str] = ""
    revolutionary_seats: Annotated[int, Field(ge=1, le=2)] = 1
    spaces: dict[str, _SpaceContents] = Field(default_factory=dict)
    boxes: dict[str, dict[str, Count]] = Field(default_factory=dict)
    tracks: dict[str, int] = Field(default_factory=dict)
    phase: str = PHASES[0]
    headline: str = ""
    headline_resolved: bool = False
    passed: list[str] = Field(default_factory=list)
    up: str = ""
    next_revolutionary: str = ""
    rolls: Count = 0
    picks: Count = 0
    winners: list[str] = Field(default_factory=list)
    scores: Any = None


def read(data: BudapestData, document: Mapping[str, Any]) -> Position:
    form = parse(_BudapestPosition, document)
    if plain(form.game) != "budapest":
        raise InputError("game: this is not a position of Nights of Fire.")
    position = Position(
        {space.id: dict.fromkeys((*data.pieces, *OBSTACLES), 0) for space in data.board.spaces}
    )
    position.counts |= {box: dict.fromkeys(kinds, 0) for box, kinds in data.boxes.items()}
    position.tracks = {name: track.start for name, track in TRACKS.items()}
    position.tracks |= resolve_keys(form.tracks, TRACKS, "tracks", "track")
    position.tracks |= {SEATS: form.revolutionary_seats, ROLLS: form.rolls, PICKS: form.picks}
    seats = FACTIONS[: 1 + form.revolutionary_seats]
    position.flags = {
        PHASE: resolve(form.phase, PHASES, PHASE, "phase"),
        HEADLINE: form.headline and resolve(form.headline, data.headlines, HEADLINE, "Headline"),
        RESOLVED: "yes" * form.headline_resolved,
        PASSED: " ".join(
            dict.fromkeys(resolve(seat, seats, PASSED, "seat") for seat in form.passed)
        ),
        UP: form.up and resolve(form.up, [SOVIET], UP, "seat to go before the Revolutionaries"),
        NEXT_REBEL: form.next_revolutionary
        and resolve(form.next_revolutionary, REBELS, NEXT_REBEL, "seat"),
        WINNERS: " ".join(resolve(seat, seats, WINNERS, "seat") for seat in form.winners),
    }
    for space, given in resolve_keys(form.spaces, data.board.by_id, "spaces", "space").items():
        position.counts[space] |= resolve_keys(
            given.pieces, data.pieces, f"spaces.{space}.pieces", "piece"
        )
        position.counts[space] |= resolve_keys(
            given.markers, OBSTACLES, f"spaces.{space}.markers", "marker"
        )
    boxes = resolve_keys(form.boxes, data.boxes, "boxes", "box")
    for box, contents in boxes.items():
        position.counts[box] |= resolve_keys(
            contents, data.boxes[box], f"boxes.{box}", "piece or card"
        )
    for family in data.families:
        if family.home not in boxes:
            _put_away(data, position, family)
    if faults := violations(data, position):
        raise InputError(faults[0])
    return position


def _face_down(data: BudapestData, position: Position, family: Family) -> int:
    rows, backs = hidden.places_of(position, family), hidden.faces_of(data, family.unknown)
    return sum(sum(map(methodcaller("get", back, 0), rows)) for back in backs)


def _put_away(data: BudapestData, position: Position, family: Family) -> None:
    """What a file does not mention is in its own box, face down if any of its family is."""
    missing, home = hidden.unaccounted(data, position, family), position.counts[family.home]
    if unknown := _face_down(data, position, family):
        home[family.unknown] = max(0, sum(missing.values()) - unknown)
    else:
        home |= {kind: max(0, n) for kind, n in missing.items()}


def stacking_fault(
    data: BudapestData, position: Position, space: Space, kind: str, n: int = 0
) -> str | None:
    """What is wrong with a space holding `n` more of a kind than it does."""
    row, stock = position.counts[space.id], data.stock_of.get(kind, kind)
    if space.kind == "staging" and stock != REGIMENT:
        return "only Regiments can be in a staging area"
    there = row[GARRISON] + row[DISABLED[GARRISON]] if stock == GARRISON else row[kind]
    if stock in (GARRISON, *OBSTACLES) and there + n > 1:
        return f"a district holds one {wording.name_of(data, stock)} at most"
    return None


def violations(data: BudapestData, position: Position) -> list[str]:
    found = [
        f"spaces.{space.id}: {fault}."
        for space in data.board.spaces
        for kind in compress(position.counts[space.id], position.counts[space.id].values())
        if (fault := stacking_fault(data, position, space, kind))
    ]
    for family in data.families:
        missing, total = hidden.unaccounted(data, position, family), sum(family.counts.values())
        found += [
            f"The game has {family.counts[kind]} of {kind}, but the spaces and boxes hold more."
            for kind, n in missing.items()
            if n < 0
        ]
        if (held := total - sum(missing.values()) + _face_down(data, position, family)) != total:
            found.append(
                f"The game has {total} {family.name}, but the spaces and boxes hold {held}."
            )
    found += off_track(TRACKS, position)
    if len(data.rounds) < position.tracks[ROUND] <= TRACKS[ROUND].high:
        found.append(f"tracks.round: the game has only {len(data.rounds)} rounds.")
    if position.tracks[SEATS] not in (1, 2):
        found.append("revolutionary_seats: this should be 1 or 2.")
    if position.flags[PHASE] not in PHASES or position.flags[HEADLINE] not in ("", *data.headlines):
        found.append("The phase or the Headline is not one of this game's.")
    return found


def write(data: BudapestData, position: Position) -> dict[str, Any]:
    flags, tracks = position.flags, position.tracks
    spaces = {
        space.id: {
            "pieces": state.held(position, space.id, data.pieces),
            "markers": state.held(position, space.id, OBSTACLES),
        }
        for space in data.board.spaces
    }
    optional = {
        HEADLINE: flags[HEADLINE],
        RESOLVED: bool(flags[RESOLVED]),
        PASSED: flags[PASSED].split(),
        UP: flags[UP],
        NEXT_REBEL: flags[NEXT_REBEL],
        ROLLS: tracks[ROLLS],
        PICKS: tracks[PICKS],
        WINNERS: flags[WINNERS].split(),
    }
    return {
        "game": "budapest",
        SEATS: tracks[SEATS],
        "spaces": {space: {k: v for k, v in parts.items() if v} for space, parts in spaces.items()},
        "boxes": {
            box: state.held(position, box, kinds)
            for box, kinds in data.boxes.items()
            if box != MARKERS
        },
        "tracks": {name: tracks[name] for name in TRACKS},
        PHASE: flags[PHASE],
        "scores": state.scores(data, position),
    } | {key: value for key, value in optional.items() if value}
