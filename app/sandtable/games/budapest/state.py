"""What follows from a position or a view of one."""

from collections.abc import Iterable

from sandtable.core.board import Space
from sandtable.core.position import Position
from sandtable.games.budapest.components import (
    DISABLED,
    FLED,
    GARRISON,
    HAND,
    HEADLINE,
    LOST,
    MOMENTUM,
    MORALE,
    PASSED,
    PRESTIGE,
    REBELS,
    REGIMENT,
    RESOLVED,
    ROUND,
    SEATS,
    SOVIET,
    TRACKS,
    UNKNOWN_BLOCK,
    UNKNOWN_WOUNDED,
)
from sandtable.games.budapest.data import BudapestData
from sandtable.games.budapest.data_format import Headline, HeadlineCondition

SURRENDER_AT = 6
"""With this many armed insurgents or fewer, the city gives in."""


def rebels(position: Position) -> tuple[str, ...]:
    """The Revolutionary seats in play, the lead first."""
    seats = REBELS[: position.tracks[SEATS]]
    return seats[::-1] if position.tracks[ROUND] % 2 == 0 else seats


def is_night(data: BudapestData, position: Position, rounds_ahead: int = 0) -> bool:
    return data.rounds[min(position.tracks[ROUND] + rounds_ahead, len(data.rounds)) - 1].night


def has_passed(position: Position, faction: str) -> bool:
    return faction in position.flags[PASSED].split()


def size(position: Position, box: str) -> int:
    return sum(position.counts[box].values())


def hand_size(position: Position, faction: str) -> int:
    return size(position, HAND[faction])


def held(position: Position, place: str, kinds: Iterable[str]) -> dict[str, int]:
    row = position.counts[place]
    return {kind: row[kind] for kind in kinds if row[kind]}


def on_map(data: BudapestData, position: Position, kinds: tuple[str, ...]) -> int:
    return sum(position.count(district.id, kinds) for district in data.districts)


def is_blocked(data: BudapestData, position: Position, district: Space) -> bool:
    return position.count(district.id, data.armed_and_shown) > 0


def working_garrisons(data: BudapestData, position: Position) -> list[Space]:
    """Those that are neither Disabled nor Blocked."""
    counts = position.counts
    return [
        d for d in data.districts if counts[d.id][GARRISON] and not is_blocked(data, position, d)
    ]


def armed_left(data: BudapestData, position: Position) -> int:
    """In a view, a block that cannot be seen counts as armed."""
    return on_map(data, position, (*data.armed, UNKNOWN_BLOCK, UNKNOWN_WOUNDED))


def morale_terms(data: BudapestData, position: Position) -> dict[str, int]:
    """What would change Morale if the round ended now."""
    return {
        "Units killed or arrested": -(size(position, LOST) // 2),
        "Garrisons at work": -(len(working_garrisons(data, position)) // 3),
        "Garrisons Disabled": on_map(data, position, (DISABLED[GARRISON],)) // 3,
    }


def headline(data: BudapestData, position: Position) -> Headline | None:
    """This round's, while it is unresolved."""
    return None if position.flags[RESOLVED] else data.headlines.get(position.flags[HEADLINE])


def outlook(data: BudapestData, position: Position) -> dict[str, int]:
    """What Adjustment would do to Morale and Prestige now, the Headline's penalty included."""
    penalty = news.penalty if (news := headline(data, position)) else {}
    momentum = min(position.tracks[MOMENTUM] + penalty.get(MOMENTUM, 0), TRACKS[MOMENTUM].high)
    return {
        MORALE: sum(morale_terms(data, position).values()) + penalty.get(MORALE, 0),
        PRESTIGE: penalty.get(PRESTIGE, 0) - momentum // 2,
    }


def progress(data: BudapestData, position: Position, condition: HeadlineCondition) -> int:
    """How many the Soviet has of what a Headline counts."""
    if condition.count in ("killed", "arrested"):
        return position.count(
            LOST, tuple(data.insurgents if condition.count == "killed" else data.civilians)
        )
    unit = REGIMENT if condition.count == "active_regiments" else GARRISON
    return sum(
        position.counts[district][unit] > 0
        and not (condition.count == "pacified" and position.count(district, data.any_insurgent))
        for district in condition.among or (each.id for each in data.districts)
    )


def can_resolve(data: BudapestData, position: Position) -> bool:
    news = headline(data, position)
    if news is None or not hand_size(position, SOVIET):
        return False
    return progress(data, position, news.condition) >= news.condition.at_least


def rebel_score(data: BudapestData, position: Position) -> dict[str, int]:
    fled = sum(data.civilians[kind].value * n for kind, n in position.counts[FLED].items())
    fighting = armed_left(data, position) > SURRENDER_AT
    return {"Civilians who have fled": fled, "Morale": position.tracks[MORALE] * fighting}


def scores(data: BudapestData, position: Position) -> dict[str, int]:
    total = sum(rebel_score(data, position).values())
    return {SOVIET: position.tracks[PRESTIGE]} | dict.fromkeys(
        REBELS[: position.tracks[SEATS]], total
    )
