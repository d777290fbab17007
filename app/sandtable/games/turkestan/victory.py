"""Victory points (5.2, 26.6)."""

from sandtable.core.position import Position
from sandtable.games.turkestan.components import (
    INDEX,
    KHANATES,
    LAST_TURN,
    RAIL_TARGET,
    RAILHEAD,
    RAILROAD,
    RUSSIA,
    TARGET,
)
from sandtable.games.turkestan.data import TurkestanData
from sandtable.games.turkestan.house_rules import PENALTY_ABOVE

NO_RAILROAD = -6
RAIL_POINTS = {"geok_tepe": -3, "merv": 0, "bokhara": 3, "samarkand": 6, "khokand": 9}


def target(position: Position) -> int:
    return position.tracks[RAIL_TARGET if position.tracks[RAILROAD] else TARGET]


def parts(data: TurkestanData, position: Position) -> dict[str, int]:
    flags, tracks = position.flags, position.tracks
    free = data.house[PENALTY_ABOVE]
    ports = [at for at in data.prizes if at not in data.fortresses]
    found = {
        "Fortresses": sum(data.places[at].vp for at in data.fortresses if flags[at] == RUSSIA),
        "Ports lost": -sum(data.places[at].vp for at in ports if flags[at] != RUSSIA),
        f"Index above {free}": -max(0, tracks[INDEX] - free),
    }
    if tracks[RAILROAD] and tracks[LAST_TURN] == 8:
        line = data.route[: tracks[RAILHEAD]]
        reached = (points for stop, points in RAIL_POINTS.items() if data.hex_of[stop] in line)
        found["Railroad"] = max(reached, default=NO_RAILROAD)
    return found


def parts_by_place(data: TurkestanData, position: Position) -> dict[str, int]:
    """The same points, with each fortress and port named, for a player to read."""
    found = {
        f"Control of {data.names[at]}": data.places[at].vp * (1 if at in data.fortresses else -1)
        for at in data.prizes
        if (position.flags[at] == RUSSIA) == (at in data.fortresses)
    }
    _, _, index, *railroad = parts(data, position).values()
    found["The penalty for the Great Game index"] = index
    found["The score for the railroad"] = sum(railroad)
    return {name: points for name, points in found.items() if points}


def scores(data: TurkestanData, position: Position) -> dict[str, int]:
    points = sum(parts(data, position).values())
    return {RUSSIA: points, KHANATES: 2 * target(position) - 1 - points}


def winner(data: TurkestanData, position: Position) -> str:
    return RUSSIA if scores(data, position)[RUSSIA] >= target(position) else KHANATES
