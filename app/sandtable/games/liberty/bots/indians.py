"""The Indian flowchart (8.7.1 to 8.7.4)."""

from sandtable.coin.game import UNLIMITED
from sandtable.coin.priorities import lacking, most
from sandtable.core.board import Space
from sandtable.games.liberty import scoring
from sandtable.games.liberty.bots import marching, pieces
from sandtable.games.liberty.bots import measures as m
from sandtable.games.liberty.bots.flowchart import Box, Flowchart, more_than_a_die
from sandtable.games.liberty.bots.marching import Groups, Marchers, strength
from sandtable.games.liberty.bots.measures import fact, ranks, tiers
from sandtable.games.liberty.bots.memory import Order
from sandtable.games.liberty.bots.sight import Sight
from sandtable.games.liberty.bots.sketch import Sketch, in_pairs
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


def _new_villages(sight: Sight) -> int:
    sites = [space for space in sight.board.spaces if m.could_build_village(sight, space)]
    funds = sight.purse() + any(site.kind == "indian_reserve" for site in sites)
    return min(len(sites), sight.available("village"), UNLIMITED if sight.granted else funds)


def _command(sight: Sight) -> tuple[str, str]:
    total, roll = scoring.totals(sight.game, sight.position), sight.die("raid")
    if not sight.asks(
        "Is Support plus a die roll above Opposition",
        total.support + roll > total.opposition,
        f"{total.support} + {roll} against {total.opposition}",
    ):
        return "op:raid", "Support plus a die roll is no more than Opposition"
    if sight.asks("Would a Gather build 2 Villages", _new_villages(sight) >= 2):
        return "op:gather", "it can build 2 Villages"
    if more_than_a_die(sight, _HIDDEN, "War Parties", "gather"):
        return "op:gather", "more War Parties are Available than a die roll"
    if sight.asks(
        "Does a space have both a War Party and British Regulars",
        any(sight.count(s, REGULAR) and sight.count(s, WAR_PARTY) for s in sight.board.spaces),
    ):
        return "op:scout", "War Parties stand with British Regulars"
    return "op:march", "nothing calls for a Raid, Gather or Scout"


# Raid


def _raiders(sketch: Sketch, target: Space) -> list[Space]:
    """Where an Underground War Party could come from, without leaving a Village empty."""
    origins = list(sketch.board.neighbours(target))
    camp = (
        leaders_space(sketch.game, sketch.position, INDIANS)
        if leads(sketch, "dragging_canoe")
        else None
    )
    if camp and camp is not target and camp not in origins:
        origins += [camp] * any(s.kind != "city" and camp.id in s.adjacent for s in origins)
    return [
        origin
        for origin in origins
        if sketch.unmoved(origin, _HIDDEN)
        and sketch.count(origin, WAR_PARTY) > (sketch.count(origin, VILLAGE) > 0)
        and (sketch.in_reach(origin) or sketch.in_reach(target))
    ]


def _raid(sketch: Sketch) -> None:
    sketch.funds = UNLIMITED  # Plunder or Trade may pay for more than it can now

    def surplus(space: Space) -> int:
        return sketch.count(space, WAR_PARTY) - sketch.count(space, REBEL_PIECE)

    def ready(space: Space) -> bool:
        return sketch.count(space, HIDDEN_WAR_PARTY) > 0 and sketch.in_reach(space)

    def able(space: Space) -> object:
        hostile = space.kind == "colony" and sketch.level(space) < 0
        return hostile and (ready(space) or _raiders(sketch, space))

    plunder = fact("Plunder possible", lambda _, s: surplus(s) + bool(_raiders(sketch, s)))
    for order in sketch.each("to lower Opposition", ranks(plunder, m.HIGHEST_POPULATION), able):
        space = order.space
        wanted = not ready(space) or surplus(space) <= 0
        if wanted and (origin := sketch.best(m.AT_RANDOM, _raiders(sketch, space))):
            sketch.send(order, origin.space, [_HIDDEN])
        sketch.add(space, _HIDDEN, -1)
        sketch.add(space, _ACTIVE, 1)


# Gather


def _exactly(n: int) -> m.Fact:
    return fact(f"exactly {WAR_PARTY.some(n)}", lambda sight, s: sight.count(s, WAR_PARTY) == n)


_UNGUARDED = fact("no Underground War Party", lambda sight, s: not sight.count(s, HIDDEN_WAR_PARTY))
_VILLAGES = ranks(m.leader(INDIANS), only=(m.VILLAGE_SITE,))
_AT_VILLAGES = ranks(*tiers(m.REBEL_PIECES, _UNGUARDED, m.leader(INDIANS)), only=(m.A_VILLAGE,))
_NEXT_VILLAGES = ranks(_exactly(2), _exactly(1), only=(m.VILLAGE_ROOM,))


def _recruit(sketch: Sketch, order: Order) -> None:
    n = sketch.add(order.space, _HIDDEN, 1 + sketch.count(order.space, VILLAGE))
    order.wishes["rally"] = f"place:{n}"


def _stragglers(sketch: Sketch, village: Space) -> Groups:
    """The adjacent Active War Parties that can leave without giving the Rebellion Control."""
    groups: Groups = {}
    for origin in sketch.board.neighbours(village):
        lead = sketch.lead(origin)
        if n := min(sketch.unmoved(origin, _ACTIVE), UNLIMITED if lead < 0 else lead):
            groups[origin] = [_ACTIVE] * n
    return groups


