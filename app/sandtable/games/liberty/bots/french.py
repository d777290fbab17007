"""The French flowchart, before and after the Treaty of Alliance (8.6.1 to 8.6.6)."""

from functools import lru_cache

from sandtable.coin.priorities import fewest, most
from sandtable.core.board import Board, Space
from sandtable.core.view import Choice
from sandtable.games.liberty.actions.french import AGENT_MOBILIZATION
from sandtable.games.liberty.bots import battles, marching
from sandtable.games.liberty.bots import measures as m
from sandtable.games.liberty.bots.battles import REBEL_CUBE, REBEL_LEADERS
from sandtable.games.liberty.bots.flowchart import Box, Flowchart, more_than_a_die
from sandtable.games.liberty.bots.marching import Marchers, strength
from sandtable.games.liberty.bots.measures import fact, pieces, ranks
from sandtable.games.liberty.bots.reasons import because
from sandtable.games.liberty.bots.sight import Sight
from sandtable.games.liberty.bots.sketch import Sketch
from sandtable.games.liberty.components import (
    BRITISH,
    CONTINENTAL,
    PATRIOTS,
    PIECES_OF,
    REBELLION,
    UNITS_OF,
    WEST_INDIES,
)
from sandtable.games.liberty.state import allied

_BRITISH = PIECES_OF[BRITISH]
_AGENTS, _HORTALEZ = "op:french_agent_mobilization", "op:roderigue_hortalez"


def _outnumbers(sight: Sight, space: Space) -> bool:
    cubes = sight.count(space, REBEL_CUBE)
    return cubes > 0 and 0 < sight.count(space, _BRITISH) < cubes + sight.count(
        space, REBEL_LEADERS
    )


def _command(sight: Sight) -> tuple[str, str]:
    if not sight.asks("Has the Treaty of Alliance been played", allied(sight.position)):
        funds, roll = sight.purse(PATRIOTS), sight.die("hortalez", 3)
        poor = sight.asks(
            "Are Patriot Resources below a D3", funds < roll, f"{funds} against {roll}"
        )
        if poor:
            return _HORTALEZ, "the Patriots are short of Resources"
        return _AGENTS, "the Patriots have Resources enough"
    if more_than_a_die(sight, "french_regular", "Regulars", "muster"):
        return "op:muster", "more Regulars are Available than a die roll"
    if sight.asks(
        "Do Rebellion cubes and Leaders outnumber the British anywhere",
        any(_outnumbers(sight, space) for space in sight.board.spaces),
    ):
        return "op:battle", "its side outnumbers the British somewhere"
    return "op:march", "nothing calls for a Muster or Battle"


def fund(sight: Sight) -> Choice:
    roll = sight.die("fund", 3)
    amount = min(roll, len(sight.decision.options))
    return Choice(str(amount), because(f"Send {amount}", f"a D3 rolled {roll}"))


# Agent Mobilization


def _recruits(sight: Sight) -> tuple[str, int]:
    militia = sight.available("militia_underground")
    if militia < 2 and sight.available("continental"):
        return "continental", 1
    return "militia_underground", min(2, militia)


def _gained(sight: Sight, space: Space) -> float:
    taken = sight.holder(space) != REBELLION == sight.holder(space, _recruits(sight))
    return taken * m.weight(space)


_MOBILIZE = ranks(most(fact("Rebellion Control added", _gained)), most(pieces(UNITS_OF[PATRIOTS])))


def _mobilize(sketch: Sketch) -> None:
    legal = sketch.find(AGENT_MOBILIZATION.where(sketch))
    sketch.select_all("to recruit", _MOBILIZE, legal.__contains__)


def agents(sight: Sight) -> Choice:
    return Choice(f"place:{_recruits(sight)[0]}")


# Muster

_MUSTER = ranks(pieces(CONTINENTAL), only=(m.either(m.CITY, m.COLONY), m.REBEL_CONTROL))


def _muster(sketch: Sketch) -> None:
    sketch.price = lambda space: 2
    if not (waiting := sketch.available("french_regular")):
        return
    if waiting < 4 and sketch.holder(sketch.board[WEST_INDIES]) != REBELLION:
        aim, column = "to contest it with the last Regulars", ranks(only=(m.WEST_INDIES,))
    else:
        aim, column = "to land Regulars", _MUSTER
    sketch.select_all(aim, column)


# March

_CONQUER = ranks(m.CITY, most(m.BRITISH_PIECES))
_CONTESTED = ranks(only=(pieces(PIECES_OF[PATRIOTS]), m.BRITISH_PIECES))
_distances = lru_cache(maxsize=256)(Board.distances)


def _march(sketch: Sketch) -> None:
    marchers = Marchers(sketch)

    def can_take(space: Space) -> bool:
        return space.value > 0 and 0 <= sketch.lead(space) < strength(marchers.to(space))

    for order in sketch.each("to take Control", _CONQUER, can_take):
        marchers.bring(order, marchers.to(order.space))
    _close_in(sketch, marchers)
    if sketch.orders:
        return
    for order in sketch.each("to join the Patriots", _CONTESTED, marchers.to, most=1):
        marchers.send(order, marching.largest(sketch, marchers.to(order.space)), ["french_regular"])


def _close_in(sketch: Sketch, marchers: Marchers) -> None:
    """Regulars that are neither with nor beside the British March toward the nearest."""
    enemies = [s.id for s in sketch.board.spaces if s.adjacent and sketch.count(s, _BRITISH)]
    if not enemies:
        return

    def distance(space: Space) -> int:
        return min(_distances(sketch.board, space)[enemy] for enemy in enemies)

    nearest = ranks(fewest(fact("distance to the British", lambda _, s: distance(s)), "least"))
    for origin in [s for s in marchers.spare if distance(s) > 1]:
        units = marchers.spare.get(origin, [])
        closer = [
            space
            for space in sketch.spaces(again=True)
            if origin in marchers.to(space)
            and distance(space) < distance(origin)
            and ("continental" in units or sketch.count(space, PIECES_OF[PATRIOTS]))
        ]
        if pick := sketch.best(nearest, closer):
            if sketch.count(pick.space, PIECES_OF[PATRIOTS]):
                units = [kind for kind in units if kind not in CONTINENTAL]
            marchers.send(sketch.select(pick, "to close in on the British"), origin, units)


_SPECIALS = ("sa:skirmish", "sa:preparer_la_guerre", "sa:naval_pressure")

FLOWCHART = Flowchart(
    _command,
    {
        _AGENTS: Box(_mobilize, _HORTALEZ, 1, after=_SPECIALS),
        _HORTALEZ: Box(None, "", after=_SPECIALS),
        "op:muster": Box(_muster, _HORTALEZ, 1, after=_SPECIALS),
        "op:march": Box(_march, "op:muster", after=_SPECIALS, improvise=marching.bring_all),
        "op:battle": Box(
            battles.select,
            "op:march",
            before=("sa:naval_pressure", "sa:skirmish", "sa:preparer_la_guerre"),
        ),
    },
)
