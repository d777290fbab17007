"""The Patriot flowchart (8.5.1 to 8.5.4)."""

from functools import partial

from sandtable.coin.components import ACTIVE_OPPOSITION, ACTIVE_SUPPORT
from sandtable.coin.game import UNLIMITED
from sandtable.coin.priorities import lacking, most
from sandtable.core.board import Space
from sandtable.core.decision import DONE
from sandtable.core.view import Choice
from sandtable.games.liberty.actions.patriots import RABBLE_ROUSING
from sandtable.games.liberty.actions.rally import TRAIN
from sandtable.games.liberty.bots import battles, marching, pieces
from sandtable.games.liberty.bots import measures as m
from sandtable.games.liberty.bots.battles import REBEL_CUBE, REBEL_LEADERS
from sandtable.games.liberty.bots.context import BotContext
from sandtable.games.liberty.bots.draft import CommandDraft
from sandtable.games.liberty.bots.flowchart import (
    Answer,
    CommandBox,
    Diamond,
    Flowchart,
    Instruction,
    Route,
    anywhere,
)
from sandtable.games.liberty.bots.marching import Groups, Marchers, strength
from sandtable.games.liberty.bots.measures import fact, ranks, tiers
from sandtable.games.liberty.bots.memory import Order
from sandtable.games.liberty.components import (
    ACTIVE_MILITIA,
    HIDDEN_MILITIA,
    HIDDEN_WAR_PARTY,
    MILITIA,
    PATRIOT_FORT,
    PATRIOTS,
    REBEL_UNIT,
    ROYALIST_PIECE,
    UNITS_OF,
)

_UNITS = UNITS_OF[PATRIOTS]


def _outnumbers(context: BotContext, space: Space) -> bool:
    """The flowchart wants an Active Royalist piece there, though 8.5.1 would take any."""
    cubes = context.count(space, REBEL_CUBE)
    active = context.count(space, ROYALIST_PIECE) - context.count(space, HIDDEN_WAR_PARTY)
    return 0 < active < cubes + context.count(space, REBEL_LEADERS)


def _can_fortify(context: BotContext, space: Space) -> bool:
    enough = context.count(space, _UNITS) >= 4 and context.level(space) < ACTIVE_SUPPORT
    return enough and context.can_put(space, "patriot_fort") > 0


def _rousable(context: BotContext) -> list[Space]:
    spaces = context.find(RABBLE_ROUSING.where(context))
    return [space for space in spaces if context.can_shift(space, ACTIVE_OPPOSITION)]


def _few_hidden(context: BotContext) -> Answer:
    hidden, roll = context.total(HIDDEN_MILITIA), context.die("rally")
    return roll > hidden, f"it has {hidden}, and rolled {roll}"


_START = Route(
    (
        Diamond(
            "Do Rebellion cubes and Leaders outnumber the Active Royalists anywhere",
            anywhere(REBEL_CUBE, _outnumbers),
            "op:battle",
            "its side outnumbers the Active Royalists in a space",
        ),
        Diamond(
            "Would a Rally build a Fort",
            anywhere(_UNITS, _can_fortify),
            "op:rally",
            "it can build a Fort",
        ),
        Diamond(
            "Does it roll more than its number of Underground Militia",
            _few_hidden,
            "op:rally",
            "it has fewer Underground Militia than its die rolled",
        ),
        Diamond(
            "Could Rabble-Rousing shift a space",
            lambda context: (_rousable(context), ""),
            "op:rabble_rousing",
            "it can shift a space toward Opposition",
        ),
    ),
    "op:march",
    "nothing calls for a Battle, a Rally or Rabble-Rousing",
)


# Rally

