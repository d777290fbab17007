"""A position as JSON, both ways, and what makes one impossible."""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field

from sandtable.core.chance import PICKS, ROLLS
from sandtable.core.errors import InputError
from sandtable.core.position import Position
from sandtable.core.table import WINNERS
from sandtable.core.tracks import off_track
from sandtable.files.validation import Count, Form, parse, plain, resolve, resolve_keys
from sandtable.games.turkestan import hidden, victory
from sandtable.games.turkestan.components import (
    ARRIVED,
    ASIDE,
    CUP,
    DRAWER,
    DRAWN,
    FACE_DOWN,
    FACTIONS,
    FACTS,
    FOUGHT,
    INITIATIVE,
    KAUFMANN,
    KHANATE_PICKS,
    KHANATE_SET,
    KHANATES,
    OPTIONS,
    PERSIAN_FRIEND,
    PHASE,
    PHASES,
    POOL,
    RUSSIA,
    STOCK,
)
from sandtable.games.turkestan.data import TurkestanData
from sandtable.games.turkestan.forces import Forces, may_mix, out_of_bounds

Few = Annotated[int, Field(ge=0, le=99)]
_MARKER_BOXES = (ASIDE, POOL, KHANATE_SET, DRAWN)


class _TurkestanPosition(Form):
    game: str
    title: str = ""
    note: str | list[str] = ""
    spaces: dict[str, dict[str, Few]] = Field(default_factory=dict)
    boxes: dict[str, dict[str, Few]] = Field(default_factory=dict)
    tracks: dict[str, int] = Field(default_factory=dict)
    russian_places: list[str] = Field(default_factory=list)
    options: list[str] = Field(default_factory=list)
    phase: str = "initiative"
    initiative: str = ""
    drawer: str = ""
    persian_friend: str = KHANATES
    arrived: list[str] = Field(default_factory=list)
    fought: list[str] = Field(default_factory=list)
    opening_rules: bool = False
    took_fortress: bool = False
    open_war: bool = False
    apocalypse: bool = False
    rolls: Count = 0
    picks: Count = 0
    winners: list[str] = Field(default_factory=list)
    scores: Any = None


def read(data: TurkestanData, document: Mapping[str, Any]) -> Position:
    form = parse(_TurkestanPosition, document)
    if plain(form.game) != "turkestan":
        raise InputError("game: this is not a position of Turkestan.")
    position = Position({at: dict.fromkeys(data.counters, 0) for at in data.around})
    counts = position.counts
    counts |= {box: dict.fromkeys(kinds, 0) for box, kinds in data.boxes.items()}
    options = [resolve(name, OPTIONS, "options", "optional rule") for name in form.options]
    position.tracks = (
        {name: track.start for name, track in data.tracks.items()}
        | resolve_keys(form.tracks, data.tracks, "tracks", "track")
        | {name: int(name in options) for name in OPTIONS}
        | {name: int(getattr(form, name)) for name in (*FACTS, ROLLS, PICKS)}
    )
    prizes = [data.places[at].id for at in data.prizes]
    held = [resolve(name, prizes, "russian_places", "place") for name in form.russian_places]
    position.flags = {
        data.hex_of[name]: RUSSIA if name in held else KHANATES for name in prizes
    } | {
        PHASE: resolve(form.phase, PHASES, PHASE, "phase"),
        INITIATIVE: form.initiative and resolve(form.initiative, FACTIONS, INITIATIVE, "side"),
        DRAWER: form.drawer and resolve(form.drawer, FACTIONS, DRAWER, "side"),
        PERSIAN_FRIEND: resolve(form.persian_friend, FACTIONS, PERSIAN_FRIEND, "side"),
        ARRIVED: " ".join(resolve(sub, data.subs, ARRIVED, "sub-command") for sub in form.arrived),
        FOUGHT: " ".join(word for each in form.fought for word in each.split()),
        WINNERS: " ".join(resolve(side, FACTIONS, WINNERS, "side") for side in form.winners),
    }
    spaces = resolve_keys(form.spaces, data.around, "spaces", "land hex")
    for at, given in spaces.items():
        counts[at] |= resolve_keys(given, data.counters, f"spaces.{at}", "counter")
    boxes = resolve_keys(form.boxes, data.boxes, "boxes", "box")
    for box, given in boxes.items():
        counts[box] |= resolve_keys(given, data.boxes[box], f"boxes.{box}", "counter or marker")
    # What a file does not mention is in its own box.
    for home, family in ((STOCK, data.counters), (ASIDE, data.command_markers)):
        if home not in boxes:
            rows = [counts[place] for place in (*spaces, *data.boxes)]
            for kind, n in family.items():
                counts[home][kind] = max(0, n - sum(row.get(kind, 0) for row in rows))
    if CUP not in boxes:
        missing = {kind: max(0, n) for kind, n in hidden.unaccounted(data, position).items()}
        unseen = sum(counts[box][FACE_DOWN] for box in hidden.HOLDERS)
        counts[CUP] |= {FACE_DOWN: max(0, sum(missing.values()) - unseen)} if unseen else missing
    position.vacant = vacant = dict.fromkeys(data.counters, 0)
    counts |= {at: vacant for at in data.around if counts[at] == vacant}
    if faults := violations(data, position):
        raise InputError(faults[0])
    return position


