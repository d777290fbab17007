"""What the flowcharts ask about a space, and how their priorities are written down."""

from collections.abc import Callable

from sandtable.coin.components import ACTIVE_OPPOSITION, ACTIVE_SUPPORT, Group
from sandtable.coin.priorities import Column, Measure, Priority, having, most
from sandtable.core.board import Space
from sandtable.games.liberty.bots.sight import Sight
from sandtable.games.liberty.components import (
    BRITISH,
    PATRIOT_FORT,
    PIECES_OF,
    REBEL_PIECE,
    REBELLION,
    UNITS_OF,
    VILLAGE,
)
from sandtable.games.liberty.state import blockaded, leaders_space

Fact = Measure[Sight]
Line = Fact | Priority[Sight]
Ranks = Column[Sight]


def fact(wording: str, of: Callable[[Sight, Space], float], opposite: str = "") -> Fact:
    return Measure(wording, of, opposite)


def _priorities(lines: tuple[Line, ...]) -> tuple[Priority[Sight], ...]:
    return tuple(having(line) if isinstance(line, Measure) else line for line in lines)


def ranks(*order: Line, only: tuple[Line, ...] = ()) -> Ranks:
    """Each line decides among the spaces that the line before left: "within that"."""
    return Column(_priorities(only), _priorities(order))


def tiers(*facts: Fact) -> tuple[Fact, ...]:
    """The print's "first, then": a later line does not decide among spaces that met an earlier."""

    def tier(own: Fact, earlier: tuple[Fact, ...]) -> Fact:
        return fact(
            own.wording,
            lambda sight, s: own.of(sight, s) > 0 and not any(e.of(sight, s) > 0 for e in earlier),
        )

    return tuple(tier(each, facts[:number]) for number, each in enumerate(facts))


def either(*facts: Fact) -> Fact:
    wording = " or ".join(each.wording for each in facts)
    return fact(wording, lambda sight, space: any(each.of(sight, space) > 0 for each in facts))


def pieces(group: Group) -> Fact:
    return fact(group.plural, lambda sight, space: sight.count(space, group))


def called(name: str, *ids: str) -> Fact:
    return fact(name, lambda sight, space: space.id in ids)


def leader(faction: str) -> Fact:
    return fact(
        "its Leader",
        lambda sight, space: leaders_space(sight.game, sight.position, faction) is space,
    )


def support_at(sight: Sight, space: Space, level: int) -> int:
    """What a space adds to Total Support at a level (8.1.1)."""
    return 0 if blockaded(sight.position, space) else max(0, level) * space.value


def opposition_at(space: Space, level: int) -> int:
    return max(0, -level) * space.value


def lead_at(sight: Sight, space: Space, level: int) -> int:
    return support_at(sight, space, level) - opposition_at(space, level)


def changes_control(sight: Sight, space: Space, kind: str, n: int) -> bool:
    return sight.holder(space, (kind, n)) != sight.holder(space)


def weight(space: Space) -> float:
    """The print's "most Control" goes by Population; a space with none still counts a little."""
    return space.value or 0.5


def could_build_village(sight: Sight, space: Space) -> bool:
    """Whether a bot's Gather would place a Village (8.7.2)."""
    needed = 2 if sight.position.counts[space.id]["cornplanter"] else 3
    enough = sight.count(space, UNITS_OF["indians"]) >= needed
    return enough and abs(sight.level(space)) < 2 and sight.can_put(space, "village") > 0


AT_RANDOM = ranks()
POPULATION = fact("Population", lambda sight, space: space.value)
HIGHEST_POPULATION = most(POPULATION, "highest")
CITY = fact("a City", lambda sight, space: space.kind == "city")
COLONY = fact("a Colony", lambda sight, space: space.kind == "colony")
PROVINCE = fact("a Province", lambda sight, space: space.kind in ("colony", "indian_reserve"))
WEST_INDIES = called("the West Indies", "west_indies")
SUPPORT = fact("Support", lambda sight, space: support_at(sight, space, sight.level(space)))
OPPOSITION = fact("Opposition", lambda sight, space: opposition_at(space, sight.level(space)))
FULL_SUPPORT = fact("Active Support", lambda sight, space: sight.level(space) == ACTIVE_SUPPORT)
FULL_OPPOSITION = fact(
    "Active Opposition", lambda sight, space: sight.level(space) == ACTIVE_OPPOSITION
)
UNDECIDED = fact("Neutral or Passive", lambda sight, space: abs(sight.level(space)) < 2)
BRITISH_CONTROL = fact("British Control", lambda sight, space: sight.holder(space) == BRITISH)
REBEL_CONTROL = fact("Rebellion Control", lambda sight, space: sight.holder(space) == REBELLION)
BRITISH_PIECES = pieces(PIECES_OF[BRITISH])
REBEL_PIECES = pieces(REBEL_PIECE)
VILLAGES = pieces(VILLAGE)
A_VILLAGE = fact("a Village", VILLAGES.of, "no Village")
A_PATRIOT_FORT = fact("a Patriot Fort", pieces(PATRIOT_FORT).of, "no Patriot Fort")
UNFORTIFIED_REBELS = fact(
    "Rebellion pieces without a Fort",
    lambda sight, space: 0 if sight.count(space, PATRIOT_FORT) else sight.count(space, REBEL_PIECE),
)
VILLAGE_ROOM = fact(
    "room for a Village", lambda sight, space: sight.game.room(sight.position, space, "village")
)
VILLAGE_SITE = fact("enough War Parties for a Village", could_build_village)