_CITIES_FIRST = (m.CITY, m.HIGHEST_POPULATION)
_TIPS_IT = fact(
    "its Control would change",
    lambda context, s: m.changes_control(context, s, "militia_underground", _recruits(context, s)),
)
_ROUSABLE = fact(
    "its Opposition can still rise", lambda context, s: context.level(s) > ACTIVE_OPPOSITION
)
_FORTS = Instruction("to build a Fort", ranks(*_CITIES_FIRST))
_EMPTY_FORTS = Instruction(
    "to guard a Fort", ranks(only=(m.A_PATRIOT_FORT, lacking(m.pieces(REBEL_UNIT))))
)
_BARRACKS = ranks(most(m.pieces(MILITIA)), only=(m.A_PATRIOT_FORT,))
_NEXT_FORT = Instruction(
    "to have enough units for a Fort later",
    ranks(most(m.pieces(_UNITS)), only=(lacking(m.A_PATRIOT_FORT),)),
)
_SPREAD = Instruction(
    "to place Militia",
    ranks(*tiers(_TIPS_IT, _ROUSABLE), *_CITIES_FIRST, only=(m.either(_TIPS_IT, _ROUSABLE),)),
)
_TRAIN = Instruction("to train Continentals", _BARRACKS)
_HIDE = Instruction("to hide Militia at a Fort", m.AT_RANDOM)


def _recruits(context: BotContext, space: Space) -> int:
    waiting = context.available("militia_underground")
    if (
        not waiting
        or space.kind not in ("city", "colony")
        or context.level(space) == ACTIVE_SUPPORT
    ):
        return 0
    forts = context.count(space, PATRIOT_FORT)
    return min(forts + space.value, waiting) if forts else 1


def _recruit(draft: CommandDraft, order: Order) -> None:
    n = draft.add(order.space, "militia_underground", _recruits(draft, order.space))
    order.wishes["rally"] = f"place:{n}" if n else "stand"


def _trainees(context: BotContext, space: Space) -> int:
    """All the Militia but one that is Underground, as far as there are Continentals."""
    militia = context.count(space, MILITIA) - (context.count(space, HIDDEN_MILITIA) > 0)
    return min(militia, context.available("continental"))


def _train(draft: CommandDraft, space: Space) -> None:
    n = _trainees(draft, space)
    active = min(n, draft.count(space, ACTIVE_MILITIA))
    draft.add(space, "militia_active", -active)
    draft.add(space, "militia_underground", active - n)
    draft.add(space, "continental", n)
    if not draft.granted:  # the freed Militia may open spaces that were not on offer
        draft.limits = draft.limits._replace(within=None)


def _stragglers(draft: CommandDraft, fort: Space) -> Groups:
    """The adjacent Active Militia that can leave without changing Control."""
    groups: Groups = {}
    for origin in draft.board.neighbours(fort):
        n = draft.unmoved(origin, "militia_active")
        while n and m.changes_control(draft, origin, "militia_active", -n):
            n -= 1
        if n:
            groups[origin] = ["militia_active"] * n
    return groups


def _rally(draft: CommandDraft) -> None:
    draft.funds = UNLIMITED  # Persuasion may pay for more than it can now

    can_recruit = partial(_recruits, draft)

    def welcome(space: Space) -> bool:
        return draft.count(space, PATRIOT_FORT) > 0 and draft.level(space) < ACTIVE_SUPPORT

    for order in draft.each(*_FORTS, partial(_can_fortify, draft)):
        order.wishes["rally"] = "base"
        for kind in pieces.given_up(draft, order.space, _UNITS, 2):
            draft.add(order.space, kind, -1)
        draft.add(order.space, "patriot_fort", 1)
    for order in draft.each(*_EMPTY_FORTS, can_recruit):
        _recruit(draft, order)
    if draft.available("continental"):
        forts = [s for s in draft.spaces(again=True) if welcome(s)]
        pick = draft.best(_BARRACKS, [s for s in forts if can_recruit(s) or _trainees(draft, s)])
        if pick and pick.space.id not in draft.orders:
            _recruit(draft, draft.select(pick, _TRAIN.aim))
    early = [order.space for order in draft.orders.values()]
    if training := draft.best(_BARRACKS, [s for s in early if _trainees(draft, s)]):
        _train(draft, training.space)
    if draft.available("patriot_fort"):
        for order in draft.each(*_NEXT_FORT, can_recruit, most=1):
            _recruit(draft, order)
    for order in draft.each(*_SPREAD, can_recruit):
        _recruit(draft, order)
    for order in draft.each(
        *_HIDE,
        lambda s: welcome(s) and (draft.count(s, ACTIVE_MILITIA) or _stragglers(draft, s)),
        most=1,
    ):
        order.wishes["rally"] = "regroup"
        for origin, units in _stragglers(draft, order.space).items():
            draft.send(order, origin, units)
    late = [order for order in draft.orders.values() if order.space not in early]
    for order in late:
        order.wishes["promote"] = DONE
    if training and late:
        late[0].wishes["beforehand"] = TRAIN.id


