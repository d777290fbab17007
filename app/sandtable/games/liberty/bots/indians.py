"""The Indian flowchart (8.7.1 to 8.7.4)."""

from collections.abc import Callable
from functools import cache

from sandtable.coin.game import UNLIMITED
from sandtable.coin.priorities import lacking, most
from sandtable.coin.where import has
from sandtable.core.board import Space
from sandtable.games.liberty import scoring
from sandtable.games.liberty.bots import marching, pieces
from sandtable.games.liberty.bots import measures as m
from sandtable.games.liberty.bots.context import BotContext
from sandtable.games.liberty.bots.draft import CommandDraft, in_pairs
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
from sandtable.games.liberty.bots.measures import fact, ranks, tiers
from sandtable.games.liberty.bots.memory import Order
from sandtable.games.liberty.components import (
    ACTIVE_WAR_PARTY,
    BRITISH,
    HIDDEN_WAR_PARTY,
    INDIANS,
    REBEL_PIECE,
    REGULAR,
    TORY,
    VILLAGE,
    WAR_PARTY,
)
from sandtable.games.liberty.state import british_pieces, leaders_space
from sandtable.games.liberty.turn import leads

_HIDDEN, _ACTIVE = WAR_PARTY


def _new_villages(context: BotContext) -> int:
    sites = [s for s in context.find(has(WAR_PARTY)) if m.could_build_village(context, s)]
    funds = context.purse() + any(site.kind == "indian_reserve" for site in sites)
    return min(len(sites), context.available("village"), UNLIMITED if context.granted else funds)


def _support_holds(context: BotContext) -> Answer:
    total, roll = scoring.totals(context.game, context.position), context.die("raid")
    return (
        total.support + roll > total.opposition,
        f"Support is {total.support}, it rolled {roll}, and Opposition is {total.opposition}",
    )


_START = Route(
    (
        Diamond(
            "Is Support plus a die roll above Opposition",
            _support_holds,
            "op:raid",
            "Opposition is at least as high as Support plus its die roll",
            when=False,
        ),
        Diamond(
            "Would a Gather build 2 Villages",
            lambda context: (_new_villages(context) >= 2, ""),
            "op:gather",
            "it can build 2 Villages",
        ),
        more_than_a_die(_HIDDEN, "War Parties", "gather"),
        Diamond(
            "Does a space have both a War Party and British Regulars",
            anywhere(REGULAR, lambda context, space: context.count(space, WAR_PARTY)),
            "op:scout",
            "it has War Parties in a space with British Regulars",
        ),
    ),
    "op:march",
    "nothing calls for a Raid, Gather or Scout",
)


# Raid


def _raiders(draft: CommandDraft, target: Space) -> list[Space]:
    """Where an Underground War Party could come from, without leaving a Village empty."""
    origins = list(draft.board.neighbours(target))
    camp = (
        leaders_space(draft.game, draft.position, INDIANS)
        if leads(draft, "dragging_canoe")
        else None
    )
    if camp and camp is not target and camp not in origins:
        origins += [camp] * any(s.kind != "city" and camp.id in s.adjacent for s in origins)
    return [
        origin
        for origin in origins
        if draft.unmoved(origin, _HIDDEN)
        and draft.count(origin, WAR_PARTY) > (draft.count(origin, VILLAGE) > 0)
        and (draft.in_reach(origin) or draft.in_reach(target))
    ]


def _raiding(edge: Callable[[Space], int] = bool) -> Instruction:
    """`edge` is by how many the War Parties would outnumber the Rebellion."""
    plunder = fact("it can be Plundered", lambda _, space: edge(space))
    return Instruction("to lower Opposition", ranks(plunder, m.HIGHEST_POPULATION))


