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
    swaying,
    winter,
    within_events,
)
from sandtable.games.liberty.bots.sight import Sight
from sandtable.games.liberty.components import BRITISH

Procedure = Callable[[Sight], Choice]


def _accept(sight: Sight) -> Choice:
    """An action is carried out as far as it can be (8.1.1)."""
    return Choice(sight.decision.options[0].id)


def _select(sight: Sight) -> Choice:
    by_source: dict[str, Procedure] = {
        "op": orders.select,
        "sa": specials.choose_space,
        "phase": swaying.support_phase,
    }
    return by_source[sight.decision.source.partition(":")[0]](sight)


def _place(sight: Sight) -> Choice:
    return pieces.place(sight, within_events.instruction(sight).kinds)


def _remove(sight: Sight) -> Choice:
    if sight.decision.source == "desertion":
        return pieces.remove(sight, winter.DESERTERS[sight.faction])
    if sight.faction == BRITISH and (sight.decision.source == "sa:skirmish" or sight.event == "9"):
        return pieces.remove(sight, preference=pieces.for_skirmish)
    return pieces.remove(sight, within_events.first_to_go(sight))


def _destination(sight: Sight) -> Choice:
    by_garrison = sight.decision.source == "op:garrison"
    return british.exile(sight) if by_garrison else within_events.destination(sight)


_FOR_SPACES: dict[str, Procedure] = {
    "select": _select,
    "improve": british.improve,
    "displace": british.displace,
    "destination": _destination,
    "promote": patriots.promote,
    "origin": orders.origin,
    "rally": lambda sight: orders.select_once(sight, "op:rally"),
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
    "fort": lambda sight: Choice(DONE),  # no French instruction builds one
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


def answer(sight: Sight) -> Choice:
    """Raises KeyError for a purpose that has no procedure: a bot never guesses."""
    decision = sight.decision
    return (_FOR_SPACES if decision.kind == "space" else _FOR_THE_REST)[decision.purpose](sight)