def promote(context: BotContext) -> Choice:
    """Only the spaces of the first two instructions may train."""
    if context.decision.kind == "number":
        wanted = str(_trainees(context, context.here))
        return Choice(wanted if context.offers(wanted) else context.decision.options[-1].id)
    late = [s for s, order in context.memory.begun.items() if order.wishes.get("promote") == DONE]
    spaces = [s for s in context.offered if s.id not in late and _trainees(context, s)]
    return context.choose_space("Trains Continentals in", _BARRACKS, spaces)


# Rabble-Rousing

_ROUSE = Instruction("to shift it toward Opposition", ranks(m.FULL_SUPPORT, m.HIGHEST_POPULATION))


def _rabble_rousing(draft: CommandDraft) -> None:
    draft.funds = min(draft.funds + 3, UNLIMITED)  # Persuasion may pay for three more
    rousable = _rousable(draft)
    draft.select_all(*_ROUSE, rousable.__contains__)


# March

_CONQUER = Instruction("to take Control", ranks(*tiers(m.A_VILLAGE, m.CITY), m.HIGHEST_POPULATION))
_TIPPED = fact(
    "it has {}Population whose Control would change",
    lambda context, s: m.weight(s) * m.changes_control(context, s, "militia_underground", 1),
)
_INFILTRATE = Instruction("to bring in a Militia", ranks(most(_TIPPED)))


def _march(draft: CommandDraft) -> None:
    marchers = Marchers(draft)

    def can_take(space: Space) -> bool:
        return 0 <= draft.lead(space) < strength(marchers.to(space))

    def sources(space: Space, kind: str) -> list[Space]:
        return [origin for origin, units in marchers.to(space).items() if kind in units]

    def can_enter(space: Space) -> bool:
        return not draft.count(space, MILITIA) and any(sources(space, kind) for kind in MILITIA)

    for order in draft.each(*_CONQUER, can_take, most=2):
        marchers.bring(order, marchers.to(order.space), draft.lead(order.space) + 1)
    for order in draft.each(*_INFILTRATE, can_enter, again=True):
        kind = next(kind for kind in MILITIA if sources(order.space, kind))
        marchers.send(order, draft.at_random(sources(order.space, kind)), [kind])


_SPECIALS = ("sa:partisans", "sa:skirmish", "sa:persuasion")
_FUNDS = ("sa:persuasion",)

FLOWCHART = Flowchart(
    _START,
    {
        "op:battle": CommandBox(
            battles.select,
            "op:rally",
            after=_SPECIALS,
            instructions=(Instruction(battles.AIM, battles.PRIORITIES[PATRIOTS]),),
        ),
        "op:rally": CommandBox(
            _rally,
            "op:rabble_rousing",
            4,
            when_broke=_FUNDS,
            after=_SPECIALS,
            improvise=_recruit,
            instructions=(_FORTS, _EMPTY_FORTS, _TRAIN, _NEXT_FORT, _SPREAD, _HIDE),
        ),
        "op:rabble_rousing": CommandBox(
            _rabble_rousing, "op:rally", when_broke=_FUNDS, after=_SPECIALS, instructions=(_ROUSE,)
        ),
        "op:march": CommandBox(
            _march,
            "op:rally",
            after=_SPECIALS,
            improvise=marching.bring_all,
            instructions=(_CONQUER, _INFILTRATE),
        ),
    },
)
