"""The French flowchart, before and after the Treaty of Alliance (8.6.1 to 8.6.6)."""

from collections.abc import Callable

from sandtable.coin.priorities import fewest, most
from sandtable.coin.where import has
from sandtable.core.board import Space
from sandtable.core.view import Choice
from sandtable.core.wording import counted
from sandtable.games.liberty.actions.french import AGENT_MOBILIZATION
from sandtable.games.liberty.bots import battles, marching
from sandtable.games.liberty.bots import measures as m
from sandtable.games.liberty.bots.battles import REBEL_CUBE, REBEL_LEADERS
from sandtable.games.liberty.bots.context import BotContext
from sandtable.games.liberty.bots.draft import CommandDraft
from sandtable.games.liberty.bots.flowchart import (
    Answer,
    CommandBox,
    Diamond,
    Flowchart,
    Fork,
    Instruction,
    Route,
    anywhere,
    more_than_a_die,
)
from sandtable.games.liberty.bots.marching import Marchers, strength
from sandtable.games.liberty.bots.measures import fact, pieces, ranks
from sandtable.games.liberty.bots.reasons import because
from sandtable.games.liberty.components import (
    BRITISH,
    CONTINENTAL,
    FRENCH,
    PATRIOTS,
    PIECES_OF,
    REBELLION,
    UNITS_OF,
    WEST_INDIES,
)
from sandtable.games.liberty.state import allied, distances

_BRITISH = PIECES_OF[BRITISH]
_AGENTS, _HORTALEZ = "op:french_agent_mobilization", "op:roderigue_hortalez"


def _outnumbers(context: BotContext, space: Space) -> bool:
    rebels = context.count(space, REBEL_CUBE) + context.count(space, REBEL_LEADERS)
    return 0 < context.count(space, _BRITISH) < rebels


def _patriots_poor(context: BotContext) -> Answer:
    funds, roll = context.purse(PATRIOTS), context.die("hortalez", 3)
    return funds < roll, f"they have {funds}, and it rolled {roll}"


_AT_PEACE = Route(
    (
        Diamond(
            "Do the Patriots have fewer Resources than a three-sided die rolls",
            _patriots_poor,
            _HORTALEZ,
            "the Patriots are short of Resources",
        ),
    ),
    _AGENTS,
    "the Patriots have enough Resources",
)
_AT_WAR = Route(
    (
        more_than_a_die("french_regular", "Regulars", "muster"),
        Diamond(
            "Do Rebellion cubes and Leaders outnumber the British anywhere",
            anywhere(REBEL_CUBE, _outnumbers),
            "op:battle",
            "its side outnumbers the British somewhere",
        ),
    ),
    "op:march",
    "nothing calls for a Muster or Battle",
)
_START = Fork(
    "Has the Treaty of Alliance been played",
    lambda context: allied(context.position),
    _AT_WAR,
    _AT_PEACE,
)


def fund(context: BotContext) -> Choice:
    roll = context.die("fund", 3)
    amount = min(roll, len(context.decision.options))
    return Choice(
        str(amount),
        because(
            f"Sends the Patriots {counted(amount, 'Resource')}",
            f"it rolled {roll} on a three-sided die",
        ),
    )


# Agent Mobilization


def _recruits(context: BotContext) -> tuple[str, int]:
    militia = context.available("militia_underground")
    if militia < 2 and context.available("continental"):
        return "continental", 1
    return "militia_underground", min(2, militia)


def _gained(context: BotContext, space: Space) -> float:
    taken = context.holder(space) != REBELLION == context.holder(space, _recruits(context))
    return taken * m.weight(space)


_MOBILIZE = Instruction(
    "to place Patriot units",
    ranks(most(fact("it adds {}Rebellion Control", _gained)), most(pieces(UNITS_OF[PATRIOTS]))),
)


def _mobilize(draft: CommandDraft) -> None:
    legal = draft.find(AGENT_MOBILIZATION.where(draft))
    draft.select_all(*_MOBILIZE, legal.__contains__)


