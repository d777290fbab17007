"""The names of the sides, counters, markers, boxes, tracks and flags."""

from typing import NamedTuple

from sandtable.core.tracks import Track
from sandtable.games.turkestan.data import INCIDENTS, ROUTE, SUBS, TYPES

RUSSIA, KHANATES = FACTIONS = ("russia", "khanates")
OTHER = {RUSSIA: KHANATES, KHANATES: RUSSIA}
SIDE_NAME = {RUSSIA: "Russia", KHANATES: "the Khanates"}
RUSSIAN = tuple(sub.id for sub in SUBS.values() if sub.group == "russian")
KHANS = tuple(sub.id for sub in SUBS.values() if sub.group == "khanate")
CAUCASUS, PERSIA, BRITISH = "caucasus", "persia", "british"


class Unit(NamedTuple):
    """A kind of counter."""

    sub: str
    type: str
    name: str
    strength: int
    move: int
    field: bool
    stock: int


_PROPER_NOUNS = ("cossack", "brigade")
UNITS = {
    f"{sub.id}_{kind}": Unit(
        sub.id,
        kind,
        f"{sub.name} {TYPES[kind].name if kind in _PROPER_NOUNS else TYPES[kind].name.lower()}",
        TYPES[kind].strength,
        TYPES[kind].move,
        kind not in ("garrison", "engineer"),
        n,
    )
    for sub in SUBS.values()
    for kind, n in sub.units.items()
}
ENGINEER, KAUFMANN = "caucasus_engineer", "von_kaufmann"
COUNTERS = {kind: unit.stock for kind, unit in UNITS.items()} | {KAUFMANN: 1}

HOLY_WAR = "holy_war"
MARKER = {sub: f"marker_{sub}" for sub in (*SUBS, HOLY_WAR)}
ACTIVATES = {marker: sub for sub, marker in MARKER.items()}
COMMAND_MARKERS = {marker: 1 + (sub in (*RUSSIAN, BRITISH)) for sub, marker in MARKER.items()}

ABJECT_LESSON, AGENT, AMBUSH = "abject_lesson", "agent", "ambush"
FORCED_MARCH, DIPLOMACY, FACE_DOWN = "forced_march", "diplomacy", "incident"

STOCK, CUP, ASIDE, POOL, KHANATE_SET, DRAWN = "stock", "cup", "aside", "pool", "set", "drawn"
HAND = {side: f"hand_{side}" for side in FACTIONS}
BOXES = (
    {STOCK: tuple(COUNTERS)}
    | dict.fromkeys((CUP, *HAND.values()), (*INCIDENTS, FACE_DOWN))
    | dict.fromkeys((ASIDE, POOL, KHANATE_SET, DRAWN), tuple(COMMAND_MARKERS))
)


TURN, LAST_TURN, INDEX, RAILHEAD = "turn", "last_turn", "great_game", "railhead"
TARGET, RAIL_TARGET, KHANATE_PICKS = "target", "target_with_railroad", "khanate_picks"
OP = {side: f"{side}_op" for side in FACTIONS}
TRACKS = {
    TURN: Track("Turn", 1, 8, 1),
    LAST_TURN: Track("Last turn", 1, 8, 8),
    INDEX: Track("Great Game index", 0, 10, 0),
    OP[RUSSIA]: Track("Russian OP", 0, 15, 0),
    OP[KHANATES]: Track("Khanate OP", 0, 15, 0),
    RAILHEAD: Track("Railroad hexes built", 0, len(ROUTE), 0),
    KHANATE_PICKS: Track("Khanate markers in the pool", 0, 6, 0),
    TARGET: Track("Russia's target", 0, 40, 16),
    RAIL_TARGET: Track("Target with the railroad", 0, 40, 10),
}

RAILROAD, MORALE, REORGANIZATION, WAR = OPTIONS = (
    "railroad",
    "morale",
    "reorganization",
    "anglo_russian_war",
)
OPENING_RULES, TOOK_FORTRESS, OPEN_WAR, APOCALYPSE = FACTS = (
    "opening_rules",
    "took_fortress",
    "open_war",
    "apocalypse",
)
"""Tracks that are 0 or 1, as the options are."""

PHASE, INITIATIVE, DRAWER, PERSIAN_FRIEND = "phase", "initiative", "drawer", "persian_friend"
ARRIVED, FOUGHT = "arrived", "fought"
PHASES = {
    "initiative": "Initiative",
    "incidents": "Incidents",
    "russian_outfitting": "Russian outfitting",
    "khanate_outfitting": "Khanate outfitting",
    "command": "Command markers",
    "first_activation": "Operations",
    "operations": "Operations",
    "attrition": "Attrition",
    "end": "End of the turn",
}


def name_of(kind: str) -> str:
    if kind in UNITS:
        return UNITS[kind].name
    if sub := ACTIVATES.get(kind):
        return SUBS[sub].name if sub in SUBS else "Holy War"
    return "Incident marker" if kind == FACE_DOWN else kind.replace("_", " ").title()
