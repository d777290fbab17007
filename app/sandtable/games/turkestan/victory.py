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
from sandtable.games.turkestan.data import FORTRESSES, HEX_OF, PLACES, PRIZES, ROUTE

PENALTY_ABOVE = 6
NO_RAILROAD = -6
RAIL_POINTS = {"geok_tepe": -3, "merv": 0, "bokhara": 3, "samarkand": 6, "khokand": 9}


def target(position: Position) -> int:
    return position.tracks[RAIL_TARGET if position.tracks[RAILROAD] else TARGET]


def parts(position: Position) -> dict[str, int]:
    flags, tracks = position.flags, position.tracks
    ports = [at for at in PRIZES if at not in FORTRESSES]
    found = {
        "Fortresses": sum(PLACES[at].vp for at in FORTRESSES if flags[at] == RUSSIA),
        "Ports lost": -sum(PLACES[at].vp for at in ports if flags[at] != RUSSIA),
        f"Index above {PENALTY_ABOVE}": -max(0, tracks[INDEX] - PENALTY_ABOVE),
    }
    if tracks[RAILROAD] and tracks[LAST_TURN] == 8:
        line = ROUTE[: tracks[RAILHEAD]]
        reached = (points for stop, points in RAIL_POINTS.items() if HEX_OF[stop] in line)
        found["Railroad"] = max(reached, default=NO_RAILROAD)
    return found


def scores(position: Position) -> dict[str, int]:
    points = sum(parts(position).values())
    return {RUSSIA: points, KHANATES: 2 * target(position) - 1 - points}


def winner(position: Position) -> str:
    return RUSSIA if scores(position)[RUSSIA] >= target(position) else KHANATES