def agents(context: BotContext) -> Choice:
    return Choice(f"place:{_recruits(context)[0]}")


# Muster

_MUSTER = Instruction(
    "to land Regulars",
    ranks(pieces(CONTINENTAL), only=(m.either(m.CITY, m.COLONY), m.REBEL_CONTROL)),
)
_LAST_REGULARS = Instruction("to fight for it with its last Regulars", ranks(only=(m.WEST_INDIES,)))


def _muster(draft: CommandDraft) -> None:
    draft.price = lambda space: 2
    if not (waiting := draft.available("french_regular")):
        return
    if waiting < 4 and draft.holder(draft.board[WEST_INDIES]) != REBELLION:
        draft.select_all(*_LAST_REGULARS)
    else:
        draft.select_all(*_MUSTER)


# March

_CONQUER = Instruction("to take Control", ranks(m.CITY, most(m.BRITISH_PIECES)))
_CONTESTED = Instruction(
    "to join the Patriots", ranks(only=(pieces(PIECES_OF[PATRIOTS]), m.BRITISH_PIECES))
)


def _march(draft: CommandDraft) -> None:
    marchers = Marchers(draft)

    def can_take(space: Space) -> bool:
        return space.value > 0 and 0 <= draft.lead(space) < strength(marchers.to(space))

    for order in draft.each(*_CONQUER, can_take):
        marchers.bring(order, marchers.to(order.space))
    _close_in(draft, marchers)
    if draft.orders:
        return
    for order in draft.each(*_CONTESTED, marchers.to, most=1):
        marchers.send(order, marching.largest(draft, marchers.to(order.space)), ["french_regular"])


def _approach(distance: Callable[[Space], int] = bool) -> Instruction:
    away = fact("it has {}distance to the British", lambda _, space: distance(space))
    return Instruction("to get closer to the British", ranks(fewest(away, "least")))


def _close_in(draft: CommandDraft, marchers: Marchers) -> None:
    """Regulars that are neither with nor beside the British March toward the nearest."""
    enemies = [space.id for space in draft.find(has(_BRITISH)) if space.adjacent]
    if not enemies:
        return

    def distance(space: Space) -> int:
        return min(map(distances(draft.board, space).__getitem__, enemies))

    aim, nearest = _approach(distance)
    for origin in [s for s in marchers.spare if distance(s) > 1]:
        units, far = marchers.spare.get(origin, []), distance(origin)
        closer = [
            space
            for space in draft.spaces(again=True)
            if origin in marchers.to(space)
            and distance(space) < far
            and ("continental" in units or draft.count(space, PIECES_OF[PATRIOTS]))
        ]
        if pick := draft.best(nearest, closer):
            if draft.count(pick.space, PIECES_OF[PATRIOTS]):
                units = [kind for kind in units if kind not in CONTINENTAL]
            marchers.send(draft.select(pick, aim), origin, units)


_SPECIALS = ("sa:skirmish", "sa:preparer_la_guerre", "sa:naval_pressure")

FLOWCHART = Flowchart(
    _START,
    {
        _AGENTS: CommandBox(_mobilize, _HORTALEZ, 1, after=_SPECIALS, instructions=(_MOBILIZE,)),
        _HORTALEZ: CommandBox(None, "", after=_SPECIALS),
        "op:muster": CommandBox(
            _muster, _HORTALEZ, 1, after=_SPECIALS, instructions=(_LAST_REGULARS, _MUSTER)
        ),
        "op:march": CommandBox(
            _march,
            "op:muster",
            after=_SPECIALS,
            improvise=marching.bring_all,
            instructions=(_CONQUER, _approach(), _CONTESTED),
        ),
        "op:battle": CommandBox(
            battles.select,
            "op:march",
            before=("sa:naval_pressure", "sa:skirmish", "sa:preparer_la_guerre"),
            instructions=(Instruction(battles.AIM, battles.PRIORITIES[FRENCH]),),
        ),
    },
)
