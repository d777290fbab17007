"""The names of a position's tracks and flags, and all that follows from them."""

from functools import lru_cache
from typing import Final, NamedTuple

from sandtable.core.position import Position
from sandtable.games.empires.data import FACTIONS, PARTISANS, EmpiresData
from sandtable.games.empires.data_format import Expression

TURN: Final = "turn"
US_ENTRY: Final = "us_entry"
THRESHOLD: Final = "us_threshold"
"""The US Entry at which the United States joins the war. Zero for none."""
SCRIPTED: Final = "script"
STEP: Final = "step"
WARS: Final = "wars"
USED: Final = "used"
CUT: Final = "cut"
HOST: Final = "host"
US_HISTORY: Final = "us_history"
US_AT_WAR: Final = "us_at_war"
NEWS: Final = "news"
"""Each headline so far as `turn:id`, in order."""
BATTLES: Final = "battles"
"""The ids of this turn's battles, until they have been fought."""
DECISIVE: Final = "decisive"
WON: Final = "won"
LOST: Final = "lost"
ARMIES: Final = "armies"
"""Who fights this turn's battles."""
ABSENT: Final = "absent"
MERGED: Final = "merged"

STEPS = ("before", "poland", *(f for f in FACTIONS if f != "poland"), "after", "end")
DATED = (
    US_AT_WAR,
    "vichy_declared",
    "japan_occupied_indies",
    "germany_declared_on_russia",
    "russia_declared_on_germany",
    "russia_declared_on_japan",
    "limited_war",
    "russia_borders_bulgaria",
    PARTISANS,
    "warsaw_partisans",
    "rail_cut_france",
    "rail_cut_poland",
)
"""Tracks that hold the turn on which something came true, or zero while it is not."""
COUNTERS = {
    "border_losses_russia": "Russian losses in the border war",
    "border_losses_japan": "Japanese losses in the border war",
    "free_polish_units": "Free Polish units in play",
    "free_polish_max": "Most Free Polish units allowed",
    "polish_manpower_spent": "Polish Manpower spent",
    "german_manpower_lost": "German Manpower lost to bombing",
}
FLEET_FATES = ("free_france", "italy", "germany", "vichy", "removed")
LOWEST_ENTRY, HIGHEST_ENTRY = -20, 40
MOST = 999_999
"""Where every tally stops."""
AID_A_POINT = 10
POINTS_A_SHIFT = 5
POINTS_A_TURN_EARLY = 10
_MONTHS = ("January", "March", "May", "July", "September", "November")
_NEXT_MONTHS = ("February", "April", "June", "August", "October", "December")
HISTORICAL_ENTRY = 14
_CEILINGS = (
    ("germany_declared_on_russia", 0, 5),
    ("russia_declared_on_germany", 3, 12),
)
"""A cause, and the turns after it from which Russia's ceiling is 140 and then gone (6.5)."""


class Shift(NamedTuple):
    turn: int
    cause: str
    """An option's id, or `axis`."""
    by: int


def last_turn(position: Position) -> int:
    return 36 if position.tracks[SCRIPTED] else 60


def date(turn: int) -> str:
    year, period = divmod(turn + 3, 6)
    return f"{_MONTHS[period]}\N{EN DASH}{_NEXT_MONTHS[period]} {1939 + year}"


def fate(position: Position, nation: str) -> str:
    """Empty while it exists; otherwise `absent`, `merged` or its conqueror."""
    return position.flags[f"fate:{nation}"]


def exists(position: Position, nation: str) -> bool:
    return not position.flags[f"fate:{nation}"]


def conquered(position: Position, nation: str) -> bool:
    return fate(position, nation) not in ("", ABSENT, MERGED)


def side(position: Position, nation: str) -> str:
    return position.flags[f"side:{nation}"]


def holder(position: Position, territory: str) -> str:
    return position.flags[f"holder:{territory}"]


def held_by(data: EmpiresData, position: Position, nation: str) -> list[str]:
    return [territory for territory in data.territories if holder(position, territory) == nation]


def pair(a: str, b: str) -> str:
    return f"{a}/{b}" if a < b else f"{b}/{a}"


@lru_cache(maxsize=64)
def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def listed(position: Position, flag: str, word: str) -> bool:
    return word in _words(position.flags[flag])


def at_war(position: Position, a: str, b: str) -> bool:
    return a != b and listed(position, WARS, pair(a, b))


def wars(position: Position) -> tuple[tuple[str, str], ...]:
    return _wars(position.flags[WARS])


@lru_cache(maxsize=64)
def _wars(text: str) -> tuple[tuple[str, str], ...]:
    """An old save may list a nation's war on itself, which counts for nothing."""
    pairs = (war.split("/") for war in text.split())
    return tuple((a, b) for a, b in pairs if a != b)


