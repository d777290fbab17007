"""The British flowchart (8.4.1 to 8.4.4)."""

from collections.abc import Callable
from functools import cache

from sandtable.coin.components import ACTIVE_SUPPORT
from sandtable.coin.priorities import fewest, lacking, most
from sandtable.coin.where import has
from sandtable.core.board import Space
from sandtable.core.decision import DONE
from sandtable.core.view import Choice
from sandtable.core.wording import counted
from sandtable.games.liberty import scoring
from sandtable.games.liberty.actions.british import is_landing, tories_allowed
from sandtable.games.liberty.actions.support_shifts import REWARD_LOYALTY
from sandtable.games.liberty.bots import battles, marching, support_shifts
from sandtable.games.liberty.bots import measures as m
from sandtable.games.liberty.bots.battles import REBEL_CUBE, REBEL_LEADERS
from sandtable.games.liberty.bots.context import BotContext, SpaceChoice
from sandtable.games.liberty.bots.draft import CommandDraft
from sandtable.games.liberty.bots.flowchart import (
    Answer,
    CommandBox,
    Diamond,
    Flowchart,
    Instruction,
    Route,
    anywhere,
    more_than_a_die,
)
from sandtable.games.liberty.bots.marching import Groups, Marchers, strength
from sandtable.games.liberty.bots.measures import fact, pieces, ranks, tiers
from sandtable.games.liberty.bots.reasons import because
from sandtable.games.liberty.components import (
    BRITISH,
    BRITISH_CUBE,
    BRITISH_FORT,
    HIDDEN_MILITIA,
    PATRIOT_FORT,
    REBEL_PIECE,
    REBEL_UNIT,
    REGULAR,
    SUCCESSION,
    TORY,
    WAR_PARTY,
)
from sandtable.games.liberty.state import blockaded

_ONLY_REGULARS = fact(
    "it has Regulars but no Tories",
    lambda context, s: context.count(s, REGULAR) > 0 == context.count(s, TORY),
)
_ONLY_TORIES = fact(
    "it has Tories but no Regulars",
    lambda context, s: context.count(s, TORY) > 0 == context.count(s, REGULAR),
)


def _outnumbers(context: BotContext, space: Space) -> bool:
    rebels = context.count(space, REBEL_PIECE)
    if rebels - context.count(space, HIDDEN_MILITIA) < 2:
        return False
    british = context.count(space, (*REGULAR, *SUCCESSION[BRITISH]))
    return british > rebels + context.count(space, REBEL_LEADERS)


def _city_lost(context: BotContext) -> Answer:
    regulars = context.total(REGULAR)
    lost = [
        c for c in context.game.cities if context.lead(c) < 0 and not context.count(c, PATRIOT_FORT)
    ]
    names = ", ".join(city.name for city in lost) or "no such City"
    return regulars >= 10 and lost, f"it has {REGULAR.some(regulars)}; the Rebellion holds {names}"


_START = Route(
    (
        Diamond(
            "Are 10 Regulars on the map, and does the Rebellion control a City with no Fort",
            _city_lost,
            "op:garrison",
            "the Rebellion holds a City with no Fort",
        ),
        more_than_a_die("british_regular", "Regulars", "muster"),
        Diamond(
            "Do its Regulars and Leader outnumber 2 or more Active Rebellion pieces anywhere",
            anywhere(REGULAR, _outnumbers),
            "op:battle",
            "its Regulars outnumber the Rebellion in a space",
        ),
    ),
    "op:march",
    "nothing calls for a Garrison, Muster or Battle",
)


def _short_of_control(draft: CommandDraft, space: Space) -> int:
    """How many more British pieces would take Control of a space."""
    return 0 if draft.holder(space) == BRITISH else max(1, 1 - draft.lead(space))


# Garrison

_RETAKE = Instruction(
    "to take Control", ranks(most(m.UNFORTIFIED_REBELS), m.called("New York City", "new_york_city"))
)
_FIRST_REGULAR = Instruction(
    "to give it a Regular",
    ranks(only=(m.BRITISH_CONTROL, lacking(m.FULL_SUPPORT), lacking(pieces(REGULAR)))),
)
_THREE_CUBES = Instruction(
    "to have 3 cubes there", ranks(pieces(HIDDEN_MILITIA), only=(m.BRITISH_CONTROL,))
)
_DISPLACE = ranks(most(pieces(REBEL_UNIT)))
_EXILE = ranks(
    m.PROVINCE, most(m.OPPOSITION), fewest(m.SUPPORT, "least"), fewest(m.POPULATION, "lowest")
)


def _spare_regulars(draft: CommandDraft, cubes_kept: int) -> dict[Space, int]:
    spare = {}
    for origin in draft.find(has(REGULAR)):
        n = draft.unmoved(origin, "british_regular")
        if not (n and origin.adjacent and draft.in_reach(origin)):
            continue
        if draft.holder(origin) == BRITISH:
            last = origin.value > 0 and draft.level(origin) < ACTIVE_SUPPORT
            n = min(n, draft.lead(origin) - 2, draft.count(origin, REGULAR) - last)
            if origin.kind == "city":
                n = min(n, draft.count(origin, BRITISH_CUBE) - cubes_kept)
        if n > 0 and not blockaded(draft.position, origin):
            spare[origin] = n
    return spare


