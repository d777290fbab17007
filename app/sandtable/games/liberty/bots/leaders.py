"""Where Leaders go: with the largest group (8.1), and in Winter Quarters."""

from sandtable.coin.priorities import most
from sandtable.core.board import Space
from sandtable.core.decision import DONE
from sandtable.core.view import Choice
from sandtable.core.wording import counted
from sandtable.games.liberty.bots import measures as m
from sandtable.games.liberty.bots.context import BotContext
from sandtable.games.liberty.bots.measures import fact, pieces, ranks
from sandtable.games.liberty.bots.memory import Order
from sandtable.games.liberty.bots.reasons import because
from sandtable.games.liberty.components import (
    BRITISH,
    CONTINENTAL,
    FRENCH,
    FRENCH_REGULAR,
    INDIANS,
    KINDS,
    PATRIOTS,
    REGULAR,
    UNITS_OF,
    WAR_PARTY,
)


def _group(context: BotContext, order: Order) -> int:
    """How many of the faction's units an order takes from the Leader's space."""
    return sum(
        order.moves.get((context.decision.place, kind), 0) for kind in UNITS_OF[context.faction]
    )


def _arrived(context: BotContext, space: Space) -> int:
    order, units = context.memory.order, UNITS_OF[context.faction]
    if order and order.space is space and (size := _group(context, order)):
        return size
    return context.count(space, units) - context.memory.start().count(space.id, units)


_LARGEST_GROUP = ranks(most(fact("it has {}group", _arrived), "largest"))


def follow(context: BotContext) -> Choice:
    """He waits if the largest group stays, or has yet to leave."""
    name = KINDS[context.decision.pieces[0]].name
    if not context.decision.place:
        return context.choose_space(f"Brings {name} onto the map in", _LARGEST_GROUP)
    plan = context.memory.plan
    later = [_group(context, order) for order in plan.orders] if plan else []
    staying = context.count(context.here, UNITS_OF[context.faction]) - sum(later)
    pick = context.best(_LARGEST_GROUP, context.offered)
    assert pick is not None
    going, other = _arrived(context, pick.space), max([staying, *later])
    working = [
        f"The group that goes to {pick.space.name} has {counted(going, 'unit')}, "
        f"and the largest other group has {other}."
    ]
    goes = going > other
    if going == other:
        roll = context.die("leader")
        goes = roll <= 3
        working.append(f"He goes on a roll of 1 to 3, and rolled {roll}.")
    why = (
        "the groups are the same size, so a roll decided"
        if going == other
        else "he keeps with the largest group"
    )
    if goes:
        return Choice(
            pick.space.id, because(f"Moves {name} to {pick.space.name}", why), tuple(working)
        )
    return Choice(DONE, because(f"Leaves {name} where he is", why), tuple(working))


def rescue(context: BotContext) -> Choice:
    """With none of his pieces left, he follows the largest group or else redeploys."""
    leader = context.decision.pieces[0]
    heading = f"Moves {KINDS[leader].name} to"
    if followed := [space for space in context.offered if space.id in context.decision.chosen]:
        choice = context.choose_space(heading, _LARGEST_GROUP, followed)
        name = context.board[choice.option].name
        return choice._replace(
            reason=because(f"{heading} {name}", "he keeps with the largest group")
        )
    return context.choose_space(heading, _quarters(context, leader))


_JOINT = fact(
    "it has both French Regulars and Continentals",
    lambda context, space: context.count(space, FRENCH_REGULAR) * context.count(space, CONTINENTAL),
)
_VILLAGE_TO_BE = fact(
    "a Village could be built there",
    lambda context, s: (
        context.count(s, WAR_PARTY) >= 2
        and m.UNDECIDED.of(context, s)
        and m.VILLAGE_ROOM.of(context, s)
    ),
)
_BUILDING = ranks(only=(_VILLAGE_TO_BE,))
_QUARTERS = {
    BRITISH: ranks(most(pieces(REGULAR))),  # 8.4.9
    PATRIOTS: ranks(most(pieces(CONTINENTAL))),  # 8.5.6
    FRENCH: ranks(_JOINT, most(pieces(FRENCH_REGULAR))),  # 8.6.9
    INDIANS: ranks(most(pieces(WAR_PARTY))),  # 8.7.7
}


def _quarters(context: BotContext, leader: str) -> m.Ranks:
    if leader == "cornplanter" and _BUILDING.wanted(context, context.board.spaces):
        return _BUILDING
    return _QUARTERS[context.faction]


def redeploy(context: BotContext) -> Choice:
    leader = context.decision.pieces[0]
    spaces = [*context.offered, context.here] if context.decision.place else context.offered
    pick = context.best(_quarters(context, leader), spaces)
    if pick is None:
        return Choice(DONE)
    stays, name = pick.space.id == context.decision.place, KINDS[leader].name
    reason = because(
        f"{'Leaves' if stays else 'Moves'} {name} {'in' if stays else 'to'} {pick.space.name}",
        pick.why,
    )
    return Choice(DONE if stays else pick.space.id, reason, pick.working)
