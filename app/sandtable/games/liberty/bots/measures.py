"""What the flowcharts ask about a space, and how their priorities are written down."""

from collections.abc import Callable

from sandtable.coin.components import ACTIVE_OPPOSITION, ACTIVE_SUPPORT, PieceGroup
from sandtable.coin.priorities import Column, Measure, Priority, having, most
from sandtable.core.board import Space
from sandtable.games.liberty.bots.context import BotContext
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

Fact = Measure[BotContext]
Line = Fact | Priority[BotContext]
Ranks = Column[BotContext]


def fact(wording: str, of: Callable[[BotContext, Space], float], opposite: str = "") -> Fact:
    return Measure(wording, of, opposite)


def _priorities(lines: tuple[Line, ...]) -> tuple[Priority[BotContext], ...]:
    return tuple(having(line) if isinstance(line, Measure) else line for line in lines)


def ranks(*order: Line, only: tuple[Line, ...] = ()) -> Ranks:
    """Each line decides among the spaces that the line before left: "within that"."""
    return Column(_priorities(only), _priorities(order))


def tiers(*facts: Fact) -> tuple[Fact, ...]:
    """The print's "first, then": a later line does not decide among spaces that met an earlier."""

    def tier(own: Fact, earlier: tuple[Fact, ...]) -> Fact:
        met = either(*earlier).of
        return fact(
            own.wording,
            lambda context, s: own.of(context, s) > 0 and not met(context, s),
        )

    return (facts[0], *(tier(each, facts[:n]) for n, each in enumerate(facts) if n))


def either(*facts: Fact) -> Fact:
    wording = " or ".join(each.wording.format("") for each in facts)
    if len(facts) == 1:
        return fact(wording, lambda context, space: facts[0].of(context, space) > 0)
    first, rest = facts[0].of, either(*facts[1:]).of
    return fact(wording, lambda context, space: first(context, space) > 0 or rest(context, space))


def pieces(group: PieceGroup) -> Fact:
    return fact(f"it has {{}}{group.plural}", lambda context, space: context.count(space, group))


def called(name: str, *ids: str) -> Fact:
    return fact(f"it is {name}", lambda context, space: space.id in ids)


def leader(faction: str) -> Fact:
    return fact(
        "the bot's Leader is there",
        lambda context, space: leaders_space(context.game, context.position, faction) is space,
    )


def support_at(context: BotContext, space: Space, level: int) -> int:
    """What a space adds to Total Support at a level (8.1.1)."""
    return 0 if blockaded(context.position, space) else max(0, level) * space.value


def opposition_at(space: Space, level: int) -> int:
    return max(0, -level) * space.value


def lead_at(context: BotContext, space: Space, level: int) -> int:
    return support_at(context, space, level) - opposition_at(space, level)


def changes_control(context: BotContext, space: Space, kind: str, n: int) -> bool:
    return context.holder(space, (kind, n)) != context.holder(space)


def weight(space: Space) -> float:
    """The print's "most Control" goes by Population; a space with none still counts a little."""
    return space.value or 0.5


def could_build_village(context: BotContext, space: Space) -> bool:
    """Whether a bot's Gather would place a Village (8.7.2)."""
    needed = 2 if context.position.counts[space.id]["cornplanter"] else 3
    enough = context.count(space, UNITS_OF["indians"]) >= needed
    return enough and abs(context.level(space)) < 2 and context.can_put(space, "village") > 0


AT_RANDOM = ranks()
POPULATION = fact("it has {}Population", lambda context, space: space.value)
HIGHEST_POPULATION = most(POPULATION, "highest")
CITY = fact("it is a City", lambda context, space: space.kind == "city")
COLONY = fact("it is a Colony", lambda context, space: space.kind == "colony")
PROVINCE = fact(
    "it is a Province", lambda context, space: space.kind in ("colony", "indian_reserve")
)
WEST_INDIES = called("the West Indies", "west_indies")
SUPPORT = fact(
    "it has {}Support", lambda context, space: support_at(context, space, context.level(space))
)
OPPOSITION = fact(
    "it has {}Opposition", lambda context, space: opposition_at(space, context.level(space))
)
FULL_SUPPORT = fact(
    "it is at Active Support", lambda context, space: context.level(space) == ACTIVE_SUPPORT
)
FULL_OPPOSITION = fact(
    "it is at Active Opposition", lambda context, space: context.level(space) == ACTIVE_OPPOSITION
)
UNDECIDED = fact("it is Neutral or Passive", lambda context, space: abs(context.level(space)) < 2)
BRITISH_CONTROL = fact(
    "it has {}British Control", lambda context, space: context.holder(space) == BRITISH
)
REBEL_CONTROL = fact(
    "it has {}Rebellion Control", lambda context, space: context.holder(space) == REBELLION
)
BRITISH_PIECES = pieces(PIECES_OF[BRITISH])
REBEL_PIECES = pieces(REBEL_PIECE)
VILLAGES = pieces(VILLAGE)
A_VILLAGE = fact("it has a Village", VILLAGES.of, "it has no Village")
A_PATRIOT_FORT = fact("it has a Patriot Fort", pieces(PATRIOT_FORT).of, "it has no Patriot Fort")
UNFORTIFIED_REBELS = fact(
    "it has {}Rebellion pieces without a Fort",
    lambda context, space: (
        0 if context.count(space, PATRIOT_FORT) else context.count(space, REBEL_PIECE)
    ),
)
VILLAGE_ROOM = fact(
    "it has room for a Village",
    lambda context, space: context.game.room(context.position, space, "village"),
)
VILLAGE_SITE = fact("it has enough War Parties for a Village", could_build_village)
