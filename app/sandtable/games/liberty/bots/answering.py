"""A bot's answer to any Decision inside an action or a phase, by the Decision's purpose."""

from collections.abc import Callable

from sandtable.core.decision import DONE
from sandtable.core.view import Choice
from sandtable.games.liberty.bots import (
    battles,
    british,
    french,
    leaders,
    orders,
    patriots,
    pieces,
    specials,
    support_shifts,
    winter,
    within_events,
)
from sandtable.games.liberty.bots.context import BotContext
from sandtable.games.liberty.components import BRITISH

Procedure = Callable[[BotContext], Choice]


def _accept(context: BotContext) -> Choice:
    """An action is carried out as far as it can be (8.1.1)."""
    return Choice(context.decision.options[0].id)


_SELECTS: dict[str, Procedure] = {
    "op": orders.select,
    "sa": specials.choose_space,
    "phase": support_shifts.support_phase,
}


def _select(context: BotContext) -> Choice:
    return _SELECTS[context.decision.source.partition(":")[0]](context)


def _place(context: BotContext) -> Choice:
    return pieces.place(context, within_events.instruction(context).kinds)


def _remove(context: BotContext) -> Choice:
    if context.decision.source == "desertion":
        return pieces.remove(context, winter.DESERTERS[context.faction])
    if context.faction == BRITISH and (
        context.decision.source == "sa:skirmish" or context.event == "9"
    ):
        return pieces.remove(context, preference=pieces.for_skirmish)
    return pieces.remove(context, within_events.first_to_go(context))


def _destination(context: BotContext) -> Choice:
    by_garrison = context.decision.source == "op:garrison"
    return british.exile(context) if by_garrison else within_events.destination(context)


_FOR_SPACES: dict[str, Procedure] = {
    "select": _select,
    "improve": british.improve,
    "displace": british.displace,
    "destination": _destination,
    "promote": patriots.promote,
    "origin": orders.origin,
    "rally": lambda context: orders.select_once(context, "op:rally"),
    "blockade": specials.blockade,
    "unblockade": specials.move_blockade,
    "lift": specials.lift,
    "follow": leaders.follow,
    "rescue": leaders.rescue,
    "redeploy": leaders.redeploy,
    "unsupplied": winter.next_unsupplied,
    "haven": winter.haven,
    "withdraw": within_events.withdraw,
    "op:march": within_events.where_to_march,
    **dict.fromkeys(("shift", "set"), within_events.where_to_shift),
    **dict.fromkeys(("place", "recall"), within_events.where_to_place),
    **dict.fromkeys(("remove", "replace", "activate"), within_events.where_to_strike),
    **dict.fromkeys(("op:battle", "op:scout", "op:gather"), within_events.where_to_act),
    **dict.fromkeys(("sa:skirmish", "sa:partisans", "sa:war_path"), specials.choose_space),
}
_FOR_THE_REST: dict[str, Procedure] = {
    "move": orders.move,
    "rally": orders.levy,
    "improve": british.improve,
    "promote": patriots.promote,
    "agents": french.agents,
    "fund": french.fund,
    "fort": lambda context: Choice(DONE),  # no French instruction builds one
    "prepare": specials.prepare,
    "offer": specials.offer,
    "strike": specials.strike,
    "attack": battles.attack,
    "defend": battles.defend,
    "supply": winter.supply,
    "west_indies": winter.west_indies,
    "effect": within_events.effect,
    "withdraw": within_events.withdraw,
    "beneficiary": within_events.beneficiary,
    "op_march": within_events.may_march,
    "op_battle": within_events.may_battle,
    **dict.fromkeys(("regulars", "tories"), orders.number),
    **dict.fromkeys(("place", "recall"), _place),
    **dict.fromkeys(("remove", "replace", "activate"), _remove),
    **dict.fromkeys(("victim", "ineligible"), within_events.victim),
    **dict.fromkeys(("sway", "skirmish", "sa_partisans"), _accept),
}


def answer(context: BotContext) -> Choice:
    """Raises KeyError for a purpose that has no procedure: a bot never guesses."""
    decision = context.decision
    return (_FOR_SPACES if decision.kind == "space" else _FOR_THE_REST)[decision.purpose](context)
