"""The Patriot Commands (3.3) and Special Activities (4.3). Rally is in rally.py."""

from collections.abc import Iterator

from sandtable.coin.activity import Activity
from sandtable.coin.components import ACTIVE_OPPOSITION
from sandtable.coin.turn import Turn
from sandtable.coin.where import Where, has
from sandtable.core.board import Space
from sandtable.games.liberty.actions import battle, moving, skirmishes
from sandtable.games.liberty.actions.moving import Moved, Mover, Movers
from sandtable.games.liberty.components import (
    BRITISH_CUBE,
    CONTINENTAL,
    FRENCH,
    FRENCH_REGULAR,
    HIDDEN_MILITIA,
    HIDDEN_WAR_PARTY,
    PATRIOTS,
    PIECES_OF,
    UNITS_OF,
)
from sandtable.games.liberty.state import BRITISH_CONTROL, CITY, MAP, REBELLION_CONTROL, SETTLED
from sandtable.games.liberty.turn import activate, can_afford, charge, priced

_WATCHED = CITY & BRITISH_CONTROL


def _marchers(turn: Turn, space: Space) -> Movers:
    def movers(moved: Moved) -> Iterator[Mover]:
        yield from moving.ready(turn, turn.board.neighbours(space), UNITS_OF[PATRIOTS])
        price = 0 if any(kind in FRENCH_REGULAR for _, kind in moved) else battle.allys_price(turn)
        if moved and can_afford(turn, FRENCH, price):
            yield from moving.escorted(turn, moved, "continental", FRENCH_REGULAR, price)

    return movers


def _finds_war_parties(turn: Turn, space: Space) -> bool:
    return turn.count(space, CONTINENTAL) >= 2 and turn.count(space, HIDDEN_WAR_PARTY) > 0


async def _march_to(turn: Turn, space: Space) -> None:
    watched = turn.meets(space, _WATCHED)
    moved = await moving.bring(
        turn,
        space,
        _marchers(turn, space),
        "Militia and Continentals",
        may_stop=lambda moved: moved or _finds_war_parties(turn, space),
        pay=lambda turn, cost: charge(turn, FRENCH, cost),
    )
    activate(turn, space, HIDDEN_WAR_PARTY, turn.count(space, CONTINENTAL) // 2)
    if watched:
        moving.expose_groups(
            turn, space, moved, "militia_underground", turn.count(space, BRITISH_CUBE)
        )


MARCH = Activity(
    "op:march",
    "March",
    "3.3.2",
    "Move units to adjacent spaces, and Activate War Parties there. "
    "French Regulars may go with Continentals.",
    "Choose a space to March to.",
    where=lambda turn: (
        MAP
        & (
            moving.in_reach(
                turn, "be next to your units", UNITS_OF[PATRIOTS], turn.board.neighbours
            )
            | moving.in_place(
                turn,
                "have Underground War Parties that your Continentals can Activate",
                _finds_war_parties,
            )
        )
    ),
    each=_march_to,
    cost=lambda turn, space: 1,
    terms=lambda turn: (
        "This costs nothing."
        if turn.run.free
        else "Each destination costs 1 Resource."
        + " The French pay 1 if their Regulars come along." * battle.allys_price(turn)
    ),
)

BATTLE = battle.command(
    PATRIOTS,
    "3.3.3",
    "Fight the Royalists in spaces where you both have pieces. The French may join in.",
)

_HELD = (REBELLION_CONTROL & has(PIECES_OF[PATRIOTS])).said(
    "have a Patriot piece with Rebellion Control"
)
_ROUSABLE = MAP & (_HELD | has(HIDDEN_MILITIA))
_PERSUADABLE = SETTLED & REBELLION_CONTROL & has(HIDDEN_MILITIA)


async def _rouse_in(turn: Turn, space: Space) -> None:
    if not turn.meets(space, _HELD):
        activate(turn, space, HIDDEN_MILITIA, 1)
    turn.put(space, "propaganda")
    turn.shift(space, ACTIVE_OPPOSITION)


RABBLE_ROUSING = Activity(
    "op:rabble_rousing",
    "Rabble-Rousing",
    "3.3.4",
    "Where you have Control or Underground Militia, "
    "shift a level toward Opposition and place Propaganda.",
    "Choose a space for Rabble-Rousing.",
    where=lambda turn: (
        _ROUSABLE
        & Where(
            "be one where this would change something",
            lambda _, space: (
                turn.can_shift(space, ACTIVE_OPPOSITION) or turn.can_put(space, "propaganda")
            ),
        )
    ),
    each=_rouse_in,
    cost=lambda turn, space: 1,
    terms=priced("Each space costs 1 Resource."),
)


async def _persuade_in(turn: Turn, space: Space) -> None:
    activate(turn, space, HIDDEN_MILITIA, 1)
    turn.earn(PATRIOTS, 1)
    turn.put(space, "propaganda")


PERSUASION = Activity(
    "sa:persuasion",
    "Persuasion",
    "4.3.1",
    "In up to 3 spaces with Rebellion Control, "
    "Activate a Militia to gain 1 Resource and place Propaganda.",
    "Choose a space for Persuasion.",
    where=lambda turn: _PERSUADABLE,
    each=_persuade_in,
    terms=lambda turn: "Choose up to 3 spaces. You gain 1 Resource for each.",
    most=lambda turn: 3,
    earns=lambda turn: True,
)

PARTISANS = skirmishes.activity(
    skirmishes.PARTISANS,
    "4.3.2",
    "Underground Militia remove a Royalist unit. If you give up one, they remove two, "
    "or a Village.",
    apart_from=("op:battle",),
)
SKIRMISH = skirmishes.activity(
    skirmishes.PATRIOT_SKIRMISH,
    "4.3.3",
    "Continentals remove a British cube. If you give up one, they remove two, "
    "or a Fort that has no cubes.",
    apart_from=("op:battle",),
)
