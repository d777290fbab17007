"""What edit mode can set."""

from sandtable.core.commands import Command, Move, SetFlag, SetTrack
from sandtable.core.display import Choices, Setting
from sandtable.core.position import Position
from sandtable.games.turkestan.components import (
    CUP,
    ENGINEER,
    FACTIONS,
    HAND,
    KAUFMANN,
    KHANATE_PICKS,
    OPTIONS,
    PERSIAN_FRIEND,
    RAILROAD,
    STOCK,
)
from sandtable.games.turkestan.data import TurkestanData
from sandtable.games.turkestan.forces import Forces, out_of_bounds


def _count(
    data: TurkestanData, position: Position, place: str, kind: str, home: str, group: str
) -> list[Setting]:
    here, spare = position.counts[place][kind], position.counts[home][kind]
    choices: Choices = {str(n): (Move(place, home, kind, kind, here - n),) for n in range(here)}
    choices[str(here)] = ()
    choices |= {str(here + n): (Move(home, place, kind, kind, n),) for n in range(1, spare + 1)}
    return [Setting(group, data.name_of(kind), str(here), choices, kind)] * (len(choices) > 1)


def _side(position: Position, flag: str, group: str, name: str) -> Setting:
    old = position.flags[flag]
    choices: Choices = {side.title(): (SetFlag(flag, old, side),) for side in FACTIONS}
    return Setting(group, name, old.title(), choices)


def _in_hex(data: TurkestanData, position: Position, at: str) -> list[Setting]:
    forces = Forces(data, position)
    found = [_side(position, at, "Control", "Controlled by")] if at in data.prizes else []
    for kind in data.counters:
        if kind == KAUFMANN:
            fits = forces.sub_at(at) in data.russian
        else:
            sub = data.units[kind].sub
            fits = forces.room_for(sub, at) and at not in out_of_bounds(data, sub)
        if fits and (kind != ENGINEER or position.tracks[RAILROAD]):
            found += _count(data, position, at, kind, STOCK, "Counters")
    return found


def settings(data: TurkestanData, position: Position, place: str) -> list[Setting]:
    if place:
        return _in_hex(data, position, place)
    found = []
    for name, track in data.tracks.items():
        old, values = position.tracks[name], range(track.low, track.high + 1)
        if name != KHANATE_PICKS:
            found.append(Setting.number("Tracks", track.name, name, old, values))
    found.append(_side(position, PERSIAN_FRIEND, "Tracks", "Persia's friend"))
    for name in OPTIONS:
        old, labels = position.tracks[name], ("Off", "On")
        choices: Choices = {label: (SetTrack(name, old, n),) for n, label in enumerate(labels)}
        found.append(Setting("Optional rules", data.name_of(name), labels[old], choices))
    for side, hand in HAND.items():
        for kind in data.incidents:
            found += _count(data, position, hand, kind, CUP, f"Incident markers: {side.title()}")
    return found


def repair(data: TurkestanData, position: Position) -> list[Command]:
    """A place belongs to the side whose units are in it, and von Kaufmann is never alone."""
    forces = Forces(data, position)
    found: list[Command] = [
        SetFlag(at, position.flags[at], side)
        for at in data.prizes
        if at in forces.units and (side := forces.side_of(forces.sub_at(at))) != position.flags[at]
    ]
    if to := forces.kaufmanns_refuge():
        found.append(Move(forces.kaufmann, to, KAUFMANN, KAUFMANN, 1))
    return found