def _misplaced(forces: Forces, at: str) -> str:
    data = forces.data
    kinds, sub = forces.units[at], forces.sub_at(at)
    if len(kinds) > 1:
        if not all(may_mix(data, sub, data.units[kind].sub) for kind in kinds):
            return "holds sub-commands that may not mix"
        if sum(data.units[kind].type == "garrison" for kind in kinds) > 1:
            return "holds more than one garrison"
    if at in out_of_bounds(data, sub):
        return f"is closed to {data.subs[sub].name}"
    if at in data.prizes and forces.position.flags[at] != forces.side_of(sub):
        return "is not controlled by the side whose units are in it"
    return ""


def violations(data: TurkestanData, position: Position) -> list[str]:
    forces, counts = Forces(data, position), position.counts
    found = [
        f"spaces.{at}: {data.names[at] if at in data.places else f'hex {at}'} {fault}."
        for at in forces.units
        if (fault := _misplaced(forces, at))
    ]
    held = Counter(kind for kinds in forces.units.values() for kind in kinds)
    held[KAUFMANN] += bool(forces.kaufmann)
    for box in (STOCK, *_MARKER_BOXES):
        held.update(counts[box])
    found += [
        f"The game has {n} of {kind}, but the hexes and boxes hold {held[kind]}."
        for kind, n in (data.counters | data.command_markers).items()
        if held[kind] != n
    ]
    missing = hidden.unaccounted(data, position).values()
    if min(missing) < 0 or sum(missing) != sum(counts[box][FACE_DOWN] for box in hidden.HOLDERS):
        found.append("The hands and the cup do not hold the game's incident markers.")
    if position.tracks[KHANATE_PICKS] > sum(counts[KHANATE_SET].values()) or any(
        counts[KHANATE_SET if sub in data.russian else POOL][marker]
        for marker, sub in data.activates.items()
    ):
        found.append("The pool takes Russian markers, and the set enough for the Khanates' picks.")
    if position.flags[DRAWER] not in ("", *FACTIONS):
        found.append("drawer: this is not one of the sides.")
    return found + off_track(data.tracks, position)


def write(data: TurkestanData, position: Position) -> dict[str, Any]:
    flags, tracks = position.flags, position.tracks
    held = {at: {kind: n for kind, n in row.items() if n} for at, row in position.counts.items()}
    optional: dict[str, Any] = {"options": [name for name in OPTIONS if tracks[name]]}
    optional |= {name: flags[name] for name in (INITIATIVE, DRAWER, PERSIAN_FRIEND)}
    optional |= {name: flags[name].split() for name in (ARRIVED, FOUGHT, WINNERS)}
    optional |= {name: bool(tracks[name]) for name in FACTS}
    optional |= {name: tracks[name] for name in (ROLLS, PICKS)}
    return {
        "game": "turkestan",
        "spaces": {at: held[at] for at in data.around if held[at]},
        "boxes": {box: held[box] for box in data.boxes if box not in (STOCK, ASIDE)},
        "tracks": {name: tracks[name] for name in data.tracks},
        "russian_places": [data.places[at].id for at in data.prizes if flags[at] == RUSSIA],
        PHASE: flags[PHASE],
        "scores": victory.scores(data, position),
    } | {key: value for key, value in optional.items() if value}