def enemies(position: Position, nation: str) -> list[str]:
    return [a if b == nation else b for a, b in wars(position) if nation in (a, b)]


def taken(position: Position, policy: str) -> int:
    """The turn on which an option was first taken, or zero."""
    return position.tracks[f"taken:{policy}"]


def can_receive(position: Position, recipient: str) -> bool:
    if recipient == PARTISANS:
        return position.tracks[PARTISANS] > 0
    return exists(position, recipient)


def in_transit(position: Position, giver: str, to: str) -> int:
    return position.tracks[f"sent:{giver}:{to}"] - position.tracks[f"sunk:{giver}:{to}"]


def gifts(data: EmpiresData, position: Position, giver: str, which: str) -> dict[str, int]:
    """A nation's gifts by recipient: those `sent` this turn, or those of the `last`."""
    amounts = {to: position.tracks[f"{which}:{g}:{to}"] for g, to in data.routes if g == giver}
    return {to: amount for to, amount in amounts.items() if amount}


def funds(data: EmpiresData, position: Position, nation: str) -> int | None:
    """What it may still spend this turn. None where the players keep their own accounts."""
    if not position.tracks[SCRIPTED]:
        return None
    return data.history.allowance[nation] - position.tracks[f"spent:{nation}"]


def us_history(position: Position) -> list[Shift]:
    entries = (entry.split(":") for entry in position.flags[US_HISTORY].split())
    return [Shift(int(turn), cause, int(by)) for turn, cause, by in entries]


def headlines(position: Position) -> list[tuple[int, str]]:
    """The turn and id of each so far."""
    entries = (entry.split(":") for entry in position.flags[NEWS].split())
    return [(int(turn), name) for turn, name in entries]


def arms_trade(position: Position) -> bool:
    both = exists(position, "germany") and exists(position, "usa")
    return both and not taken(position, "britain_8") and not at_war(position, "germany", "usa")


def russian_ceiling(position: Position) -> int | None:
    """The most that Russia may produce in a turn. None once there is no limit."""
    tracks, ceiling = position.tracks, 75
    for cause, raised, lifted in _CEILINGS:
        if tracks[cause] and tracks[TURN] >= tracks[cause] + lifted:
            return None
        if tracks[cause] and tracks[TURN] >= tracks[cause] + raised:
            ceiling = 140
    since = tracks["russia_declared_on_japan"]
    if since and tracks[TURN] >= since + 12 and at_war(position, "russia", "japan"):
        ceiling = 140
    return ceiling


def scores(position: Position) -> dict[str, int]:
    return {faction: position.tracks[f"points:{faction}"] for faction in FACTIONS}


def early_entry_bonus(position: Position) -> int:
    entered = position.tracks[US_AT_WAR]
    return POINTS_A_TURN_EARLY * max(0, HISTORICAL_ENTRY - entered) if entered else 0


def allied_total(position: Position) -> int:
    return sum(scores(position).values()) + early_entry_bonus(position)


def is_true(position: Position, expression: Expression | None, me: str = "") -> bool:
    """No expression is true. `$self` stands for `me`."""
    match expression:
        case None:
            return True
        case ["not", inner]:
            return not is_true(position, inner, me)
        case ["all", *parts]:
            return all(is_true(position, part, me) for part in parts)
        case ["any", *parts]:
            return any(is_true(position, part, me) for part in parts)
    return _is_fact(position, [me if word == "$self" else word for word in expression or ()])


def _is_fact(position: Position, words: Expression) -> bool:
    match words:
        case ["war", a, b]:
            found = at_war(position, a, b)
        case ["exists", nation]:
            found = exists(position, nation)
        case ["absent", nation]:
            found = fate(position, nation) == ABSENT
        case ["conquered", nation]:
            found = conquered(position, nation)
        case ["conquered_by", nation, camp]:
            found = conquered(position, nation) and side(position, fate(position, nation)) == camp
        case ["side", nation, camp]:
            found = side(position, nation) == camp
        case ["holds", who, territory]:
            nation = holder(position, territory)
            found = who in (nation, side(position, nation))
        case ["flag", name]:
            found = position.tracks[name] > 0
        case ["taken", policy]:
            found = taken(position, policy) > 0
        case ["won", battle]:
            found = listed(position, WON, battle)
        case ["fights", army]:
            found = listed(position, ARMIES, army)
        case ["turn_at_most", turn]:
            found = position.tracks[TURN] <= turn
        case ["turn_at_least", turn]:
            found = position.tracks[TURN] >= turn
        case _:
            raise KeyError(words)
    return found
