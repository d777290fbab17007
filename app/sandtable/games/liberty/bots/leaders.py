"""Where Leaders go: with the largest group (8.1), and in Winter Quarters."""

from sandtable.coin.priorities import most
from sandtable.core.board import Space
from sandtable.core.decision import DONE
from sandtable.core.view import Choice
from sandtable.games.liberty.bots import measures as m
from sandtable.games.liberty.bots.measures import fact, pieces, ranks
from sandtable.games.liberty.bots.memory import Order
from sandtable.games.liberty.bots.reasons import because
from sandtable.games.liberty.bots.sight import Sight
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


def _group(sight: Sight, order: Order) -> int:
    """How many of the faction's units an order takes from the Leader's space."""
    return sum(order.moves[sight.decision.place, kind] for kind in UNITS_OF[sight.faction])


def _arrived(sight: Sight, space: Space) -> int:
    order, units = sight.memory.order, UNITS_OF[sight.faction]
    if order and order.space is space and (size := _group(sight, order)):
        return size
    return sight.count(space, units) - sight.memory.start().count(space.id, units)


_LARGEST_GROUP = ranks(most(fact("group", _arrived), "the largest"))


def follow(sight: Sight) -> Choice:
    """He waits if the largest group stays, or has yet to leave."""
    name = KINDS[sight.decision.pieces[0]].name
    if not sight.decision.place:
        return sight.choose_space(f"{name} enters in", _LARGEST_GROUP)
    plan = sight.memory.plan
    later = [_group(sight, order) for order in plan.orders] if plan else []
    staying = sight.count(sight.here, UNITS_OF[sight.faction]) - sum(later)
    pick = sight.best(_LARGEST_GROUP, sight.offered)
    assert pick is not None
    going, other = _arrived(sight, pick.space), max([staying, *later])
    working = [f"Units that go to {pick.space.name}: {going}. The largest other group: {other}."]
    goes = going > other
    if going == other:
        roll = sight.die("leader")
        goes = roll <= 3
        working.append(f"He goes on a roll of 1 to 3, and rolled {roll}.")
    why = "by a roll between equal groups" if going == other else "with the largest group"
    if goes:
        return Choice(
            pick.space.id, because(f"{name} goes to {pick.space.name}", why), tuple(working)
        )
    return Choice(DONE, because(f"{name} stays", why), tuple(working))


def rescue(sight: Sight) -> Choice:
    """With none of his pieces left, he follows the largest group or else redeploys."""
    leader = sight.decision.pieces[0]
    heading = f"{KINDS[leader].name} goes to"
    if followed := [space for space in sight.offered if space.id in sight.decision.chosen]:
        choice = sight.choose_space(heading, _LARGEST_GROUP, followed)
        name = sight.board[choice.option].name
        return choice._replace(reason=because(f"{heading} {name}", "with the largest group"))
    return sight.choose_space(heading, _quarters(sight, leader))


_JOINT = fact(
    "French Regulars and Continentals",
    lambda sight, space: sight.count(space, FRENCH_REGULAR) * sight.count(space, CONTINENTAL),
)
_VILLAGE_TO_BE = fact(
    "2 War Parties and room for a Village, Neutral or Passive",
    lambda sight, s: (
        sight.count(s, WAR_PARTY) >= 2 and m.UNDECIDED.of(sight, s) and m.VILLAGE_ROOM.of(sight, s)
    ),
)
_QUARTERS = {
    BRITISH: ranks(most(pieces(REGULAR))),  # 8.4.9
    PATRIOTS: ranks(most(pieces(CONTINENTAL))),  # 8.5.6
    FRENCH: ranks(_JOINT, most(pieces(FRENCH_REGULAR))),  # 8.6.9
    INDIANS: ranks(most(pieces(WAR_PARTY))),  # 8.7.7
}


def _quarters(sight: Sight, leader: str) -> m.Ranks:
    building = ranks(only=(_VILLAGE_TO_BE,))
    if leader == "cornplanter" and building.wanted(sight, sight.board.spaces):
        return building
    return _QUARTERS[sight.faction]


def redeploy(sight: Sight) -> Choice:
    leader = sight.decision.pieces[0]
    spaces = [*sight.offered, sight.here] if sight.decision.place else sight.offered
    pick = sight.best(_quarters(sight, leader), spaces)
    if pick is None:
        return Choice(DONE)
    stays, name = pick.space.id == sight.decision.place, KINDS[leader].name
    reason = because(f"{name} {'stays in' if stays else 'goes to'} {pick.space.name}", pick.why)
    return Choice(DONE if stays else pick.space.id, reason, pick.working)