def _raid(draft: CommandDraft) -> None:
    draft.funds = UNLIMITED  # Plunder or Trade may pay for more than it can now

    def surplus(space: Space) -> int:
        return draft.count(space, WAR_PARTY) - draft.count(space, REBEL_PIECE)

    def ready(space: Space) -> bool:
        return draft.count(space, HIDDEN_WAR_PARTY) > 0 and draft.in_reach(space)

    def able(space: Space) -> object:
        hostile = space.kind == "colony" and draft.level(space) < 0
        return hostile and (ready(space) or _raiders(draft, space))

    for order in draft.each(*_raiding(lambda s: surplus(s) + bool(_raiders(draft, s))), able):
        space = order.space
        wanted = not ready(space) or surplus(space) <= 0
        if wanted and (origins := _raiders(draft, space)):
            draft.send(order, draft.at_random(origins), [_HIDDEN])
        draft.add(space, _HIDDEN, -1)
        draft.add(space, _ACTIVE, 1)


# Gather


def _exactly(n: int) -> m.Fact:
    return fact(
        f"it has exactly {WAR_PARTY.some(n)}", lambda context, s: context.count(s, WAR_PARTY) == n
    )


_UNGUARDED = fact(
    "it has no Underground War Party", lambda context, s: not context.count(s, HIDDEN_WAR_PARTY)
)
_VILLAGES = Instruction("to build a Village", ranks(m.leader(INDIANS), only=(m.VILLAGE_SITE,)))
_AT_VILLAGES = Instruction(
    "to guard a Village",
    ranks(*tiers(m.REBEL_PIECES, _UNGUARDED, m.leader(INDIANS)), only=(m.A_VILLAGE,)),
)
_NEXT_VILLAGES = Instruction(
    "to have enough War Parties for a Village later",
    ranks(_exactly(2), _exactly(1), only=(m.VILLAGE_ROOM,)),
)
_HIDE = Instruction("to hide War Parties", ranks(only=(m.A_VILLAGE,)))


def _recruit(draft: CommandDraft, order: Order) -> None:
    n = draft.add(order.space, _HIDDEN, 1 + draft.count(order.space, VILLAGE))
    order.wishes["rally"] = f"place:{n}"


def _stragglers(draft: CommandDraft, village: Space) -> Groups:
    """The adjacent Active War Parties that can leave without giving the Rebellion Control."""
    groups: Groups = {}
    for origin in draft.board.neighbours(village):
        lead = draft.lead(origin)
        if n := min(draft.unmoved(origin, _ACTIVE), UNLIMITED if lead < 0 else lead):
            groups[origin] = [_ACTIVE] * n
    return groups


def _gather(draft: CommandDraft) -> None:
    def price(space: Space) -> int:
        selected = (draft.board[each] for each in (*draft.orders, *draft.limits.taken))
        return space.kind != "indian_reserve" or any(s.kind == space.kind for s in selected)

    def welcome(space: Space) -> bool:
        return space.kind in ("colony", "indian_reserve") and abs(draft.level(space)) < 2

    def can_recruit(space: Space) -> bool:
        return draft.available(_HIDDEN) > 0 and welcome(space)

    draft.price = price
    for order in draft.each(*_VILLAGES, welcome):
        order.wishes["rally"] = "base"
        builders = 1 if leads(draft, "cornplanter", order.space) else 2
        for kind in pieces.given_up(draft, order.space, WAR_PARTY, builders):
            draft.add(order.space, kind, -1)
        draft.add(order.space, "village", 1)
    for order in draft.each(*_AT_VILLAGES, can_recruit):
        _recruit(draft, order)
    if draft.available("village"):
        for order in draft.each(*_NEXT_VILLAGES, can_recruit, most=2):
            _recruit(draft, order)
    if draft.available(_HIDDEN):
        return
    for order in draft.each(
        *_HIDE,
        lambda s: welcome(s) and (draft.count(s, ACTIVE_WAR_PARTY) or _stragglers(draft, s)),
        most=1,
    ):
        order.wishes["rally"] = "regroup"
        for origin, units in _stragglers(draft, order.space).items():
            draft.send(order, origin, units)


# March

_SETTLE = Instruction(
    "to have the 3 War Parties that it wants for a Village",
    ranks(only=(m.UNDECIDED, m.VILLAGE_ROOM)),
)
_CONTEST = Instruction(
    "to end Rebellion Control", ranks(lacking(m.FULL_SUPPORT), m.HIGHEST_POPULATION)
)