def _gather(sketch: Sketch) -> None:
    def price(space: Space) -> int:
        selected = (sketch.board[each] for each in (*sketch.orders, *sketch.limits.taken))
        return space.kind != "indian_reserve" or any(s.kind == space.kind for s in selected)

    def welcome(space: Space) -> bool:
        return space.kind in ("colony", "indian_reserve") and abs(sketch.level(space)) < 2

    def can_recruit(space: Space) -> bool:
        return welcome(space) and sketch.available(_HIDDEN) > 0

    sketch.price = price
    for order in sketch.each("to build a Village", _VILLAGES, welcome):
        order.wishes["rally"] = "base"
        builders = 1 if leads(sketch, "cornplanter", order.space) else 2
        for kind in pieces.given_up(sketch, order.space, WAR_PARTY, builders):
            sketch.add(order.space, kind, -1)
        sketch.add(order.space, "village", 1)
    for order in sketch.each("to man a Village", _AT_VILLAGES, can_recruit):
        _recruit(sketch, order)
    if sketch.available("village"):
        for order in sketch.each("to prepare a Village", _NEXT_VILLAGES, can_recruit, most=2):
            _recruit(sketch, order)
    if sketch.available(_HIDDEN):
        return
    for order in sketch.each(
        "to hide War Parties",
        ranks(only=(m.A_VILLAGE,)),
        lambda s: welcome(s) and (sketch.count(s, ACTIVE_WAR_PARTY) or _stragglers(sketch, s)),
        most=1,
    ):
        order.wishes["rally"] = "regroup"
        for origin, units in _stragglers(sketch, order.space).items():
            sketch.send(order, origin, units)


# March

_SETTLE = ranks(only=(m.UNDECIDED, m.VILLAGE_ROOM))
_CONTEST = ranks(lacking(m.FULL_SUPPORT), m.HIGHEST_POPULATION)


def _march(sketch: Sketch) -> None:
    marchers = Marchers(sketch)
    free_move = not sketch.limits.taken
    sketch.price = lambda space: 0  # it depends on where the groups come from

    def groups(space: Space) -> Groups:
        if sketch.funds > 0:
            return marchers.to(space)
        near = marchers.to(space).items()
        return {s: units for s, units in near if free_move and s.kind == "indian_reserve"}

    def bring(order: Order, needed: int) -> None:
        nonlocal free_move
        left = groups(order.space)
        while needed > 0:
            origin = marching.largest(sketch, left)
            units = left.pop(origin)[:needed]
            marchers.send(order, origin, units)
            needed -= len(units)
        if free_move and all(sketch.board[s].kind == "indian_reserve" for s, _ in order.moves):
            free_move = False
        else:
            sketch.funds -= 1

    def can_settle(space: Space) -> bool:
        return 0 < 3 - sketch.count(space, WAR_PARTY) <= strength(groups(space))

    def can_contest(space: Space) -> bool:
        return 0 < -sketch.lead(space) <= strength(groups(space))

    if sketch.available("village"):
        for order in sketch.each("to gather 3 for a Village", _SETTLE, can_settle, most=1):
            bring(order, 3 - sketch.count(order.space, WAR_PARTY))
    for order in sketch.each("to end Rebellion Control", _CONTEST, can_contest):
        bring(order, -sketch.lead(order.space))


# Scout

_THREATENED = fact(
    "a Village with enemies", lambda sight, s: sight.count(s, VILLAGE) * sight.count(s, REBEL_PIECE)
)


def _scouts(sketch: Sketch, origin: Space) -> list[str]:
    """One War Party, and all the cubes that can go without a change of Control."""
    row = sketch.position.counts[origin.id]
    if not row["british_regular"] or not sketch.count(origin, WAR_PARTY):
        return []
    cubes = in_pairs(REGULAR * row["british_regular"], TORY * row["tory"])
    if sketch.holder(origin) == BRITISH:
        cubes = cubes[: british_pieces(row) - 1]
    cubes = cubes[: max(0, marching.royalist_slack(sketch, origin) - 1)]
    return cubes and [_ACTIVE if row[_ACTIVE] else _HIDDEN, *cubes]


def _aims(size: int) -> m.Ranks:
    freed = fact(
        "Rebellion Control removed",
        lambda sight, s: (0 < -sight.lead(s) <= size) * m.weight(s),
    )
    wanted = m.either(m.A_PATRIOT_FORT, _THREATENED, freed)
    return ranks(*tiers(m.A_PATRIOT_FORT, _THREATENED), most(freed), only=(m.PROVINCE, wanted))


def _scout(sketch: Sketch) -> None:
    groups = {s: units for s in sketch.board.spaces if (units := _scouts(sketch, s))}
    open_spaces = sketch.spaces()
    while groups:
        origin = marching.largest(sketch, groups)
        units = groups.pop(origin)
        near = [
            space
            for space in sketch.board.neighbours(origin)
            if space in open_spaces and (sketch.in_reach(origin) or sketch.in_reach(space))
        ]
        if pick := sketch.best(_aims(len(units)), near):
            order = sketch.select(pick, f"to lead the largest group, from {origin.name}")
            order.wishes["origin"] = origin.id
            sketch.send(order, origin, units)
            return


_SPECIALS = ("sa:war_path", "sa:trade")

FLOWCHART = Flowchart(
    _command,
    {
        "op:raid": Box(
            _raid,
            "op:gather",
            3,
            when_broke=("sa:plunder", "sa:trade"),
            after=("sa:plunder", *_SPECIALS),
        ),
        "op:gather": Box(_gather, "op:march", 4, after=_SPECIALS, improvise=_recruit),
        "op:march": Box(_march, "op:gather", 3, after=_SPECIALS, improvise=marching.bring_all),
        "op:scout": Box(_scout, "op:march", 1, after=_SPECIALS),
    },
    passes_when_broke=False,
)