def _garrison(draft: CommandDraft) -> None:
    draft.price = lambda space: 0
    cities = [c for c in draft.game.cities if not blockaded(draft.position, c)]

    def reinforce(aim: str, column: m.Ranks, wanted: Callable[[Space], int], kept: int = 0) -> None:
        spare = _spare_regulars(draft, kept)

        def able(city: Space) -> bool:
            return city in cities and 0 < wanted(city) <= sum(spare.values()) - spare.get(city, 0)

        for order in draft.each(aim, column, able, again=True):
            needed = wanted(order.space)
            spare.pop(order.space, None)
            while needed and spare:
                origin = draft.at_random(list(spare))
                n = min(needed, spare.pop(origin))
                draft.send(order, origin, REGULAR * n)
                needed -= n
            spare = _spare_regulars(draft, kept)

    reinforce(*_RETAKE, lambda city: _short_of_control(draft, city))
    reinforce(*_FIRST_REGULAR, lambda city: 1)
    reinforce(*_THREE_CUBES, lambda c: 3 - draft.count(c, BRITISH_CUBE), 3)


def displace(context: BotContext) -> Choice:
    return context.choose_space("Drives the Rebellion out of", _DISPLACE)


def exile(context: BotContext) -> Choice:
    return context.choose_space("Drives them to", _EXILE)


# Muster


def _landing(context: BotContext) -> int:
    return min(6, context.available("british_regular"))


def _tories(context: BotContext, space: Space) -> int:
    waiting = context.available("tory")
    return waiting and min(tories_allowed(context, space), waiting)


_ADDS_CONTROL = fact(
    "the British would gain Control of it",
    lambda context, s: (
        context.holder(s) != BRITISH == context.holder(s, ("british_regular", _landing(context)))
    ),
)
_TORIES_TIP_IT = fact(
    "its Control would change",
    lambda context, s: m.changes_control(context, s, "tory", _tories(context, s)),
)
_THIN = fact(
    "it has fewer than 5 cubes",
    lambda context, s: context.count(s, BRITISH_CUBE) < 5,
    "it has 5 or more cubes",
)
_UNFORTIFIED = (m.COLONY, lacking(pieces(BRITISH_FORT)))
_REGULARS = Instruction(
    "to land Regulars",
    ranks(m.UNDECIDED, *tiers(_ADDS_CONTROL, _ONLY_TORIES), m.HIGHEST_POPULATION),
)
_FORT_ROOM = fact("it has room for a Fort", lambda context, s: context.can_put(s, "british_fort"))
_FORT = ranks(only=(lacking(_THIN), *_UNFORTIFIED, _FORT_ROOM))


@cache
def _tory_instructions(*landed: str) -> tuple[Instruction, ...]:
    columns = (
        ranks(m.called("where the Regulars have just landed", *landed), only=(_ONLY_REGULARS,)),
        ranks(m.HIGHEST_POPULATION, only=(_TORIES_TIP_IT,)),
        ranks(only=(*_UNFORTIFIED, _THIN)),
    )
    return tuple(Instruction("to place Tories", column) for column in columns)


def _muster(draft: CommandDraft) -> None:
    if _landing(draft):
        for order in draft.each(*_REGULARS, lambda s: is_landing(draft, s), most=1):
            order.wishes["regulars"] = str(draft.add(order.space, "british_regular", 6))
    raised: list[Space] = []
    for instruction in _tory_instructions(*draft.orders):
        for order in draft.each(
            *instruction, lambda s: s not in raised and _tories(draft, s), again=True
        ):
            raised.append(order.space)
            n = draft.add(order.space, "tory", _tories(draft, order.space))
            order.wishes["tories"] = str(n)
    funds = draft.purse() if draft.run.free else draft.funds
    chosen = [order.space for order in draft.orders.values()]
    for way in _improvements(draft, []):
        if _column(way, funds).wanted(draft, chosen):
            break
        more = [s for s in draft.spaces() if is_landing(draft, s) or tories_allowed(draft, s)]
        if pick := draft.best(_column(way, funds - (not draft.run.free)), more):
            draft.select(pick, "to Reward Loyalty" if way == "reward" else "to build a Fort")
            break
    for order in draft.orders.values():
        order.wishes = {"regulars": "0", "tories": "0"} | order.wishes


def _improvements(context: BotContext, working: list[str]) -> tuple[str, ...]:
    """The roll is the same each time that it is looked at in a turn."""
    total, roll = (
        scoring.totals(context.game, context.position),
        context.memory.luck.die("loyalty", sides=3),
    )
    behind, forts = total.opposition > total.support + roll, context.available("british_fort")
    working.append(
        "Is Opposition above Support plus a three-sided die, or is no Fort Available? "
        f"{'Yes' if behind or not forts else 'No'} "
        f"(Opposition is {total.opposition}, Support is {total.support}, it rolled {roll}, "
        f"and it has {counted(forts, 'Fort')} Available)."
    )
    return ("reward", "fort") if behind or not forts else ("fort",)


