"""What edit mode can change."""

from collections.abc import Iterable, Mapping

from sandtable.core.commands import Command, SetFlag, SetTrack
from sandtable.core.display import Setting
from sandtable.core.position import Position
from sandtable.core.wording import capital
from sandtable.games.empires import state
from sandtable.games.empires.data import FACTIONS, PARTISANS, EmpiresData
from sandtable.games.empires.legality import HOSTS

_SIDES = {"allies": "Allies", "axis": "Axis", "neutral": "Neutral"}
_WAR_DATES = {
    "germany_declared_on_russia": "Germany on Russia",
    "russia_declared_on_germany": "Russia on Germany",
    "russia_declared_on_japan": "Russia on Japan",
}
"""What Russia's ceiling is reckoned from."""
_FACTS = {
    "vichy_declared": "Vichy has been set up",
    "japan_occupied_indies": "Japan chose the Indies",
    "limited_war": "Border war",
    "russia_borders_bulgaria": "Russia beside Bulgaria",
    PARTISANS: "Yugoslav partisans",
    "warsaw_partisans": "Partisans near Warsaw",
    "rail_cut_france": "French railways cut",
    "rail_cut_poland": "Polish railways cut",
}


def _number(position: Position, group: str, name: str, track: str, span: Iterable[int]) -> Setting:
    old = position.tracks[track]
    return Setting.number(group, name, track, old, sorted({*span, old}))


def _word(
    position: Position, group: str, name: str, flag: str, labels: Mapping[str, str]
) -> Setting:
    old = position.flags[flag]
    choices = {capital(label): (SetFlag(flag, old, new),) for new, label in labels.items()}
    return Setting(group, name, capital(labels[old]), dict(choices))


def _whether(position: Position, group: str, name: str, track: str) -> Setting:
    old = position.tracks[track]
    yes = SetTrack(track, old, old or position.tracks[state.TURN])
    choices = {"No": (SetTrack(track, old, 0),), "Yes": (yes,)}
    return Setting(group, name, "Yes" if old else "No", dict(choices))


def _war(data: EmpiresData, position: Position, nation: str, other: str) -> Setting:
    old, war = position.flags[state.WARS], state.pair(nation, other)
    rest = set(old.split()) - {war}
    choices = {
        label: (SetFlag(state.WARS, old, " ".join(sorted(wars))),)
        for label, wars in (("Peace", rest), ("War", rest | {war}))
    }
    now = "War" if state.at_war(position, nation, other) else "Peace"
    return Setting("Wars", capital(data.names[other]), now, dict(choices))


def _nation(data: EmpiresData, position: Position, nation: str) -> list[Setting]:
    others = [other for other in data.nations if other != nation]
    fates = {"": "In play", state.ABSENT: "Not in play", state.MERGED: "Merged"}
    fates |= {other: f"Conquered by {data.names[other]}" for other in others}
    if state.fate(position, nation) == nation:
        fates[nation] = "Conquered by itself"
    found = [
        _word(position, "Nation", "Side", f"side:{nation}", _SIDES),
        _word(position, "Nation", "State", f"fate:{nation}", fates),
    ]
    found += [
        _whether(position, "Options taken", each.label, f"taken:{each.id}")
        for each in data.policies_of.get(nation, ())
        if each.when == "first"
    ]
    powers = (*FACTIONS, "usa", "germany", "italy", "japan", *state.enemies(position, nation))
    return found + [_war(data, position, nation, other) for other in others if other in powers]


def settings(data: EmpiresData, position: Position, place: str) -> list[Setting]:
    if place in data.territories:
        nations = {nation: data.names[nation] for nation in data.nations}
        return [_word(position, "Territory", "Held by", f"holder:{place}", nations)]
    if place:
        return _nation(data, position, place)
    entry = range(state.LOWEST_ENTRY, state.HIGHEST_ENTRY + 1)
    turns = range(state.last_turn(position) + 1)
    hosts = {"": "None"} | {nation: data.names[nation] for nation in HOSTS}
    return [
        _number(position, "The war", "Turn", state.TURN, range(1, state.last_turn(position) + 1)),
        _number(position, "United States", "US Entry", state.US_ENTRY, entry),
        _number(position, "United States", "Enters at (0: never)", state.THRESHOLD, range(41)),
        _whether(position, "United States", "At war", state.US_AT_WAR),
        *(_number(position, "Turn declared (0: not)", n, t, turns) for t, n in _WAR_DATES.items()),
        *(_whether(position, "Facts", name, track) for track, name in _FACTS.items()),
        _word(position, "Facts", "Free Poles' host", state.HOST, hosts),
        *(_number(position, "Tallies", n, track, range(61)) for track, n in state.COUNTERS.items()),
    ]


def repair(position: Position) -> list[Command]:
    """Drop a nation's war on itself, which an old save may hold."""
    old = position.flags[state.WARS]
    new = " ".join(state.pair(a, b) for a, b in state.wars(position))
    return [SetFlag(state.WARS, old, new)] if new != old else []
