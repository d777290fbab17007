"""Supply and Desertion (8.4.7, 8.4.8, 8.4.10, 8.5.5, 8.5.7, 8.6.7 to 8.6.10, 8.7.5, 8.7.6)."""

from sandtable.coin.components import ACTIVE_OPPOSITION, ACTIVE_SUPPORT
from sandtable.coin.priorities import fewest, lacking, most
from sandtable.core.board import Space
from sandtable.core.view import Choice
from sandtable.games.liberty import winter
from sandtable.games.liberty.actions.support_shifts import REWARD_LOYALTY
from sandtable.games.liberty.bots import measures as m
from sandtable.games.liberty.bots import pieces, support_shifts
from sandtable.games.liberty.bots.context import BotContext
from sandtable.games.liberty.bots.measures import Line, fact, ranks, tiers
from sandtable.games.liberty.bots.reasons import because
from sandtable.games.liberty.components import (
    BRITISH,
    FRENCH,
    INDIANS,
    PATRIOTS,
    PIECES_OF,
    REBELLION,
    REGULAR,
    TORY,
    UNITS_OF,
    WEST_INDIES,
)

# Supply


def _holder_unsupplied(context: BotContext, space: Space) -> str | None:
    """Who would control a space if the faction did not pay."""
    units = UNITS_OF[context.faction]
    lost = context.count(space, units) // (2 if context.faction == PATRIOTS else 1)
    return context.holder(
        space, *((kind, -1) for kind in pieces.given_up(context, space, units, lost))
    )


def _needed_for_support(context: BotContext, space: Space) -> bool:
    committees = (
        context.holder(space) != REBELLION == _holder_unsupplied(context, space)
        and context.count(space, PIECES_OF[PATRIOTS]) > 0
        and context.can_shift(space, ACTIVE_OPPOSITION)
    )
    if committees or not context.meets(space, REWARD_LOYALTY.where):
        return committees
    overseas = winter.WEST_INDIES_INCOME * (context.holder(context.board[WEST_INDIES]) == BRITISH)
    funds = max(0, context.purse() - 1) + winter.earnings(context)[BRITISH] - overseas
    return support_shifts.levels_bought(context, REWARD_LOYALTY, space, funds) > 0


def _opens_to_loyalty(context: BotContext, space: Space) -> bool:
    garrison = context.count(space, REGULAR) > 0 and context.count(space, TORY) > 0
    wavering = context.can_shift(space, ACTIVE_SUPPORT)
    return garrison and wavering and _holder_unsupplied(context, space) == BRITISH


_HOLDS = fact(
    "Control would change without these units",
    lambda context, s: _holder_unsupplied(context, s) != context.holder(s),
)
_SUPPORT_PHASE = fact("the cubes there are needed for the Support Phase", _needed_for_support)
_LOYALTY = fact("the units there keep the British from Rewarding Loyalty", _opens_to_loyalty)
_YIELDS = fact(
    "the Rebellion would gain Control without these units",
    lambda context, s: context.holder(s) != REBELLION == _holder_unsupplied(context, s),
)
_WORTH_PAYING = {
    BRITISH: (_SUPPORT_PHASE,),
    PATRIOTS: (_HOLDS,),
    FRENCH: (_HOLDS,),
    INDIANS: (_YIELDS, m.VILLAGE_SITE),
}
_PAY_FIRST = {
    BRITISH: ranks(_SUPPORT_PHASE, m.HIGHEST_POPULATION),
    PATRIOTS: ranks(_HOLDS, _LOYALTY, most(m.VILLAGES), m.HIGHEST_POPULATION),
    FRENCH: ranks(_HOLDS, _LOYALTY, m.HIGHEST_POPULATION),
    INDIANS: ranks(*tiers(_YIELDS, m.VILLAGE_SITE)),
}


def _why_pay(context: BotContext, space: Space) -> str:
    return next((f.wording for f in _WORTH_PAYING[context.faction] if f.of(context, space)), "")


def next_unsupplied(context: BotContext) -> Choice:
    choice = context.choose_space("Sees first to the supply of", _PAY_FIRST[context.faction])
    return choice if _why_pay(context, context.board[choice.option]) else Choice(choice.option)


def supply(context: BotContext) -> Choice:
    space = context.here
    if why := _why_pay(context, space):
        way = context.first_of("pay", "shift", "move", "remove")
        why += ", but it has no Resources to pay with" * (way != "pay")
    else:
        way = context.first_of("move", "remove")
        why = "the units there are not worth a Resource to it"
    verb = (
        "Pays for supply"
        if way == "pay"
        else "Lives off the land"
        if way == "shift"
        else "Does not pay for supply"
    )
    return Choice(way, because(f"{verb} in {space.name}", why))


def haven(context: BotContext) -> Choice:
    return context.choose_space("Withdraws to", m.AT_RANDOM)


def west_indies(context: BotContext) -> Choice:
    if context.faction == BRITISH and context.holder(context.board[WEST_INDIES]) != BRITISH:
        return Choice("0", because("Leaves the West Indies", "it does not control them"))
    everyone = max(int(option.id) for option in context.decision.options)
    return Choice(str(everyone), "Pays to stay in the West Indies.")


# Desertion


def _at_stake(context: BotContext, space: Space) -> float:
    kind = next(o.piece for o in context.decision.options if o.origin == space.id)
    return m.changes_control(context, space, kind, -1) * m.weight(space)


def _last_of_its_type(context: BotContext, space: Space) -> bool:
    return context.count(space, context.decision.pieces) == 1


_CONTROL_CHANGED = fact("it makes {}difference to Control", _at_stake)
_LAST_TORY = fact("it has only one Tory", _last_of_its_type, "it has more than one Tory")
_LAST_UNIT = fact(
    "it has only one Patriot unit",
    lambda context, s: context.count(s, UNITS_OF[PATRIOTS]) == 1,
    "it has more than one Patriot unit",
)
_LAST_LOYALIST = fact(
    "it has {}Population that would lose its last Tory",
    lambda context, s: (
        s.value * (_last_of_its_type(context, s) and context.level(s) < ACTIVE_SUPPORT)
    ),
)
_REBELS_LOSE = fact(
    "it ends {}Rebellion Control", lambda context, s: (context.lead(s) < 0) * _at_stake(context, s)
)
DESERTERS: dict[str, tuple[Line, ...]] = {
    BRITISH: (fewest(_CONTROL_CHANGED, "least"), lacking(_LAST_TORY)),
    PATRIOTS: (fewest(_CONTROL_CHANGED, "least"), lacking(_LAST_UNIT)),
    FRENCH: (most(_CONTROL_CHANGED), most(_LAST_LOYALIST)),
    INDIANS: (
        m.A_VILLAGE,
        most(_REBELS_LOSE),
        fact("it has only one piece of that kind", _last_of_its_type),
    ),
}