def _column(way: str, funds: int) -> m.Ranks:
    return support_shifts.purchases(REWARD_LOYALTY, funds) if way == "reward" else _FORT


def _improvement(context: BotContext, spaces: list[Space]) -> tuple[str, SpaceChoice] | None:
    for way in _improvements(context, context.working):
        if pick := context.best(_column(way, context.purse()), spaces):
            return way, pick
    return None


def improve(context: BotContext) -> Choice:
    """The last step of a Muster: first the space, then which of the two to do there."""
    if context.decision.kind != "space":
        found = _improvement(context, [context.here])
        return Choice(context.first_of(found[0] if found else "reward", "reward", "fort"))
    if not (found := _improvement(context, context.offered)):
        return Choice(
            DONE,
            because("Neither builds a Fort nor Rewards Loyalty", "no space is suitable"),
            tuple(context.working),
        )
    way, (space, why, working, *_) = found
    what = "Rewards Loyalty" if way == "reward" else "Builds a Fort"
    return Choice(space.id, because(f"{what} in {space.name}", why), (*context.working, *working))


# March

_CONQUER = Instruction("to take Control", ranks(m.CITY, pieces(REBEL_CUBE), m.HIGHEST_POPULATION))
_SEARCH = Instruction(
    "to Activate Militia",
    ranks(fact("it has Support", lambda context, space: context.level(space))),
)
_PAIRS = (
    (_ONLY_REGULARS, "tory", "to bring Tories"),
    (_ONLY_TORIES, "british_regular", "to bring Regulars"),
)


def _pairing(lack: m.Fact, aim: str, *destinations: str) -> Instruction:
    chosen = m.called("already a destination of this March", *destinations)
    return Instruction(aim, ranks(chosen, only=(lack,)))


def _march(draft: CommandDraft) -> None:
    marchers, allies = Marchers(draft), draft.offers("sa:common_cause")

    def columns(space: Space) -> Groups:
        groups = marchers.to(space)
        if allies and space.kind != "city":
            for origin in groups.keys() & draft.board.neighbours(space):
                groups[origin] = marching.with_common_cause(draft, origin, groups[origin])
        return groups

    def can_take(space: Space) -> bool:
        return space.value > 0 and 0 < _short_of_control(draft, space) <= strength(columns(space))

    for order in draft.each(*_CONQUER, can_take, most=2):
        marchers.bring(order, columns(order.space), _short_of_control(draft, order.space))
        draft.common_cause |= any(kind in WAR_PARTY for _, kind in order.moves)
    for lack, kind, aim in _PAIRS:
        _complete_garrisons(draft, marchers, lack, kind, aim)
    draft.select_all(
        *_SEARCH,
        lambda s: (
            draft.count(s, HIDDEN_MILITIA)
            and draft.count(s, BRITISH_CUBE) >= 3
            and draft.in_reach(s)
            and not draft.limits.overland
        ),
    )


def _complete_garrisons(
    draft: CommandDraft, marchers: Marchers, lack: m.Fact, kind: str, aim: str
) -> None:
    """Reward Loyalty needs both a Regular and a Tory."""

    def with_kind(space: Space) -> Groups:
        return {origin: units for origin, units in marchers.to(space).items() if kind in units}

    def able(space: Space) -> object:
        worth_it = space.value and draft.level(space) < ACTIVE_SUPPORT
        return worth_it and lack.of(draft, space) and with_kind(space)

    for order in draft.each(*_pairing(lack, aim, *draft.orders), able, again=True):
        groups = with_kind(order.space)
        origin = marching.largest(draft, groups)
        marchers.send(order, origin, groups[origin])


_STRIKE = ("sa:skirmish", "sa:naval_pressure")

FLOWCHART = Flowchart(
    _START,
    {
        "op:garrison": CommandBox(
            _garrison,
            "op:muster",
            first=("sa:naval_pressure", "sa:skirmish"),
            instructions=(_RETAKE, _FIRST_REGULAR, _THREE_CUBES),
        ),
        "op:muster": CommandBox(
            _muster,
            "op:march",
            4,
            after=_STRIKE,
            instructions=(
                _REGULARS,
                *_tory_instructions(),
                Instruction("to build a Fort, unless it Rewards Loyalty", _FORT),
            ),
        ),
        "op:march": CommandBox(
            _march,
            "op:muster",
            4,
            before=("sa:common_cause",),
            after=_STRIKE,
            improvise=marching.bring_all,
            instructions=(_CONQUER, *(_pairing(lack, aim) for lack, _, aim in _PAIRS), _SEARCH),
        ),
        "op:battle": CommandBox(
            battles.select,
            "op:march",
            before=("sa:common_cause", *_STRIKE),
            instructions=(Instruction(battles.AIM, battles.PRIORITIES[BRITISH]),),
        ),
    },
)
