"""The Patriot flowchart (8.5.1 to 8.5.4)."""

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
from sandtable.games.liberty.bots.flowchart import Box, Flowchart
from sandtable.games.liberty.bots.marching import Groups, Marchers, strength
from sandtable.games.liberty.bots.measures import fact, ranks, tiers
from sandtable.games.liberty.bots.memory import Order
from sandtable.games.liberty.bots.sight import Sight
from sandtable.games.liberty.bots.sketch import Sketch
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


def _outnumbers(sight: Sight, space: Space) -> bool:
    """The flowchart wants an Active Royalist piece there, though 8.5.1 would take any."""
    if not (cubes := sight.count(space, REBEL_CUBE)):
        return False
    active = sight.count(space, ROYALIST_PIECE) - sight.count(space, HIDDEN_WAR_PARTY)
    return 0 < active < cubes + sight.count(space, REBEL_LEADERS)


def _can_fortify(sight: Sight, space: Space) -> bool:
    enough = sight.count(space, _UNITS) >= 4 and sight.level(space) < ACTIVE_SUPPORT
    return enough and sight.can_put(space, "patriot_fort") > 0


def _rousable(sight: Sight) -> list[Space]:
    spaces = sight.find(RABBLE_ROUSING.where(sight))
    return [space for space in spaces if sight.can_shift(space, ACTIVE_OPPOSITION)]


def _command(sight: Sight) -> tuple[str, str]:
    spaces = sight.board.spaces
    if sight.asks(
        "Do Rebellion cubes and Leaders outnumber the Active Royalists anywhere",
        any(_outnumbers(sight, space) for space in spaces),
    ):
        return "op:battle", "its side outnumbers Active Royalists"
    if sight.asks("Would a Rally build a Fort", any(_can_fortify(sight, s) for s in spaces)):
        return "op:rally", "it can build a Fort"
    hidden, roll = sight.total(HIDDEN_MILITIA), sight.die("rally")
    if sight.asks(
        "Is a die roll above the Underground Militia", roll > hidden, f"{roll} against {hidden}"
    ):
        return "op:rally", "a die roll is above its Underground Militia"
    if sight.asks("Could Rabble-Rousing shift a space", _rousable(sight)):
        return "op:rabble_rousing", "it can shift a space toward Opposition"
    return "op:march", "it has nowhere to fight, Rally or rouse"


# Rally

_CITIES_FIRST = (m.CITY, m.HIGHEST_POPULATION)
_TIPS_IT = fact(
    "changes Control",
    lambda sight, s: m.changes_control(sight, s, "militia_underground", _recruits(sight, s)),
)
_ROUSABLE = fact("short of Active Opposition", lambda sight, s: sight.level(s) > ACTIVE_OPPOSITION)
_FORTS = ranks(*_CITIES_FIRST)
_EMPTY_FORTS = ranks(only=(m.A_PATRIOT_FORT, lacking(m.pieces(REBEL_UNIT))))
_BARRACKS = ranks(most(m.pieces(MILITIA)), only=(m.A_PATRIOT_FORT,))
_NEXT_FORT = ranks(most(m.pieces(_UNITS)), only=(lacking(m.A_PATRIOT_FORT),))
_SPREAD = ranks(*tiers(_TIPS_IT, _ROUSABLE), *_CITIES_FIRST, only=(m.either(_TIPS_IT, _ROUSABLE),))


def _recruits(sight: Sight, space: Space) -> int:
    if space.kind not in ("city", "colony") or sight.level(space) == ACTIVE_SUPPORT:
        return 0
    forts = sight.count(space, PATRIOT_FORT)
    return min(forts + space.value if forts else 1, sight.available("militia_underground"))


def _recruit(sketch: Sketch, order: Order) -> None:
    n = sketch.add(order.space, "militia_underground", _recruits(sketch, order.space))
    order.wishes["rally"] = f"place:{n}" if n else "stand"


def _trainees(sight: Sight, space: Space) -> int:
    """All the Militia but one that is Underground, as far as there are Continentals."""
    militia = sight.count(space, MILITIA) - (sight.count(space, HIDDEN_MILITIA) > 0)
    return min(militia, sight.available("continental"))


def _train(sketch: Sketch, space: Space) -> None:
    n = _trainees(sketch, space)
    active = min(n, sketch.count(space, ACTIVE_MILITIA))
    sketch.add(space, "militia_active", -active)
    sketch.add(space, "militia_underground", active - n)
    sketch.add(space, "continental", n)
    if not sketch.granted:  # the freed Militia may open spaces that were not on offer
        sketch.limits = sketch.limits._replace(within=None)


def _stragglers(sketch: Sketch, fort: Space) -> Groups:
    """The adjacent Active Militia that can leave without changing Control."""
    groups: Groups = {}
    for origin in sketch.board.neighbours(fort):
        n = sketch.unmoved(origin, "militia_active")
        while n and m.changes_control(sketch, origin, "militia_active", -n):
            n -= 1
        if n:
            groups[origin] = ["militia_active"] * n
    return groups


