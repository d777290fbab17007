"""A position as JSON, both ways, and what makes one impossible."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from pydantic import Field

from sandtable.core.chance import ROLLS
from sandtable.core.errors import InputError
from sandtable.core.position import Position
from sandtable.core.table import DRAWN, WINNERS
from sandtable.files.validation import Form, parse, plain, resolve, resolve_keys
from sandtable.games.empires import state
from sandtable.games.empires.data import (
    BOARD,
    FACTIONS,
    HISTORY,
    NAMES,
    NATIONS,
    POLICIES,
    ROUTES,
    TERRITORIES,
    WORLD,
)
from sandtable.games.empires.legality import HOSTS
from sandtable.games.empires.referee import AXIS

_MOST = state.MOST + 1
_ROUTES = {f"{giver}:{to}": policy.limits[to] for (giver, to), policy in ROUTES.items()}
_PLAIN = {
    state.TURN: range(1, 61),
    state.US_ENTRY: range(state.LOWEST_ENTRY, state.HIGHEST_ENTRY + 1),
    state.THRESHOLD: range(state.HIGHEST_ENTRY + 1),
    **dict.fromkeys(state.COUNTERS, range(_MOST)),
}
_GROUPS = {
    "taken": dict.fromkeys(POLICIES, range(61)),
    "spent": dict.fromkeys(FACTIONS, range(_MOST)),
    "points": dict.fromkeys(FACTIONS, range(-_MOST, _MOST)),
    "fleet": dict.fromkeys(state.FLEET_FATES, range(_MOST)),
    **{
        which: {route: range(limit + 1) for route, limit in _ROUTES.items()}
        for which in ("sent", "sunk", "last")
    },
}
"""The keys of the file whose entries are each a track, named `key:entry`."""
TRACKS = {
    **_PLAIN,
    state.SCRIPTED: range(2),
    **dict.fromkeys(state.DATED, range(61)),
    **{f"{key}:{name}": span for key, group in _GROUPS.items() for name, span in group.items()},
}
SIDES = ("allies", "axis", "neutral")
FATES = ("", state.ABSENT, state.MERGED, *NATIONS)
Numbers = Annotated[dict[str, int], Field(default_factory=dict)]
Words = Annotated[list[str], Field(default_factory=list)]
Names = Annotated[dict[str, str], Field(default_factory=dict)]


class _PositionForm(Form):
    game: str
    title: str = ""
    note: str | list[str] = ""
    script: bool = False
    step: str = state.STEPS[0]
    tracks: Numbers
    wars: list[tuple[str, str]] | None = None
    sides: Names
    fates: Names
    holders: Names
    flags: Numbers
    taken: Numbers
    spent: Numbers
    points: Numbers
    fleet: Numbers
    sent: Numbers
    sunk: Numbers
    last: Numbers
    used: Words
    cut: Words
    host: str = ""
    us_history: list[tuple[int, str, int]] = Field(default_factory=list)
    rolls: Annotated[int, Field(ge=0)] = 0
    winners: Words
    scores: Any = None


def _read_tracks(form: _PositionForm) -> dict[str, int]:
    tracks = dict.fromkeys(TRACKS, 0) | {state.TURN: 1, ROLLS: form.rolls}
    tracks[state.SCRIPTED] = int(form.script)
    tracks |= resolve_keys(form.tracks, _PLAIN, "tracks", "track")
    tracks |= resolve_keys(form.flags, state.DATED, "flags", "flag")
    for key, group in _GROUPS.items():
        entries = resolve_keys(getattr(form, key), group, key, "entry")
        tracks |= {f"{key}:{name}": value for name, value in entries.items()}
    return tracks


def _read_world(form: _PositionForm) -> dict[str, str]:
    flags = {f"side:{each.id}": str(each.side) for each in WORLD.nations}
    flags |= {f"fate:{each.id}": state.ABSENT * each.absent for each in WORLD.nations}
    flags |= {f"holder:{each.id}": each.owner for each in WORLD.territories}
    for key, given, names, values in (
        ("side", form.sides, NATIONS, SIDES),
        ("fate", form.fates, NATIONS, FATES),
        ("holder", form.holders, TERRITORIES, tuple(NATIONS)),
    ):
        for name, value in resolve_keys(given, names, f"{key}s", "place").items():
            flags[f"{key}:{name}"] = resolve(value, values, f"{key}s.{name}", key)
    wars = {
        state.pair(*(resolve(name, NATIONS, "wars", "nation") for name in war))
        for war in (WORLD.start_wars if form.wars is None else form.wars)
    }
    return flags | {state.WARS: " ".join(sorted(wars))}


def read(data: Mapping[str, Any]) -> Position:
    form = parse(_PositionForm, data)
    if plain(form.game) != "empires":
        raise InputError("game: this is not a position of Empires of History.")
    causes = (AXIS, *POLICIES)
    flags = _read_world(form) | {
        state.STEP: resolve(form.step, state.STEPS, "step", "step"),
        state.USED: " ".join(sorted({resolve(w, POLICIES, "used", "option") for w in form.used})),
        state.CUT: " ".join(sorted({resolve(w, _ROUTES, "cut", "route") for w in form.cut})),
        state.HOST: form.host and resolve(form.host, HOSTS, "host", "host"),
        state.US_HISTORY: " ".join(
            f"{turn}:{resolve(cause, causes, 'us_history', 'cause')}:{by}"
            for turn, cause, by in form.us_history
        ),
        WINNERS: " ".join(resolve(w, (*FACTIONS, DRAWN), WINNERS, "nation") for w in form.winners),
    }
    position = Position({space.id: {} for space in BOARD.spaces}, _read_tracks(form), flags)
    if faults := violations(position) or list(_against_itself(position)):
        raise InputError(faults[0])
    return position


def _against_itself(position: Position) -> Iterator[str]:
    """These are not violations, since an old save may hold them and must still open."""
    for nation in NATIONS:
        if state.listed(position, state.WARS, state.pair(nation, nation)):
            yield f"wars: {NAMES[nation]} cannot be at war with itself."
        if state.fate(position, nation) == nation:
            yield f"fates.{nation}: a nation cannot conquer itself."


def write(position: Position) -> dict[str, Any]:
    tracks, flags = position.tracks, position.flags
    data = {
        "game": "empires",
        "script": bool(tracks[state.SCRIPTED]),
        "step": flags[state.STEP],
        "tracks": {name: tracks[name] for name in _PLAIN},
        "sides": {n: state.side(position, n) for n in NATIONS},
        "fates": {
            n: state.fate(position, n)
            for n, each in NATIONS.items()
            if each.absent or state.fate(position, n)
        },
        "holders": {each: state.holder(position, each) for each in TERRITORIES},
        "flags": {name: tracks[name] for name in state.DATED if tracks[name]},
        **{
            key: {name: value for name in group if (value := tracks[f"{key}:{name}"])}
            for key, group in _GROUPS.items()
        },
        "used": flags[state.USED].split(),
        "cut": flags[state.CUT].split(),
        "host": flags[state.HOST],
        "us_history": [list(shift) for shift in state.us_history(position)],
        "rolls": tracks[ROLLS],
        "winners": flags[WINNERS].split(),
        "scores": state.scores(position),
    }
    return {key: value for key, value in data.items() if value} | {"wars": state.wars(position)}


def _is_shift(entry: str) -> bool:
    turn, _, rest = entry.partition(":")
    cause, _, by = rest.partition(":")
    figures = turn.isdecimal() and by.removeprefix("-").isdecimal()
    return figures and len(entry) < 40 and (cause == AXIS or cause in POLICIES)


def _is_war(war: str) -> bool:
    a, _, b = war.partition("/")
    return a in NATIONS and b in NATIONS and a <= b


def _strange_flags(flags: Mapping[str, str]) -> Iterator[str]:
    for nation in NATIONS:
        if flags[f"side:{nation}"] not in SIDES or flags[f"fate:{nation}"] not in FATES:
            yield nation
    yield from (each for each in TERRITORIES if flags[f"holder:{each}"] not in NATIONS)
    for flag, is_sound in (
        (state.WARS, _is_war),
        (state.US_HISTORY, _is_shift),
        (state.USED, POLICIES.__contains__),
        (state.CUT, _ROUTES.__contains__),
        (WINNERS, (*FACTIONS, DRAWN).__contains__),
    ):
        if not all(map(is_sound, flags[flag].split())):
            yield flag
    if flags[state.STEP] not in state.STEPS:
        yield state.STEP
    if flags[state.HOST] not in ("", *HOSTS):
        yield state.HOST


def violations(position: Position) -> list[str]:
    tracks = position.tracks
    faults = [f"{name}: that is not a possible value." for name in _strange_flags(position.flags)]
    faults += [
        f"{name.replace(':', '.', 1)}: it must be from {span[0]} to {span[-1]}."
        for name, span in TRACKS.items()
        if tracks[name] not in span
    ]
    return faults or list(_contradictions(position))


def _contradictions(position: Position) -> Iterator[str]:
    tracks = position.tracks
    if tracks[state.TURN] > state.last_turn(position):
        yield f"turn: the last is {state.last_turn(position)}."
    if tracks["free_polish_units"] > tracks["free_polish_max"]:
        yield "free_polish_units: more are in play than free_polish_max allows."
    for giver, to in ROUTES:
        if state.in_transit(position, giver, to) < 0:
            yield f"sunk.{giver}:{to}: more was sunk than was sent."
    for nation in FACTIONS if tracks[state.SCRIPTED] else ():
        if tracks[f"spent:{nation}"] > HISTORY.allowance[nation]:
            yield f"spent.{nation}: its allowance is {HISTORY.allowance[nation]}."
