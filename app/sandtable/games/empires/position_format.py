"""A position as JSON, both ways, and what makes one impossible."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache, partial
from typing import Annotated, Any

from pydantic import Field

from sandtable.core.chance import PICKS, ROLLS
from sandtable.core.errors import InputError
from sandtable.core.position import Position
from sandtable.core.table import DRAWN, WINNERS
from sandtable.files.validation import Form, parse, plain, resolve, resolve_keys
from sandtable.games.empires import state
from sandtable.games.empires.data import FACTIONS, EmpiresData
from sandtable.games.empires.legality import HOSTS
from sandtable.games.empires.referee import AXIS

_MOST = state.MOST + 1
_PLAIN = {
    state.TURN: range(1, 61),
    state.US_ENTRY: range(state.LOWEST_ENTRY, state.HIGHEST_ENTRY + 1),
    state.THRESHOLD: range(state.HIGHEST_ENTRY + 1),
    **dict.fromkeys(state.COUNTERS, range(_MOST)),
}
_ENTRIES_KEPT = 1024
"""Opening a save checks the same entries again after each step."""
_BATTLE_LISTS = (state.BATTLES, state.DECISIVE, state.WON, state.LOST)
SIDES = ("allies", "axis", "neutral")
Numbers = Annotated[dict[str, int], Field(default_factory=dict)]
Words = Annotated[list[str], Field(default_factory=list)]
Names = Annotated[dict[str, str], Field(default_factory=dict)]


class _EmpiresPosition(Form):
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
    news: list[tuple[Annotated[int, Field(ge=1, le=60)], str]] = Field(default_factory=list)
    battles: Words
    decisive: Words
    won: Words
    lost: Words
    picks: Annotated[int, Field(ge=0)] = 0
    rolls: Annotated[int, Field(ge=0)] = 0
    winners: Words
    scores: Any = None


@lru_cache(maxsize=32)
def _groups(data: EmpiresData) -> dict[str, dict[str, range]]:
    """The keys of the file whose entries are each a track, named `key:entry`."""
    return {
        "taken": dict.fromkeys(data.policies, range(61)),
        "spent": dict.fromkeys(FACTIONS, range(_MOST)),
        "points": dict.fromkeys(FACTIONS, range(-_MOST, _MOST)),
        "fleet": dict.fromkeys(state.FLEET_FATES, range(_MOST)),
        **{
            which: {route: range(limit + 1) for route, limit in data.route_limits.items()}
            for which in ("sent", "sunk", "last")
        },
    }


@lru_cache(maxsize=32)
def spans(data: EmpiresData) -> dict[str, range]:
    """The values that each track may have."""
    return {
        **_PLAIN,
        state.SCRIPTED: range(2),
        **dict.fromkeys(state.DATED, range(61)),
        **{
            f"{key}:{name}": span
            for key, group in _groups(data).items()
            for name, span in group.items()
        },
    }


def _fates(data: EmpiresData) -> tuple[str, ...]:
    return "", state.ABSENT, state.MERGED, *data.nations


def _read_tracks(data: EmpiresData, form: _EmpiresPosition) -> dict[str, int]:
    tracks = dict.fromkeys(
        spans(data),
        0,
    ) | {state.TURN: 1, ROLLS: form.rolls, PICKS: form.picks}
    tracks[state.SCRIPTED] = int(form.script)
    tracks |= resolve_keys(form.tracks, _PLAIN, "tracks", "track")
    tracks |= resolve_keys(form.flags, state.DATED, "flags", "flag")
    for key, group in _groups(data).items():
        entries = resolve_keys(getattr(form, key), group, key, "entry")
        tracks |= {f"{key}:{name}": value for name, value in entries.items()}
    return tracks


def _read_world(data: EmpiresData, form: _EmpiresPosition) -> dict[str, str]:
    flags = {f"side:{each.id}": str(each.side) for each in data.world.nations}
    flags |= {f"fate:{each.id}": state.ABSENT * each.absent for each in data.world.nations}
    flags |= {f"holder:{each.id}": each.owner for each in data.world.territories}
    for key, given, names, values in (
        ("side", form.sides, data.nations, SIDES),
        (
            "fate",
            form.fates,
            data.nations,
            _fates(data),
        ),
        ("holder", form.holders, data.territories, tuple(data.nations)),
    ):
        for name, value in resolve_keys(given, names, f"{key}s", "place").items():
            flags[f"{key}:{name}"] = resolve(value, values, f"{key}s.{name}", key)
    wars = {
        state.pair(*(resolve(name, data.nations, "wars", "nation") for name in war))
        for war in (data.world.start_wars if form.wars is None else form.wars)
    }
    return flags | {state.WARS: " ".join(sorted(wars))}


def _read_the_war(data: EmpiresData, form: _EmpiresPosition) -> dict[str, str]:
    """The headlines and battles of the script."""
    lists = {
        key: sorted({resolve(word, data.battles, key, "battle") for word in getattr(form, key)})
        for key in _BATTLE_LISTS
    }
    lists[state.ARMIES] = sorted({data.battles[each].army for each in lists[state.BATTLES]})
    lists[state.NEWS] = [f"{n}:{resolve(w, data.news, 'news', 'headline')}" for n, w in form.news]
    return {flag: " ".join(words) for flag, words in lists.items()}


def read(data: EmpiresData, document: Mapping[str, Any]) -> Position:
    form = parse(_EmpiresPosition, document)
    if plain(form.game) != "empires":
        raise InputError("game: this is not a position of Empires of History.")
    causes = (AXIS, *data.policies)
    flags = _read_world(data, form) | {
        state.STEP: resolve(form.step, state.STEPS, "step", "step"),
        state.USED: " ".join(
            sorted({resolve(w, data.policies, "used", "option") for w in form.used})
        ),
        state.CUT: " ".join(
            sorted({resolve(w, data.route_limits, "cut", "route") for w in form.cut})
        ),
        state.HOST: form.host and resolve(form.host, HOSTS, "host", "host"),
        state.US_HISTORY: " ".join(
            f"{turn}:{resolve(cause, causes, 'us_history', 'cause')}:{by}"
            for turn, cause, by in form.us_history
        ),
        WINNERS: " ".join(resolve(w, (*FACTIONS, DRAWN), WINNERS, "nation") for w in form.winners),
    }
    flags |= _read_the_war(data, form)
    position = Position(
        {space.id: {} for space in data.board.spaces}, _read_tracks(data, form), flags
    )
    if faults := violations(data, position) or list(_against_itself(data, position)):
        raise InputError(faults[0])
    return position


def _against_itself(data: EmpiresData, position: Position) -> Iterator[str]:
    """These are not violations, since an old save may hold them and must still open."""
    for nation in data.nations:
        if state.listed(position, state.WARS, state.pair(nation, nation)):
            yield f"wars: {data.names[nation]} cannot be at war with itself."
        if state.fate(position, nation) == nation:
            yield f"fates.{nation}: a nation cannot conquer itself."


def write(data: EmpiresData, position: Position) -> dict[str, Any]:
    tracks, flags = position.tracks, position.flags
    document = {
        "game": "empires",
        "script": bool(tracks[state.SCRIPTED]),
        "step": flags[state.STEP],
        "tracks": {name: tracks[name] for name in _PLAIN},
        "sides": {n: state.side(position, n) for n in data.nations},
        "fates": {
            n: state.fate(position, n)
            for n, each in data.nations.items()
            if each.absent or state.fate(position, n)
        },
        "holders": {each: state.holder(position, each) for each in data.territories},
        "flags": {name: tracks[name] for name in state.DATED if tracks[name]},
        **{
            key: {name: value for name in group if (value := tracks[f"{key}:{name}"])}
            for key, group in _groups(data).items()
        },
        "used": flags[state.USED].split(),
        "cut": flags[state.CUT].split(),
        "host": flags[state.HOST],
        "us_history": [list(shift) for shift in state.us_history(position)],
        "news": [list(each) for each in state.headlines(position)],
        **{key: flags[key].split() for key in _BATTLE_LISTS},
        "picks": tracks[PICKS],
        "rolls": tracks[ROLLS],
        "winners": flags[WINNERS].split(),
        "scores": state.scores(position),
    }
    wars = [list(war) for war in state.wars(position)]
    return {key: value for key, value in document.items() if value} | {"wars": wars}


@lru_cache(maxsize=_ENTRIES_KEPT)
def _is_shift(data: EmpiresData, entry: str) -> bool:
    turn, _, rest = entry.partition(":")
    cause, _, by = rest.partition(":")
    figures = turn.isdecimal() and by.removeprefix("-").isdecimal()
    return figures and len(entry) < 40 and (cause == AXIS or cause in data.policies)


@lru_cache(maxsize=_ENTRIES_KEPT)
def _is_headline(data: EmpiresData, entry: str) -> bool:
    turn, _, name = entry.partition(":")
    return turn.isdecimal() and len(turn) < 3 and name in data.news


@lru_cache(maxsize=_ENTRIES_KEPT)
def _is_war(data: EmpiresData, war: str) -> bool:
    a, _, b = war.partition("/")
    return a in data.nations and b in data.nations and a <= b


def _strange_flags(data: EmpiresData, flags: Mapping[str, str]) -> Iterator[str]:
    for nation in data.nations:
        if flags[f"side:{nation}"] not in SIDES or flags[f"fate:{nation}"] not in _fates(data):
            yield nation
    yield from (each for each in data.territories if flags[f"holder:{each}"] not in data.nations)
    checks: tuple[tuple[str, Callable[[str], bool]], ...] = (
        (state.WARS, partial(_is_war, data)),
        (state.US_HISTORY, partial(_is_shift, data)),
        (state.NEWS, partial(_is_headline, data)),
        *((key, data.battles.__contains__) for key in _BATTLE_LISTS),
        (state.USED, data.policies.__contains__),
        (state.CUT, data.route_limits.__contains__),
        (WINNERS, (*FACTIONS, DRAWN).__contains__),
    )
    for flag, is_sound in checks:
        if not all(map(is_sound, flags[flag].split())):
            yield flag
    if flags[state.STEP] not in state.STEPS:
        yield state.STEP
    if flags[state.HOST] not in ("", *HOSTS):
        yield state.HOST


def violations(data: EmpiresData, position: Position) -> list[str]:
    tracks = position.tracks
    faults = [
        f"{name}: that is not a possible value." for name in _strange_flags(data, position.flags)
    ]
    faults += [
        f"{name.replace(':', '.', 1)}: it must be from {span[0]} to {span[-1]}."
        for name, span in spans(data).items()
        if tracks[name] not in span
    ]
    return faults or list(_contradictions(data, position))


def _contradictions(data: EmpiresData, position: Position) -> Iterator[str]:
    tracks = position.tracks
    if tracks[state.TURN] > state.last_turn(position):
        yield f"turn: the last is {state.last_turn(position)}."
    if tracks["free_polish_units"] > tracks["free_polish_max"]:
        yield "free_polish_units: more are in play than free_polish_max allows."
    for giver, to in data.routes:
        if state.in_transit(position, giver, to) < 0:
            yield f"sunk.{giver}:{to}: more was sunk than was sent."
    for nation in FACTIONS if tracks[state.SCRIPTED] else ():
        if tracks[f"spent:{nation}"] > data.history.allowance[nation]:
            yield f"spent.{nation}: its allowance is {data.history.allowance[nation]}."