def _rally(sketch: Sketch) -> None:
    sketch.funds = UNLIMITED  # Persuasion may pay for more than it can now

    def can_recruit(space: Space) -> int:
        return _recruits(sketch, space)

    def welcome(space: Space) -> bool:
        return sketch.count(space, PATRIOT_FORT) > 0 and sketch.level(space) < ACTIVE_SUPPORT

    for order in sketch.each("to build a Fort", _FORTS, lambda s: _can_fortify(sketch, s)):
        order.wishes["rally"] = "base"
        for kind in pieces.given_up(sketch, order.space, _UNITS, 2):
            sketch.add(order.space, kind, -1)
        sketch.add(order.space, "patriot_fort", 1)
    for order in sketch.each(
        "to man a Patriot Fort that has no Rebellion units", _EMPTY_FORTS, can_recruit
    ):
        _recruit(sketch, order)
    if sketch.available("continental"):
        forts = [s for s in sketch.spaces(again=True) if welcome(s)]
        pick = sketch.best(_BARRACKS, [s for s in forts if can_recruit(s) or _trainees(sketch, s)])
        if pick and pick.space.id not in sketch.orders:
            _recruit(sketch, sketch.select(pick, "to raise Continentals"))
    early = [order.space for order in sketch.orders.values()]
    if training := sketch.best(_BARRACKS, [s for s in early if _trainees(sketch, s)]):
        _train(sketch, training.space)
    if sketch.available("patriot_fort"):
        for order in sketch.each("to prepare a Fort", _NEXT_FORT, can_recruit, most=1):
            _recruit(sketch, order)
    for order in sketch.each("to spread Militia", _SPREAD, can_recruit):
        _recruit(sketch, order)
    for order in sketch.each(
        "to hide Militia at a Fort",
        m.AT_RANDOM,
        lambda s: welcome(s) and (sketch.count(s, ACTIVE_MILITIA) or _stragglers(sketch, s)),
        most=1,
    ):
        order.wishes["rally"] = "regroup"
        for origin, units in _stragglers(sketch, order.space).items():
            sketch.send(order, origin, units)
    late = [order for order in sketch.orders.values() if order.space not in early]
    for order in late:
        order.wishes["promote"] = DONE
    if training and late:
        late[0].wishes["beforehand"] = TRAIN.id


def promote(sight: Sight) -> Choice:
    """Only the spaces of the first two instructions may train."""
    if sight.decision.kind == "number":
        wanted = str(_trainees(sight, sight.here))
        return Choice(wanted if sight.offers(wanted) else sight.decision.options[-1].id)
    late = [s for s, order in sight.memory.begun.items() if order.wishes.get("promote") == DONE]
    spaces = [s for s in sight.offered if s.id not in late and _trainees(sight, s)]
    return sight.choose_space("Train Continentals in", _BARRACKS, spaces)


# Rabble-Rousing

_ROUSE = ranks(m.FULL_SUPPORT, m.HIGHEST_POPULATION)


def _rabble_rousing(sketch: Sketch) -> None:
    sketch.funds = min(sketch.funds + 3, UNLIMITED)  # Persuasion may pay for three more
    rousable = _rousable(sketch)
    sketch.select_all("to shift it", _ROUSE, rousable.__contains__)


# March

_CONQUER = ranks(*tiers(m.A_VILLAGE, m.CITY), m.HIGHEST_POPULATION)
_TIPPED = fact(
    "Population changing Control",
    lambda sight, s: m.weight(s) * m.changes_control(sight, s, "militia_underground", 1),
)
_INFILTRATE = ranks(most(_TIPPED))


def _march(sketch: Sketch) -> None:
    marchers = Marchers(sketch)

    def can_take(space: Space) -> bool:
        return 0 <= sketch.lead(space) < strength(marchers.to(space))

    def sources(space: Space, kind: str) -> list[Space]:
        return [origin for origin, units in marchers.to(space).items() if kind in units]

    def can_enter(space: Space) -> bool:
        return not sketch.count(space, MILITIA) and any(sources(space, kind) for kind in MILITIA)

    for order in sketch.each("to take Control", _CONQUER, can_take, most=2):
        marchers.bring(order, marchers.to(order.space), sketch.lead(order.space) + 1)
    for order in sketch.each("to bring in a Militia", _INFILTRATE, can_enter, again=True):
        kind = next(kind for kind in MILITIA if sources(order.space, kind))
        origin = sketch.best(m.AT_RANDOM, sources(order.space, kind))
        assert origin is not None
        marchers.send(order, origin.space, [kind])


_SPECIALS = ("sa:partisans", "sa:skirmish", "sa:persuasion")
_FUNDS = ("sa:persuasion",)

FLOWCHART = Flowchart(
    _command,
    {
        "op:battle": Box(battles.select, "op:rally", after=_SPECIALS),
        "op:rally": Box(
            _rally, "op:rabble_rousing", 4, when_broke=_FUNDS, after=_SPECIALS, improvise=_recruit
        ),
        "op:rabble_rousing": Box(_rabble_rousing, "op:rally", when_broke=_FUNDS, after=_SPECIALS),
        "op:march": Box(_march, "op:rally", after=_SPECIALS, improvise=marching.bring_all),
    },
)
