"""Supply and Desertion (8.4.7, 8.4.8, 8.4.10, 8.5.5, 8.5.7, 8.6.7 to 8.6.10, 8.7.5, 8.7.6)."""

from sandtable.coin.components import ACTIVE_OPPOSITION, ACTIVE_SUPPORT
from sandtable.coin.priorities import fewest, lacking, most
from sandtable.core.board import Space
from sandtable.core.view import Choice
from sandtable.games.liberty import winter
from sandtable.games.liberty.actions.swaying import REWARD_LOYALTY
from sandtable.games.liberty.bots import measures as m
from sandtable.games.liberty.bots import pieces, swaying
from sandtable.games.liberty.bots.measures import Line, fact, ranks, tiers
from sandtable.games.liberty.bots.reasons import because
from sandtable.games.liberty.bots.sight import Sight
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


def _holder_unsupplied(sight: Sight, space: Space) -> str | None:
    """Who would control a space if the faction did not pay."""
    units = UNITS_OF[sight.faction]
    lost = sight.count(space, units) // (2 if sight.faction == PATRIOTS else 1)
    return sight.holder(space, *((kind, -1) for kind in pieces.given_up(sight, space, units, lost)))


def _needed_for_support(sight: Sight, space: Space) -> bool:
    committees = (
        sight.holder(space) != REBELLION == _holder_unsupplied(sight, space)
        and sight.count(space, PIECES_OF[PATRIOTS]) > 0
        and sight.can_shift(space, ACTIVE_OPPOSITION)
    )
    overseas = winter.WEST_INDIES_INCOME * (sight.holder(sight.board[WEST_INDIES]) == BRITISH)
    funds = max(0, sight.purse() - 1) + winter.earnings(sight)[BRITISH] - overseas
    return committees or swaying.levels_bought(sight, REWARD_LOYALTY, space, funds) > 0


def _opens_to_loyalty(sight: Sight, space: Space) -> bool:
    garrison = sight.count(space, REGULAR) > 0 and sight.count(space, TORY) > 0
    wavering = sight.can_shift(space, ACTIVE_SUPPORT)
    return garrison and wavering and _holder_unsupplied(sight, space) == BRITISH


_HOLDS = fact("Control at stake", lambda sight, s: _holder_unsupplied(sight, s) != sight.holder(s))
_SUPPORT_PHASE = fact("cubes needed for the Support Phase", _needed_for_support)
_LOYALTY = fact("Reward Loyalty to prevent", _opens_to_loyalty)
_YIELDS = fact(
    "Rebellion Control to prevent",
    lambda sight, s: sight.holder(s) != REBELLION == _holder_unsupplied(sight, s),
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


def _why_pay(sight: Sight, space: Space) -> str:
    return next((f.wording for f in _WORTH_PAYING[sight.faction] if f.of(sight, space)), "")


def next_unsupplied(sight: Sight) -> Choice:
    choice = sight.choose_space("Supply first in", _PAY_FIRST[sight.faction])
    return choice if _why_pay(sight, sight.board[choice.option]) else Choice(choice.option)


def supply(sight: Sight) -> Choice:
    space = sight.here
    if why := _why_pay(sight, space):
        way = sight.first_of("pay", "shift", "move", "remove")
        why += ", but no Resources" * (way != "pay")
    else:
        way = sight.first_of("move", "remove")
        why = f"no {_WORTH_PAYING[sight.faction][0].wording}"
    verb = "Pays" if way == "pay" else "Lives off the land" if way == "shift" else "Does not pay"
    return Choice(way, because(f"{verb} in {space.name}", why))


def haven(sight: Sight) -> Choice:
    return sight.choose_space("Withdraw to", m.AT_RANDOM)


def west_indies(sight: Sight) -> Choice:
    if sight.faction == BRITISH and sight.holder(sight.board[WEST_INDIES]) != BRITISH:
        return Choice("0", because("Leaves the West Indies", "it does not control them"))
    everyone = max(int(option.id) for option in sight.decision.options)
    return Choice(str(everyone), "Pays to stay in the West Indies")


# Desertion


def _at_stake(sight: Sight, space: Space) -> float:
    kind = next(o.piece for o in sight.decision.options if o.origin == space.id)
    return m.changes_control(sight, space, kind, -1) * m.weight(space)


def _last_of_its_type(sight: Sight, space: Space) -> bool:
    return sight.count(space, sight.decision.pieces) == 1


_CONTROL_CHANGED = fact("change of Control", _at_stake)
_LAST_TORY = fact("the last Tory", _last_of_its_type, "not the last Tory")
_LAST_UNIT = fact(
    "the last unit", lambda sight, s: sight.count(s, UNITS_OF[PATRIOTS]) == 1, "not the last unit"
)
_LAST_LOYALIST = fact(
    "Population losing its last Tory",
    lambda sight, s: s.value * (_last_of_its_type(sight, s) and sight.level(s) < ACTIVE_SUPPORT),
)
_REBELS_LOSE = fact(
    "Rebellion Control removed", lambda sight, s: (sight.lead(s) < 0) * _at_stake(sight, s)
)
DESERTERS: dict[str, tuple[Line, ...]] = {
    BRITISH: (fewest(_CONTROL_CHANGED, "least"), lacking(_LAST_TORY)),
    PATRIOTS: (fewest(_CONTROL_CHANGED, "least"), lacking(_LAST_UNIT)),
    FRENCH: (most(_CONTROL_CHANGED), most(_LAST_LOYALIST)),
    INDIANS: (m.A_VILLAGE, most(_REBELS_LOSE), fact("the last of its type", _last_of_its_type)),
}