def _march(draft: CommandDraft) -> None:
    marchers = Marchers(draft)
    free_move = not draft.limits.taken
    draft.price = lambda space: 0  # it depends on where the groups come from

    def groups(space: Space) -> Groups:
        if draft.funds > 0:
            return marchers.to(space)
        near = marchers.to(space).items()
        return {s: units for s, units in near if free_move and s.kind == "indian_reserve"}

    def bring(order: Order, needed: int) -> None:
        nonlocal free_move
        left = groups(order.space)
        while needed > 0:
            origin = marching.largest(draft, left)
            units = left.pop(origin)[:needed]
            marchers.send(order, origin, units)
            needed -= len(units)
        if free_move and all(draft.board[s].kind == "indian_reserve" for s, _ in order.moves):
            free_move = False
        else:
            draft.funds -= 1

    def can_settle(space: Space) -> bool:
        return 0 < 3 - draft.count(space, WAR_PARTY) <= strength(groups(space))

    def can_contest(space: Space) -> bool:
        return 0 < -draft.lead(space) <= strength(groups(space))

    if draft.available("village"):
        for order in draft.each(*_SETTLE, can_settle, most=1):
            bring(order, 3 - draft.count(order.space, WAR_PARTY))
    for order in draft.each(*_CONTEST, can_contest):
        bring(order, -draft.lead(order.space))


# Scout

_THREATENED = fact(
    "it has a Village and enemy pieces",
    lambda context, s: context.count(s, VILLAGE) * context.count(s, REBEL_PIECE),
)


def _scouts(draft: CommandDraft, origin: Space) -> list[str]:
    """One War Party, and all the cubes that can go without a change of Control."""
    row = draft.position.counts[origin.id]
    if not row["british_regular"] or not draft.count(origin, WAR_PARTY):
        return []
    cubes = in_pairs(REGULAR * row["british_regular"], TORY * row["tory"])
    if draft.holder(origin) == BRITISH:
        cubes = cubes[: british_pieces(row) - 1]
    cubes = cubes[: max(0, marching.royalist_slack(draft, origin) - 1)]
    return cubes and [_ACTIVE if row[_ACTIVE] else _HIDDEN, *cubes]


@cache
def _aims(size: int) -> m.Ranks:
    freed = fact(
        "it ends {}Rebellion Control",
        lambda context, s: (0 < -context.lead(s) <= size) * m.weight(s),
    )
    wanted = m.either(m.A_PATRIOT_FORT, _THREATENED, freed)
    return ranks(*tiers(m.A_PATRIOT_FORT, _THREATENED), most(freed), only=(m.PROVINCE, wanted))


def _scout(draft: CommandDraft) -> None:
    groups = {s: units for s in draft.find(has(REGULAR)) if (units := _scouts(draft, s))}
    open_spaces = draft.spaces()
    while groups:
        origin = marching.largest(draft, groups)
        units = groups.pop(origin)
        near = [
            space
            for space in draft.board.neighbours(origin)
            if space in open_spaces and (draft.in_reach(origin) or draft.in_reach(space))
        ]
        if pick := draft.best(_aims(len(units)), near):
            order = draft.select(pick, f"to bring its largest group from {origin.name}")
            order.wishes["origin"] = origin.id
            draft.send(order, origin, units)
            return


_SPECIALS = ("sa:war_path", "sa:trade")

FLOWCHART = Flowchart(
    _START,
    {
        "op:raid": CommandBox(
            _raid,
            "op:gather",
            3,
            when_broke=("sa:plunder", "sa:trade"),
            after=("sa:plunder", *_SPECIALS),
            instructions=(_raiding(),),
        ),
        "op:gather": CommandBox(
            _gather,
            "op:march",
            4,
            after=_SPECIALS,
            improvise=_recruit,
            instructions=(_VILLAGES, _AT_VILLAGES, _NEXT_VILLAGES, _HIDE),
        ),
        "op:march": CommandBox(
            _march,
            "op:gather",
            3,
            after=_SPECIALS,
            improvise=marching.bring_all,
            instructions=(_SETTLE, _CONTEST),
        ),
        "op:scout": CommandBox(
            _scout,
            "op:march",
            1,
            after=_SPECIALS,
            instructions=(Instruction("to bring its largest group", _aims(1)),),
        ),
    },
    passes_when_broke=False,
)
